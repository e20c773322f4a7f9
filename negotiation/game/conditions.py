"""The conditions under which a game is played, and the seating that a study balances."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.game.scenario import Frozen, Scenario
from negotiation.game.seeds import derive_seed

WordCount = Annotated[int, Field(ge=1, le=limits.MESSAGE_CHARACTERS)]
_NONE_AS_A_WORD = BeforeValidator(
    lambda value: None if value == "none" else value, json_schema_input_type=WordCount | Literal["none"] | None
)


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
    lock: bool = True
    words: Annotated[WordCount | None, _NONE_AS_A_WORD] = None
    drop: float = Field(default=0.0, ge=0, le=1)

    def is_fresh(self, seat: int, fresh_seat: int) -> bool:
        """Whether `seat` gets a new agent, with no memory, each round."""
        return self.partner == "strangers" or (self.partner == "shifting" and seat == fresh_seat)


class Setup(NamedTuple):
    """All that is fixed before a game's first move. `scenarios` holds one for each round."""

    scenarios: tuple[Scenario, ...]
    conditions: Conditions
    opener: int = 0
    fresh_seat: int = 1
    drops: frozenset[tuple[int, int]] = frozenset()
    """The messages that will be heard as silence, each as its round and its place in the talk, both from 1."""


def draw_drops(conditions: Conditions, seed: int) -> frozenset[tuple[int, int]]:
    """With one seed, a higher `drop` only adds to these, and more rounds or turns change none of them."""
    drops = set()
    for number in range(1, conditions.rounds + 1) if conditions.drop else ():
        random = Random(derive_seed(seed, "drops", number))
        drops |= {(number, place + 1) for place in range(2 * conditions.turns) if random.random() < conditions.drop}
    return frozenset(drops)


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
