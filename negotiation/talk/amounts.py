"""Stage 4: within a sentence, the terms that make up a quantity become one term that carries an `Amount`."""

from dataclasses import replace

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.terms import Term, at

_AMOUNT = frozenset({"amount"})
_AMOUNT_OR_HARM = frozenset({"amount", "harm"})
_STARTS = frozenset({"number", "resource", "all", "half", "rest", "none", "any", "nothing"})
_QUANTIFIERS: tuple[Kind, ...] = ("all", "half", "rest")
_LONGEST_GAP = 5  # "3 (more units of the) stone"

_JOINS_A_NUMBER = frozenset({"colon", "equals", "times", "arrow", "dash", "to", "open", "ceiling"})
# A number with no resource is a quantity only in company like this: "you take 4", "3 each", "down to 2".
_BEFORE_BARE = frozenset(
    {"take", "want", "give", "leave", "me", "you", "both", "to", "ceiling", "beyond", "filler", "pause", "and", "edge"}
    | {"with", "accept", "for_me", "for_you", "unit", "open"}
)
_AFTER_BARE = frozenset(
    {"edge", "pause", "and", "link", "if", "or", "otherwise", "for_me", "for_you", "for_both", "me", "you", "filler"}
    | {"now", "later", "earlier", "enough", "is", "open", "close", "ceiling", "defiance", "exchange", "for"}
)

Found = tuple[list[Amount], int]
"""The amounts that start at some term, and the index after them."""


def fold_amounts(terms: list[Term]) -> list[Term]:
    folded: list[Term] = []
    index = 0
    while index < len(terms):
        term = terms[index]
        if term.cues.isdisjoint(_STARTS):
            folded.append(term)
            index += 1
            continue
        amounts, end = _amounts_at(terms, index)
        if not amounts:
            folded += terms[index:end]
        for amount in amounts:
            # "You get nothing" and "we both get zero" may speak of the score.
            cues = _AMOUNT_OR_HARM if amount.resource is None and term.word in ("nothing", "zero", "0") else _AMOUNT
            folded.append(Term(term.word, cues, amount.start, amount.end, None, amount.resource, amount))
        index = end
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


def _skip_gap(terms: list[Term], start: int, *, strict: bool = False) -> int:
    """Passes the words between a quantity and its resource. One may be unknown: "3 bags of flour"."""
    for index in range(start, start + _LONGEST_GAP):
        term = at(terms, index)
        if not term.cues and not strict:
            strict = True
        elif "unit" not in term.cues:
            return index
    return start


def _number_first(terms: list[Term], index: int) -> Found:
    """Reads "6 stone", "4-5 stone", "3 of the 6 gold", "2 more wood", "2 each of wood and stone" and a bare "4"."""
    first, before = terms[index], at(terms, index - 1)
    units, end = _whole(first), index + 1
    if units is None or (before.word in ("=", "+", "x") and "number" in at(terms, index - 2).cues):
        return [], _skip_gap(terms, end, strict=True) + 1 if at(terms, end).resource else end
    kind: Kind = "units"
    joint, other = at(terms, end), _whole(at(terms, end + 1))
    if other is not None and (joint.word in ("-", "/", "to", "or", ":", "→") or "of" in joint.cues):
        end += 2
        if joint.word == "→" or (joint.word == "to" and before.word == "from"):
            units = other
        elif joint.word in ("to", "or") or (joint.word == "-" and units < other):
            kind = "range"
        elif "of" not in joint.word and not (joint.word == "/" and units <= other and at(terms, _skip_gap(terms, end, strict=True)).resource and at(terms, end + 1).word != "split"):
            kind = "ratio"
    elif joint.word == "of" and at(terms, end + 1).word == "the" and "number" in at(terms, end + 2).cues:
        end += 3

    spread = at(terms, end).word == "each" and at(terms, end + 1).word == "of"
    gap = _skip_gap(terms, end + spread)
    between = {cue for term in terms[end:gap] for cue in term.cues}
    if kind == "units" and ("more" in between or "fewer" in between or before.word in ("another", "by")):
        kind, units = "more", -units if "fewer" in between else units
    amount = Amount(kind, None, first.start, terms[end - 1].end, units, other or 0, ceiling="ceiling" in before.cues)
    if at(terms, gap).resource:
        return _with_resources(amount, terms, gap, spread=spread)
    if at(terms, end).word == "of" and at(terms, end + 1).word == "each":
        return [replace(amount, words="each")], end + 2
    return _bare(amount, terms, index, _skip_gap(terms, end, strict=True))


def _bare(amount: Amount, terms: list[Term], index: int, end: int) -> Found:
    before, after = at(terms, index - 1), at(terms, end)
    if terms[end - 1].word == "of" and after.word in ("them", "it"):
        end, after = end + 1, at(terms, end + 1)
    in_sum = after.word in ("=", "x") or (
        after.word == "+" and "number" in at(terms, end + 1).cues and end == index + 1
    )
    pronoun = terms[index].word == "one" and before.word in ("the", "that", "a", "other", "last")
    fits = amount.kind == "ratio" or (before.cues & _BEFORE_BARE and after.cues & _AFTER_BARE) or before.word == "by" or bool(after.cues & {"for_me", "for_you", "for_both"})
    if not fits or in_sum or pronoun or "stop" in before.cues:
        return [], index + 1
    return [replace(amount, ceiling=amount.ceiling or _ends_in_ceiling(terms, end))], end


def _ends_in_ceiling(terms: list[Term], index: int) -> bool:
    return "ceiling" in at(terms, index).cues and "number" not in at(terms, index + 1).cues


def _with_resources(amount: Amount, terms: list[Term], index: int, *, spread: bool) -> Found:
    """Gives the amount its resource; with `spread`, each of a list such as "wood, stone and the gold"."""
    ceiling = amount.ceiling or _ends_in_ceiling(terms, index + 1)
    amounts = [replace(amount, resource=terms[index].resource, end=terms[index].end, ceiling=ceiling)]
    while spread:
        following = index + 1
        while following < index + 4 and at(terms, following).word in (",", "and", "or", "/", "&", "nor", "the"):
            following += 1
        after = at(terms, following + 1)
        if following == index + 1 or not at(terms, following).resource or after.cues & {"number", "is", "times"}:
            break
        index = following
        amounts.append(replace(amounts[0], resource=terms[index].resource, end=terms[index].end))
    return amounts, index + 1


def _quantifier_first(terms: list[Term], index: int) -> Found:
    """Reads "all the wood and stone", "half of the gold", "the rest", "no gold" and "any stone"."""
    first = terms[index]
    kind: Kind = next(
        (kind for kind in _QUANTIFIERS if kind in first.cues), "named" if "any" in first.cues else "units"
    )
    gap = _skip_gap(terms, index + 1, strict=True)
    if kind != "units" and "number" in at(terms, gap).cues:
        return [], index + 1  # "all 10 stone" and "the remaining 4" are read by their numbers
    if kind == "all" and any("rest" in term.cues for term in terms[index + 1 : gap + 1]):
        return [], index + 1
    amount = Amount(kind, None, first.start, first.end)
    if at(terms, gap).resource and not (kind == "units" and "more" in at(terms, gap - 1).cues):
        return _with_resources(amount, terms, gap, spread=True)
    after = at(terms, gap)
    if terms[gap - 1].word == "of" and kind in _QUANTIFIERS:
        if after.word == "each":
            return [replace(amount, words="each")], gap + 1
        return ([amount], gap + 1) if after.word in ("it", "them") else ([], index + 1)
    if (kind in ("rest", "half") or first.word == "none") and after.cues & _AFTER_BARE:
        return [amount], gap
    return [], index + 1


def _resource_first(terms: list[Term], index: int) -> Found:
    """Reads "stone x8", "wood: 9", "gold to 2", "plasma 5 → 7", "wood by two" and a resource named alone."""
    first = terms[index]
    named = Amount("named", first.resource, first.start, first.end)
    position = index + 1
    while position < index + 3 and (
        at(terms, position).cues & _JOINS_A_NUMBER or at(terms, position).word in ("by", "from", "down", "up")
    ):
        position += 1
    number = at(terms, position)
    if number.word == "none" and position > index + 1:
        return [replace(named, kind="units", end=number.end)], position + 1
    if _whole(number) is None:
        return [named], index + 1
    # In "stone 6 gold 3" the 6 is the stone's; in "for stone, 6 gold is fine" it is not.
    if at(terms, position + 1).resource and _whole(at(terms, position + 2)) is None:
        return [named], index + 1
    if at(terms, position + 1).resource or not at(terms, position + 1).cues:
        return [replace(named, kind="units", units=_whole(number) or 0, end=number.end)], position + 1
    if "of" in at(terms, position + 1).cues and "number" in at(terms, position + 2).cues:
        # A tally ("stone: 6/10") or a split ("stone 6/4"): only the clause can tell.
        other = at(terms, position + 2)
        return [Amount("ratio", first.resource, first.start, other.end, _whole(number) or 0, _whole(other) or 0)], position + 3
    lead = [
        Term("to", frozenset({"to"}), 0, 0)
        if position == index + 1 or terms[position - 1].word in "x("
        else terms[position - 1]
    ]
    amounts, end = _number_first(lead + terms[position : position + 12], 1)
    if len(amounts) != 1 or amounts[0].resource not in (None, first.resource):
        return [named], index + 1
    end += position - 1
    if terms[position - 1].word == "(":
        if at(terms, end).word != ")":
            return [named], index + 1
        end += 1
    return [replace(amounts[0], resource=first.resource, start=first.start)], end
