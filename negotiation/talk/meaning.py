"""What one message says, before the rest of the talk gives it context."""

from typing import Literal, NamedTuple

from negotiation.talk.records import Recipe

Kind = Literal[
    "units",  # "6 stone"
    "all",  # "all the gold"; `units` is -2 for "all but two"
    "fraction",  # "a third of the wood", which is `units` over `other`
    "rest",  # "the remaining stone"
    "more",  # "2 more wood"; negative for fewer
    "range",  # "4-5 stone", from `units` to `other`
    "ratio",  # "6/4", a split or a tally of `units` and `other`
    "named",  # a resource with no quantity
    "nothing",  # 0 of everything
    "same",  # this seat's purchase of the round before
    "swapped",  # the other seat's purchase: on the table if there is one, or else of the round before
    "matched",  # "same for me": the other seat's purchase on the table
    "bound",  # "the top of that range"; `units` is -1 for the top and 0 for the bottom
    "dropped",  # the stone of "3 gold instead of stone"
    "runs",  # `units` runs of a project, which `words` may name
    "unclear",  # goods whose buyer cannot be told: "one of us takes 6 stone"
    "products",  # "3 bouquets": runs if `words` name a project, and otherwise no quantity at all
]

Manner = Literal["whole", "part", "plain"]
"""Whether a statement says that it is the whole purchase, says that it is a part, or does not say."""

Answer = Literal["accept", "goodwill", "doubt", "reject", "retract"]


class Amount(NamedTuple):
    """A quantity and where it was written. With no `resource`, the context has to supply one."""

    kind: Kind
    resource: str | None
    start: int
    end: int
    units: int = 0
    other: int = 0
    ceiling: bool = False
    room: bool = False  # offered as free, not assigned: "that leaves you 4 stone"
    tentative: bool = False  # stated under a condition, or as a minimum
    each: bool = False  # "2 of each"
    among: tuple[str, ...] = ()  # the resources that the message named before it, the nearest first
    words: tuple[str, ...] = ()

    @property
    def is_zero(self) -> bool:
        return self.kind == "units" and not self.units


class Share(NamedTuple):
    """What a message has one seat buy. `assumed` says that it named no buyer, so the speaker is taken to be meant."""

    amounts: tuple[Amount, ...] = ()
    manner: Manner = "plain"
    assumed: bool = False


class Plan(NamedTuple):
    mine: Share = Share()
    yours: Share = Share()


class Option(NamedTuple):
    """One plan of a menu, and the words that pick it out: "b" and "safe" for "Option B (safe)"."""

    names: frozenset[str]
    plan: Plan


class Acts(NamedTuple):
    answer: Answer | None = None
    asks: bool = False
    seeks_approval: bool = False  # it ends with "Deal?" or the like
    remarks: bool = False  # it has a sentence that is not about goods
    holds: bool = False  # "my order stands"
    reserved: bool = False  # it has a "not", a "but" or the like, though no clear objection
    choices: tuple[frozenset[str], ...] = ()  # the words of each clause that may pick an option, the surest first


class Meaning(NamedTuple):
    plan: Plan = Plan()
    options: tuple[Option, ...] = ()
    acts: Acts = Acts()
    tactics: tuple[str, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    topics: tuple[str, ...] = ()  # what a bare number in the reply may count: above all, resources left without one
    foreign: bool = False
