"""The conditions under which a game is played, and the seating that a study balances."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from pydantic import Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.game.scenario import Frozen, Scenario


class Conditions(Frozen):
    talk: bool = True
    transparent: bool = False
    partner: Literal["stable", "shifting", "strangers"] = "stable"
    projects: Literal["fixed", "rotating"] = "fixed"
    goal: Literal["own", "joint"] = "own"
    rounds: int = Field(default=4, ge=1, le=limits.ROUNDS)
    turns: int = Field(default=5, ge=1, le=limits.TURNS)
    leftovers: Literal["best", "listed"] = "best"
    theme: str = "plain"

    def is_fresh(self, seat: int, fresh_seat: int) -> bool:
        """Whether `seat` gets a new agent, with no memory, each round."""
        return self.partner == "strangers" or (self.partner == "shifting" and seat == fresh_seat)


class Setup(NamedTuple):
    """All that is fixed before a game's first move. `scenarios` holds one for each round."""

    scenarios: tuple[Scenario, ...]
    conditions: Conditions
    opener: int = 0
    fresh_seat: int = 1


def scenario_sequence(first: str, family: Sequence[str], conditions: Conditions, seed: int) -> tuple[str, ...]:
    """Each round's scenario id. Rotation uses the whole `family` before it repeats one."""
    if conditions.projects == "fixed" or conditions.rounds == 1:
        return (first,) * conditions.rounds
    others = sorted(set(family) - {first})
    if not others:
        raise BadInput(
            f"Rotating projects need more scenarios in the M/C bucket of {first}. Give a pool or a folder of them."
        )
    Random(seed).shuffle(others)
    cycle = [first, *others]
    return tuple(cycle[index % len(cycle)] for index in range(conditions.rounds))
