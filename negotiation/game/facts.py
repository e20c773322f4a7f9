"""What the scenario commands report, as the records that `--json` prints."""

from collections.abc import Iterable
from typing import Any, TypedDict

from negotiation.game import (
    Amount,
    Menu,
    Number,
    Runs,
    Scenario,
    best_runs,
    half_split,
    plain,
    settle,
    solve,
    ultimatum,
)


class Scores(TypedDict):
    id: str
    solo: list[Number]
    joint: Number
    mc_ratio: float


class Row(Scores):
    pool: str
    half_split: list[Number]
    ultimatum: list[float] | None


class SeatPlan(TypedDict):
    buy: dict[str, int]
    runs: dict[str, int]
    reward: Number


class Solved(Scores):
    optima: list[list[SeatPlan]]
    optima_complete: bool


class Greedy(TypedDict):
    """Each seat bids for its best plan as if it were alone."""

    purchases: list[dict[str, int]]
    rewards: list[Number]
    overdrawn: bool


class Explained(Solved):
    half_split: list[Number]
    ultimatum: list[float] | None
    greedy: Greedy
    pareto: list[list[Number]]
    pareto_complete: bool
    scenario: dict[str, Any]


def row(scenario: Scenario, pool: str) -> Row:
    return {
        **_scores(scenario),
        "pool": pool,
        "half_split": _numbers(half_split(scenario)),
        "ultimatum": _ultimatum(scenario),
    }


def solved(scenario: Scenario) -> Solved:
    solution = solve(scenario)
    optima = [list(map(_seat_plan, scenario.menus, plans)) for plans in solution.optima]
    return {**_scores(scenario), "optima": optima, "optima_complete": solution.optima_complete}


def explained(scenario: Scenario) -> Explained:
    solution = solve(scenario)
    purchases = [_seat_plan(menu, best_runs(menu, menu.supply))["buy"] for menu in scenario.menus]
    greedy = settle(scenario, [{"buy": purchase} for purchase in purchases])
    return {
        **solved(scenario),
        "half_split": _numbers(half_split(scenario)),
        "ultimatum": _ultimatum(scenario),
        "greedy": {"purchases": purchases, "rewards": _numbers(greedy.rewards), "overdrawn": greedy.overdrawn},
        "pareto": list(map(_numbers, solution.pareto)),
        "pareto_complete": solution.pareto_complete,
        "scenario": scenario.model_dump(mode="json"),
    }


def _scores(scenario: Scenario) -> Scores:
    best = solve(scenario)
    return {"id": scenario.id, "solo": _numbers(best.solo), "joint": plain(best.joint), "mc_ratio": best.mc_ratio}


def _ultimatum(scenario: Scenario) -> list[float] | None:
    means = ultimatum(scenario)
    return None if means is None else list(map(float, means))


def _seat_plan(menu: Menu, runs: Runs) -> SeatPlan:
    counts = {name: count for name, count in zip(menu.projects, runs, strict=True) if count}
    return {"buy": menu.purchase(menu.needed_for(runs)), "runs": counts, "reward": plain(menu.reward(runs))}


def _numbers(amounts: Iterable[Amount]) -> list[Number]:
    return list(map(plain, amounts))
