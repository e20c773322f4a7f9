"""Read an error: which rule it meets, how long it asks us to wait, and the category of a refusal."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from negotiation.models import providers
from negotiation.models.providers import ErrorRule

_SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_UNIT = r"(?:ms|milli(?:second)?s?|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?|rs?)?|d(?:ays?)?)(?![a-z])"
_AMOUNT = r"\d{1,9}(?:\.\d{1,12})?"
_PART = re.compile(rf"({_AMOUNT}) ?({_UNIT})?", re.IGNORECASE)
_WAIT = re.compile(
    rf"(?:{providers.WAIT_WORDS})(?:.?(?P<unit>{_UNIT}))?[\s\\\"':=~]{{1,8}}(?:about |approximately )?"
    rf"(?P<wait>(?:{_AMOUNT} ?{_UNIT} ?)+|{_AMOUNT}(?![\d:-]))",
    re.IGNORECASE,
)


def rule_for(status: int, body: str, wait: float | None, forces_tool: bool = False) -> ErrorRule:
    return next(
        rule
        for rule in providers.ERRORS
        if status in rule.statuses
        and (wait is not None or not rule.needs_wait)
        and (forces_tool or not rule.frees_tool)
        and re.search(rule.pattern, body, re.IGNORECASE)
        and not (rule.unless and re.search(rule.unless, body, re.IGNORECASE))
    )


def wait_asked(headers: Mapping[str, str], body: str) -> float | None:
    """In seconds, from a header or else from the body."""
    named = {name.lower(): value for name, value in headers.items()}
    for name, unit in providers.WAIT_HEADERS.items():
        if name in named and (seconds := _header_seconds(named[name], unit)) is not None:
            return seconds
    return max(map(_body_seconds, _WAIT.finditer(body)), default=None)


def category_in(body: str) -> str | None:
    found = (re.search(pattern, body, re.IGNORECASE) for pattern in providers.CATEGORIES)
    return next((match[1][:60].lower() for match in found if match), None)


def _header_seconds(value: str, unit: float) -> float | None:
    try:
        seconds = float(value) * unit
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None


def _body_seconds(match: re.Match[str]) -> float:
    parts = ((float(amount), (unit or match["unit"] or "s").lower()) for amount, unit in _PART.findall(match["wait"]))
    return sum(
        amount * next(size for name, size in _SECONDS.items() if unit.startswith(name)) for amount, unit in parts
    )
