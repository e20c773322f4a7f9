"""What the searches share: which optima suit a target M/C, and when to give up.

A request is refused at once where arithmetic rules it out, and otherwise after 10 s of processor time without a find.
Each find earns back up to 2 s.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from time import thread_time

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.game.generator.settings import GeneratorSettings

MC_TOLERANCE = Fraction(1, 20)


@lru_cache(maxsize=1024)
def joints_near(mc: float, solos: int) -> range:
    """The optima that give about this M/C. The bounds are left out, so that a check in floating point agrees."""
    low, high = (solos * (Fraction(str(mc)) + sign * MC_TOLERANCE) for sign in (-1, 1))
    return range(floor(low) + 1, ceil(high))


class Patience:
    """`conditions` are in the order in which they are tried, worded for the message that no pair got past one."""

    def __init__(self, settings: GeneratorSettings, conditions: Sequence[str]) -> None:
        self._settings = settings
        self._conditions = conditions
        self._finds = 0
        self._furthest = 0
        self._deadline = thread_time() + limits.GENERATOR_PATIENCE_SECONDS

    def failed_at(self, condition: int) -> None:
        if condition > self._furthest:
            self._furthest = condition

    def renew(self) -> None:
        self._finds, self._furthest = self._finds + 1, 0
        longest = thread_time() + limits.GENERATOR_PATIENCE_SECONDS
        self._deadline = min(self._deadline + limits.GENERATOR_SECONDS_EACH, longest)

    def check(self) -> None:
        if thread_time() > self._deadline:
            target = "" if self._settings.mc is None else f" at M/C {self._settings.mc:g}"
            raise BadInput(
                f"Gave up after finding {self._finds} of {self._settings.count} scenarios{target}: more are impossible "
                f"or too rare. Even the nearest other pair of seats lacked {self._conditions[self._furthest]}. "
                "Ask for fewer, or change the M/C, resources, budgets or projects."
            )
