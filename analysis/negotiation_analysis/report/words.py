"""Figures as text. Nothing here can print NaN."""

import re
from collections.abc import Collection, Iterable
from typing import Any, Literal, TypeAlias

import pandas as pd

from negotiation.text import printable
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.estimate import TOO_FEW, WIDENED

Unit: TypeAlias = Literal["share", "change", "number", "gain"]
"""A `change` is in percentage points, and a `gain` is a number with its sign."""
PERCENT, SIGNED = ("share", "change"), ("change", "gain")
MISSING = "–"
SCRIPTED = "†"
_NOT_XML = re.compile("[\ufffe\uffff]")
_WHY_WIDE = {
    TOO_FEW: "Where nothing varied, there were too few scenarios or games to rule out other results.",
    WIDENED: "Where games failed, it holds whatever they would have scored.",
}


def one_line(text: str) -> str:
    return _NOT_XML.sub("\ufffd", printable(text)).replace("\n", " ").replace("\t", " ")


def amount(value: Any, unit: Unit = "share", digits: int = 1, suffix: bool = True) -> str:
    if pd.isna(value):
        return MISSING
    shown = round(float(value) * (100 if unit in PERCENT else 1), digits) + 0
    sign = "+" if unit in SIGNED and shown else ""
    return f"{shown:{sign},.{digits}f}".replace("-", "−") + "%" * (unit == "share" and suffix)


def span(estimate: Estimate, unit: Unit = "share", digits: int = 1) -> str:
    """The interval, or nothing."""
    if estimate.low is None or estimate.high is None:
        return ""
    low, high = (amount(end, unit, digits, suffix=False) for end in (estimate.low, estimate.high))
    return f"{low} to {high}" if unit in SIGNED or estimate.low < 0 else f"{low}–{high}"


def star(estimate: Estimate) -> str:
    return "*" * bool(estimate.caveat and estimate.low is not None)


def stated(estimate: Estimate, unit: Unit = "share", noun: str = "") -> str:
    """For prose: "76.0% (95% interval 70.1–81.2, these scenarios only)"."""
    interval = span(estimate, unit)
    aside = ", ".join(filter(None, [interval and f"95% interval {interval}", estimate.caveat, estimate.failures]))
    return " ".join(filter(None, [amount(estimate.value, unit), noun, f"({aside})"]))


def direction(difference: Estimate, corrected_p: float = 0) -> int:
    """1 or -1 if the interval leaves zero out, also after a correction for several tests; otherwise 0."""
    if difference.low is None or difference.high is None or not corrected_p < 0.05:
        return 0
    return (difference.low > 0) - (difference.high < 0)


def effect(on: str, change: Estimate, corrected_p: float = 0) -> str:
    """A predicate, such as "raised efficiency by …", that claims a direction only if the interval does."""
    if change.value is None:
        return f"has no measured effect on {on} ({', '.join(filter(None, [change.caveat, change.failures]))})"
    figure = stated(change, "change", "percentage points")
    if sign := direction(change, corrected_p):
        return f"{'raised' if sign > 0 else 'lowered'} {on} by {figure[1:]}"
    by_chance = ", which is within chance among this many comparisons" * bool(direction(change))
    return f"had no clear effect on {on}: {figure}{by_chance}"


def footnotes(caveats: Collection[str]) -> list[str]:
    """Explains the stars and the missing intervals among some estimates' caveats."""
    absent = sorted(caveat.partition(": ")[2] for caveat in caveats if caveat.startswith("no interval"))
    scopes = sorted({part for caveat in caveats for part in caveat.split("; ") if part.endswith("only")})
    starred = [f"The interval holds for {' or '.join(scopes)}."] * bool(scopes)
    starred += [note for sign, note in _WHY_WIDE.items() if any(sign in caveat for caveat in caveats)]
    notes = [" ".join(["*", *starred])] * bool(starred)
    return notes + [f"Where a figure has no interval, there was {' or '.join(absent)}."] * bool(absent)


def joined(items: Iterable[str], most: int = 6) -> str:
    parts = list(items)
    if len(parts) > most:
        parts[most - 1 :] = [f"{len(parts) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")
