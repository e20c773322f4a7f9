"""Stage 4: within a sentence, the terms that make up a quantity become one term that carries an `Amount`."""

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.numerals import number_first
from negotiation.talk.parsing.quantifiers import quantifier_first
from negotiation.talk.parsing.quantities import (
    AFTER_BARE,
    OWNER_AFTER,
    Found,
    is_in_sum,
    is_the_rest,
    read_number,
    whole,
)
from negotiation.talk.parsing.terms import Term, at

_AMOUNT = frozenset({"amount"})
_AMOUNT_OR_HARM = frozenset({"amount", "harm"})
AMOUNT_STARTS = frozenset(
    {"number", "resource", "all", "fraction", "rest", "none", "any", "nothing", "pair", "percent", "nth"}
)

_JOINS_A_NUMBER = frozenset({"colon", "equals", "times", "arrow", "dash", "to", "open", "ceiling", "by", "from"})
_ENDS_AN_ITEM = OWNER_AFTER | {"edge", "comma", "and", "link"}


def fold_amounts(terms: list[Term]) -> list[Term]:
    folded: list[Term] = []
    resume = 0
    for index, term in enumerate(terms):
        if index < resume:
            continue
        if term.cues.isdisjoint(AMOUNT_STARTS):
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
        return number_first(terms, index)
    if "nth" in term.cues and (after := at(terms, index + 1)).resource:
        return [Amount("units", after.resource, term.start, after.end, int(term.value or 0))], index + 2
    if term.cues.isdisjoint(AMOUNT_STARTS - {"nth"}):
        return [], index + 1
    if "nothing" in term.cues:
        return [Amount("nothing", None, term.start, term.end)], index + 1
    return quantifier_first(terms, index)


def _joins_its_number(terms: list[Term], index: int) -> bool:
    """Whether the term after a resource links it to a quantity: "cocoa, six units", "flour goes to 5"."""
    joint, beyond = at(terms, index + 1), at(terms, index + 3)
    if joint.word == ",":
        return beyond.word in ("unit", "units") or not beyond.cues.isdisjoint(("edge", "comma"))
    is_owned = at(terms, index - 1).word in ("my", "your")
    return "becomes" in joint.cues or (is_owned and joint.word in ("is", "are"))


def _resource_first(terms: list[Term], index: int) -> Found:
    """Reads "stone x8", "wood: 9", "gold to 2", "plasma 5 → 7", "wood by two", "gold: all" and a resource alone."""
    first = terms[index]
    alone = [Amount("named", first.resource, first.start, first.end)], index + 1
    position = index + 1
    if at(terms, index - 1).word == "the" and is_the_rest(terms[position : position + 3]):
        return [Amount("rest", first.resource, first.start, first.end)], position
    if scale := next((term for term in terms[max(0, index - 2) : index] if "scale" in term.cues), None):
        return [Amount("scaled", first.resource, scale.start, first.end, int(scale.value or 2), 2)], position
    if (
        at(terms, position).word == "+"
        and (step := whole(at(terms, index + 2)))
        and terms[index + 2].start == terms[position].end
    ):
        return [Amount("more", first.resource, first.start, terms[index + 2].end, step)], index + 3
    if [term.word for term in terms[max(0, index - 2) : index]] in (["an", "extra"], ["an", "additional"]):
        return [Amount("more", first.resource, terms[index - 2].start, first.end, 1)], position
    if at(terms, index - 1).word == "a" and at(terms, position).cues & _ENDS_AN_ITEM:
        return [Amount("units", first.resource, terms[index - 1].start, first.end, 1)], position
    while position < index + 3 and (
        at(terms, position).cues & _JOINS_A_NUMBER or at(terms, position).word in ("down", "up")
    ):
        position += 1
    position += position == index + 1 and _joins_its_number(terms, index)
    number, joint = at(terms, position), terms[position - 1].word
    if number.word in ("none", "all") and joint in (":", "=") and at(terms, position + 1).cues & AFTER_BARE:
        return [
            Amount("all" if number.word == "all" else "units", first.resource, first.start, number.end)
        ], position + 1
    found = read_number(terms, position)
    if not found:
        return alone
    amount, end = found
    end += at(terms, end).word in ("unit", "units") and at(terms, end + 1).word != "of"
    after = at(terms, end)
    # In "stone 6 gold 3" the 6 is the stone's; in "for stone: 6 gold" it is not.
    has_own_resource = after.resource and not any("number" in term.cues for term in terms[end + 1 : end + 3])
    in_sum = is_in_sum(terms, end)
    is_for_both = joint == ":" and "for_both" in after.cues and "take" in at(terms, index - 2).cues
    if has_own_resource or in_sum or is_for_both or (joint == "(" and after.word != ")"):
        return alone
    if joint == "by" and at(terms, index - 1).cues & {"harm", "attack"}:  # "that overdraws moss by 4"
        return alone
    if joint == "by" or after.word in ("more", "less", "fewer"):
        amount = amount._replace(kind="more", units=amount.units * (-1 if "fewer" in after.cues else 1))
    return [amount._replace(resource=first.resource, start=first.start)], end + (joint == "(")
