"""Look things up in JSON of unknown shape."""

from collections.abc import Iterable
from typing import Any


def at(value: Any, path: str) -> Any:
    """What stands at a dotted path, or None."""
    for step in path.split("."):
        if isinstance(value, dict):
            if (value := value.get(step)) is None:
                break
        elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            return None
    return value


def first(value: Any, paths: Iterable[str]) -> Any:
    """What stands at the first of the paths that holds anything."""
    for path in paths:
        if found := at(value, path):
            return found
    return None
