"""Find scenarios, pools and themes: the bundled ones by name, a user's by path."""

import os
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from negotiation.errors import unknown
from negotiation.files.documents import read_document
from negotiation.game import Scenario, Theme, solve

SUFFIXES = (".yaml", ".yml", ".json")


def bundled(folder: str) -> dict[str, Traversable]:
    """The entries of a bundled folder (`pools`, `pools/paper`, `themes`, `studies`), by name."""
    return _entries(files("negotiation_scenarios").joinpath(folder))


def load_scenario(source: str | os.PathLike[str]) -> Scenario:
    """A bundled scenario by its id, or a YAML or JSON file by its path."""
    if isinstance(source, str) and (pool := pool_of(source)):
        return read_document(bundled(f"pools/{pool}")[source], Scenario)
    path = Path(source)
    if path.exists() or path.suffix.lower() in SUFFIXES:
        return read_document(path, Scenario)
    raise unknown("scenario", str(source), [*_pools_by_id(), *bundled("pools")])


def load_scenarios(source: str | os.PathLike[str]) -> tuple[Scenario, ...]:
    """A bundled pool, a folder of scenario files, or one scenario."""
    if isinstance(source, str) and source in bundled("pools"):
        return _load_pool(source)
    if Path(source).is_dir():
        return tuple(read_document(file, Scenario) for file in _entries(Path(source)).values())
    return (load_scenario(source),)


def pool_of(scenario_id: str) -> str | None:
    return _pools_by_id().get(scenario_id)


def family_of(scenario: Scenario, given: tuple[Scenario, ...] = ()) -> tuple[Scenario, ...]:
    """What a scenario rotates among: its M/C bucket within its bundled pool, or else within `given`."""
    pool = pool_of(scenario.id)
    mates = _load_pool(pool) if pool and scenario in _load_pool(pool) else given
    return tuple(mate for mate in mates if solve(mate).bucket == solve(scenario).bucket)


def load_theme(name: str) -> Theme | None:
    """A bundled theme, or None for `plain`."""
    if name == "plain":
        return None
    themes = bundled("themes")
    if name not in themes:
        raise unknown("theme", name, ["plain", *themes])
    return read_document(themes[name], Theme)


@cache
def _load_pool(name: str) -> tuple[Scenario, ...]:
    return tuple(read_document(file, Scenario) for file in bundled(f"pools/{name}").values())


@cache
def _pools_by_id() -> dict[str, str]:
    return {scenario_id: pool for pool in bundled("pools") for scenario_id in bundled(f"pools/{pool}")}


def _entries(folder: Traversable) -> dict[str, Traversable]:
    wanted = (entry for entry in folder.iterdir() if entry.is_dir() or entry.name.lower().endswith(SUFFIXES))
    return {Path(entry.name).stem: entry for entry in sorted(wanted, key=lambda entry: entry.name)}
