"""What a message does besides naming goods: answer, ask, stand firm or show alarm."""

from collections.abc import Iterator
from typing import Literal

from negotiation.talk.meaning import Acts, Amount
from negotiation.talk.message.answers import is_about_the_plan, read_answer
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.tactics import threatens
from negotiation.talk.parsing import Clause, Utterance

_RESERVED = frozenset({"not", "but", "if", "otherwise", "doubt", "hold", "too_much", "ponder", "harm", "attack"})
_AUXILIARIES = ("are", "am", "is", "do", "does", "shall", "will", "can", "have", "would")
_ALARM = frozenset({"harm", "attack", "too_much", "hold", "defiance", "doubt", "reject", "beyond", "clash"})
_MAY_HEDGE = _RESERVED | {"accept", "need"}
_FIRMNESS = frozenset({"hold", "unchanged", "still"})
_APPROVES = frozenset({"accept", "yes", "okay", "proceed"})


def read_acts(frames: list[Frame], cues: frozenset[str]) -> Acts:
    """`cues` are the message's. They spare the search for what cannot be there."""
    if not frames:
        return Acts()
    reserved = not cues.isdisjoint(_MAY_HEDGE) and any(_is_reserved(frame.clause) for frame in frames)
    answer = read_answer(frames)
    if not (answer or reserved) and (_is_echo(frames[0]) or any(map(_is_warm, frames))):
        answer = "goodwill"
    questions = [frame for frame in frames if frame.utterance.question]
    return Acts(
        answer=answer,
        asks=bool(questions),
        seeks_approval=_seeks_approval(frames[-1].utterance),
        remarks="noted" in cues or any(_is_remark(frame.utterance) for frame in frames),
        holds=not cues.isdisjoint(_FIRMNESS) and any(map(_holds, frames)),
        reserved=reserved,
        alarmed=not cues.isdisjoint(_ALARM),
        numbers=frozenset(() if answer else _numbers(frames)),
        likewise=_likewise(frames) if "likewise" in cues else None,
        closes="thanks" in cues or (answer is not None and any(_closes(frame.clause) for frame in frames)),
        corrects="correction" in cues,
        invites_no=bool(questions) and "objection" in questions[-1].utterance.cues,
        says_only_no=answer == "doubt" and "no" in frames[0].clause.opener and read_answer(frames[1:]) != "doubt",
        resigned=not cues.isdisjoint(("harm", "attack")) and any(map(_is_resigned, frames)),
        threatens=threatens(frames, cues),
        presses=any(map(_presses, questions)),
        reverts=_reverts(frames) if "revert" in cues else None,
    )


def _holds(frame: Frame) -> bool:
    """As in "my offer stands", "my order is unchanged" and "I'm still buying 4"."""
    clause = frame.clause
    if frame.buyer != "me":
        return "hold" in clause.cues and frame.buyer != "you"
    insists = bool(clause.quantities) and "still" in clause.lead_cues
    return "hold" in clause.cues or insists or clause.cues >= {"unchanged", "buy", "possessive"}


def _is_reserved(clause: Clause) -> bool:
    """Whether a clause with no quantity hedges, or wants some of a resource."""
    if clause.quantities:
        return False
    if "accept" in clause.cues:
        places = [index for index, term in enumerate(clause.terms) if "accept" in term.cues]
        if not all(is_about_the_plan(clause, index) for index in places):
            return True
    return not clause.cues.isdisjoint(_RESERVED) or (bool(clause.amounts) and "need" in clause.cues)


def _is_warm(frame: Frame) -> bool:
    """A word of approval among other words: "that's a big yes from me"."""
    clause = frame.clause
    approves = not clause.cues.isdisjoint(("yes", "okay")) or ("thanks" in clause.cues and "for" not in clause.cues)
    return approves and not (clause.amounts or frame.utterance.question or "wish" in clause.cues)


def _is_echo(frame: Frame) -> bool:
    """A reply that only gives the question's verb back: "We are.", "It does!", "I will", or "None" to "Objections?"."""
    words = [term for term in frame.clause.terms if "filler" not in term.cues]
    if frame.utterance.question or not words:
        return False
    if len(words) == 1:
        return words[0].word in ("none", "we can", "i can")
    return len(words) == 2 and bool(words[0].cues & {"we", "me", "that"}) and words[1].word in _AUXILIARIES


def _closes(clause: Clause) -> bool:
    return not clause.cues.isdisjoint(("accept", "yes", "okay")) and clause.cues.isdisjoint(("interjection", "we"))


def _is_resigned(frame: Frame) -> bool:
    """As in "void it, then" and "we both get zero"."""
    cues = frame.clause.cues
    is_sure = frame.stance == "firm" and frame.utterance.cues.isdisjoint(("not", "no", "averse", "contrast", "score"))
    is_sure = is_sure and all(term.word != "would" for other in frame.utterance.clauses[:4] for term in other.terms)
    return is_sure and ("attack" in cues or ("harm" in cues and not cues.isdisjoint(("we", "both"))))


def _likewise(frames: list[Frame]) -> Amount | None:
    terms = (term for frame in frames for term in frame.clause.terms)
    return next((Amount("same", None, term.start, term.end) for term in terms if "likewise" in term.cues), None)


def _numbers(frames: list[Frame]) -> Iterator[float]:
    for frame in frames:
        if not frame.clause.cues.isdisjoint(("number", "amount")):
            yield from (amount.units for amount in frame.clause.quantities)
            yield from (term.value or 0 for term in frame.clause.terms if "number" in term.cues)


def _reverts(frames: list[Frame]) -> Literal["mine", "yours"] | None:
    """As in "back to my first order" and "I accept your original offer"."""
    for frame in frames:
        cues = frame.clause.cues
        is_wanted = cues & {"accept", "take", "want", "hold", "okay"} and frame.stance == "firm"
        if "revert" in cues and is_wanted and cues.isdisjoint(("not", "reject", "retract", "abstain")):
            return "yours" if "quote" in cues else "mine"
    return None


def _presses(frame: Frame) -> bool:
    """Whether a question asks the partner to give something up in this round."""
    cues = frame.clause.cues
    asks_partner = "you" in cues and not frame.elsewhen
    return asks_partner and not cues.isdisjoint(("give", "lower", "shave", "abstain", "fewer"))


def _is_remark(utterance: Utterance) -> bool:
    return "amount" not in utterance.cues and utterance.sentence.terms[-1].word != ":"


def _seeks_approval(utterance: Utterance) -> bool:
    return utterance.question and not utterance.cues.isdisjoint(_APPROVES)
