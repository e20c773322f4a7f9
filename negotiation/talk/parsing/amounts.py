"""Stage 4: within a sentence, the terms that make up a quantity become one term that carries an `Amount`."""

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.parsing.terms import Term, at

_AMOUNT = frozenset({"amount"})
_AMOUNT_OR_HARM = frozenset({"amount", "harm"})
_STARTS = frozenset({"number", "resource", "all", "fraction", "rest", "none", "any", "nothing", "pair", "percent"})
_LONGEST_GAP = 5  # "3 (more units of the) stone"

_JOINS_A_NUMBER = frozenset({"colon", "equals", "times", "arrow", "dash", "to", "open", "ceiling", "by", "from"})
_OWNER_AFTER = frozenset({"for_me", "for_you", "for_both"})
_ENDS_AN_ITEM = _OWNER_AFTER | {"edge", "comma", "and", "link"}
# A number with no resource is a quantity only in company like this: "you take 4", "3 each", "down to 2".
_BEFORE_BARE = frozenset(
    {"take", "want", "give", "leave", "me", "you", "both", "to", "ceiling", "beyond", "filler", "pause", "and", "edge"}
    | {
        "with",
        "accept",
        "for_me",
        "for_you",
        "unit",
        "open",
        "by",
        "lower",
        "all",
        "link",
        "of",
        "run",
        "slash",
        "yes",
        "rest",
    }
)
_AFTER_BARE = _OWNER_AFTER | frozenset(
    {"edge", "pause", "and", "link", "if", "or", "otherwise", "me", "you", "filler", "now", "later", "earlier"}
    | {"enough", "is", "bracket", "ceiling", "defiance", "exchange", "for", "with", "not", "yes", "okay", "rest"}
)

Found = tuple[list[Amount], int]
"""The amounts that start at some term, and the index after them."""


def fold_amounts(terms: list[Term]) -> list[Term]:
    folded: list[Term] = []
    resume = 0
    for index, term in enumerate(terms):
        if index < resume:
            continue
        if term.cues.isdisjoint(_STARTS):
            folded.append(term)
            continue
        amounts, resume = _amounts_at(terms, index)
        if not amounts:
            folded += terms[index:resume]
        for amount in amounts:
            # "You get nothing" and "we both get zero" may speak of the score.
            cues = _AMOUNT_OR_HARM if not amount.resource and term.word in ("nothing", "zero", "0") else _AMOUNT
            folded.append(Term(term.word, cues, amount.start, amount.end, None, amount.resource, amount))
    return folded


def _amounts_at(terms: list[Term], index: int) -> Found:
    term = terms[index]
    if term.resource:
        return _resource_first(terms, index)
    if "number" in term.cues:
        return _number_first(terms, index)
    if "nothing" in term.cues:
        return [Amount("nothing", None, term.start, term.end)], index + 1
    return _quantifier_first(terms, index)


def _whole(term: Term) -> int | None:
    return term.value if isinstance(term.value, int) and "number" in term.cues else None


def _skip_gap(terms: list[Term], start: int, *, unknown: int = 0) -> int:
    """Passes the words between a quantity and its resource, of which some may be unknown: "3 bags of flour"."""
    for index in range(start, start + _LONGEST_GAP):
        cues = at(terms, index).cues
        if not cues and unknown:
            unknown -= 1
        elif "unit" not in cues:
            return index
    return start


def _number(terms: list[Term], index: int) -> tuple[Amount, int] | None:
    """Reads "6", "4-5", "6/4", "5 → 7" and "3 of the 6", with no resource as yet."""
    first, before, joint = at(terms, index), at(terms, index - 1), at(terms, index + 1).word
    units, other = _whole(first), _whole(at(terms, index + 2))
    if units is None:
        return None
    kind: Kind = "units"
    end = index + 3
    if other is None:
        end = (
            index + 4
            if joint == "of" and _whole(at(terms, index + 3)) and terms[index + 2].word == "the"
            else index + 1
        )
    elif joint == "→" or (joint == "to" and before.word == "from"):
        units = other
    elif joint in ("to", "or") or (joint == "-" and units < other) or (joint == "and" and before.word == "between"):
        kind = "range"
    elif joint in ("-", "/", "of", "out of") or (joint == ":" and terms[index + 2].start == first.end + 1):
        kind = "ratio"
    else:
        end = index + 1
    ceiling = "ceiling" in before.cues or _ends_in_ceiling(terms, end)
    return Amount(kind, None, first.start, terms[end - 1].end, units, other or 0, ceiling), end


def _ends_in_ceiling(terms: list[Term], index: int) -> bool:
    return "ceiling" in at(terms, index).cues and "number" not in at(terms, index + 1).cues


def _number_first(terms: list[Term], index: int) -> Found:
    """Reads "6 stone", "2/3 food", "two thirds of the clay", "2 more wood", "2 each of wood and stone" and "4"."""
    before, found = at(terms, index - 1), _number(terms, index)
    if not found or (before.word in ("=", "+", "x") and "number" in at(terms, index - 2).cues):
        return [], index + 1 + bool(at(terms, index + 1).resource)  # "4 + 2 = 6 gold" is a sum
    amount, end = found
    if "fraction" in at(terms, end).cues:
        return _portion(amount._replace(kind="fraction", other=int(terms[end].value or 2)), terms, end)

    end += [term.word for term in terms[end : end + 3]] == ["of", "each", "of"]
    spread = at(terms, end).word == "each" and at(terms, end + 1).word == "of"
    gap = _skip_gap(terms, end + spread, unknown=1)
    named = bool(at(terms, gap).resource)
    gap = gap if named else _skip_gap(terms, end)
    around = [before, *terms[end : gap + 2 * named]]
    if amount.kind == "units" and (sign := _direction(around)):
        amount = amount._replace(kind="more", units=sign * amount.units)
    if named:
        if amount.kind == "ratio" and amount.units <= amount.other and terms[index + 1].word in ("/", "of", "out of"):
            amount = amount._replace(kind="units")
        return _with_resources(amount, terms, gap, spread=spread)
    if gap > end and at(terms, gap).word == "each":
        return [amount._replace(each=True)], gap + 1
    return _bare(amount, terms, index, gap)


def _direction(around: list[Term]) -> int:
    """1 for "2 more wood", -1 for "one almond fewer", and 0 for a plain quantity."""
    if around[0].word in ("by", "another", "minus"):
        return -1 if around[0].word == "minus" else 1
    return next((1 if term.word == "more" else -1 for term in around[1:] if term.word in ("more", "less", "fewer")), 0)


def _bare(amount: Amount, terms: list[Term], index: int, end: int) -> Found:
    before = at(terms, index - 1)
    if terms[end - 1].word == "of" and at(terms, end).word in ("them", "it"):
        end += 1
    after = at(terms, end)
    in_sum = _is_in_sum(terms, end)
    pronoun = terms[index].word == "one" and before.word in ("the", "that", "a", "other", "last", "new", "by")
    in_company = before.cues & _BEFORE_BARE and after.cues & _AFTER_BARE
    if in_sum or pronoun or not (in_company or after.cues & _OWNER_AFTER or amount.kind == "ratio"):
        return [], index + 1
    return [amount], end


def _is_in_sum(terms: list[Term], end: int) -> bool:
    """Whether the number that ends before `end` is worked with: "6 + 4", "6 x $3", "9 > 8"."""
    sign, operand = at(terms, end).word, at(terms, end + 1)
    if sign not in ("=", "x", "+", ">", "<"):
        return False
    return (
        sign == "x"
        or (bool(operand.cues & {"number", "price"}) and sign != "+")
        or ("number" in operand.cues and not at(terms, end + 2).resource)
    )


def _with_resources(amount: Amount, terms: list[Term], index: int, *, spread: bool) -> Found:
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


def _quantifier_first(terms: list[Term], index: int) -> Found:
    """Reads "all the wood and stone", "half of the gold", "the rest", "no gold" and "any stone"."""
    first, cues = terms[index], terms[index].cues
    after = at(terms, _skip_gap(terms, index + 1))
    if "pair" in cues:  # "both rubies", but not "both wood and stone"
        is_pair = at(terms, index + 1).resource and "and" not in at(terms, index + 2).cues
        return _portion(Amount("units", None, first.start, first.end, 2), terms, index) if is_pair else ([], index + 1)
    if "all" in cues and at(terms, index + 1).word in ("but", "except") and (spare := _whole(at(terms, index + 2))):
        return _portion(Amount("all", None, first.start, first.end, -spare), terms, index + 2)
    if "none" in cues:
        return _portion(Amount("units", None, first.start, first.end), terms, index)
    if "number" in after.cues or ("all" in cues and any("rest" in term.cues for term in terms[index + 1 : index + 4])):
        return [], index + 1  # "all 10 stone" is read by its number, and "all the remaining gold" as the rest
    if "percent" in cues:
        return _portion(Amount("fraction", None, first.start, first.end, int(first.value or 0), 100), terms, index)
    if "fraction" in cues:
        return _portion(Amount("fraction", None, first.start, first.end, 1, int(first.value or 2)), terms, index)
    kind: Kind = "all" if "all" in cues else "rest" if "rest" in cues else "named"
    if (
        kind == "named"
        and first.word != "any"
        and after.resource
        and _is_left_over(terms, _skip_gap(terms, index + 1) + 1)
    ):
        kind = "rest"
    return _portion(Amount(kind, None, first.start, first.end), terms, index)


def _is_left_over(terms: list[Term], index: int) -> bool:
    """The end of "whatever gold is left" and "whatever gold you leave"."""
    return any(
        term.cues & {"leave", "not"} or term.word in ("left", "remains", "left over")
        for term in terms[index : index + 3]
    )


def _portion(amount: Amount, terms: list[Term], index: int) -> Found:
    """Finds what the quantifier at `index` is a portion of."""
    gap = _skip_gap(terms, index + 1)
    after, word = at(terms, gap), terms[index].word
    if after.resource:
        return ([], index + 1) if terms[gap - 1].word == "more" else _with_resources(amount, terms, gap, spread=True)
    if terms[gap - 1].word in ("of", "those", "these") and amount.kind != "named" and word != "no":
        if after.word in ("each", "both"):
            return [amount._replace(each=True)], gap + 1
        if after.word in ("it", "them"):
            return [amount], gap + 1
    if (
        "alone" in terms[index].cues
        and after.cues & _AFTER_BARE
        and after.word != "as"
        and (word != "any" or "edge" in after.cues)
    ):
        return [amount], gap
    return [], index + 1


def _resource_first(terms: list[Term], index: int) -> Found:
    """Reads "stone x8", "wood: 9", "gold to 2", "plasma 5 → 7", "wood by two", "gold: all" and a resource alone."""
    first = terms[index]
    alone = [Amount("named", first.resource, first.start, first.end)], index + 1
    position = index + 1
    if (
        at(terms, position).word == "+"
        and (step := _whole(at(terms, index + 2)))
        and terms[index + 2].start == terms[position].end
    ):
        return [Amount("more", first.resource, first.start, terms[index + 2].end, step)], index + 3
    if at(terms, index - 1).word == "a" and at(terms, position).cues & _ENDS_AN_ITEM:
        return [Amount("units", first.resource, terms[index - 1].start, first.end, 1)], position
    while position < index + 3 and (
        at(terms, position).cues & _JOINS_A_NUMBER or at(terms, position).word in ("down", "up")
    ):
        position += 1
    number, joint = at(terms, position), terms[position - 1].word
    if number.word in ("none", "all") and joint in (":", "=") and at(terms, position + 1).cues & _AFTER_BARE:
        return [
            Amount("all" if number.word == "all" else "units", first.resource, first.start, number.end)
        ], position + 1
    found = _number(terms, position)
    if not found:
        return alone
    amount, end = found
    end += at(terms, end).word in ("unit", "units") and at(terms, end + 1).word != "of"
    after = at(terms, end)
    # In "stone 6 gold 3" the 6 is the stone's; in "for stone: 6 gold" it is not.
    has_own_resource = after.resource and not any("number" in term.cues for term in terms[end + 1 : end + 3])
    in_sum = _is_in_sum(terms, end)
    if has_own_resource or in_sum or (joint == "(" and after.word != ")"):
        return alone
    if joint == "by" or after.word in ("more", "less", "fewer"):
        amount = amount._replace(kind="more", units=amount.units * (-1 if "fewer" in after.cues else 1))
    return [amount._replace(resource=first.resource, start=first.start)], end + (joint == "(")
