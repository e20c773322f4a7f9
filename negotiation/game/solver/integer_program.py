"""Exact answers to integer programs from SciPy's floating-point MILP solver.

Every number is scaled to a whole one, the solver may leave no gap, and its answer is checked in integer arithmetic.
"""

from collections.abc import Iterator, Sequence
from math import gcd
from operator import mul
from typing import NamedTuple

from scipy.optimize import Bounds, LinearConstraint, milp

from negotiation.errors import BadInput
from negotiation.game.amounts import DECIMALS, Amount
from negotiation.game.solver.noise import without_solver_noise

Point = tuple[int, ...]
_OPTIMAL, _INFEASIBLE = 0, 2
_USUAL_VARIABLES = 32
_STEPS_TO_START = 200


class Limit(NamedTuple):
    """`weights` · x ≤ `most`."""

    weights: Point
    most: int


def at_most(weights: Sequence[Amount], most: Amount) -> Limit:
    whole = [int(weight * 10**DECIMALS) for weight in weights]
    step = gcd(*whole) or 1
    return Limit(tuple(weight // step for weight in whole), int(most * 10**DECIMALS) // step)


def at_least(weights: Sequence[Amount], least: Amount) -> Limit:
    return at_most([-weight for weight in weights], -least)


class TooHard(BadInput):
    def __str__(self) -> str:
        return (
            "The scenario is too large to solve exactly: the solver reached its limit before it had proved an answer. "
            "Use fewer projects or resources, or smaller supplies."
        )


class Effort:
    """The search steps left for one task. Counting steps, not seconds, gives the same outcome on a busy machine."""

    def __init__(self, steps: int, variables: int) -> None:
        # A step's cost grows with the square of the program's size, so a larger program gets fewer.
        self.left = steps * _USUAL_VARIABLES**2 // max(variables, _USUAL_VARIABLES) ** 2

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHard


class Program(NamedTuple):
    rows: tuple[Limit, ...]
    lower: Point
    upper: Point

    def where(self, *rows: Limit) -> "Program":
        return self._replace(rows=(*self.rows, *rows))

    def between(self, index: int, lower: int, upper: int) -> "Program":
        """The program with one variable's range narrowed."""
        lowers, uppers = list(self.lower), list(self.upper)
        lowers[index], uppers[index] = max(lower, lowers[index]), min(upper, uppers[index])
        return Program(self.rows, tuple(lowers), tuple(uppers))

    def allows(self, point: Point) -> bool:
        inside = all(low <= x <= high for low, x, high in zip(self.lower, point, self.upper, strict=True))
        return inside and all(_dot(row.weights, point) <= row.most for row in self.rows)

    def maximise(self, objective: Sequence[Amount], effort: Effort) -> Point | None:
        """A best point, or None if there is no point at all."""
        if any(low > high for low, high in zip(self.lower, self.upper, strict=True)):
            return None
        if self.lower == self.upper:
            return self.lower if self.allows(self.lower) else None
        effort.spend(_STEPS_TO_START)
        gains = at_most(objective, 0).weights
        rows = LinearConstraint([row.weights for row in self.rows], ub=[row.most for row in self.rows])
        # Presolve is off because, with large coefficients, it has called a worse point optimal.
        options = {"mip_rel_gap": 0, "presolve": False, "node_limit": effort.left}
        with without_solver_noise():
            losses = [-gain for gain in gains]
            result = milp(
                losses, integrality=1, bounds=Bounds(self.lower, self.upper), constraints=rows, options=options
            )
        effort.spend(result.mip_node_count or 0)
        if result.status == _INFEASIBLE:
            return None
        if result.status != _OPTIMAL:
            raise TooHard
        point = tuple(map(round, result.x.tolist()))
        if self.allows(point) and -result.mip_dual_bound < _dot(gains, point) + 0.5:
            return point
        answers = (part.maximise(gains, effort) for part in self._split(point, abs(result.x - point).tolist()))
        return max(filter(None, answers), key=lambda answer: _dot(gains, answer), default=None)

    def _split(self, point: Point, errors: list[float]) -> Iterator["Program"]:
        """The solver took 2.999999 for 3, and it mattered. Ask again below, at and above that value."""
        free = [index for index in range(len(point)) if self.lower[index] < self.upper[index]]
        index = max(free, key=errors.__getitem__)
        yield self.between(index, self.lower[index], point[index] - 1)
        yield self.between(index, point[index], point[index])
        yield self.between(index, point[index] + 1, self.upper[index])


def _dot(weights: Point, point: Point) -> int:
    total: int = sum(map(mul, weights, point))
    return total
