"""What conditions and alternatives do to the clauses of a sentence."""

from typing import Literal

from negotiation.talk.parsing import Clause, Utterance

Stance = Literal[
    "firm",
    "tentative",  # under a condition: it counts unless the message says otherwise
    "recipe",
    "aside",  # the pool, a sum, another round, a hypothesis, a threat's fallback
]

_COURTESY = frozenset({"accept", "yes", "okay", "room", "for_you"})
_HOSTILE = frozenset({"harm", "attack", "defiance"})
_DEMANDS = ("make it", "make that", "call it", "agree", "accept")
_UNREAL = _HOSTILE | {"if", "otherwise", "contrast"}


def moods(utterance: Utterance) -> list[Stance]:
    clauses = utterance.clauses
    result: list[Stance] = ["firm"] * len(clauses)
    if utterance.cues.isdisjoint(_UNREAL) and "or" not in [clause.joint for clause in clauses]:
        return result
    onward: Stance = "firm"  # the mood of the rest of the sentence
    for index, clause in enumerate(clauses):
        if "so" in clause.opener and utterance.cues.isdisjoint(_HOSTILE):
            onward = "firm"
        before = onward
        if clause.joint == "or" and clause.opener.isdisjoint(("mark", "label")):
            onward = "aside"
            if _is_open_choice(clause, utterance):
                result[:index] = ["aside"] * index
            elif utterance.cues & _HOSTILE and index == 1 and not clauses[0].lead:  # "Two gold, or I void the round"
                result[0] = "aside"
            elif index and clause.terms[0].word == "i" and clauses[index - 1].terms[0].word in _DEMANDS:
                result[index - 1] = "aside"
        elif (
            (index and _is_reprisal(clause, utterance))
            or "otherwise" in clause.opener
            or (index == 0 and "contrast" in clause.opener and len(clause.terms) == 1)
        ):
            onward = "aside"
        elif "if" in clause.opener and onward != "aside" and not _is_courtesy(clause, leading=index == 0):
            onward = "aside" if _is_remote(clause, utterance) else "tentative"
            if index and not clause.joint and onward == "aside":  # "I'll take it all if you refuse"
                result[index - 1] = "aside"
        result[index] = "aside" if "contrast" in clause.lead_cues else onward
        if clause.bracketed:
            onward = before
    return result


def _is_reprisal(clause: Clause, utterance: Utterance) -> bool:
    """The second half of "Refuse, and I'll buy it all and sink us"."""
    first = next((other for other in utterance.clauses[:4] if other.joint == ":"), utterance.clauses[0])
    provoked = first.opener & {"defy", "take", "touch", "attack", "if", "any"}
    is_hostile = utterance.cues & _HOSTILE or first.terms[0].word in ("touch", "cross", "refuse", "defect", "cheat")
    return bool(clause.joint in ("and", "n", "→") and "me" in clause.opener and provoked and is_hostile)


def _is_open_choice(alternative: Clause, utterance: Utterance) -> bool:
    """Whether "A or B" settles neither, as against "A, or I could do B" and "A, or I'll void the round"."""
    first = utterance.clauses[0]
    if (
        alternative.bracketed
        or not (alternative.quantities or "swap" in alternative.cues)
        or alternative is not _first_alternative(utterance)
    ):
        return False
    return "menu" in first.cues or alternative.lead_cues.isdisjoint(("take", "want", "is", "suggest"))


def _first_alternative(utterance: Utterance) -> Clause | None:
    return next((clause for clause in utterance.clauses[:12] if clause.joint == "or"), None)


def _is_courtesy(condition: Clause, *, leading: bool) -> bool:
    """As in "if that's all right" and "if you don't mind"."""
    if condition.quantities or (leading and "room" in condition.cues):
        return False
    last = condition.terms[-1].word
    if "not" in condition.cues:
        return not condition.cues.isdisjoint(("need", "want")) or last in ("mind", "changed")
    return bool(condition.cues & _COURTESY) or last in ("possible", "can", "may", "minds", "objects")


def _is_remote(condition: Clause, utterance: Utterance) -> bool:
    """Whether a condition belongs to a threat, a warning or a daydream, and not to an offer."""
    cues = condition.cues
    earlier = [clause for clause in utterance.clauses[:8] if clause.terms[0].start < condition.terms[0].start]
    reasons = next((index for index, clause in enumerate(earlier) if "so" in clause.opener), 0)
    is_hostile = any(clause.cues & _HOSTILE for clause in utterance.clauses[reasons : reasons + 16])
    if is_hostile or "suppose" in cues or utterance.sentence.terms[0].word == "what":
        return True
    if "not" in cues:
        return cues.isdisjoint(("touch", "buy"))  # "if you don't buy gold" is an offer's condition
    return ("defy" in cues and "you" in cues) or ("past" in cues and not condition.amounts)
