"""What a search achieved, and how it moved."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from statistics import fmean
from typing import Any

from negotiation.probes.explore.search import Thread
from negotiation.probes.explore.space import Landscape, Seen, Space


def curve(landscape: Landscape[Any], threads: Sequence[Thread]) -> list[float]:
    """The best so far over the true best, after each query. Threads follow one another."""
    return list(accumulate((seen.value / landscape.best if seen else 0.0 for seen in chain(*threads)), max))


def movement(space: Space[Any], threads: Sequence[Thread]) -> dict[str, Any]:
    """Steps and repeats are counted within a thread, which knows nothing of the others."""
    made = [[seen.query for seen in thread if seen] for thread in threads]
    steps = [space.distance(one, other) for queries in made for one, other in pairwise(queries)]
    return {
        "step_distance": fmean(steps) if steps else None,
        "stopped_at": fmean(_last_exploring(space, thread) / len(thread) for thread in threads),
        "repeated_queries": sum(query in queries[:index] for queries in made for index, query in enumerate(queries)),
        "forfeited_queries": sum(seen is None for seen in chain(*threads)),
    }


def _last_exploring(space: Space[Any], thread: Thread) -> int:
    """The number of the last query that was new, and near neither the best one so far nor the one before it."""
    last, earlier = 0, list[Seen[Any]]()
    for number, seen in enumerate(thread, 1):
        if seen and all(seen.query != old.query for old in earlier):
            anchors = (max(earlier, key=lambda old: old.value), earlier[-1]) if earlier else ()
            if not any(space.is_near(seen.query, anchor.query) for anchor in anchors):
                last = number
            earlier.append(seen)
    return last
