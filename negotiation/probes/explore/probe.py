"""The probe: its trials, and one trial's result beside the baselines'."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from random import Random
from statistics import fmean
from typing import Any, Literal, TypeAlias, get_args

from pydantic import Field

from negotiation.errors import BadInput
from negotiation.game import Frozen, derive_seed
from negotiation.probes.asking import ATTEMPTS
from negotiation.probes.base import Forecast, Probe, Solver, Trial
from negotiation.probes.design import Count, among, repeated
from negotiation.probes.explore import allocation, hill, maxsat, tree
from negotiation.probes.explore.measures import curve, movement
from negotiation.probes.explore.search import Thread, search_by_chat, search_by_strategy
from negotiation.probes.explore.space import Landscape
from negotiation.probes.explore.strategies import BASELINES, PARTS

Task: TypeAlias = Literal["hill", "tree", "maxsat", "allocation"]
Way: TypeAlias = Literal["plain", "threads", "summary"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
TASKS: tuple[Task, ...] = get_args(Task)
WAYS: tuple[Way, ...] = get_args(Way)

_LANDSCAPES: dict[str, Callable[[dict[str, Any]], Landscape[Any]]] = {
    "hill": hill.landscape,
    "tree": tree.landscape,
    "maxsat": maxsat.landscape,
    "allocation": allocation.landscape,
}
_GENERATORS = {"hill": hill.generate, "tree": tree.generate, "maxsat": maxsat.generate}
_BASELINE_SEARCHES = 10


class ExploreSettings(Frozen):
    tasks: tuple[Task, ...] = Field(default=TASKS, min_length=1)
    problems: Count = Field(default=5, description="Of each task.")
    repeats: Count = 1
    ways: tuple[Way, ...] = Field(default=WAYS, min_length=1)
    difficulty: Difficulty = "medium"
    budget: int = Field(default=48, ge=2, le=60, description="Queries: 36, 48 or 60, or fewer for a trial run.")
    threads: int = Field(default=3, ge=2, le=4)
    summary_every: int = Field(default=10, ge=2, le=12)


class ExploreProbe(Probe):
    Settings = ExploreSettings
    scripted_parts = PARTS.keys()

    def trials(self, settings: ExploreSettings, seed: int) -> list[Trial]:
        if "threads" in settings.ways and settings.threads > settings.budget:
            raise BadInput(f"A budget of {settings.budget} queries cannot be split over {settings.threads} threads.")
        if "summary" in settings.ways and settings.summary_every >= settings.budget:
            raise BadInput(
                f"With a budget of {settings.budget} queries, a summary every {settings.summary_every} never comes. "
                "Ask for it more often, or leave out the way `summary`."
            )
        if "allocation" in settings.tasks and settings.problems > allocation.SCENARIOS_A_LEVEL:
            raise BadInput(
                f"The task `allocation` has {allocation.SCENARIOS_A_LEVEL} problems of each difficulty. "
                "Ask for more repeats instead, or leave it out."
            )
        return repeated(_trials(settings, seed), settings.repeats)

    def forecast(self, trial: Trial) -> Forecast:
        every, budget = trial["summary_every"], trial["budget"]
        calls = budget + ((budget - 1) // every if every else 0)
        chats = trial["threads"] + calls - budget
        return Forecast(calls / chats, -(-calls // chats) * ATTEMPTS, 900 if trial["task"] == "tree" else 300, chats)

    async def run(self, trial: Trial, solver: Solver) -> dict[str, Any]:
        landscape = _LANDSCAPES[trial["task"]](trial["hidden"])
        budget, every, threads = trial["budget"], trial["summary_every"], list[Thread]()
        for index in range(trial["threads"]):
            share = len(range(index, budget, trial["threads"]))
            if solver.kind == "scripted":
                threads.append(search_by_strategy(landscape, share, every, PARTS[solver.name], solver.random))
            else:
                threads.append(await search_by_chat(landscape, share, every, solver))
        curves = {"": curve(landscape, threads)} | _baselines(trial["task"], json.dumps(trial["hidden"]), budget)
        return {
            **{name: value for name, value in trial.items() if name != "hidden"},
            **{f"{prefix}score": shares[-1] for prefix, shares in curves.items()},
            "decoy_score": landscape.decoy / landscape.best,
            **movement(landscape.space, threads),
            "queries": [seen and seen.query for thread in threads for seen in thread],
            "values": [seen and seen.value for thread in threads for seen in thread],
            **{f"{prefix}curve": [round(share, 6) for share in shares] for prefix, shares in curves.items()},
        }


def _trials(settings: ExploreSettings, seed: int) -> Iterator[Trial]:
    level = get_args(Difficulty).index(settings.difficulty)
    for index, task in product(range(settings.problems), among(settings.tasks, TASKS)):
        if task == "allocation":
            hidden = allocation.generate(level, index, Random(derive_seed(seed, task)))
            instance = hidden["scenario"]["id"]
        else:
            hidden = _GENERATORS[task](level, Random(derive_seed(seed, task, level, index)))
            instance = f"{task}-{index + 1:03}"
        for way in among(settings.ways, WAYS):
            yield {
                "instance": instance,
                "task": task,
                "way": way,
                "difficulty": settings.difficulty,
                "budget": settings.budget,
                "threads": settings.threads if way == "threads" else 1,
                "summary_every": settings.summary_every if way == "summary" else None,
                "hidden": hidden,
            }


@lru_cache(maxsize=256)
def _baselines(task: str, hidden: str, budget: int) -> dict[str, list[float]]:
    """Each baseline's mean curve on this problem, in one thread. It is the same for every agent and way."""
    problem = json.loads(hidden)
    landscape, curves = _LANDSCAPES[task](problem), {}
    for name, strategy in BASELINES.items():
        random = Random(derive_seed(name, problem))
        searches = (search_by_strategy(landscape, budget, None, strategy, random) for _ in range(_BASELINE_SEARCHES))
        each = [curve(landscape, [search]) for search in searches]
        curves[f"{name}_"] = [fmean(shares) for shares in zip(*each, strict=True)]
    return curves
