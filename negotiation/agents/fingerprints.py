"""Tell whether code that has no file of its own has changed: that of a notebook, a script or a closure.

The same definition, run again, must come out the same, or a cell would be paid for twice. A new prompt or model must
not, or old games would pass for its results.

These count as a change: its code, and that of the user's functions and classes that it uses; a text or number that it
reads from outside; a new list, dict or object with other contents; a text or decimal number replaced inside one.

These do not: comments and other code in the notebook; a URL, a key from the environment, or a variable that it sets
itself; other changes inside a list, dict or object, such as a log that grows; what it reads from files.
"""

import dis
import inspect
import os
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from negotiation.agents.sources import files_digest, is_library
from negotiation.game import digest
from negotiation.models.redaction import secret_variables

_DEEPEST = 4
_MOST_ITEMS = 1000
_FIRST_SEEN: dict[int, tuple[object, dict[Any, Any]]] = {}
"""By id. Holding the object keeps its id from being used again."""


def fingerprint(code: object) -> str:
    """Of a function or class, of the others that it uses, and of the values that they read."""
    return digest(_Walk().describe(code, 0))


def is_importable(code: Any) -> bool:
    """Whether its module has a file, and gives this very object under its own name."""
    name = getattr(code, "__module__", "__main__")
    module = sys.modules.get(name)
    return name != "__main__" and hasattr(module, "__file__") and is_bound(code)


def is_bound(code: Any) -> bool:
    module = sys.modules.get(getattr(code, "__module__", ""))
    return getattr(module, str(getattr(code, "__qualname__", "")), None) is code


class _Walk:
    def __init__(self) -> None:
        self._seen: dict[int, object] = {}
        self._keys = secret_variables()

    def describe(self, value: Any, depth: int) -> Any:
        if isinstance(value, str):
            # As for a model, its key and its server's address may change within a run.
            return "" if value in self._keys or value.startswith(("http://", "https://")) else ascii(value)
        if value is None or isinstance(value, int | float | bytes):
            return repr(value)
        if isinstance(value, Path):
            return ascii(os.fspath(value))
        if isinstance(value, tuple):
            return [self.describe(item, depth) for item in value[:_MOST_ITEMS]]
        if isinstance(value, frozenset):
            return sorted(str(self.describe(item, depth)) for item in value)
        if id(value) in self._seen:
            return "again"
        self._seen[id(value)] = value
        return self._code(value, depth) or self._holder(value, depth)

    def _code(self, value: Any, depth: int) -> Any:
        if isinstance(value, ModuleType):
            return [value.__name__, _own_files(value.__name__)]
        if isinstance(value, FunctionType | type) and (is_importable(value) or value.__module__ == "builtins"):
            return [value.__module__, value.__qualname__, _own_files(value.__module__)]
        if isinstance(value, CodeType):
            return [value.co_code.hex(), value.co_names, self.describe(value.co_consts, depth)]
        if isinstance(value, FunctionType):
            keywords = tuple((value.__kwdefaults__ or {}).items())
            return self.describe((value.__code__, value.__defaults__, keywords, tuple(_read_by(value))), depth)
        if isinstance(value, type):
            members = {name: item for name, item in _first_seen(value).items() if _defines(name, item)}
            return self.describe((value.__bases__, tuple(members.items())), depth)
        if isinstance(value, MethodType):
            return self.describe((value.__func__, value.__self__), depth)
        if isinstance(value, partial):
            return self.describe((value.func, value.args, tuple(value.keywords.items())), depth)
        if isinstance(value, property):
            return self.describe((value.fget,), depth)
        wrapped = isinstance(value, staticmethod | classmethod) or "__wrapped__" in getattr(value, "__dict__", ())
        return self.describe((value.__wrapped__,), depth) if wrapped else None

    def _holder(self, value: object, depth: int) -> Any:
        """A list, dict or other object. Logs and counters grow in these, so most of it counts as first seen."""
        if depth == _DEEPEST:
            return type(value).__name__
        now, items = _contents(value), []
        for key, first in _first_seen(value).items():
            is_a_setting = first and isinstance(first, str | float)
            items.append((key, now.get(key) if is_a_setting else first))
        return self.describe((type(value), tuple(items)), depth + 1)


def _first_seen(value: object) -> dict[Any, Any]:
    return _FIRST_SEEN.setdefault(id(value), (value, _contents(value)))[1]


def _contents(value: object) -> dict[Any, Any]:
    if isinstance(value, dict):
        return dict(islice(value.items(), _MOST_ITEMS))
    if isinstance(value, list):
        return dict(enumerate(value[:_MOST_ITEMS]))
    attributes: Mapping[str, Any] = getattr(value, "__dict__", {})
    # What a library keeps private is its working state.
    hides = not isinstance(value, type) and _is_librarys(type(value).__module__)
    return {name: item for name, item in attributes.items() if not (hides and str(name).startswith("_"))}


def _defines(name: str, member: object) -> bool:
    """Python adds attributes of its own to a class, such as the line on which it starts."""
    return inspect.isfunction(member) or not name.startswith(("__", "_abc_"))


def _read_by(function: FunctionType) -> Iterator[tuple[str, object]]:
    """The variables outside it that it reads. One that it also sets is a counter, and no setting."""
    steps = list(_steps(function.__code__))
    written = {step.argval for step in steps if step.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    outside: dict[str, object] = {}
    if not _is_librarys(function.__globals__.get("__name__", "")):
        names = (step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
        outside = {name: function.__globals__[name] for name in names if name in function.__globals__}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        outside[name] = _held_in(cell)
    return ((name, value) for name, value in outside.items() if name not in written)


def _held_in(cell: Any) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return None


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _steps(inner)


def _is_librarys(module: str) -> bool:
    return module != "__main__" and module in sys.modules and is_library(module)


def _own_files(module: str) -> str:
    return "" if module == "__main__" or is_library(module) else files_digest([module])
