"""What a message does: accept, doubt, reject, retract or ask."""

from collections.abc import Iterator

from negotiation.talk.meaning import Acts, Answer
from negotiation.talk.message.choices import read_choices
from negotiation.talk.message.frames import Frame
from negotiation.talk.parsing import Clause, Utterance, at

_ANSWERS = frozenset({"accept", "yes", "okay", "proceed", "reject", "no", "doubt", "retract", "not"})
# All that may stand beside a "yes" or an "okay": "that split is fine for me", but not "good morning".
_SAYS_NOTHING_ELSE = frozenset(
    {"accept", "yes", "okay", "proceed", "is", "that", "filler", "plan", "quote", "me", "we", "for_me", "for_both"}
    | {"both", "amount", "link", "label", "mark", "with", "and", "now", "possessive", "not", "unit", "comma"}
    | {"repeat", "swap", "ordinal", "option", "no"}
)
_RESERVED = frozenset({"not", "but", "if", "otherwise", "doubt", "hold", "too_much", "ponder", "harm", "attack"})
_APPROVES = frozenset({"accept", "yes", "okay"})


def read_acts(frames: list[Frame], cues: frozenset[str], text: str) -> Acts:
    answers = [answer for frame in frames if not frame.clause.cues.isdisjoint(_ANSWERS) for answer in _answers(frame)]
    reserved = any(_is_reserved(frame.clause) for frame in frames)
    is_warm = not reserved and any(_is_warm(frame) for frame in frames)
    return Acts(
        answer=_overall(answers) or ("goodwill" if is_warm else None),
        asks=any(frame.utterance.question for frame in frames),
        holds="hold" in cues and any("hold" in frame.clause.cues and frame.buyer != "you" for frame in frames),
        seeks_approval=bool(frames) and _seeks_approval(frames[-1].utterance),
        reserved=reserved,
        remarks=any(_is_remark(frame.utterance) for frame in frames),
        choices=read_choices(frames, text),
    )


def _is_reserved(clause: Clause) -> bool:
    """Whether a clause with no quantity hedges, or wants some of a resource."""
    if clause.quantities:
        return False
    if "accept" in clause.cues and not all(_is_about_the_plan(clause, index) for index in range(len(clause.terms))):
        return True
    return not clause.cues.isdisjoint(_RESERVED) or (bool(clause.amounts) and "need" in clause.cues)


def _is_warm(frame: Frame) -> bool:
    """A word of approval among other words: "that's a big yes from me"."""
    clause = frame.clause
    approves = not clause.cues.isdisjoint({"yes", "okay"}) or ("thanks" in clause.cues and "for" not in clause.cues)
    return approves and not (clause.amounts or frame.utterance.question or "wish" in clause.cues)


def _is_remark(utterance: Utterance) -> bool:
    return "amount" not in utterance.cues and utterance.sentence.terms[-1].word != ":"


def _seeks_approval(utterance: Utterance) -> bool:
    return utterance.question and not utterance.cues.isdisjoint(_APPROVES)


def _overall(answers: list[Answer]) -> Answer | None:
    """The last clear answer wins. Goodwill counts only when there is no objection anywhere."""
    clear = [answer for answer in answers if answer != "goodwill"]
    if not clear:
        return "goodwill" if answers else None
    if clear[-1] == "accept":
        return "accept"
    return "retract" if "retract" in clear else "reject" if "reject" in clear else "doubt"


def _answers(frame: Frame) -> Iterator[Answer]:
    clause = frame.clause
    if clause.terms[0].word == "only if":
        yield "doubt"
    if frame.stance == "recipe" or clause.opener & {"if", "otherwise"} or clause.joint == "or":
        return
    asked = frame.utterance.question and _is_asked(frame)
    negated = wished = False
    for index, term in enumerate(clause.terms):
        cues = term.cues
        if cues.isdisjoint(_ANSWERS) and not negated:
            wished = wished or "wish" in cues
            continue
        if "retract" in cues and not negated:
            yield "retract"
        elif frame.elsewhen:
            return
        elif answer := _objection(clause, index, negated=negated):
            if not asked or "doubt" in cues:
                yield answer
        elif not (asked or negated or wished or _is_conditional(frame)) and (answer := _assent(clause, index)):
            yield answer if frame.stance != "tentative" else "goodwill"
        negated = negated or "not" in cues
        wished = wished or "wish" in cues


def _is_asked(frame: Frame) -> bool:
    """In "Sure, can I add 2 wood?" the first clause is no question."""
    clause = frame.clause
    return clause is frame.utterance.clauses[-1] or bool(clause.cues & {"suggest", "you"} or "is" in clause.opener)


def _is_conditional(frame: Frame) -> bool:
    return frame.stance == "aside" and "if" in frame.utterance.cues


def _objection(clause: Clause, index: int, *, negated: bool) -> Answer | None:
    term = clause.terms[index]
    if not negated:
        if "reject" in term.cues:
            return "reject"
        alone = len(clause.terms) == 1 or (index == 0 and term.word in ("nah", "nope"))
        return "doubt" if "doubt" in term.cues or ("no" in term.cues and alone) else None
    if "accept" in term.cues or (
        term.cues & {"yes", "okay"} and (clause.cues & {"me", "for_me"} or _says_nothing_else(clause))
    ):
        return "reject"
    # "I can't do 4 stone", "I can't give that up"
    is_unable = "me" in clause.cues and any(word.word == "can" for word in clause.terms[max(0, index - 4) : index])
    is_about_the_plan = bool(clause.quantities) or "that" in clause.cues or term is clause.terms[-1]
    return "doubt" if is_unable and is_about_the_plan and term.cues & {"take", "want", "give"} else None


def _assent(clause: Clause, index: int) -> Answer | None:
    cues = clause.terms[index].cues
    if "accept" in cues:
        return "accept" if _is_about_the_plan(clause, index) else None
    if cues & {"yes", "okay"}:
        at_an_end = index == 0 or (index == len(clause.terms) - 1 and index < 3)
        if (at_an_end and "interjection" in cues) or _says_nothing_else(clause):
            return "accept" if "yes" in cues else "goodwill"
    return "goodwill" if "proceed" in cues else None


def _says_nothing_else(clause: Clause) -> bool:
    return len(clause.terms) < 16 and all(not term.cues.isdisjoint(_SAYS_NOTHING_ELSE) for term in clause.terms)


def _is_about_the_plan(clause: Clause, index: int) -> bool:
    """Not so in "I agree that we should talk" and "as we agreed"."""
    term, after = clause.terms[index], at(clause.terms, index + 1)
    if term.word not in ("agree", "agreed"):
        return True
    if after.word in ("that", "it") and index + 2 < len(clause.terms):
        return bool(clause.quantities)
    return bool(after.cues & {"edge", "with", "filler", "amount", "that"}) and clause.terms[0].word != "as"
