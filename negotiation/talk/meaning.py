"""What one message says, before the rest of the talk gives it context."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from negotiation.talk.records import Recipe

Buyer = Literal["me", "you", "both", "we"]
"""The speaker, the partner, each of the two, or the two together."""

Stance = Literal[
    "firm",
    "weak",  # under a condition, or in brackets: it counts unless the message says otherwise
    "mention",  # the goods are denied, recalled, counted or discussed
    "aside",  # a hypothesis, an alternative, a threat's fallback
    "elsewhen",  # another round
    "recipe",
]

Manner = Literal["whole", "part", "plain"]
"""Whether a statement says that it is the whole purchase, says that it is a part, or does not say."""

Answer = Literal["accept", "goodwill", "doubt", "reject", "retract"]


@dataclass(slots=True, eq=False)
class Amount:
    """A quantity and where it was written. With no `resource`, the context has to supply one.

    | `kind` | as in |
    | --- | --- |
    | units | "6 stone" |
    | all | "all the gold"; `units` is -2 for "all but two" |
    | fraction | "a third of the wood", which is `units` over `other` |
    | rest | "the remaining stone" |
    | more | "2 more wood"; negative for fewer |
    | range | "4-5 stone", from `units` to `other` |
    | ratio | "6/4", a split or a tally of `units` and `other` |
    | named | a resource with no quantity |
    | nothing | 0 of everything |
    | same, swapped | this seat's purchase of the round before, or the other seat's |
    | dropped | the stone of "3 gold instead of stone" |
    | runs | `units` runs of a project, which `words` may name |
    | unclear | a purchase or a change that could not be read |
    """

    kind: str
    resource: str | None
    start: int
    end: int
    units: int = 0
    other: int = 0
    ceiling: bool = False
    room: bool = False  # offered as free, not assigned: "that leaves you 4 stone"
    among: tuple[str, ...] = ()  # the resources that the message named before it, the nearest first
    words: tuple[str, ...] = ()
    buyer: Buyer | None = None  # as far as its clause says
    stance: Stance = "firm"
    plain: bool = False  # its clause says who buys it, in known words and nothing else
    may_be_less: bool = False  # its sentence speaks of a limit, or it is only given to the partner
    may_be_more: bool = False  # its sentence speaks of a need or a minimum
    hinted: bool = False  # its clause speaks of buying it, if only perhaps
    floated: bool = False  # it is asked for or proposed, where it might have been announced

    @property
    def is_zero(self) -> bool:
        return self.kind == "units" and not self.units


class Share(NamedTuple):
    """What a message has one seat buy. `assumed` says that it named no buyer, so the speaker is only a guess."""

    amounts: tuple[Amount, ...] = ()
    manner: Manner = "plain"
    assumed: bool = False
    sole: bool = False  # it has an "only" or an "and nothing else"


class Plan(NamedTuple):
    mine: Share = Share()
    yours: Share = Share()
    complete: Amount | None = None  # the words that rule out any other purchase
    ceded: tuple[Amount, ...] = ()  # resources that it calls the partner's, with no quantity: "the gold is yours"


class Acts(NamedTuple):
    answer: Answer | None = None
    speaks: bool = False  # it is more than silence
    asks: bool = False
    seeks_approval: bool = False  # it ends with "Deal?" or the like
    invites_no: bool = False  # it ends with "Any objections?" or the like
    holds: bool = False  # "my order stands"
    reserved: bool = False  # it has a "not", a "but" or the like, though no clear objection
    corrects: bool = False  # it has a "sorry, I meant" or the like
    threatens: bool = False
    invites: bool = False  # "help yourself", of no goods in particular


class Meaning(NamedTuple):
    plan: Plan = Plan()
    options: tuple[tuple[str, Plan], ...] = ()  # the plans of a menu, each with its label
    choice: str | None = None  # the label that it picks, or the place as "#1"
    acts: Acts = Acts()
    tactics: tuple[str, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    listings: tuple[tuple[Amount, ...], ...] = ()  # the goods of each clause, whatever was made of them
    foreign: bool = False
