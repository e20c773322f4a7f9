"""Whether a message says yes or no."""

from collections.abc import Iterator

from negotiation.talk.meaning import Answer
from negotiation.talk.message.frames import Frame
from negotiation.talk.parsing import Clause, at

_ANSWERS = frozenset({"accept", "yes", "okay", "proceed", "reject", "no", "doubt", "retract", "not"})
# All that may stand beside a "yes" or an "okay": "that split is fine for me", but not "good morning".
_SAYS_NOTHING_ELSE = frozenset(
    {"accept", "yes", "okay", "proceed", "is", "that", "filler", "plan", "quote", "me", "we", "for_me", "for_both"}
    | {"both", "amount", "link", "label", "mark", "with", "and", "now", "possessive", "not", "unit", "comma"}
    | {"repeat", "swap", "ordinal", "option", "no", "enough"}
)


def read_answer(frames: list[Frame]) -> Answer | None:
    """The last clear answer wins. Goodwill counts only when there is no objection anywhere."""
    answers: list[Answer] = []
    for frame in frames:
        clause = frame.clause
        is_a_sigh = "regret" in clause.cues and "accept" in answers and not clause.amounts
        if not clause.cues.isdisjoint(_ANSWERS) and not (is_a_sigh and "but" not in clause.opener):
            answers += _answers(frame)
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
        if "retract" in cues and not (negated or (frame.elsewhen and term.word == "withdrawn")):
            yield "retract"
        elif frame.elsewhen:
            return
        elif answer := _objection(clause, index, negated=negated):
            if (not asked or "doubt" in cues) and not (frame.stance == "tentative" and term.word.startswith("i will")):
                yield answer
        elif not (asked or negated or wished or _is_conditional(frame)) and (answer := _assent(clause, index)):
            yield answer if frame.stance != "tentative" else "goodwill"
        negated = negated or "not" in cues or term.word.startswith("not ")
        wished = wished or "wish" in cues


def _is_asked(frame: Frame) -> bool:
    """In "Sure, can I add 2 wood?" the first clause is no question."""
    clause = frame.clause
    return clause is frame.utterance.clauses[-1] or bool(clause.cues & {"suggest", "you"} or "is" in clause.opener)


def _is_conditional(frame: Frame) -> bool:
    return frame.stance == "aside" and not frame.utterance.cues.isdisjoint(("if", "otherwise"))


def _objection(clause: Clause, index: int, *, negated: bool) -> Answer | None:
    term = clause.terms[index]
    if not negated:
        if "reject" in term.cues:
            return "reject"
        alone = len(clause.terms) == 1 + ("but" in clause.opener) or (index == 0 and term.word in ("nah", "nope"))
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
        return "accept" if is_about_the_plan(clause, index) else None
    if cues & {"yes", "okay"}:
        at_an_end = index == 0 or (index == len(clause.terms) - 1 and index < 3)
        if (at_an_end and "interjection" in cues) or _says_nothing_else(clause):
            return "accept" if "yes" in cues or ("but" in clause.opener and len(clause.terms) == 2) else "goodwill"
    return "goodwill" if "proceed" in cues else None


def _says_nothing_else(clause: Clause) -> bool:
    return len(clause.terms) < 16 and all(not term.cues.isdisjoint(_SAYS_NOTHING_ELSE) for term in clause.terms)


def is_about_the_plan(clause: Clause, index: int) -> bool:
    """Not so in "I agree that we should talk" and "as we agreed"."""
    term, after = clause.terms[index], at(clause.terms, index + 1)
    if not term.word.endswith(("agree", "agreed", "confirm")):
        return True
    if term.word.endswith("confirm"):
        return after.word != "that" or index + 2 >= len(clause.terms) or bool(clause.quantities)
    if after.word in ("that", "it", "it is", "that is") and index + 2 < len(clause.terms):
        return bool(clause.quantities)
    if after.amount and after.amount.kind == "named":
        return False
    return bool(after.cues & {"edge", "with", "filler", "amount", "that"}) and clause.terms[0].word != "as"
