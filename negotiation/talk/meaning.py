"""What one message says, before the rest of the talk gives it context."""

from typing import Literal, NamedTuple

from negotiation.talk.records import Recipe

Kind = Literal[
    "units",  # "6 stone"
    "all",  # "all the gold"; `units` is -2 for "all but two"
    "fraction",  # "a third of the wood", which is `units` over `other`
    "rest",  # "the remaining stone"
    "more",  # "2 more wood"; negative for fewer
    "scaled",  # "double my stone", which is `units` over `other` times as much
    "beside",  # "2 more stone than you"
    "vague",  # a change to an unknown quantity; `units` is a number that could not be placed, or 0
    "range",  # "4-5 stone", from `units` to `other`
    "ratio",  # "6/4", a split or a tally of `units` and `other`
    "pair",  # "6 and 4", for two resources that were named before
    "named",  # a resource with no quantity
    "nothing",  # 0 of everything
    "same",  # this seat's purchase of the round before
    "kept",  # "the wood stays": as claimed, or else as offered, or else as in the round before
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
    """What a message has one seat buy. `assumed` says that it named no buyer, so the buyer is a guess."""

    amounts: tuple[Amount, ...] = ()
    manner: Manner = "plain"
    assumed: bool = False
    sole: bool = False  # "and nothing else"
    in_passing: bool = False  # it stands in a remark, with no verb of buying: "so 8 stone", "it pushes jade to 7"


class Plan(NamedTuple):
    mine: Share = Share()
    yours: Share = Share()
    doubts: tuple[Amount, ...] = ()  # changes to the speaker's purchase that could not be read
    guess: Share = Share()  # goods in unknown words: the speaker's purchase, if it has named no other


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
    alarmed: bool = False  # it speaks of an overdraw, a clash or standing firm
    numbers: frozenset[float] = frozenset()  # all that may count goods, if it gives no answer
    likewise: Amount | None = None  # "same here", which repeats the round before if the partner has just done so
    closes: bool = False  # it thanks the partner or calls it a deal, which is more than a "yes"
    corrects: bool = False  # it has a "sorry, I meant" or the like
    invites_no: bool = False  # it ends with "Any objections?" or the like
    says_only_no: bool = False  # a lone "no" is all that it objects
    resigned: bool = False  # it expects the round to be voided
    threatens: bool = False
    presses: bool = False  # it asks the partner to give something up
    reverts: Literal["mine", "yours"] | None = None  # it goes back to that seat's first plan


class Mention(NamedTuple):
    """A quantity outside recipes, menus and other rounds, with the signs of doubt in its wording."""

    amount: Amount
    signs: tuple[str, ...]
    listed: int  # how many quantities its clause has


class Meaning(NamedTuple):
    plan: Plan = Plan()
    options: tuple[Option, ...] = ()
    acts: Acts = Acts()
    tactics: tuple[str, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    topics: tuple[str, ...] = ()  # what a bare number in the reply may count: above all, resources left without one
    choices: tuple[frozenset[str], ...] = ()  # the words of each clause that may pick an option, the surest first
    mentions: tuple[Mention, ...] = ()
    numbers: tuple[tuple[int, float], ...] = ()  # those that count nothing known, each with its place
    foreign: bool = False
