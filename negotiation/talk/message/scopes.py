"""What reaches across clauses: conditions, which round is meant, and which option of a menu."""

from negotiation.talk.meaning import Stance
from negotiation.talk.message.buyers import LABEL_JOINTS, VERBS
from negotiation.talk.parsing import Clause, Sentence

_HOSTILE = frozenset({"harm", "attack", "defiance"})
_UNREAL = _HOSTILE | {"if", "otherwise", "contrast", "or"}
_TIMES = frozenset({"now", "later", "earlier", "round_number"})
_OF_A_PLAN = VERBS | {"repeat", "swap", "propose", "suggest"}
# "If that's all right", "if you don't need it"
_COURTESY = "^ (?! .* amount) (.* not .* objection | [^not]* ([accept yes okay for_you] | can $))"
# "If you don't agree", "if you push", "if I had known"
_REMOTE = "suppose | not (?! .* [touch buy need]) | ^ (?! .* not) .* you .* defy | ^ (?! .* amount) .* past"


def moods(sentence: Sentence) -> list[Stance]:
    """What conditions and alternatives do to each clause. They hold to the end of the sentence, or to a "so"."""
    clauses, hostile = sentence.clauses, not sentence.cues.isdisjoint(_HOSTILE)
    result: list[Stance] = ["firm"] * len(clauses)
    if sentence.cues.isdisjoint(_UNREAL):
        return result
    onward: Stance = "firm"
    for index, clause in enumerate(clauses):
        form = clause.form
        mood = onward = "firm" if "so" in form.opener else onward
        if "or" in clause.joint and not clause.option:
            mood = "aside"
            if clause.amounts and not clause.bracketed and form.lead_cues.isdisjoint(VERBS):
                result[index - 1] = "aside"  # "6 wood or 4 gold" settles neither
        elif form.has("^ otherwise | ^ contrast $"):
            mood = "aside"
        elif "if" in form.opener and onward != "aside" and not form.has(_COURTESY):
            mood = "aside" if hostile or form.has(_REMOTE) else "weak"
        result[index] = "aside" if "contrast" in form.lead_cues else mood
        onward = onward if clause.bracketed else mood
    return result


class RoundScope:
    """Tells this round from the others. The first round that a message numbers is this one, unless it is past."""

    def __init__(self, sentences: list[Sentence]) -> None:
        # If some goods are said to be for now, those of a numbered round are not.
        self._says_now = any(one.cues >= {"now", "amount"} and "round_number" not in one.cues for one in sentences)
        self._this_round: float | None = None
        self._stated = False

    def is_elsewhen(self, clause: Clause) -> bool:
        if clause.form.cues.isdisjoint(_TIMES):
            elsewhen = clause.before is not None and clause.before.elsewhen and _carries_on(clause.before, clause)
        else:
            elsewhen = self._names_another_round(clause)
        if clause.amounts and not elsewhen and "past" not in clause.form.cues and "project" not in clause.sentence.cues:
            self._stated = True
        return elsewhen

    def _names_another_round(self, clause: Clause) -> bool:
        form, cues = clause.form, clause.form.cues
        if "now" in cues and "later" not in form.lead_cues:
            return False
        if "later" in cues:
            return True
        if not cues.isdisjoint(("repeat", "same", "swap")) and ("earlier" in cues or "swap" not in cues):
            return False
        if "earlier" in cues:
            return "past" in form.lead_cues or cues.isdisjoint(("take", "want"))
        number = clause.value("round_number")
        is_known = self._this_round is not None or self._stated or (self._says_now and clause.amounts)
        if not is_known and cues.isdisjoint(("past", "review")):
            self._this_round = number
        return number != self._this_round


def _carries_on(before: Clause, clause: Clause) -> bool:
    if "so" in clause.form.opener or "as" in before.form.opener:
        return False
    # A future round that opens a sentence governs all of it; one that ends a clause governs that clause.
    is_ended = before.form.has("[earlier past] | [amount goods] .* [later round_number]")
    return not is_ended or clause.form.cues.isdisjoint(_OF_A_PLAN)


def label_options(sentences: list[Sentence]) -> None:
    """Gives each clause the label of the option that it describes, which lasts until its line or its list ends."""
    label, described = None, False
    for sentence in sentences:
        if described and sentence.opens_line and not sentence.item and not opens_with_label(sentence):
            label = None
        for clause in sentence.clauses:
            if not clause.form.opener.isdisjoint(("label", "mark")):
                label, described = label_of(clause), False
            clause.option, described = label, described or bool(clause.amounts)


def label_of(clause: Clause) -> str | None:
    """The "b" of "Option B" and "(b)", and the "2" of "2." and "second:"."""
    found = clause.find("[label mark]")
    if not found:
        return None
    terms = clause.sentence.terms
    for index, phrase in enumerate(terms.phrases[found.start() : found.start() + 2], found.start()):
        if phrase.value is not None or "letter" in phrase.cues:
            return str(phrase.value or terms.spelled(index, index + 1)[0])
    return None


def opens_with_label(sentence: Sentence) -> bool:
    """A line such as "Me: 6 stone" belongs to the heading above it, even with no bullet."""
    clauses = sentence.clauses
    return len(clauses) > 1 and len(clauses[0].form.shape) <= 2 and not clauses[1].joint.isdisjoint(LABEL_JOINTS)
