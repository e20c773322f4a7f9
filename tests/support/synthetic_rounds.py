"""A `rounds` table with planted effects, for testing statistics without playing."""

import pandas as pd

from negotiation.game import Conditions


def cell(score, pair=("a", "a"), games=10, scenarios=5, rounds=2, repairs="", **conditions):
    """`score(row)` gives a round's efficiency, or its two rewards out of an optimum of 100."""
    settings = Conditions(**conditions).model_dump() | {"repairs": repairs, "levels": "", "pair": " + ".join(pair)}
    rows = []
    for repeat in range(games):
        agents, scenario = pair[::-1] if repeat % 2 else pair, f"s{repeat % scenarios}"
        for number in range(1, rounds + 1):
            row = settings | {"game_id": f"{repeat}{settings}", "round": number, "repeat": repeat, "seed": repeat}
            row |= {"scenario": scenario, "first_scenario": scenario, "agent_0": agents[0], "agent_1": agents[1]}
            row |= {"fresh_seat": repeat // 2 % 2, "optimum": 100, "replayed": False}
            result = score(row) if callable(score) else score
            rewards = result if isinstance(result, tuple) else (50 * result, 50 * result)
            row |= {"reward_0": rewards[0], "reward_1": rewards[1], "joint": sum(rewards)}
            rows.append(row | {"efficiency": sum(rewards) / 100, "overdrawn": not sum(rewards)})
    return pd.DataFrame(rows)


def run_of(*cells):
    return pd.concat(cells, ignore_index=True)
