"""Read a run folder. Reading takes no lock, changes nothing and runs no code that the folder names."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from negotiation import limits
from negotiation.errors import BadInput, unknown
from negotiation.game import digest
from negotiation.game.moves import MOST_UNITS
from negotiation.store.manifest import FORMAT, Manifest
from negotiation.store.records import Call, GameRecord, Key, TaskRecord
from negotiation.text import path_of

MANIFEST, GAMES, TASKS, CALLS = "run.json", "games.jsonl", "tasks.jsonl", "calls.jsonl"
Record = TypeVar("Record", GameRecord, TaskRecord, Call)


class RunFolder:
    """Records come in the order in which they finished. Damage raises BadInput with the file and line."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path_of(path))
        self.manifest = _read_manifest(self.path)

    def games(self) -> Iterator[GameRecord]:
        seen: set[str] = set()
        for where, game in self._records(GAMES, GameRecord):
            self.check_game(game, game.game_id in seen, where)
            seen.add(game.game_id)
            yield game

    def tasks(self) -> Iterator[TaskRecord]:
        seen: set[str] = set()
        for where, task in self._records(TASKS, TaskRecord) if self.manifest.planned_tasks else ():
            if task.task_id in seen or task.agent not in self.manifest.agents:
                raise BadInput(f"{where} is damaged: it repeats an earlier task, or is from another run.")
            if not task.error and task.checksum != digest(task.result):
                raise BadInput(f"{where} is damaged: its result does not match its checksum.")
            seen.add(task.task_id)
            yield task

    def calls(self) -> Iterator[Call]:
        """One record for each request or decision: its settlement, or its `sent` line if it never had one."""
        unsettled: dict[Key, Call] = {}
        for _, call in self._records(CALLS, Call):
            earlier = unsettled.pop(call.key, None)
            if call.event != "sent":
                yield call
                continue
            if earlier:
                # It was lost with its process, and sent again.
                yield replace(earlier, fault="transient")
            unsettled[call.key] = call
        yield from unsettled.values()

    def game(self, name: str) -> GameRecord:
        """A game by its id, by the start of its id, or by its number in `negotiate show`."""
        ids = sorted(game.game_id for game in self.games())
        if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(ids):
            name = ids[int(name) - 1]
        elif name.isdecimal() and not any(game_id.startswith(name) for game_id in ids):
            raise BadInput(f"There is no game {name[:20]} in {self.path}, which has {len(ids)}.")
        matches = [name] if name in ids else [game_id for game_id in ids if game_id.startswith(name)]
        if len(matches) > 1:
            raise BadInput(f"{len(matches)} games in {self.path} begin with {name!r}, such as {matches[0]}.")
        if not matches:
            raise unknown(f"game in {self.path}:", name, ids)
        return next(game for game in self.games() if game.game_id == matches[0])

    def check_game(self, game: GameRecord, is_repeated: bool, where: str) -> None:
        if problem := "it repeats an earlier game" if is_repeated else self._misfit(game):
            raise BadInput(f"{where} is damaged: {problem}.")

    def _misfit(self, game: GameRecord) -> str | None:
        manifest = self.manifest
        scenarios = {*game.scenarios, *(played.scenario for played in game.rounds)}
        if (
            not game.scenarios
            or not scenarios <= manifest.scenarios.keys()
            or not {*game.agents, *game.seated} <= manifest.agents.keys()
        ):
            return f"it names a scenario or an agent that {MANIFEST} does not have"
        if game.conditions.theme not in ("plain", *manifest.themes):
            return f"it names a theme that {MANIFEST} does not have"
        if not game.error and len(game.rounds) != game.last_round:
            return "rounds are missing"
        for number, played in enumerate(game.rounds, 1):
            supply = manifest.scenario(played.scenario, game.conditions.theme).supply
            if (
                played.round != number
                or abs(sum(played.rewards) - played.joint) > 1e-6
                or not (played.optimum > 0 and 0 <= played.joint <= played.optimum)
                or any(
                    name not in supply or not 0 <= units <= MOST_UNITS
                    for bought in played.purchases
                    for name, units in bought.items()
                )
                or any(entry.seat not in (0, 1) for entry in played.transcript)
            ):
                return f"round {number} contradicts itself"
        return None

    def _records(self, name: str, kind: type[Record]) -> Iterator[tuple[str, Record]]:
        path = self.path / name
        try:
            with path.open("rb") as file:
                for number, line in enumerate(iter(lambda: file.readline(limits.JOURNAL_LINE_BYTES), b""), 1):
                    where = f"{path}, line {number},"
                    if len(line) == limits.JOURNAL_LINE_BYTES:
                        raise BadInput(f"{where} is over the limit of {limits.JOURNAL_LINE_BYTES} bytes.")
                    if is_torn(line):
                        return
                    try:
                        if line.strip():
                            yield where, _adapter(kind).validate_json(line)
                    except ValidationError as error:
                        raise BadInput(f"{where} is damaged: {_cause(error)}.") from None
        except OSError as error:
            raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def is_torn(line: bytes) -> bool:
    """Whether this is the start of a line whose writer was stopped, or is still at work."""
    if line.endswith(b"\n"):
        return False
    try:
        return not isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return True


def to_line(record: GameRecord | TaskRecord | Call) -> bytes:
    return _adapter(type(record)).dump_json(record, exclude_defaults=True) + b"\n"


def in_full(record: GameRecord) -> Any:
    """As JSON, with the defaults that a line leaves out."""
    return _adapter(GameRecord).dump_python(record, mode="json")


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise BadInput(
            f"{folder} is not a run folder: {f'it has no {MANIFEST}' if folder.is_dir() else 'no such folder'}."
        )
    try:
        if path.stat().st_size > limits.MANIFEST_BYTES:
            raise ValueError(f"it is over the limit of {limits.MANIFEST_BYTES} bytes")
        data = json.loads(path.read_bytes())
        version = data.get("format") if isinstance(data, dict) else None
        if not isinstance(version, int):
            raise ValueError("it names no format")
        if version <= FORMAT:
            return Manifest.model_validate(data)
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(
            f"{path} is damaged: {_cause(error) if isinstance(error, ValidationError) else error}."
        ) from None
    raise BadInput(
        f"{path} has format {version}, and this version of negotiate reads up to format {FORMAT}. Upgrade it."
    )


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
