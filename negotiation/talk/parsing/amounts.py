"""Stage 3: the terms that make up a quantity become one term, which stands for one `Amount` or for several."""

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.shapes import Rules, masked, pattern
from negotiation.talk.parsing.terms import Terms

_UNITS = "unit{0,6}"
_OF = "pad? times? unit{0,3} (unknown unit{0,2})?"  # "3 (more units of the) stone", "3 (tins of) flour"
# "All the wood, stone and gold", but not the gold of "all the wood and gold is yours".
_EACH_OF = "resource ([comma and or slash nor]{1,2} the? resource (?! [number times is] | [colon equals] number))*"
_OWN_NUMBER = "(?! [times plus equals]? number | unit{0,3} resource (?![colon equals times]? number))"
_ALONE = (
    "(?= $ | [line stop pause and link if or me you filler now later earlier enough is open close ceiling for with not"
    " yes okay rest for_me for_you for_both slash defiance exchange otherwise round_number pad])"
)
_JOINS = "colon equals times arrow dash to ceiling becomes"  # a resource to its number
_AMOUNTS = {
    # The first two are by far the commonest.
    "6 stone": ("plain", "(?<![by another from possessive]) number resource (?![more fewer])"),
    "stone": ("named", f"resource (?![{_JOINS} from by open number])"),
    "from 6 to 4": ("change", "(?<=from) number resource? to number resource? | number arrow number resource?"),
    "wood 7 → 5": (
        "change",
        "(?<=possessive) number resource to number | resource colon? from? number [arrow to] number",
    ),
    "5 of the 6 gold": ("units", f"number of unit? number {_OF} resource"),
    "take 2/3 gold": ("units", "(?<=[take want give pronoun]) number slash number resource"),
    "6/6 gold": ("ratio", "number slash number resource"),
    "between 2 and 4 stone": ("range", f"(?<=between) number and number {_OF} resource"),
    "4-5 wood": ("range", f"number [to or dash] number {_OF} resource"),
    "6/4": ("ratio", "number ([slash dash] | of the?) number"),
    "4 or 5": ("range", "number [to or] number"),
    "two thirds of the gold": ("fraction", f"(number? fraction of | half | number percent) {_UNITS} {_EACH_OF}"),
    "3 each of wood and gold": ("units", f"number each of {_EACH_OF}"),
    "2 more tins of wood": ("units", f"number {_OF} resource ([more fewer] (?![resource number]))?"),
    "3 of each": ("each", "number unit{0,3} of (each | pair (?!resource)) unit?"),
    "all but two of the stone": ("all", f"all but number {_OF} resource"),
    "the remaining gold": (
        "rest",
        f"all? {_UNITS} rest {_UNITS} {_EACH_OF} | any resource (pronoun [not leave] | is left)",
    ),
    "all the wood and gold would": ("all", f"(?<![take want leave]) all {_UNITS} resource (and the? resource)+ (?=is)"),
    "all the gold": ("all", f"all {_UNITS} (unknown of {_UNITS})? {_EACH_OF}"),
    "no wood or gold": ("units", f"none {_UNITS} (?<!more) {_EACH_OF} | resource [colon equals] none"),
    "wood: 9/10": ("ratio", "resource [colon equals to]? number [slash of] number"),
    "wood by two": ("more", "resource by number"),
    "wood x8": ("units", f"resource [{_JOINS}]{{0,2}} number unit? {_OWN_NUMBER}"),
    "wood (7 units)": ("units", "resource open times? number unit? close"),
    "wood: yours": ("named", "resource"),
    "nothing": ("nothing", "nothing"),
    "half": ("fraction", f"(?<!possessive) half (of [each that pair])? {_ALONE}"),
    "the rest": ("rest", f"(?=alone) rest (of that)? {_ALONE}"),
    "all of it": ("all", f"all of that | (?=alone) all {_ALONE}"),
    "none": ("units", f"(?=alone) none {_ALONE}"),
    "the first one": ("pad", "(?<=[the that ordinal unit]) one | one (?= of | unit? and)"),
    "6 for me": ("units", f"(?<![of than unknown]) number unit{{0,3}} ((?<=of) that)? {_ALONE}"),
}
AMOUNTS = Rules(f"[number resource fraction all any none nothing] | {_UNITS} rest", _AMOUNTS)
_CEILING_BEFORE = "(ceiling [filler pad]? | not .{0,4} beyond [filler pad]?) $"
_CEILING_AFTER = "for_both? comma? ceiling (?![number colon])"


def find_amounts(terms: Terms) -> dict[int, list[Amount]]:
    """The amounts that start at each index. Their terms are masked as an `amount`, which is `goods` if only named."""
    found, masks, made = {}, [], lexicon().made
    for kind, start, end in AMOUNTS.finds(terms.shape):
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
