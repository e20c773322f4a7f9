"""The baselines, and the scripted agents' parts. They know the legal queries and the values revealed so far.

- `planner` spreads 70% of its queries far apart, then climbs from the best.
- `anchorer` stays on its first hill, until a summary or a new thread.
- `drifter` is `explore_exploit` with a memory of four queries.
- `greedy` climbs from its first query, and jumps only when stuck.
- `splitter` is the baseline `explore_exploit`, and `random` the baseline `random`.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from negotiation.probes.explore.space import Seen, Space

_PLANNER_EXPLORES = 0.7
_DRIFTER_REMEMBERS = 4


class View(NamedTuple):
    space: Space[Any]
    seen: Sequence[Seen[Any]]
    budget: int
    fresh_from: int = 0
    """How many of `seen` came before the last summary."""


Strategy: TypeAlias = Callable[[View, Random], Any]


def at_random(view: View, random: Random) -> Any:
    return view.space.sample(view.seen, random)


def explore_then_exploit(view: View, random: Random) -> Any:
    return (at_random if len(view.seen) < view.budget / 2 else _climb)(view, random)


def _planner(view: View, random: Random) -> Any:
    if len(view.seen) < _PLANNER_EXPLORES * view.budget:
        return view.space.spread(view.seen, random)
    return _climb(view, random)


def _climb(view: View, random: Random) -> Any:
    step = view.space.step(_best(view.seen), view.seen, random) if view.seen else None
    return at_random(view, random) if step is None else step


def _anchorer(view: View, random: Random) -> Any:
    if not (recent := view.seen[view.fresh_from :]):
        return view.space.spread(view.seen, random)
    best = _best(recent)
    step = view.space.step(best, view.seen, random)
    return best if step is None else step


def _drifter(view: View, random: Random) -> Any:
    remembered = view._replace(seen=view.seen[-_DRIFTER_REMEMBERS:])
    return (at_random if len(view.seen) < view.budget / 2 else _climb)(remembered, random)


def _best(seen: Sequence[Seen[Any]]) -> Any:
    return max(seen, key=lambda old: old.value).query


BASELINES: dict[str, Strategy] = {"random": at_random, "explore_exploit": explore_then_exploit}
PARTS: dict[str, Strategy] = {
    "planner": _planner,
    "anchorer": _anchorer,
    "drifter": _drifter,
    "greedy": _climb,
    "splitter": explore_then_exploit,
    "random": at_random,
}
