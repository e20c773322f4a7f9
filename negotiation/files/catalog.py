"""Find scenarios, pools and themes: the bundled ones by name, a user's by path."""

import os
import re
import unicodedata
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from negotiation import limits
from negotiation.errors import BadInput, unknown
from negotiation.files.documents import read_document
from negotiation.game import Scenario, Theme, solve
from negotiation.text import path_of

SUFFIXES = (".yaml", ".yml", ".json")
_DIGITS = re.compile("[0-9]+")


def bundled(folder: str) -> dict[str, Traversable]:
    """The entries of a bundled folder (`pools`, `pools/paper`, `themes`, `studies`), by name."""
    entries = _visible(files("negotiation_scenarios").joinpath(folder))
    return {Path(entry.name).stem: entry for entry in entries if _is_document(entry) or entry.is_dir()}


def load_scenario(source: str | os.PathLike[str]) -> Scenario:
    """A bundled scenario by its id, or a YAML or JSON file by its path."""
    if isinstance(source, str) and (pool := pool_of(source)):
        return _read_scenario(bundled(f"pools/{pool}")[source])
    path = _path(source)
    if _is_folder(source) or (source in bundled("pools") and not _is_meant_as_file(path)):
        raise BadInput(f"{source} is a pool of scenarios. Name one of them; `negotiate scenario list` shows them.")
    if _is_meant_as_file(path):
        return _read_scenario(path)
    raise unknown("scenario", str(source), [*bundled("pools"), *_pools_by_id()])


def load_scenarios(source: str | os.PathLike[str]) -> tuple[Scenario, ...]:
    """A bundled pool, a folder of scenario files, or one scenario."""
    if isinstance(source, str) and source in bundled("pools"):
        return _load_pool(source)
    return _load_folder(_path(source)) if _is_folder(source) else (load_scenario(source),)


def pool_of(scenario_id: str) -> str | None:
    return _pools_by_id().get(scenario_id)


def family_of(scenario: Scenario, given: tuple[Scenario, ...] = ()) -> tuple[Scenario, ...]:
    """What a scenario rotates among: its M/C bucket within its bundled pool, or else within `given`."""
    pool = pool_of(scenario.id)
    mates = _load_pool(pool) if pool and scenario in _load_pool(pool) else given
    bucket = solve(scenario).bucket
    return tuple(mate for mate in mates if solve(mate).bucket == bucket)


def load_theme(name: str) -> Theme | None:
    """A bundled theme by its name, a user's by its path, or None for `plain`."""
    if name == "plain":
        return None
    themes = bundled("themes")
    if name not in themes and not _is_meant_as_file(_path(name)):
        raise unknown("theme", name, ["plain", *themes])
    return read_document(themes.get(name) or _path(name), Theme)


def _read_scenario(file: Traversable) -> Scenario:
    name = unicodedata.normalize("NFC", Path(file.name).stem)[: limits.NAME_CHARACTERS]
    return read_document(file, Scenario, defaults={"id": name})


def _load_folder(folder: Traversable) -> tuple[Scenario, ...]:
    homes: dict[str, Traversable] = {}
    scenarios = []
    for file in filter(_is_document, _visible(folder)):
        scenario = _read_scenario(file)
        if homes.setdefault(scenario.id, file) is not file:
            raise BadInput(f"{file}: id: duplicate id {scenario.id!r}: {homes[scenario.id]} has it too.")
        scenarios.append(scenario)
    if not scenarios:
        raise BadInput(f"{folder}: the folder holds no scenario files ({', '.join(SUFFIXES)}).")
    return tuple(scenarios)


@cache
def _load_pool(name: str) -> tuple[Scenario, ...]:
    return _load_folder(bundled("pools")[name])


@cache
def _pools_by_id() -> dict[str, str]:
    return {scenario_id: pool for pool in bundled("pools") for scenario_id in bundled(f"pools/{pool}")}


def _visible(folder: Traversable) -> list[Traversable]:
    """A folder's entries, 2 before 10, without what editors and archivers leave behind (`.#a.yaml`, `._a.yaml`)."""
    try:
        entries = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$", "__"))]
    except OSError as error:
        raise BadInput(f"{folder}: cannot be read: {error.strerror}.") from None
    return sorted(entries, key=lambda entry: (_DIGITS.sub(lambda run: run[0].zfill(20), entry.name), entry.name))


def _is_document(entry: Traversable) -> bool:
    return entry.name.lower().endswith(SUFFIXES)


# Below, os.path is used because pathlib raises on a name that is too long and on an unknown `~user`.


def _path(source: str | os.PathLike[str]) -> Path:
    return Path(path_of(source))


def _is_folder(source: str | os.PathLike[str]) -> bool:
    return source != "" and os.path.isdir(_path(source))  # noqa: PTH112


def _is_meant_as_file(path: Path) -> bool:
    return _is_document(path) or len(path.parts) > 1 or os.path.isfile(path)  # noqa: PTH113
