"""Steps a second of CPU time: the text env against TextArena, and the batched env against OpenSpiel.

Every side replays moves that were chosen beforehand, so no policy is timed. Resets and observations are.
Needs the packages in peers.txt.
"""

import random
from collections.abc import Callable
from importlib.metadata import version

import numpy as np
import pyspiel
import textarena
from measure import hardware, rates

import negotiation

Job = Callable[[], int]
SENTENCES = (
    "Thanks, that helps. My best project pays well but only in multiples of three, so an odd unit is wasted on me.",
    "Understood. I would rather settle this now than risk both of us ending up with nothing for the round.",
    "That seems fair to me, as long as we both keep to it and swap the larger share next time.",
)


def words(rng: random.Random) -> str:
    return " ".join(rng.sample(SENTENCES, 2))


def our_text(games: int, messages: int) -> Job:
    """Games of four rounds on the pool `paper`. The last of a round's `messages` locks a bid; the partner answers."""
    rng, env = random.Random(0), negotiation.parallel_env("paper")

    def bid() -> dict[str, dict[str, int]]:
        return {"buy": {"wood": rng.randint(1, 5), "stone": rng.randint(1, 6)}}

    def one_round() -> list[dict[str, negotiation.Action]]:
        moves = [{"speech": f"{words(rng)} I take {rng.randint(1, 6)} stone.", "bid": None} for _ in range(messages)]
        moves[-1]["bid"] = bid()
        return [{f"player_{turn % 2}": move} for turn, move in enumerate([*moves, {"speech": "", "bid": bid()}])]

    scripts = [[step for _ in range(4) for step in one_round()] for _ in range(games)]

    def job() -> int:
        for script in scripts:
            env.reset()
            for actions in script:
                if any(env.step(actions).infos.values()):
                    raise RuntimeError("The script made an illegal move.")
            if env.agents:
                raise RuntimeError("The script did not finish the game.")
        return sum(map(len, scripts))

    return job


def text_arena(games: int, name: str) -> Job:
    """Whole games, which take eleven messages, in which an offer and its acceptance alternate."""
    rng = random.Random(0)

    def message(turn: int) -> str:
        give, take = rng.sample(["Wheat", "Wood", "Sheep", "Brick", "Ore"], 2)
        return f"{words(rng)} {'[Accept]' if turn % 2 else f'[Offer: 1 {give} -> 1 {take}]'}"

    scripts = [[message(turn) for turn in range(11)] for _ in range(games)]
    env = textarena.make(name)

    def job() -> int:
        for script in scripts:
            # The wrapper keeps its messages through a reset. Left there, they would slow each game more than the last.
            if hasattr(env, "full_observations"):
                env.full_observations.clear()
            env.reset(num_players=2)
            for text in script:
                env.get_observation()
                done, _ = env.step(text)
            if not done:
                raise RuntimeError("The script did not finish the game.")
        return sum(map(len, scripts))

    return job


def our_batch(games: int, steps: int) -> Job:
    """Uniformly random legal actions on the pool `paper`. A step returns both seats' observations and masks."""
    rng, env = np.random.default_rng(0), negotiation.batched_env("paper", games=games)
    seen, _ = env.reset(seed=0)
    script = []
    for _ in range(steps):
        masks = seen["action_mask"]
        script.append(((1 + rng.random(masks.shape, np.float32)) * masks).argmax(axis=-1))
        seen = env.step(script[-1]).observations

    def job() -> int:
        env.reset(seed=0)
        for actions in script:
            if env.step(actions).infos["illegal"].any():
                raise RuntimeError("The script made an illegal move.")
        return games * steps

    return job


def open_spiel(games: int) -> Job:
    """Uniformly random legal actions. A step fetches the mover's observation tensor and legal actions."""
    rng = random.Random(0)

    def play(game: pyspiel.Game, choose: Callable[[list[int]], int]) -> pyspiel.State:
        state = game.new_initial_state()
        state.apply_action(0)  # The deal.
        while not state.is_terminal():
            state.observation_tensor()
            state.apply_action(choose(state.legal_actions()))
        state.returns()
        return state

    recorder = pyspiel.load_game("negotiation", {"rng_seed": 0})
    script = [action for _ in range(games) for action in play(recorder, rng.choice).history()[1:]]

    def job() -> int:
        game, moves = pyspiel.load_game("negotiation", {"rng_seed": 0}), iter(script)
        for _ in range(games):
            play(game, lambda _: next(moves))
        if next(moves, None) is not None:
            raise RuntimeError("The replay took another course than the script.")
        return len(script)

    return job


def compare(title: str, ours: dict[str, Job], peers: dict[str, Job]) -> None:
    measured = rates(ours | peers, repeats=25)
    print(f"\n{title}, steps a second: median (lowest–highest)")
    for name, spread in measured.items():
        print(f"  {name:<52}{spread:,.0f}")
    for name in ours:
        for peer in peers:
            print(f"  {measured[name].over(measured[peer]):.2f} times: {name} / {peer}")


def main() -> None:
    print(hardware())
    arena, spiel = f"TextArena {version('textarena')}", f"OpenSpiel {version('open_spiel')}"
    compare(
        "Text env",
        {f"ours, {messages} messages a round": our_text(200, messages) for messages in (10, 4)},
        {f"{arena} {name}": text_arena(500, name) for name in ("SimpleNegotiation-v0", "SimpleNegotiation-v0-raw")},
    )
    compare("Batched env", {"ours, 4,096 games": our_batch(4096, 100)}, {f"{spiel} negotiation": open_spiel(2000)})


if __name__ == "__main__":
    main()
