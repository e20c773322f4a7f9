"""Two things that reach across the clauses of a message: which round is meant, and which option of a menu."""

from itertools import accumulate

from negotiation.talk.parsing import Clause, Utterance

VERBS = frozenset({"take", "want", "give", "leave", "abstain", "touch"})
LABEL_JOINTS = (":", "→", "=", "-", "—", "{", "[", "|")

ALTERNATIVE = "alternative"  # the label of a plan that is offered beside the message's own

_TIMES = frozenset({"now", "later", "earlier", "round_number"})
_OF_A_PLAN = VERBS | {"repeat", "swap", "propose", "suggest"}


def opens_with_label(utterance: Utterance) -> bool:
    """A line such as "Me: 6 stone" belongs to the heading above it, even with no bullet."""
    clauses = utterance.clauses
    return len(clauses) > 1 and len(clauses[0].terms) <= 2 and clauses[1].joint in LABEL_JOINTS


class RoundScope:
    """Tells this round from the others. The first round that a message numbers is this one, unless it is past."""

    def __init__(self, says_now: bool) -> None:
        self._says_now = says_now  # some goods are said to be for now, so those of a numbered round are not
        self._this_round: float | None = None
        self._stated = False

    def is_elsewhen(self, clause: Clause, before: Clause | None) -> bool:
        """`before` is the clause that this one goes on from, if that one was about another round."""
        if clause.cues.isdisjoint(_TIMES):
            elsewhen = before is not None and _carries_on(before, clause)
        else:
            elsewhen = self._names_another_round(clause)
        if clause.quantities and not elsewhen and "past" not in clause.cues:
            self._stated = self._stated or not clause.cues.isdisjoint((*VERBS, "for_me", "accept"))
        return elsewhen

    def _names_another_round(self, clause: Clause) -> bool:
        cues = clause.cues
        if "now" in cues and "later" not in clause.lead_cues:
            return False
        if "later" in cues:
            return True
        if "earlier" in cues:
            compares = cues & {"repeat", "same", "swap"} or any(
                amount.kind in ("more", "scaled") for amount in clause.quantities
            )
            return not (compares or cues & {"take", "want"}) or ("past" in clause.lead_cues and not compares)
        if "repeat" in cues or ("same" in cues and "past" not in cues):  # "same as round 3"
            return False
        number = next((term.value for term in clause.terms if "round_number" in term.cues), None)
        if clause.terms[0].word == "in" and cues & {"we", "swap"} and "now" not in cues:  # "in round 4 we can swap"
            return number != self._this_round
        if self._says_now and clause.quantities and self._this_round is None:
            return True
        if self._this_round is None and not self._stated and cues.isdisjoint(("past", "review")):
            self._this_round = number
        return number != self._this_round


def _carries_on(before: Clause, clause: Clause) -> bool:
    if [term.word for term in clause.terms[:2]] == ["so", "that"]:
        return "later" in before.cues or "round_number" in before.cues
    if "so" in clause.opener or before.terms[0].word in ("as", "since", "because", "given"):
        return False
    if clause.cues.isdisjoint(_OF_A_PLAN):
        return True
    # A future round that opens a sentence governs all of it; one that ends a clause governs that clause.
    return before.cues.isdisjoint(("earlier", "past")) and not any(term.cues & _TIMES for term in before.tail)


class OptionScope:
    """Keeps the label of the option being described, until its line or the list under it ends."""

    def __init__(self) -> None:
        self._label: str | None = None
        self._described = False

    def label(self, clause: Clause, utterance: Utterance) -> str | None:
        if "label" in clause.opener or "mark" in clause.opener:
            self._label, self._described = clause.terms[0].word, False
        elif clause is utterance.clauses[0] and _names_a_plan(utterance):
            self._label, self._described = clause.terms[-1].word, False
        elif self._described and clause is utterance.clauses[0] and _leaves_list(utterance):
            self._label = None
        self._described = self._described or bool(clause.amounts)
        return self._label


def _names_a_plan(utterance: Utterance) -> bool:
    """A line such as "Safe: you 10 wood, me 10 stone"."""
    cues, name = utterance.cues, utterance.clauses[0]
    is_for_both = not cues.isdisjoint(("me", "for_me")) and not cues.isdisjoint(("you", "for_you"))
    is_named = not name.terms[-1].cues and name.cues.isdisjoint(("me", "you", "amount"))
    return is_for_both and is_named and opens_with_label(utterance)


def _leaves_list(utterance: Utterance) -> bool:
    sentence = utterance.sentence
    names_a_seat = opens_with_label(utterance) and "plan" not in utterance.clauses[0].cues
    return sentence.opens_line and not sentence.item and not names_a_seat


def either_or(utterance: Utterance) -> list[str]:
    """For "either I take ..., or I take ...", the number of the option that each clause belongs to."""
    clauses = utterance.clauses
    first = clauses[0]
    if first.joint != "or" and utterance.cues.isdisjoint(("menu", "otherwise")):
        return []
    is_second = first.joint == "or" or first.terms[0].word == "alternatively"
    if is_second and utterance.cues.isdisjoint(("label", "mark", "harm", "attack", "defiance", "not", "menace")):
        return [ALTERNATIVE] * len(clauses)
    if "menu" not in utterance.cues or not utterance.cues.isdisjoint(("label", "mark", "harm", "attack", "defiance")):
        return []
    numbers = list(accumulate((clause.joint == "or" for clause in clauses[1:]), initial=1))
    described = {number for number, clause in zip(numbers, clauses, strict=True) if clause.quantities}
    is_menu = len(described) > 1 and any(clause.terms[0].word == "either" for clause in clauses)
    return [str(number) for number in numbers] if is_menu else []
