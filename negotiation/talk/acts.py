"""What a message does: accept, doubt, reject, retract, ask, or choose from a menu."""

from collections.abc import Iterator

from negotiation.talk.clauses import Clause
from negotiation.talk.frames import Frame
from negotiation.talk.meaning import Acts, Answer
from negotiation.talk.terms import at

_ANSWERS = frozenset({"accept", "yes", "okay", "proceed", "reject", "no", "doubt", "retract", "not"})
# All that may stand beside a "yes" or an "okay": "that split is fine for me", but not "good morning".
_SAYS_NOTHING_ELSE = frozenset(
    {
        "accept",
        "yes",
        "okay",
        "proceed",
        "is",
        "that",
        "filler",
        "plan",
        "quote",
        "me",
        "we",
        "for_me",
        "for_both",
        "both",
    }
    | {"amount", "link", "label", "mark", "with", "and", "now", "possessive", "not", "unit", "comma", "repeat", "swap"}
)
_OF_A_PLAN = frozenset({"take", "want", "give"})
_LETTERS = ("a", "b", "c", "d")


def read_acts(frames: list[Frame], text: str) -> Acts:
    answers = [answer for frame in frames if frame.clause.cues & _ANSWERS for answer in _answers(frame)]
    return Acts(
        answer=_overall(answers),
        asks=any(frame.utterance.question for frame in frames),
        holds=any("hold" in frame.clause.cues and frame.buyer != "you" for frame in frames),
        choice=_choice(frames, text),
    )


def _overall(answers: list[Answer]) -> Answer | None:
    """The last clear answer wins. Goodwill counts only when there is no objection anywhere."""
    clear = [answer for answer in answers if answer != "goodwill"]
    if not clear:
        return answers[0] if answers else None
    if clear[-1] == "accept":
        return "accept"
    if "retract" in clear:
        return "retract"
    return "reject" if "reject" in clear else "doubt"


def _answers(frame: Frame) -> Iterator[Answer]:
    clause, cues = frame.clause, frame.clause.cues
    if frame.elsewhen or frame.stance == "recipe" or clause.opener & {"if", "otherwise"} or clause.joint == "or":
        return
    asked = frame.utterance.question and _is_asked(frame)
    negated = wished = False
    alone = all(term.cues & _SAYS_NOTHING_ELSE for term in clause.terms)
    for index, term in enumerate(clause.terms):
        word = term.cues
        if "retract" in word and not negated:
            yield "retract"
        elif "reject" in word and not negated and not asked:
            yield "reject"
        elif "doubt" in word and not negated and not (term.word == "maybe" and len(clause.terms) > 1):
            yield "doubt"
        elif "no" in word and len(clause.terms) == 1 and not asked:
            yield "doubt"
        elif asked:
            continue
        elif (
            "accept" in word
            or (alone and word & {"yes", "okay"})
            or (negated and word & {"yes", "okay"} and "me" in cues)
        ):
            if negated:
                yield "reject"
            elif not wished and frame.stance != "aside" or not wished and "if" not in frame.utterance.cues:
                if _is_about_the_plan(clause, index):
                    yield "accept" if word & {"accept", "yes"} and frame.stance != "tentative" else "goodwill"
        elif "proceed" in word and not negated and not wished:
            yield "goodwill"
        elif negated and word & _OF_A_PLAN and _refuses(clause, index):
            yield "doubt"
        negated = negated or "not" in word or (term.word == "no" and "plan" in at(clause.terms, index + 1).cues)
        wished = wished or "wish" in word


def _is_asked(frame: Frame) -> bool:
    """In "Sure, can I add 2 wood?" the first clause is no question."""
    clauses = frame.utterance.clauses
    return frame.clause is clauses[-1] or bool(frame.clause.cues & {"suggest", "you"} or "is" in frame.clause.opener)


def _is_about_the_plan(clause: Clause, index: int) -> bool:
    """Not so in "I agree that we should talk" and "as we agreed"."""
    term, after = clause.terms[index], at(clause.terms, index + 1)
    if term.word not in ("agree", "agreed"):
        return True
    if after.word in ("that", "it") and index + 2 < len(clause.terms):
        return "amount" in clause.cues and any(amount.kind != "named" for amount in clause.amounts)
    return bool(after.cues & {"edge", "with", "filler", "amount", "that"}) and clause.terms[0].word != "as"


def _refuses(clause: Clause, index: int) -> bool:
    """As in "I can't do 4 stone" and "I can't give that up"."""
    return "me" in clause.cues and any(term.word == "can" for term in clause.terms[max(0, index - 4) : index])


def _choice(frames: list[Frame], text: str) -> str | None:
    """The option that the message settles on. One that it favours outranks one that it only mentions."""
    favoured, mentioned = [], []
    for index, frame in enumerate(frames):
        clause = frame.clause
        label = _option_named(clause, text)
        if label is None:
            continue
        cues = clause.cues
        if (
            index
            and clause.opener & {"label", "mark"}
            and not clause.joint
            and frames[index - 1].utterance is frame.utterance
        ):
            cues |= frames[index - 1].clause.cues
        if cues & {"not", "reject", "too_much", "contrast", "if"} or frame.elsewhen:
            continue
        if cues & {"prefer", "accept", "yes", "okay", "suggest", "proceed"}:
            favoured.append(label)
        elif all(
            term.cues & _SAYS_NOTHING_ELSE or term.value or term.word in (*_LETTERS, "option") for term in clause.terms
        ):
            mentioned.append(label)
    choices = favoured or mentioned
    return choices[0] if len(set(choices)) == 1 else None


def _option_named(clause: Clause, text: str) -> str | None:
    if clause.cues.isdisjoint({"label", "mark", "ordinal", "prefer", "yes", "accept"}) and len(clause.terms) > 1:
        return None
    for index, term in enumerate(clause.terms):
        before, after = at(clause.terms, index - 1), at(clause.terms, index + 1)
        if term.cues & {"label", "mark"}:
            return term.word
        if (
            "ordinal" in term.cues
            and before.word in ("the", "your", "")
            and (after.cues & {"edge", "option", "plan", "is", "yes", "accept"} or after.word == "one")
        ):
            return f"#{term.value}"
        if (
            term.word in _LETTERS
            and text[term.start].isupper()
            and (after.cues & {"edge", "is", "prefer", "accept", "filler", "for_me"})
        ):
            return term.word
    return None
