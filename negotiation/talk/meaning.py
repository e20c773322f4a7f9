"""What one message says, before the rest of the talk gives it context. The stages fill these in."""

from dataclasses import dataclass
from typing import Literal

from negotiation.talk.records import Recipe

Kind = Literal[
    "units",  # "6 stone"
    "all",  # "all the gold"
    "half",  # "half of the wood"
    "rest",  # "the remaining stone"
    "more",  # "2 more wood"; negative for fewer
    "range",  # "4-5 stone"
    "ratio",  # "6/4", which is `units` and `other`
    "named",  # a resource with no quantity
    "nothing",  # 0 of everything
    "same",  # this seat's purchase of the round before
    "swapped",  # the other seat's purchase of the round before
    "runs",  # `units` runs of a project that `words` may name
]

Manner = Literal["whole", "part", "plain"]
"""Whether a statement says that it is the whole purchase, says that it is a part, or does not say."""

Answer = Literal["accept", "goodwill", "doubt", "reject", "retract"]


@dataclass(frozen=True, slots=True)
class Amount:
    """A quantity and where it was written. With no `resource`, the context has to supply one."""

    kind: Kind
    resource: str | None
    start: int
    end: int
    units: int = 0
    other: int = 0
    ceiling: bool = False
    room: bool = False  # offered as free, not assigned: "that leaves you 4 stone"
    among: tuple[str, ...] = ()  # the resources named nearby, the nearest first
    words: str = ""


@dataclass(frozen=True, slots=True)
class Share:
    """What a message has one seat buy. `assumed` says that it named no buyer, so the speaker is taken to be meant."""

    amounts: tuple[Amount, ...] = ()
    manner: Manner = "plain"
    assumed: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    mine: Share = Share()
    yours: Share = Share()


@dataclass(frozen=True, slots=True)
class Acts:
    answer: Answer | None = None
    asks: bool = False
    holds: bool = False  # "my order stands"
    choice: str | None = None  # the label of an option, or its place in the menu as "#1"


@dataclass(frozen=True, slots=True)
class Meaning:
    plan: Plan
    options: tuple[tuple[str, Plan], ...]
    acts: Acts
    tactics: tuple[str, ...]
    recipes: tuple[Recipe, ...]
    foreign: bool
