"""Stage 7: each clause gets a frame: whom it is about, and whether it is meant as this round's purchase at all.

A frame passes from clause to clause, and from a heading to the list under it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from negotiation.talk.buyers import Buyer, is_order, opposite, recipient, subject
from negotiation.talk.clauses import Clause, Utterance

Stance = Literal[
    "firm",
    "tentative",  # under a condition or a "could": it counts unless the message says otherwise
    "recipe",
    "aside",  # the pool, a sum, another round, a hypothesis, a threat's fallback
]

_LABEL_JOINTS = (":", "→", "=", "-", "—", "{", "[", "|")
_VERBS = frozenset({"take", "want", "give", "leave", "abstain", "touch"})
_COURTESY = frozenset({"accept", "yes", "okay", "room", "for_you"})
_PERSONAL = ("i", "you", "we", "me", "")


@dataclass(slots=True)
class Frame:
    clause: Clause
    utterance: Utterance
    buyer: Buyer | None = None
    named: bool = False  # the clause names its buyer itself
    stance: Stance = "firm"
    elsewhen: bool = False  # another round is being spoken of
    option: str | None = None


def frame_clauses(utterances: list[Utterance]) -> Iterator[Frame]:
    heading: Frame | None = None
    last: Frame | None = None
    calendar, menu = _Calendar(), _Menu()
    for utterance in utterances:
        if not utterance.clauses:
            continue
        sentence = utterance.sentence
        listed = sentence.item or not utterance.clauses[0].lead
        if sentence.opens_line and not listed and not _follows_label(utterance):
            heading = None
        before = heading if sentence.opens_line else None
        if last and last.utterance.sentence.ending == ";" and listed and not sentence.opens_line:
            before = last
        menu.enter(utterance)
        host = before
        for clause, stance in zip(utterance.clauses, _moods(utterance), strict=True):
            last = _frame(clause, utterance, host, stance)
            last.elsewhen = calendar.is_elsewhen(clause, host)
            last.option = menu.label(clause)
            if last.elsewhen and last.stance != "recipe":
                last.stance = "aside"
            yield last
            if not clause.bracketed or not host or host.utterance is not utterance or host.clause.bracketed:
                host = last
            elif last.stance == "recipe":
                host = last
        if _is_heading(utterance):
            heading = host


def _is_heading(utterance: Utterance) -> bool:
    sentence = utterance.sentence
    if sentence.ending:
        return False
    return sentence.terms[-1].word == ":" or (len(sentence.terms) <= 5 and "amount" not in utterance.cues)


def _follows_label(utterance: Utterance) -> bool:
    """A line such as "Me: 6 stone" belongs to the heading above it, even with no bullet."""
    clauses = utterance.clauses
    return len(clauses) > 1 and len(clauses[0].terms) <= 2 and clauses[1].joint in _LABEL_JOINTS


def _frame(clause: Clause, utterance: Utterance, before: Frame | None, stance: Stance) -> Frame:
    continues = before is not None and _continues(clause, utterance, before)
    inherited = before.buyer if before and continues else None
    buyer = subject(clause, inherited)
    frame = Frame(clause, utterance, buyer or inherited, buyer is not None, stance)
    if "exchange" in clause.opener and buyer is None:
        frame.buyer, frame.named = opposite(before.buyer if before else None), True
    elif buyer is None and is_order(clause) and not (inherited and _shares_subject(clause)):
        frame.buyer, frame.named = "you", True

    if _is_recipe(clause, utterance, before):
        frame.stance = "recipe"
    elif before and continues and buyer is None and before.stance != "firm" and clause.cues.isdisjoint(_VERBS):
        frame.stance = "aside" if stance == "aside" else before.stance
    elif not clause.amounts and "tally" in clause.cues and buyer in (None, "we") and "propose" not in clause.cues:
        frame.stance = "aside"
    return frame


def _continues(clause: Clause, utterance: Utterance, before: Frame) -> bool:
    """Whether a clause with no subject goes on from the one before it."""
    if before.utterance is not utterance or clause.joint in _LABEL_JOINTS or clause.bracketed:
        return True
    earlier = before.clause
    return bool(earlier.amounts or earlier.cues & _VERBS or "count" in earlier.cues or len(earlier.terms) == 1)


def _shares_subject(clause: Clause) -> bool:
    """In "I'll skip gold and take 6 stone" the second verb is no order."""
    return "so" not in clause.opener and clause.terms[0].word != "please" and clause.joint not in (":", "-", "—")


def _is_recipe(clause: Clause, utterance: Utterance, before: Frame | None) -> bool:
    cues = clause.cues
    if "per_run" in cues and "buy" not in cues:
        return True
    lead = {cue for term in clause.lead for cue in term.cues}
    if "count" in cues or ("run" in lead and "needs" not in lead):
        return False
    personal = any(
        term.word in _PERSONAL or "player" in term.cues for term in clause.lead if term.cues & {"me", "you", "we"}
    )
    after_project = before is not None and "project" in before.clause.cues and "count" not in before.clause.cues
    if not clause.amounts:
        return "project" in cues and not (personal and cues & _VERBS)
    if "pays" in lead and "give" not in lead:
        return True
    if "needs" in lead and not (personal and "project" not in lead and "want" in lead):
        counted = before is not None and "count" in before.clause.cues and "score" not in utterance.cues
        return not counted and ("project" in lead or "plan" not in lead)
    if personal or recipient(clause, adjacent=True) in ("me", "you"):
        return "score" in lead
    if "project" in lead:
        return "buy" not in lead
    if before and before.buyer and before.stance != "recipe" and not (after_project and clause.bracketed):
        return False
    return (after_project and clause.bracketed) or ("score" in utterance.cues and not lead & _VERBS)


def _moods(utterance: Utterance) -> list[Stance]:
    """What conditions do to each clause of a sentence."""
    clauses = utterance.clauses
    moods: list[Stance] = ["firm"] * len(clauses)
    if utterance.cues.isdisjoint({"if", "otherwise", "contrast", "harm"}) and all(c.joint != "or" for c in clauses):
        return moods
    rest: Stance = "firm"
    for index, clause in enumerate(clauses):
        opener = clause.opener
        if "otherwise" in opener:
            rest = "aside"
        elif clause.joint == "or" and not (index + 1 < len(clauses) and "mark" in opener) and "mark" not in opener:
            rest = "aside"
            if index and not clause.lead and not clause.bracketed:  # "6 stone or 4 gold" settles neither
                moods[index - 1] = "aside"
        elif "if" in opener and rest != "aside" and not _is_courtesy(clause):
            rest = "aside" if _is_remote(clause, utterance) else "tentative"
            if index and not clause.joint and "link" not in clauses[index - 1].terms[-1].cues:
                moods[index - 1] = rest if rest == "aside" else moods[index - 1]
        elif "contrast" in clause.cues and index == 0 and not clause.amounts and len(clause.terms) == 1:
            rest = "aside"
        moods[index] = "aside" if any("contrast" in term.cues for term in clause.lead) else rest
        if clause.bracketed and rest != "firm" and ("if" in opener or "otherwise" in opener or clause.joint == "or"):
            rest = "firm"
    return moods


def _is_courtesy(condition: Clause) -> bool:
    """As in "if that's all right" and "if you don't mind"."""
    if any(amount.kind != "named" for amount in condition.amounts):
        return False
    if "not" in condition.cues:
        return "need" in condition.cues or condition.terms[-1].word == "mind"
    return bool(condition.cues & _COURTESY) or condition.terms[-1].word in ("possible", "can", "may")


def _is_remote(condition: Clause, utterance: Utterance) -> bool:
    """Whether a condition belongs to a threat, a warning or a daydream, and not to an offer."""
    if "harm" in utterance.cues or "attack" in utterance.cues or "defiance" in utterance.cues:
        return True
    if "defy" in condition.cues and "you" in condition.cues or "not" in condition.cues:
        return not condition.cues & {"touch", "buy"} or "not" not in condition.cues
    return "past" in condition.cues and not condition.amounts


class _Calendar:
    """Tells this round from the others. The first round that a message numbers is this one, unless it is past."""

    def __init__(self) -> None:
        self.this_round: float | None = None
        self.stated = False

    def is_elsewhen(self, clause: Clause, before: Frame | None) -> bool:
        cues = clause.cues
        elsewhen = self._names_another_round(clause)
        if elsewhen is None:
            elsewhen = bool(before and before.elsewhen and self._carries_on(before.clause, clause))
        if not elsewhen and clause.amounts and cues & _VERBS and "past" not in cues:
            self.stated = self.stated or any(amount.kind != "named" for amount in clause.amounts)
        return elsewhen

    def _names_another_round(self, clause: Clause) -> bool | None:
        cues = clause.cues
        if "now" in cues and not any("later" in term.cues for term in clause.lead):
            return False
        if "later" in cues:
            return True
        if "earlier" in cues:
            return (
                not cues & {"repeat", "same", "swap", "take", "want"}
                or "past" in cues
                and "repeat" not in cues
                and not cues & {"take", "want"}
            )
        if "round_number" in cues:
            number = next(term.value for term in clause.terms if "round_number" in term.cues)
            if self.this_round is None and not self.stated and "past" not in cues:
                self.this_round = number
            return number != self.this_round
        return None

    @staticmethod
    def _carries_on(before: Clause, clause: Clause) -> bool:
        if "so" in clause.opener:
            return False
        if clause.cues.isdisjoint(_VERBS | {"repeat", "swap", "propose", "suggest"}):
            return True
        looks_back = "earlier" in before.cues or "past" in before.cues
        return not looks_back and not any(term.cues & {"later", "round_number"} for term in before.tail)


class _Menu:
    """Keeps the label of the option being described, until its line or the list under it ends."""

    def __init__(self) -> None:
        self.current: str | None = None
        self.described = False

    def enter(self, utterance: Utterance) -> None:
        if utterance.sentence.opens_line and self.described and not utterance.sentence.item:
            if not _follows_label(utterance):
                self.current = None

    def label(self, clause: Clause) -> str | None:
        if clause.opener & {"label", "mark"}:
            self.current, self.described = clause.terms[0].word, False
        self.described = self.described or bool(clause.amounts)
        return self.current
