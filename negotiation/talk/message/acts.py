"""What a message does besides naming goods: answer, choose, ask or stand firm."""

from functools import lru_cache

from negotiation.talk.meaning import Acts, Answer
from negotiation.talk.message.scopes import label_of
from negotiation.talk.message.tactics import threatens
from negotiation.talk.parsing import Clause, Form

_ANSWERS = frozenset({"accept", "yes", "okay", "proceed", "reject", "no", "doubt", "retract", "not"})
# All that may stand beside a "yes" or an "okay": "that split is fine for me", but not "good morning".
_BLAND = """(?= [
    accept yes okay proceed is that filler plan quote me we for_me for_both both amount goods link label mark with and
    now possessive not unit comma repeat swap ordinal option no enough
]{1,15} $)"""
_ASIDE = "^ as | agree (?! $ | [with filler amount] | that $ | that .* amount)"  # "as agreed", "I agree that we talk"
_BY_PATTERN: tuple[tuple[Answer | None, str], ...] = (
    ("retract", "^ [^not]* retract"),
    ("reject", f"^ [^not]* reject | not .* accept | ^ ({_BLAND} | (?= .* [me for_me])) .* not .* [yes okay]"),
    ("doubt", "^ [^not]* doubt | ^ but? no $ | me .{0,2} can not .{0,2} [take want give] ($ | .* [amount that])"),
    (None, _ASIDE),
    ("accept", f"^ [^not wish]* accept | ^ (?=yes) interjection | ^ {_BLAND} [^not wish]* yes"),
    ("goodwill", f"^ [^not wish]* proceed | ^ interjection | ^ {_BLAND} [^not wish]* okay"),
)
_RESERVED = "[not but if otherwise doubt hold too_much ponder harm attack] | need .* goods | agree that ."
_WARM = """^ (?! .* [amount goods wish]) (
    .* [yes okay]                          # that's a big yes from me
  | [^for]* thanks [^for]* $
  | filler* [pronoun that] is filler* $    # "We are.", "It does!"
) | ^ (?=harm) amount $                    # "None", to "Objections?"
"""
_HOLDS = "^ [^you]* hold | me .* still .* amount | me .* buy .* unchanged"
_INVITES = "^ [^amount goods]* room [^amount goods]* $"
_FAVOURS = frozenset({"prefer", "accept", "yes", "okay", "suggest", "proceed", "correction", "want"})
_DISFAVOURS = frozenset({"not", "no", "reject", "too_much", "contrast", "if", "harm", "doubt"})


def read_acts(clauses: list[Clause], cues: frozenset[str]) -> Acts:
    """`cues` are the message's. They spare the search for what cannot be there."""
    answer, last = _read_answer(clauses), clauses[-1].sentence.cues
    questions = [clause for clause in clauses if "query" in clause.sentence.cues]
    reserved = any(not clause.amounts and clause.form.has(_RESERVED) for clause in clauses)
    if not (answer or reserved) and any("query" not in one.sentence.cues and one.form.has(_WARM) for one in clauses):
        answer = "goodwill"
    return Acts(
        answer=answer,
        speaks=True,
        asks=bool(questions),
        seeks_approval="query" in last and not last.isdisjoint(("accept", "yes", "okay", "proceed")),
        invites_no=bool(questions) and "objection" in questions[-1].sentence.cues,
        holds=not cues.isdisjoint(("hold", "still", "unchanged")) and any(one.form.has(_HOLDS) for one in clauses),
        reserved=reserved,
        corrects="correction" in cues,
        threatens=threatens(clauses, cues),
        invites="room" in cues and any(clause.form.has(_INVITES) for clause in clauses),
    )


def _read_answer(clauses: list[Clause]) -> Answer | None:
    """The last clear answer wins. Goodwill counts only when there is no objection anywhere."""
    found = (_answer(clause) for clause in clauses if not clause.form.cues.isdisjoint(_ANSWERS))
    answers = [answer for answer in found if answer]
    clear = [answer for answer in answers if answer != "goodwill"]
    if not clear:
        return "goodwill" if answers else None
    if clear[-1] == "accept":
        return "accept"
    return "retract" if "retract" in clear else "reject" if "reject" in clear else "doubt"


def _answer(clause: Clause) -> Answer | None:
    """A question gives no answer, though in "Sure, can I add 2 wood?" the first clause is none."""
    answer, sentence = _worded_answer(clause.form), clause.sentence
    is_asked = "query" in sentence.cues and clause is sentence.clauses[-1]
    is_conditional = "if" in clause.form.opener or (clause.stance != "firm" and "if" in sentence.cues)
    return None if (is_asked and answer != "doubt") or is_conditional or clause.elsewhen else answer


@lru_cache(maxsize=4096)
def _worded_answer(form: Form) -> Answer | None:
    return next((answer for answer, source in _BY_PATTERN if form.has(source)), None)


def read_choice(clauses: list[Clause]) -> str | None:
    """The option that the message picks, if there is a menu. Praise outranks a mention."""
    ranked: list[tuple[int, int, str]] = []
    for place, clause in enumerate(clauses):
        form, cues = clause.form, clause.form.cues
        if not cues.isdisjoint(_DISFAVOURS) or not (label := _picked(clause)):
            continue
        if not cues.isdisjoint(_FAVOURS):
            ranked.append((0, place, label))
        elif len(form.shape) <= (3 if "is" in cues else 5):
            ranked.append((1, place, label))
    return min(ranked)[2] if ranked else None


def _picked(clause: Clause) -> str | None:
    """A label, a lone capital, or an ordinal as "#1"."""
    if label := label_of(clause):
        return label
    if letter := clause.find("letter (?! [unknown unit resource amount goods number plan okay])"):
        written = clause.sentence.terms.written(*letter.span())
        return written.lower() if written.isupper() else None
    is_place = clause.form.has("(^ | [the that possessive]) ordinal (?! [goods prefer])")
    return f"#{clause.value('ordinal')}" if is_place else None
