"""Look things up in JSON of unknown shape."""

from collections.abc import Iterable
from typing import Any


def at(value: Any, path: str) -> Any:
    """What stands at a dotted path, or None."""
    for step in path.split("."):
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            return None
    return value


def first(value: Any, paths: Iterable[str]) -> Any:
    """What stands at the first of the paths that holds anything."""
    return next(filter(None, (at(value, path) for path in paths)), None)
