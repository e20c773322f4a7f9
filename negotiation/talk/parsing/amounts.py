"""Stage 3: the terms that make up a quantity become one term, which stands for one `Amount` or for several."""

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.shapes import Rules, finds, masked, pattern
from negotiation.talk.parsing.terms import Terms

_OF = "pad? times? unit{0,3} (unknown unit{0,2})?"  # "3 (more units of the) stone", "3 (tins of) flour"
# "All the wood, stone and gold", but not the gold of "all the wood and gold is yours".
_EACH_OF = "resource ([comma and or slash nor]{1,2} the? resource (?! [number times is] | [colon equals] number))*"
_OWN_NUMBER = "(?! [times plus equals]? number | unit{0,3} resource (?![colon equals times]? number))"
_ALONE = (
    "(?= $ | [line stop pause and link if or me you filler now later earlier enough is open close ceiling for with not"
    " yes okay rest for_me for_you for_both slash defiance exchange otherwise round_number pad])"
)
_AMOUNTS: Rules = (
    ("plain", "(?<![by another from possessive]) number resource (?![more fewer])"),  # the commonest, so the first
    ("named", "resource (?! [colon equals times arrow dash to ceiling becomes from by open number])"),
    ("change", "(?<=from) number resource? to number resource? | number arrow number resource?"),
    ("change", "(?<=possessive) number resource to number | resource colon? from? number [arrow to] number"),
    ("units", f"number of unit? number {_OF} resource | (?<=[take want give pronoun]) number slash number resource"),
    ("ratio", "number slash number resource"),
    ("range", f"(?<=between) number and number {_OF} resource"),
    ("range", f"number [to or dash] number {_OF} resource"),
    ("ratio", "number ([slash dash] | of the?) number"),
    ("range", "number [to or] number"),
    ("fraction", f"number? fraction of unit* {_EACH_OF} | half unit* {_EACH_OF} | number percent unit* resource"),
    ("units", f"number each of {_EACH_OF}"),
    ("units", f"number {_OF} resource ([more fewer] (?![resource number]))?"),
    ("each", "number unit{0,3} of (each | pair (?!resource)) unit?"),
    ("all", f"all but number {_OF} resource | all unit* resource but number (?!unit* resource)"),
    ("rest", f"all? unit* rest unit* {_EACH_OF} | any resource (pronoun [not leave] | is left)"),
    ("all", "(?<![take want leave]) all unit* resource (and the? resource)+ (?=is)"),
    ("all", f"all unit* (unknown of unit*)? {_EACH_OF}"),
    ("units", f"none unit* (?<!more) {_EACH_OF}"),
    ("units", "resource [colon equals] none"),
    ("all", f"resource [colon equals] all {_ALONE}"),
    ("ratio", "resource [colon equals to]? number [slash of] number"),
    ("more", "resource by number"),
    ("units", f"resource [colon equals times arrow dash to ceiling becomes]{{0,2}} number unit? {_OWN_NUMBER}"),
    ("units", "resource open times? number unit? close"),
    ("pair", "pair resource (?!and)"),
    ("pad", "number unit? more (?=and)"),
    ("named", "resource"),
    ("nothing", "nothing"),
    ("fraction", f"(?<!possessive) half (of [each that pair])? {_ALONE}"),
    ("rest", f"(?=alone) rest (of that)? {_ALONE}"),
    ("all", f"all of that | (?=alone) all {_ALONE}"),
    ("units", f"(?=alone) none {_ALONE}"),
    ("pad", "(?<=[the that ordinal unit]) one | one (?= of | [more fewer]? and)"),  # "the first one"
    ("units", f"(?<![of than unknown]) number unit{{0,3}} ((?<=of) that)? {_ALONE}"),
    ("units", "(?<![of than]) number (?=[for_me for_you for_both])"),
)
_STARTS = "[number resource fraction all any none nothing pair] | unit* rest"
_CEILING_BEFORE = "(ceiling [filler pad]? | not .{0,4} beyond [filler pad]?) $"
_CEILING_AFTER = "for_both? comma? ceiling (?![number colon])"


def find_amounts(terms: Terms) -> dict[int, list[Amount]]:
    """The amounts that start at each index. Their terms are masked as an `amount`, which is `goods` if only named."""
    found, masks, made = {}, [], lexicon().made
    for kind, start, end in finds(_AMOUNTS, terms.shape, starts=_STARTS):
        amounts = _amounts(kind, terms, start, end)
        if amounts:
            found[start] = amounts
            masks.append((start, end, made[_symbol(amounts[0])]))
    terms.shape = masked(terms.shape, masks)
    return found


def _symbol(amount: Amount) -> str:
    if amount.kind == "named":
        return "goods"
    is_nothing = not amount.resource and (amount.is_zero or amount.kind == "nothing")
    return "amount harm" if is_nothing else "amount"  # "you get nothing" may speak of the score


def _amounts(kind: str, terms: Terms, start: int, end: int) -> list[Amount]:
    phrases, (first, last) = terms.phrases[start:end], terms.span(start, end)
    if kind == "named":
        return [Amount(kind, phrases[0].resource, first, last)]
    if kind == "plain" and isinstance(count := phrases[0].value, int):
        return [Amount("units", phrases[1].resource, first, last, count, ceiling=_is_ceiling(terms.shape, start, end))]
    numbers = [phrase.value for phrase in phrases if "number" in phrase.cues]
    whole = [number for number in numbers if isinstance(number, int)]
    if kind == "pad" or len(whole) < len(numbers):
        return []
    units, other = (*whole, 0, 0)[:2]
    if kind == "change":
        kind, units = "units", other
    elif kind == "pair":
        kind, units = "units", 2
    elif kind == "all":
        units = -units
    elif kind == "fraction":
        units, other = units or 1, next((int(part.value or 2) for part in phrases if "fraction" in part.cues), 100)
    elif kind == "units" and units and (sign := _direction(terms.shape[max(0, start - 1) : end])):
        kind, units = "more", sign * units
    ceiling = _is_ceiling(terms.shape, start, end)
    names: list[str | None] = [phrase.resource for phrase in phrases if phrase.resource]
    return [Amount(kind, name, first, last, units, other, ceiling) for name in names or [None]]


def _direction(shape: str) -> int:
    """1 for "2 more wood" and "by two", -1 for "one almond fewer", and 0 for a plain quantity."""
    found = pattern("^ [by another] | number .* [more fewer]").search(shape)
    return 0 if not found else -1 if pattern("fewer").search(found[0]) else 1


def _is_ceiling(shape: str, start: int, end: int) -> bool:
    around = shape[max(0, start - 7) : end + 3]
    if not pattern("[ceiling beyond]").search(around):
        return False
    before, within = pattern(_CEILING_BEFORE).search(shape, max(0, start - 7), start), shape[start:end]
    return bool(before or pattern("ceiling").search(within) or pattern(_CEILING_AFTER).match(shape, end))
