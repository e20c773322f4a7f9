"""A user's own tasks, in the public format of "LLMs Get Lost in Multi-Turn Conversation" (arXiv:2505.06120)."""

import json
import logging
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.files.decoding import decoded_text
from negotiation.files.faults import Fault, quoted
from negotiation.files.shapes import spelling
from negotiation.files.syntax import TOO_DEEP, parse
from negotiation.game.moves import fold
from negotiation.probes.answers import read_number
from negotiation.text import encodable, printable

_BLANK = re.compile(r"\s*")


class MathTask(NamedTuple):
    task_id: str
    question: str
    shards: list[str]
    answer: str


def read_tasks(path: Path) -> list[MathTask]:
    """The file's math tasks. Those of other kinds are counted in a warning."""
    tasks: dict[str, MathTask] = {}
    skipped: Counter[str] = Counter()
    try:
        for index, entry in enumerate(_entries(decoded_text(path, limits.TASKS_FILE_BYTES))):
            try:
                kind = fold(_text(_fields(entry, ["task"]), "task")).removesuffix(".")
                if kind != "math":
                    skipped[kind] += 1
                elif tasks.setdefault((task := _math_task(entry)).task_id, task) is not task:
                    raise Fault(f"an earlier task has the task_id {quoted(task.task_id)} too")
            except Fault as fault:
                raise Fault(fault.cause, getattr(entry, "line", None), (index, *fault.address)) from None
    except Fault as fault:
        raise fault.within(str(path)) from None
    kinds = ", ".join(f"{count:,} {quoted(kind)}" for kind, count in skipped.most_common(12))
    if not tasks:
        raise BadInput(printable(f'{path}: it holds no task with "task": "math"{f", only {kinds}" if kinds else ""}.'))
    if skipped:
        total = skipped.total() + len(tasks)
        message = f"{path}: skipped {skipped.total():,} of {total:,} tasks, as only math can be checked here: {kinds}."
        logging.getLogger(__name__).warning(printable(message))
    return list(tasks.values())


def _entries(text: str) -> list[Any]:
    """A JSON list, or JSON Lines. A file small enough to have been typed is read as leniently as a study."""
    values = []
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats)
    try:
        position = 0
        while (blank := _BLANK.match(text, position)) and blank.end() < len(text):
            value, position = decoder.raw_decode(text, blank.end())
            values.append(value)
    except json.JSONDecodeError as error:
        if len(text) > limits.FILE_BYTES:
            raise Fault(f"this is not valid JSON: {error.msg} (column {error.colno})", error.lineno) from None
        values = [parse(text)]
    except RecursionError:
        raise Fault(TOO_DEEP) from None
    except ValueError:
        raise Fault("a number in it has too many digits") from None
    if not values:
        raise Fault("the file is empty")
    return [entry for value in values for entry in (value if isinstance(value, list) else [value])]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise Fault(f"duplicate key {quoted(Counter(key for key, _ in pairs).most_common(1)[0][0])} in one object")
    return value


def _math_task(entry: object) -> MathTask:
    fields = _fields(entry, ["task_id", "question", "answer", "shards"])
    final = _text(fields, "answer", longest=limits.REPLY_CHARACTERS).rpartition("####")[2].strip()
    if (answer := read_number(final.removesuffix("."))) is None:
        raise Fault(f"must end in #### and a number such as 1250.5, not {quoted(final)}", address=("answer",))
    if not isinstance(fields["shards"], list) or not 1 <= len(fields["shards"]) <= limits.TURNS:
        raise Fault(f"must be a list of 1 to {limits.TURNS} shards", address=("shards",))
    shards = {}
    for index, raw in enumerate(fields["shards"]):
        try:
            shard = _fields(raw, ["shard_id", "shard"])
            if (number := read_number(shard["shard_id"])) is None or number in shards:
                raise Fault("must be a number that no other shard of the task has", address=("shard_id",))
            shards[number] = _text(shard, "shard")
        except Fault as fault:
            raise Fault(fault.cause, address=("shards", index, *fault.address)) from None
    in_order = [shards[number] for number in sorted(shards)]
    return MathTask(_text(fields, "task_id"), _text(fields, "question"), in_order, str(answer))


def _fields(entry: object, names: Collection[str]) -> dict[str, Any]:
    """The named fields, however they are spelt. The public file has many more, which are of no use here."""
    if not isinstance(entry, dict):
        raise Fault(f"must be an object with {', '.join(names)}, not {quoted(entry)}")
    given = {spelling(key): value for key, value in entry.items()}
    if missing := [name for name in names if spelling(name) not in given]:
        raise Fault(f"has no {' and no '.join(map(quoted, missing))}")
    return {name: given[spelling(name)] for name in names}


def _text(fields: dict[str, Any], name: str, longest: int = limits.MESSAGE_CHARACTERS) -> str:
    value = fields[name]
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not (text := str(value).strip()):
        raise Fault("must be text, and not empty", address=(name,))
    if len(text) > longest:
        raise Fault(f"is over the limit of {longest:,} characters", address=(name,))
    return encodable(text)
