"""Amounts that begin with a word such as "all", "half", "no" or "the rest"."""

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.parsing.quantities import (
    AFTER_BARE,
    Found,
    is_the_rest,
    skip_gap,
    whole,
    with_resources,
)
from negotiation.talk.parsing.terms import Term, at


def quantifier_first(terms: list[Term], index: int) -> Found:
    """Reads "all the wood and stone", "half of the gold", "the rest", "no gold" and "any stone"."""
    first, cues = terms[index], terms[index].cues
    after = at(terms, skip_gap(terms, index + 1))
    if "pair" in cues:  # "both rubies", but not "both wood and stone"
        is_pair = at(terms, index + 1).resource and "and" not in at(terms, index + 2).cues
        return portion(Amount("units", None, first.start, first.end, 2), terms, index) if is_pair else ([], index + 1)
    if "all" in cues and at(terms, index + 1).word in ("but", "except") and (spare := whole(at(terms, index + 2))):
        return portion(Amount("all", None, first.start, first.end, -spare), terms, index + 2)
    if "none" in cues:
        return portion(Amount("units", None, first.start, first.end), terms, index)
    if "number" in after.cues or ("all" in cues and any("rest" in term.cues for term in terms[index + 1 : index + 4])):
        return [], index + 1  # "all 10 stone" is read by its number, and "all the remaining gold" as the rest
    if at(terms, index - 1).word in ("my", "your") and "fraction" in cues and not after.resource:
        return [], index + 1  # "my half" is already known
    if "rest" in cues and "earnings" in after.cues | at(terms, index + 3).cues and not after.resource:
        return [], index + 1  # "the rest of my budget"
    if "rest" in cues and not after.resource and any("earnings" in t.cues for t in terms[max(0, index - 2) : index]):
        return [], index + 1  # "spend the rest"
    if "percent" in cues:
        return portion(Amount("fraction", None, first.start, first.end, int(first.value or 0), 100), terms, index)
    if "fraction" in cues and first.word != "half" and at(terms, index + 1).resource:
        return [], index + 2  # "a third ruby"
    if "fraction" in cues:
        return portion(Amount("fraction", None, first.start, first.end, 1, int(first.value or 2)), terms, index)
    kind: Kind = "all" if "all" in cues else "rest" if "rest" in cues else "named"
    if (
        kind == "named"
        and first.word != "any"
        and after.resource
        and _is_left_over(terms, skip_gap(terms, index + 1) + 1)
    ):
        kind = "rest"
    return portion(Amount(kind, None, first.start, first.end), terms, index)


def _is_left_over(terms: list[Term], index: int) -> bool:
    """The end of "whatever gold is left" and "whatever gold you leave"."""
    return any(
        term.cues & {"leave", "not"} or term.word in ("left", "remain", "remains", "left over")
        for term in terms[index : index + 3]
    )


def portion(amount: Amount, terms: list[Term], index: int) -> Found:
    """Finds what the quantifier at `index` is a portion of."""
    gap = skip_gap(terms, index + 1, unknown=amount.kind == "all" and at(terms, index + 2).word == "of")
    after, word = at(terms, gap), terms[index].word
    if after.resource and amount.kind == "all":
        spare = whole(at(terms, gap + 2)) if at(terms, gap + 1).word in ("but", "bar", "except", "save") else None
        if spare and not at(terms, gap + 3).resource:  # "all the stone but one"
            return [amount._replace(resource=after.resource, units=-spare, end=terms[gap + 2].end)], gap + 3
        if is_the_rest(terms[gap + 1 : gap + 4]):
            amount = amount._replace(kind="rest")
    if after.resource:
        return ([], index + 1) if terms[gap - 1].word == "more" else with_resources(amount, terms, gap, spread=True)
    if terms[gap - 1].word in ("of", "those", "these") and amount.kind != "named" and word != "no":
        if after.word in ("each", "both"):
            return [amount._replace(each=True)], gap + 1
        if after.word in ("it", "them"):
            return [amount], gap + 1
    if (
        "alone" in terms[index].cues
        and after.cues & AFTER_BARE
        and after.word != "as"
        and (word != "any" or "edge" in after.cues)
    ):
        return [amount], gap
    return [], index + 1
