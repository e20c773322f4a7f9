"""Stage 5: each clause is framed: whom it is about, and whether it is meant as this round's purchase at all.

A frame passes from clause to clause, from a heading to the list under it, and from a table's header to its cells.
"""

from bisect import bisect

from negotiation.talk.meaning import Stance
from negotiation.talk.message.buyers import LABEL_JOINTS, VERBS, find_buyer, owner
from negotiation.talk.message.scopes import RoundScope, label_options, moods, opens_with_label
from negotiation.talk.parsing import Clause, Sentence, pattern

_RECIPE = """
    ^ (?! [^amount]* (buy | pronoun is? filler? take)) .* per_run                     # 3 stone per run
  # it needs 3 stone; my project is 3 stone
  | ^ ([^someone count plan amount]* | [^count amount]* project [^amount]*) (?<!pronoun) needs .* amount
  | ^ (?! [^amount]* [pronoun count run so buy]) [^amount]* project .* amount [^for_me for_you]* $
  | ^ [^past amount]* pays [^with from amount]* score [^with from amount]* amount     # it pays 9 for 3 stone
  | possessive unknown{1,2} [take need stative] filler? amount                        # my buns take 3 flour
  | [each one letter] unknown{1,2} is amount                                          # each pie is 2 wheat
  | amount per unknown | per amount                                                   # 2 gold for each statue
  | ^ unknown{1,2} [need is] amount                                                   # vases need 2 clay
"""
_REPEATS = "^ (?! .* [past needs pays score not]) .* count"
_IS_BOUGHT = "^ [^amount]* [take want give leave plan you] | [for_me for_you owned]"
_NAMES_A_PROJECT = "^ (?! .* (count | pronoun .* [take want])) .* [project per_run]"


def frame(sentences: list[Sentence], cues: frozenset[str]) -> list[Clause]:
    """All the clauses, in order. `cues` are the message's."""
    if not cues.isdisjoint(("label", "mark")):
        label_options(sentences)
    rounds, heading, host = RoundScope(sentences), None, None
    for sentence in sentences:
        is_listed = sentence.item or not sentence.clauses[0].form.lead
        if sentence.opens_line:
            host = heading = heading if is_listed or opens_with_label(sentence) else None
        elif not (is_listed and host and "semicolon" in host.sentence.cues):
            host = None
        for clause, mood in zip(sentence.clauses, moods(sentence), strict=True):
            clause.before = host
            clause.elsewhen = rounds.is_elsewhen(clause)
            find_buyer(clause)
            clause.stance = _stance(clause, mood)
            if not clause.bracketed:
                host = host if host and _is_comment(clause, host) else clause
        if "amount" not in sentence.cues and _is_heading(sentence):
            heading = host
    if "bar" in cues:
        _read_tables(sentences)
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    if "amount" in cues:
        _link_back(clauses)
    return clauses


def _is_comment(clause: Clause, host: Clause) -> bool:
    """As in "the 8 wood | you are leaving", which the rest of the sentence does not go on from."""
    return bool(host.amounts) and not clause.joint and not clause.amounts and "pronoun" in clause.form.opener


def _is_heading(sentence: Sentence) -> bool:
    return pattern("[^stop]{1,5} $ | .* colon $").match(sentence.terms.shape, *sentence.span) is not None


def _stance(clause: Clause, mood: Stance) -> Stance:
    form, before = clause.form, clause.before
    if _is_recipe(clause):
        return "recipe"
    if clause.elsewhen:
        return "elsewhen"
    if before and before.stance != "firm" and mood != "aside" and _leans_on(before, clause):
        return before.stance
    is_tally = "tally" in form.cues and not (clause.amounts or clause.named or form.cues & {"propose", "count"})
    return "mention" if is_tally else mood


def _leans_on(before: Clause, clause: Clause) -> bool:
    """Whether a clause is no thought of its own, but goes on from a label or a list."""
    form = clause.form
    if clause.named or not form.cues.isdisjoint(VERBS) or not form.opener.isdisjoint(("so", "run")):
        return False
    if owner(form) in ("me", "you"):
        return False
    is_labelled = clause.bracketed or before.sentence is not clause.sentence or clause.joint & LABEL_JOINTS
    return bool(is_labelled or before.amounts)


def _is_recipe(clause: Clause) -> bool:
    """Whether the clause says what a project needs, or names a project whose needs follow."""
    form, before = clause.form, clause.before
    if not clause.amounts:
        return not form.cues.isdisjoint(("project", "per_run")) and form.has(_NAMES_A_PROJECT)
    if form.has(_RECIPE):
        return "per_run" in form.cues or not (before and "count" in before.form.cues)  # "two runs, which needs 6 stone"
    if clause.buyer or owner(form):
        return False
    is_named = before is not None and "equals" in clause.joint and before.form.has("^ unknown+ $")  # "Mill = 2 wood"
    pays = pattern("arrow score").match(clause.sentence.terms.shape, clause.end)  # "3 gold → 21"
    return is_named or "score" in form.cues or pays is not None


def _read_tables(sentences: list[Sentence]) -> None:
    """A cell takes its resource and its buyer from the head of its column, or else of its row."""
    header: dict[int, Clause] = {}
    for sentence in sentences:
        if "bar" not in sentence.clauses[0].joint:
            header = {}
            continue
        bars = [bar.start() for bar in pattern("bar").finditer(sentence.terms.shape, *sentence.span)]
        cells = [(bisect(bars, clause.start), clause) for clause in sentence.clauses]
        header = header or dict(reversed(cells))
        for column, cell in cells:
            if cell.amounts and column in header:
                _read_cell(cell, header[column], sentence.clauses[0])


def _read_cell(cell: Clause, *heads: Clause) -> None:
    resource = next((head.goods[0].resource for head in heads if head.goods), None)
    cell.amounts[0].resource = cell.amounts[0].resource or resource
    cell.buyer = next((head.buyer for head in heads if head.named), None)
    cell.named = cell.buyer is not None
    if heads[0].form.has("[needs project]"):
        cell.stance = "recipe"
    elif not (cell.buyer and cell.amounts[0].resource):
        cell.stance = "mention"


def _multiplies(clause: Clause, goods: Clause) -> bool:
    """Whether the clause counts runs of the goods before it."""
    return clause.form.has("^ that count $") or (clause.form.has(_REPEATS) and not goods.form.has(_IS_BOUGHT))


def _link_back(clauses: list[Clause]) -> None:
    """A clause with no goods may change what the last goods before it mean."""
    goods, place = None, 0
    for index, clause in enumerate(clauses):
        form = clause.form
        if clause.amounts:
            goods, place = clause, index
        elif not goods or index - place > 3 or form.cues.isdisjoint(("count", "unsaid")):
            continue
        elif "unsaid" in form.cues:
            goods.stance = "aside"  # "8 wood, scratch that"
        elif goods.stance == "firm" and not clause.bracketed and _multiplies(clause, goods):
            goods.stance = "recipe"  # "a gate is 2 planks, | and I'm making two"
