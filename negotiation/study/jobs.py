"""A manifest's games and tasks, made one at a time and in an order that keeps a run balanced when it stops early."""

import heapq
from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any, Literal, NamedTuple

from negotiation.game import derive_seed, digest, scenario_sequence
from negotiation.repairs import in_order
from negotiation.store.manifest import Cell, Change, ForkPoint, Manifest, ProbeRun
from negotiation.store.records import ForkOrigin, Game, Job, Purpose, Task, job_id, variant_name
from negotiation.study.factors import variants_of


class Seating(NamedTuple):
    swapped: bool
    second_opens: bool
    first_is_fresh: bool


def jobs(manifest: Manifest) -> Iterator[Job]:
    """Every cell and every probe advances at its own even pace, from start to end."""
    streams = [_games(manifest, cell) for cell in manifest.design.cells]
    streams += [_tasks(manifest, run) for run in manifest.probes] + [_endings(manifest), _explaining_endings(manifest)]
    seen = set()
    for _, job in heapq.merge(*streams, key=lambda placed: placed[0]):
        if job_id(job) not in seen:
            seen.add(job_id(job))
            yield job


@lru_cache(maxsize=64)
def seating(seed: int, repeat: int) -> Seating:
    """Each two repeats mirror each other, and each eight hold all eight seatings. Repeat 0 has the plain one."""
    block, place = divmod(repeat, 8)
    random = Random(derive_seed(seed, "seating", block))
    # Any two of these that follow each other also balance which project list opens.
    patterns = [(False, False, False), (False, True, True), (False, False, True), (False, True, False)]
    flips = [random.random() < 0.5 for _ in patterns]
    flipped = (flips[place // 2] and repeat > 1) != (place % 2 == 1)
    return Seating(*(value != flipped for value in patterns[place // 2]))


def _games(manifest: Manifest, cell: Cell) -> Iterator[tuple[float, Job]]:
    design = manifest.design
    families = {name: family for family in design.families for name in family}
    # Defaults are left out, so that ids survive the arrival of a new condition.
    conditions = cell.conditions.model_dump(exclude_defaults=True)
    for repeat, (place, group) in ((r, g) for r in range(cell.games) for g in enumerate(design.groups)):
        scenario = group[repeat % len(group)]
        seed = derive_seed(manifest.seed, scenario, repeat)
        scenarios = scenario_sequence(scenario, families.get(scenario, ()), cell.conditions, seed)
        swapped, second_opens, first_is_fresh = seating(manifest.seed, repeat)
        for index, pair in enumerate(design.pairs):
            game = Game(
                game_id=f"{scenario}-{repeat}-{digest(seed, pair, conditions, cell.repairs, *cell.levels)[:12]}",
                pair=pair,
                agents=(pair[1], pair[0]) if swapped else pair,
                scenarios=scenarios,
                repeat=repeat,
                seed=seed,
                opener=int(swapped != second_opens),
                fresh_seat=int(swapped == first_is_fresh),
                conditions=cell.conditions,
                repairs=cell.repairs,
                levels=cell.levels,
                variants=variants_of(manifest, pair, swapped, cell.levels),
            )
            yield (repeat + (place + index / len(design.pairs)) / len(design.groups)) / cell.games, game


def _tasks(manifest: Manifest, run: ProbeRun) -> Iterator[tuple[float, Job]]:
    for index, trial in enumerate(run.trials):
        for agent in run.agents:
            task_id = f"{run.probe}-{digest(manifest.seed, agent, trial)}"
            yield index / len(run.trials), Task(task_id=task_id, probe=run.probe, agent=agent, trial=trial)


def _endings(manifest: Manifest) -> Iterator[tuple[float, Job]]:
    if not (forks := manifest.forks):
        return
    changes = [Change(), forks.change] if forks.change else [Change()]
    for ending, point, change in product(range(forks.endings), forks.points, changes):
        yield ending / forks.endings, _ending(manifest, point, change, ending)


def _explaining_endings(manifest: Manifest) -> Iterator[tuple[float, Job]]:
    for batch in manifest.review.endings if manifest.review else ():
        for ending in range(batch.first, batch.first + batch.count):
            yield 0, _ending(manifest, batch.point, Change(repairs=batch.repairs), ending, batch.purpose)


def _ending(manifest: Manifest, point: ForkPoint, change: Change, ending: int, purpose: Purpose | None = None) -> Game:
    original = manifest.originals[point.game_id]
    agents = change.agents.get(0, original.agents[0]), change.agents.get(1, original.agents[1])
    # Both arms of an ending share their seed, so scripted agents differ only through the change.
    seed = derive_seed(manifest.seed, point.model_dump(), ending, *filter(None, [purpose]))
    mark = digest(seed, change.model_dump(exclude_defaults=True))[:12]
    arm: Literal["control", "changed"] = "changed" if change else "control"
    differences: dict[str, Any] = {
        "game_id": f"{original.scenario}-{original.repeat}-{mark}",
        "pair": agents if original.pair == original.agents else agents[::-1],
        "agents": agents,
        "variants": tuple(
            v if variant_name(a, v) in manifest.agents else "" for a, v in zip(agents, original.variants, strict=True)
        ),
        "seed": seed,
        "repairs": in_order(original.repairs + change.repairs),
        "fork": ForkOrigin(point.game_id, point.round, point.messages, arm, ending, point.at_bid, purpose),
    }
    return Game(**{field.name: getattr(original, field.name) for field in fields(Game)} | differences)
