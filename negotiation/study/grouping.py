"""From a study's `scenarios` to groups of scenarios in playing order."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from negotiation.errors import BadInput
from negotiation.files import bundled, family_of, load_scenarios, pool_of
from negotiation.game import Scenario, digest, generate, solve
from negotiation.study.definition import Selection, Study


class Grouping(NamedTuple):
    scenarios: dict[str, Scenario]
    groups: tuple[tuple[str, ...], ...]
    families: tuple[tuple[str, ...], ...]


def group_scenarios(study: Study, home: Path, rotating: bool) -> Grouping:
    entries = study.scenarios if isinstance(study.scenarios, list) else [study.scenarios]
    groups = [group for entry in entries for group in _groups(entry, home)]
    given = [scenario for group in groups for scenario in group]
    own = tuple(scenario for scenario in given if not pool_of(scenario.id))
    leaders = {(pool_of(scenario.id), solve(scenario).bucket): scenario for scenario in given} if rotating else {}
    families = [family_of(leader, own) for leader in leaders.values()]
    scenarios: dict[str, Scenario] = {}
    for scenario in given + [mate for family in families for mate in family]:
        if scenarios.setdefault(scenario.id, scenario) != scenario:
            raise BadInput(f"Two different scenarios have the id {scenario.id!r}. Give each its own.")
    return Grouping(
        scenarios,
        tuple(dict.fromkeys(_playing_order(group, study.seed) for group in groups)),
        tuple(tuple(sorted({mate.id for mate in family})) for family in families),
    )


def _groups(entry: str | Selection | Scenario, home: Path) -> Iterator[tuple[Scenario, ...]]:
    if not isinstance(entry, Selection):
        yield _load(entry, home)
        return
    sources = [*filter(None, [entry.pool]), *entry.ids] or ([] if entry.generate else ["paper"])
    found = tuple(scenario for source in sources for scenario in _load(source, home))
    found += generate(entry.generate) if entry.generate else ()
    if entry.mc is None:
        yield found
        return
    for level in entry.mc if isinstance(entry.mc, list) else [entry.mc]:
        if not (bucket := tuple(scenario for scenario in found if solve(scenario).bucket == level)):
            levels = ", ".join(map(str, sorted({solve(scenario).bucket for scenario in found})))
            raise BadInput(f"None of these scenarios has M/C {level}. They have {levels}.", about=str(level))
        yield bucket


def _load(source: str | Scenario, home: Path) -> tuple[Scenario, ...]:
    if isinstance(source, Scenario):
        return (source,)
    is_bundled = source in bundled("pools") or pool_of(source)
    return load_scenarios(home / source if not is_bundled and (home / source).exists() else source)


def _playing_order(group: tuple[Scenario, ...], seed: int) -> tuple[str, ...]:
    """Shuffled by the seed, with the M/C buckets taking turns, so that a few games already cover them all."""
    buckets = defaultdict(list)
    for scenario in sorted(group, key=lambda scenario: digest(seed, scenario.id)):
        buckets[solve(scenario).bucket].append(scenario.id)
    turns = zip_longest(*(buckets[level] for level in sorted(buckets)))
    return tuple(dict.fromkeys(name for turn in turns for name in turn if name))
