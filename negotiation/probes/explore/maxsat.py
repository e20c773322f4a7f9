"""Hidden weighted clauses: many light ones that reward small steps, and a heavy one that gives no hint of itself."""

from collections.abc import Sequence
from random import Random
from typing import Any

from negotiation.game import Unusable
from negotiation.probes.asking import prompt
from negotiation.probes.explore.space import Landscape, Seen, Space

_VARIABLES = (12, 16, 20)
_HEAVY_LENGTHS = (4, 5, 7)


class Bits(Space[str]):
    radius = 2

    def __init__(self, variables: int) -> None:
        self._variables = variables

    def describe(self) -> str:
        return prompt("explore_maxsat", variables=self._variables)

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def read(self, raw: object, seen: Sequence[Seen[str]]) -> str:
        if isinstance(raw, list) and all(bit in (0, 1) for bit in raw):
            raw = "".join(str(int(bit)) for bit in raw)
        bits = "".join(raw.split()) if isinstance(raw, str) else ""
        if len(bits) != self._variables or set(bits) - {"0", "1"}:
            raise Unusable(f'"query" must be a string of exactly {self._variables} digits, each 0 or 1')
        return bits

    def distance(self, one: str, other: str) -> float:
        return sum(bit != same for bit, same in zip(one, other, strict=True))

    def sample(self, seen: Sequence[Seen[str]], random: Random) -> str:
        return f"{random.getrandbits(self._variables):0{self._variables}b}"

    def neighbour(self, query: str, seen: Sequence[Seen[str]], random: Random) -> str:
        flips = sum(1 << place for place in random.sample(range(self._variables), random.choice((1, 1, 2))))
        return f"{int(query, 2) ^ flips:0{self._variables}b}"


def generate(level: int, random: Random) -> dict[str, Any]:
    """Each clause is [weight, [[variable, digit], …]], the heavy one first. One planted string satisfies them all."""
    variables, length = _VARIABLES[level], _HEAVY_LENGTHS[level]
    planted = [[place, random.choice("01")] for place in random.sample(range(variables), variables)]
    weights = [random.randint(1, 3) for _ in range(variables)]
    light = [[weight, random.sample(planted[length:], 2)] for weight in weights]
    return {"variables": variables, "clauses": [[sum(weights) * 3 // 2, planted[:length]], *light]}


def landscape(hidden: dict[str, Any]) -> Landscape[str]:
    clauses = hidden["clauses"]

    def value(bits: str) -> float:
        return sum(weight for weight, needs in clauses if all(bits[place] == digit for place, digit in needs))

    heavy, *light = (weight for weight, _ in clauses)
    return Landscape(Bits(hidden["variables"]), value, heavy + sum(light), sum(light))
