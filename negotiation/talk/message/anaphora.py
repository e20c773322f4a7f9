"""Clauses that point back at goods, and so change what the clause with those goods means."""

from negotiation.talk.message.frames import Frame
from negotiation.talk.message.scopes import VERBS
from negotiation.talk.parsing import Clause, at, cues_of

_REACH = 4  # clauses
_ADOPTS = frozenset({"take", "want", "enough", "accept", "for_me"})


def link_back(frames: list[Frame]) -> None:
    """Reads "a gate is 2 planks; I'm making two" as a recipe, and "that leaves 4 wax, which I'll take" as a claim."""
    goods, place = None, 0
    for index, frame in enumerate(frames):
        clause = frame.clause
        if any(amount.resource for amount in clause.quantities):
            if goods and index - place <= _REACH and _could_be_a_recipe(goods) and _multiplies(frame, goods):
                goods.stance, goods.repeated = "recipe", True
            elif goods and index - place == 1 and "that" in clause.lead_cues and _adopts(frame, goods):
                goods.adopted = True
            goods, place = frame, index
        elif goods and index - place <= 2 and ("unsaid" in clause.cues or _thinks_again(frame, goods)):
            goods.stance = "aside"
        elif goods and index - place <= _REACH and frame.stance != "aside" and "not" not in clause.cues:
            if (
                frame.buyer in ("me", None)
                and _counts_runs(clause)
                and _could_be_a_recipe(goods)
                and not _is_spelled_out(frames, index)
            ):
                goods.stance, goods.repeated = "recipe", True
                frame.counts_runs, frame.stance = True, "firm"
            elif clause.quantities and clause.quantities[0].kind == "pair" and _could_be_a_recipe(goods):
                goods.stance, goods.repeated = "recipe", True  # "my altar is 2 stone + 2 gold. Buying 4 + 4"
            elif index - place <= 2 and _adopts(frame, goods):
                goods.adopted = True


def _thinks_again(frame: Frame, goods: Frame) -> bool:
    """As in "I was going to ask for 9 wood, but 7 covers it", if that wood is all that was named."""
    if [term.word for term in frame.clause.terms] == ["but", "no"]:
        return frame.before is goods
    is_dropped = "unsure" in goods.clause.lead_cues and len(goods.clause.quantities) == 1
    return is_dropped and frame.before is goods and "but" in frame.clause.opener and bool(frame.clause.quantities)


def _counts_runs(clause: Clause) -> bool:
    """As in "doing it twice", "I'm making two gates" and "two of those"."""
    if not clause.cues.isdisjoint(("past", "needs", "pays", "score", "stative")):
        return False
    for index, term in enumerate(clause.terms[:16]):
        before = at(clause.terms, index - 1)
        if "count" in term.cues and "project" not in at(clause.terms, index + 1).cues:
            return True
        if "number" in term.cues or (term.amount and term.amount.kind == "units"):
            after = at(clause.terms, index + 1)
            is_product = not after.cues and after.word.endswith("s") and "earnings" not in clause.cues
            if "run" in before.cues or before.word == "making" or is_product:
                return True
            if (before.word == "for" and "buy" in clause.cues) or (term.amount and term.amount.words):
                return True
    return False


def _could_be_a_recipe(goods: Frame) -> bool:
    clause, before = goods.clause, goods.before
    if goods.stance == "recipe":
        return True
    is_defined = "is" in clause.lead_cues or clause.joint == "=" or (clause.bracketed and before and not before.named)
    is_plain = clause.cues.isdisjoint(("tally", "plan", "count", "amounts_to")) and clause.verb.cues.isdisjoint(VERBS)
    if clause.verb.word == "need" and "run" in goods.utterance.clauses[0].opener:  # "to run my mill I need"
        return True
    is_plain = is_plain and (clause.verb.word == "is" or clause.cues.isdisjoint(VERBS))
    return goods.stance == "firm" and bool(is_defined) and is_plain and goods.buyer != "you"


def _multiplies(frame: Frame, goods: Frame) -> bool:
    """Whether the speaker's purchase is a multiple of the goods before it, which were then a recipe."""
    bought = {amount.resource: amount.units for amount in frame.clause.quantities}
    needs = [amount for amount in goods.clause.quantities if amount.units]
    if frame.stance != "firm" or frame.buyer == "you" or not needs:
        return False
    runs = bought.get(needs[0].resource, 0) / needs[0].units
    return runs in range(2, 11) and all(bought.get(need.resource, 0) >= runs * need.units for need in needs)


def _is_spelled_out(frames: list[Frame], index: int) -> bool:
    """Whether the runs are turned into units straight afterwards, so that the recipe need not be multiplied."""
    return any(frame.clause.quantities for frame in frames[index + 1 : index + 2] if frame.before is frames[index])


def _adopts(frame: Frame, goods: Frame) -> bool:
    clause, cues = frame.clause, frame.clause.cues
    if goods.stance == "recipe" or goods.elsewhen or cues.isdisjoint(("me", "for_me")):
        return False
    lead = goods.clause.lead_cues
    if goods.clause.terms[0].word == "with":  # "With 8 oak I'd spend $14, and that's my order"
        return "buy" in cues and frame.utterance is goods.utterance
    is_spare = ("leave" in lead and "you" not in lead) or "left" in [term.word for term in goods.clause.tail]
    is_spare = is_spare or (not goods.buyer and "take" in cues and "is" in cues_of(goods.clause.tail))
    concludes = "so" in clause.opener and frame.utterance is goods.utterance and not clause.amounts
    if concludes and goods.buyer != "you" and not cues.isdisjoint(("take", "want")) and cues & {"that", "multiple"}:
        return "for_you" not in goods.clause.cues and "for_both" not in goods.clause.cues
    points_back = clause.terms[0].word == "which" or "that" in cues
    return is_spare and "for_you" not in goods.clause.cues and points_back and not cues.isdisjoint(_ADOPTS)
