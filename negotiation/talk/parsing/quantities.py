"""The parts that every way of writing an amount shares: its number, its resource and the words between them."""

import re

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.parsing.terms import Term, at

_LONGEST_GAP = 5  # "3 (more units of the) stone"
_LEFT = re.compile(
    r"you (?:(?:will|would|have) )?(?:leave|left)|you are leaving|you (?:are|do) not"
    r"|that (?:is|are) left|that remain|left over"
)
OWNER_AFTER = frozenset({"for_me", "for_you", "for_both"})
AFTER_BARE = OWNER_AFTER | frozenset(
    {"edge", "pause", "and", "link", "if", "or", "otherwise", "me", "you", "filler", "now", "later", "earlier"}
    | {"enough", "is", "bracket", "ceiling", "defiance", "exchange", "for", "with", "not", "yes", "okay", "rest"}
)

Found = tuple[list[Amount], int]
"""The amounts that start at some term, and the index after them."""


def whole(term: Term) -> int | None:
    return term.value if isinstance(term.value, int) and "number" in term.cues else None


def skip_gap(terms: list[Term], start: int, *, unknown: int = 0) -> int:
    """Passes the words between a quantity and its resource, of which some may be unknown: "3 bags of flour"."""
    for index in range(start, start + _LONGEST_GAP):
        cues = at(terms, index).cues
        if not cues and unknown:
            unknown -= 1
        elif "unit" not in cues:
            return index
    return start


def read_number(terms: list[Term], index: int) -> tuple[Amount, int] | None:
    """Reads "6", "4-5", "6/4", "5 → 7" and "3 of the 6", with no resource as yet."""
    first, before, joint = at(terms, index), at(terms, index - 1), at(terms, index + 1).word
    units, other = whole(first), whole(at(terms, index + 2))
    if units is None:
        return None
    kind: Kind = "units"
    end = index + 3
    if other is None:
        end = (
            index + 4
            if joint == "of" and whole(at(terms, index + 3)) and terms[index + 2].word in ("the", "my", "those", "your")
            else index + 1
        )
    elif joint == "→" or (joint == "to" and before.word == "from"):
        units = other
    elif joint in ("to", "or") or (joint == "-" and units < other) or (joint == "and" and before.word == "between"):
        kind = "range"
    elif joint in ("and", "+") and _ends_a_pair(terms, index):
        kind = "pair"
    elif joint in ("-", "/", "of", "out of") or (joint == ":" and terms[index + 2].start == first.end + 1):
        kind = "ratio"
    else:
        end = index + 1
    ceiling = "ceiling" in before.cues or _ends_in_ceiling(terms, end)
    return Amount(kind, None, first.start, terms[end - 1].end, units, other or 0, ceiling), end


def _ends_a_pair(terms: list[Term], index: int) -> bool:
    """Whether the two numbers that start at `index` stand alone: not so in "6 + 4 = 10" and "5 and 3 gold"."""
    after = at(terms, index + 3)
    if at(terms, index - 1).resource and terms[index].value != terms[index + 2].value:
        return False
    is_sum = terms[index + 1].word == "+" and after.cues.isdisjoint(("edge", "comma", "for_me", "for_you"))
    return (
        not is_sum
        and (bool(after.cues) or after.word.endswith("s"))
        and not at(terms, skip_gap(terms, index + 3)).resource
    )


def _ends_in_ceiling(terms: list[Term], index: int) -> bool:
    return "ceiling" in at(terms, index).cues and "number" not in at(terms, index + 1).cues


def is_in_sum(terms: list[Term], end: int) -> bool:
    """Whether the number that ends before `end` is worked with: "6 + 4", "6 x $3", "9 > 8"."""
    sign, operand = at(terms, end).word, at(terms, end + 1)
    if sign not in ("=", "x", "+", ">", "<"):
        return False
    return (
        sign == "x"
        or (bool(operand.cues & {"number", "price"}) and sign != "+")
        or ("number" in operand.cues and not at(terms, end + 2).resource)
    )


def with_resources(amount: Amount, terms: list[Term], index: int, *, spread: bool) -> Found:
    """Gives the amount its resource; with `spread`, each of a list such as "wood, stone and the gold"."""
    kind, _, start, _, units, other, ceiling, *_ = amount
    ceiling = ceiling or _ends_in_ceiling(terms, index + 1)
    amounts = [Amount(kind, terms[index].resource, start, terms[index].end, units, other, ceiling)]
    while spread:
        following = index + 1
        while following < index + 4 and at(terms, following).word in (",", "and", "or", "/", "&", "nor", "the"):
            following += 1
        has_own_verb = at(terms, following + 1).cues & {"number", "is", "times", "equals", "colon"}
        if following == index + 1 or not at(terms, following).resource or has_own_verb:
            break
        index = following
        amounts.append(amounts[0]._replace(resource=terms[index].resource, end=terms[index].end))
    return amounts, index + 1


def is_the_rest(following: list[Term]) -> bool:
    """The end of "the gold you leave" and "the gold that is left"."""
    return _LEFT.match(" ".join(term.word for term in following)) is not None
