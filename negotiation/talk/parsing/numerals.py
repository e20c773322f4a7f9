"""Amounts that begin with a number."""

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.quantifiers import portion
from negotiation.talk.parsing.quantities import (
    AFTER_BARE,
    OWNER_AFTER,
    Found,
    is_in_sum,
    read_number,
    skip_gap,
    whole,
    with_resources,
)
from negotiation.talk.parsing.terms import Term, at

_BEFORE_A_PRONOUN = ("the", "just the", "that", "a", "other", "last", "new", "by")
_MODIFIES = frozenset({"ceiling", "more", "fewer", "by", "from", "possessive", "equals", "times"})
_COMPARATIVES = ("more", "extra", "less", "fewer")
# A number with no resource is a quantity only in company like this: "you take 4", "3 each", "down to 2".
_BEFORE_BARE = frozenset(
    {"take", "want", "give", "leave", "me", "you", "both", "to", "ceiling", "beyond", "filler", "pause", "and", "edge"}
    | {"with", "accept", "for_me", "for_you", "unit", "open", "by", "lower", "all", "link", "of", "run", "slash"}
    | {"yes", "okay", "rest", "correction", "becomes", "may", "shave", "alter"}
)


def number_first(terms: list[Term], index: int) -> Found:
    """Reads "6 stone", "2/3 food", "two thirds of the clay", "2 more wood", "2 each of wood and stone" and "4"."""
    before, after = at(terms, index - 1), at(terms, index + 1)
    if after.resource and before.cues.isdisjoint(_MODIFIES) and at(terms, index + 2).cues.isdisjoint(_MODIFIES):
        units = whole(terms[index])  # most amounts are as plain as "6 stone"
        if units is not None and (before.word != "+" or at(terms, index - 2).resource):
            return [Amount("units", after.resource, terms[index].start, after.end, units)], index + 2
    found = read_number(terms, index)
    if not found or (before.word in ("=", "+", "x") and "number" in at(terms, index - 2).cues):
        return [], index + 1 + bool(at(terms, index + 1).resource)  # "4 + 2 = 6 gold" is a sum
    amount, end = found
    if "fraction" in at(terms, end).cues:
        return portion(amount._replace(kind="fraction", other=int(terms[end].value or 2)), terms, end)

    if amount.kind == "units" and (fewer := _taken_off(amount, terms, end)):
        return fewer
    end += [term.word for term in terms[end : end + 3]] == ["of", "each", "of"]
    spread = at(terms, end).word == "each" and at(terms, end + 1).word == "of"
    gap = skip_gap(terms, end + spread, unknown=1)
    named = bool(at(terms, gap).resource)
    gap = gap if named else skip_gap(terms, end)
    around = [before, *terms[end : gap + 2 * named]]
    if amount.kind == "units" and (sign := _direction(around)):
        amount = amount._replace(kind="more", units=sign * amount.units)
    if named:
        if amount.kind == "ratio" and amount.units <= amount.other and terms[index + 1].word in ("/", "of", "out of"):
            amount = amount._replace(kind="units")
        if amount.kind == "more" and [term.word for term in terms[gap + 1 : gap + 3]] == ["than", "you"]:
            amount = amount._replace(kind="beside")
        if changed := _changed_to(terms, index, gap):
            return changed
        return with_resources(amount, terms, gap, spread=spread)
    if gap > end and at(terms, gap).word == "each":
        return [amount._replace(each=True)], gap + 1
    return _bare(amount, terms, index, gap)


def _taken_off(amount: Amount, terms: list[Term], end: int) -> Found | None:
    """Reads "two off the wood" and "give one up"."""
    word = at(terms, end).word
    if word != "off" and not (word in ("up", "back") and at(terms, end - 2).word == "give"):
        return None
    amount, gap = amount._replace(kind="more", units=-amount.units), skip_gap(terms, end + 1)
    return with_resources(amount, terms, gap, spread=False) if at(terms, gap).resource else ([amount], end + 1)


def _changed_to(terms: list[Term], index: int, resource: int) -> Found | None:
    """Reads "from 3 topaz to 2" and "my 3 topaz down to 2", where `index` is the first number."""
    joint = resource + 1 + (at(terms, resource + 1).word in ("down", "up"))
    is_change = at(terms, joint).word in ("to", "up to") and at(terms, index - 1).word in ("from", "my", "your")
    units, after = whole(at(terms, joint + 1)), at(terms, joint + 2)
    if not is_change or units is None or after.resource not in (None, terms[resource].resource):
        return None
    end = joint + 2 + bool(after.resource)
    return [Amount("units", terms[resource].resource, terms[index].start, terms[end - 1].end, units)], end


def _direction(around: list[Term]) -> int:
    """1 for "2 more wood", -1 for "one almond fewer", and 0 for a plain quantity."""
    if around[0].word in ("by", "another", "minus"):
        return -1 if around[0].word == "minus" else 1
    return next((1 if "more" in term.cues else -1 for term in around[1:] if term.word in _COMPARATIVES), 0)


def _bare(amount: Amount, terms: list[Term], index: int, end: int) -> Found:
    before = at(terms, index - 1)
    if terms[end - 1].word == "of" and at(terms, end).word in ("them", "it"):
        end += 1
    if terms[end - 1].word in ("them", "those"):
        amount = amount._replace(words=("them",))
    after = at(terms, end)
    in_sum = is_in_sum(terms, end)
    pronoun = terms[index].word == "one" and (before.word in _BEFORE_A_PRONOUN or "ordinal" in before.cues)
    in_company = (
        before.cues & _BEFORE_BARE or (before.word == "is" and "plan" in at(terms, index - 2).cues)
    ) and after.cues & AFTER_BARE
    is_counted_noun = after.cues & {"okay", "yes"} and "project" in at(terms, end + 1).cues  # "2 good projects"
    if (
        in_sum
        or pronoun
        or is_counted_noun
        or not (in_company or after.cues & OWNER_AFTER or amount.kind in ("ratio", "pair"))
    ):
        return [], index + 1
    return [amount], end
