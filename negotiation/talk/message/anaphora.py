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
            elif goods and index - place == 1 and _points_back(clause) and _adopts(frame, goods):
                goods.adopted = True
            goods, place = frame, index
        elif (
            goods
            and index - place <= 2
            and ("unsaid" in clause.cues or _thinks_again(frame, goods) or _is_bygone(frame, goods))
        ):
            goods.stance = "aside"
        elif goods and index - place <= _REACH and frame.stance != "aside" and "not" not in clause.cues:
            if "adopt" in clause.cues and goods.buyer != "you" and goods.stance != "aside" and not _is_named(goods):
                goods.adopted = True
            elif (
                frame.buyer in ("me", None)
                and (_counts_runs(clause) or _is_bare_count(frame, goods))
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
    is_dropped = bool(goods.clause.lead_cues & {"unsure", "past"}) and len(goods.clause.quantities) == 1
    has_successor = bool(frame.clause.quantities) or "abstain" in frame.clause.cues
    return is_dropped and frame.before is goods and "but" in frame.clause.opener and has_successor


def _points_back(clause: Clause) -> bool:
    return "that" in clause.lead_cues or clause.terms[0].word == "which"


def _is_named(goods: Frame) -> bool:
    """Whether they are a project's needs, which may be bought several times over."""
    return goods.stance == "recipe" and not goods.clause.cues.isdisjoint(("needs", "project", "per_run"))


def _is_bare_count(frame: Frame, goods: Frame) -> bool:
    """As in "my sponge is 3 flour and 1 vanilla, and I want two"."""
    clause = frame.clause
    is_bare = (
        len(clause.amounts) == 1 and clause.amounts[0].kind == "units" and not (clause.tail or clause.amounts[0].each)
    )
    return is_bare and frame.buyer == "me" and frame.before is goods and len(goods.clause.quantities) > 1


def _is_bygone(frame: Frame, goods: Frame) -> bool:
    """As in "the 4 gold | I bought last time" and "I can switch to 4 gold | when your turn comes"."""
    clause = frame.clause
    if frame.before is not goods or clause.joint:
        return False
    is_past = "past" in clause.cues and not goods.buyer and goods.clause.verb.word in ("the", "those")
    return is_past or (clause.terms[0].word == "when" and "you" in clause.cues and "accept" not in clause.cues)


def _counts_runs(clause: Clause) -> bool:
    """As in "doing it twice", "I'm making two gates" and "two of those"."""
    if not clause.cues.isdisjoint(("past", "needs", "pays", "score")):
        return False
    if "stative" in clause.cues:
        return "count" in clause.opener  # "four runs would be ideal"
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
    is_labelled = clause.joint == ":" and before and len(before.clause.terms) < 4 and not before.clause.terms[-1].cues
    is_needed = clause.verb.word in ("need", "use", "take") and not goods.buyer and len(clause.lead) > 1
    is_made = "score" in cues_of(clause.tail) or at(clause.tail, 0).word in ("make", "makes")
    if goods.stance == "firm" and goods.buyer != "you" and (is_needed or is_made):
        return True  # "vases need 2 clay", "4 wood pays 12", "2 wax make a candle"
    is_defined = is_defined or is_labelled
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
    points_back = clause.terms[0].word == "which" or "that" in cues or (not clause.joint and len(clause.terms) == 2)
    return is_spare and "for_you" not in goods.clause.cues and points_back and not cues.isdisjoint(_ADOPTS)
