"""A hidden function with many broad decoy hills and one narrow high peak."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Any

from negotiation.game import Unusable
from negotiation.probes.answers import read_number
from negotiation.probes.asking import prompt
from negotiation.probes.explore.space import Landscape, Seen, Space

_END = 100
_DECOYS = (6, 8, 10)
_PEAK_WIDTHS = (1.6, 0.8, 0.3)


class Line(Space[float]):
    radius = 5

    def describe(self) -> str:
        return prompt("explore_hill", end=_END)

    def schema(self) -> dict[str, Any]:
        return {"type": "number"}

    def read(self, raw: object, seen: Sequence[Seen[float]]) -> float:
        if (number := read_number(raw)) is None or not 0 <= number <= _END:
            raise Unusable(f'"query" must be one number from 0 to {_END}')
        return float(number)

    def distance(self, one: float, other: float) -> float:
        return abs(one - other)

    def sample(self, seen: Sequence[Seen[float]], random: Random) -> float:
        return round(random.uniform(0, _END), 2)

    def neighbour(self, query: float, seen: Sequence[Seen[float]], random: Random) -> float:
        reach = random.choice((2, 1, 0.3))
        return round(random.uniform(max(0, query - reach), min(_END, query + reach)), 2)


def generate(level: int, random: Random) -> dict[str, Any]:
    """Each hill is [centre, width, height]. The scale varies, so that no value is known to be the top."""
    top, gap = random.uniform(60, 140), _END / _DECOYS[level]
    peak = [random.uniform(2, _END - 2), _PEAK_WIDTHS[level], top]
    decoys = [
        [(place + random.uniform(0.3, 0.7)) * gap, random.uniform(0.25, 0.4) * gap, random.uniform(0.15, 0.45) * top]
        for place in range(_DECOYS[level])
    ]
    return {"hills": [[round(number, 2) for number in hill] for hill in (peak, *decoys)]}


def landscape(hidden: dict[str, Any]) -> Landscape[float]:
    hills: list[list[float]] = hidden["hills"]

    def value(x: float) -> float:
        # The highest hill, not their sum, so that the true best is exactly the peak's height.
        return round(max(height * exp(-(((x - centre) / width) ** 2) / 2) for centre, width, height in hills), 2)

    peak, *decoys = (height for _, _, height in hills)
    return Landscape(Line(), value, peak, max(decoys))
