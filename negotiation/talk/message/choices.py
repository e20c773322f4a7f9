"""The words by which a message may be picking from a menu. Only the dialogue knows whether there is one."""

from negotiation.talk.message.frames import Frame
from negotiation.talk.message.scopes import ALTERNATIVE
from negotiation.talk.parsing import Clause, at

_FAVOURS = frozenset({"prefer", "accept", "yes", "okay", "suggest", "proceed", "correction", "want"})
_BEFORE_A_PLACE = ("the", "your", "", "that")
_DISFAVOURS = frozenset({"not", "reject", "too_much", "contrast", "if", "harm", "doubt"})


def read_choices(frames: list[Frame], text: str) -> tuple[frozenset[str], ...]:
    """The words of each clause that could pick an option. A choice outranks praise, and praise a mention."""
    chosen: list[frozenset[str]] = []
    favoured: list[frozenset[str]] = []
    mentioned: list[frozenset[str]] = []
    for frame in frames:
        clause, cues = frame.clause, frame.clause.cues
        if "label" in clause.opener and not clause.joint and frame.before:  # "let's go with | option B"
            cues = cues | frame.before.clause.cues
        if frame.elsewhen or len(clause.terms) > 12 or not cues.isdisjoint(_DISFAVOURS) or _rules_out(clause):
            continue
        if not cues.isdisjoint(_FAVOURS):
            is_chosen = clause.terms[0].word in ("i", "let us", "let us do") and "is" not in cues
            (chosen if is_chosen else favoured).append(_picking_words(clause, text))
        elif len(clause.terms) <= (3 if "is" in cues else 5) and not any(amount.resource for amount in clause.amounts):
            mentioned.append(_picking_words(clause, text))
    return (*chosen, *favoured, *mentioned)


def _rules_out(clause: Clause) -> bool:
    return any(term.word in ("out", "too", "no", "worse", "worst") for term in clause.terms[1:])


def _picking_words(clause: Clause, text: str) -> frozenset[str]:
    """Labels, lone capitals, unknown words ("the safe one"), and ordinals as "#1"."""
    words = set()
    for index, term in enumerate(clause.terms):
        if not term.cues or term.word == ALTERNATIVE or "label" in term.cues or "mark" in term.cues:
            words.add(term.word)
        elif len(term.word) == 1 and term.word != "i":
            is_article = term.word == "a" and not at(clause.terms, index + 1).cues & {"edge", "is", "prefer", "accept"}
            if not is_article and (text[term.start].isupper() or len(clause.terms) <= 3):
                words.add(term.word)
        elif "ordinal" in term.cues and (" " in term.word or at(clause.terms, index - 1).word in _BEFORE_A_PLACE):
            words.add(f"#{term.value}")
    return frozenset(words)
