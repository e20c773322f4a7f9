"""Stage 6: each clause gets a frame: whom it is about, and whether it is meant as this round's purchase at all.

A frame passes from clause to clause, and from a heading to the list under it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from negotiation.talk.message.buyers import Buyer, is_order, opposite, recipient, subject
from negotiation.talk.message.moods import Stance, moods
from negotiation.talk.message.scopes import LABEL_JOINTS, VERBS, OptionScope, RoundScope, opens_with_label
from negotiation.talk.parsing import Clause, Utterance


@dataclass(slots=True)
class Frame:
    clause: Clause
    utterance: Utterance
    before: "Frame | None"  # the clause or heading that it goes on from
    stance: Stance
    actor: Buyer | None = None
    buyer: Buyer | None = None
    named: bool = False  # the clause names its buyer itself
    elsewhen: bool = False  # it speaks of another round
    option: str | None = None


def frame_clauses(utterances: list[Utterance]) -> Iterator[Frame]:
    heading: Frame | None = None
    host: Frame | None = None  # the last clause outside brackets
    rounds, options = RoundScope(), OptionScope()
    for utterance in utterances:
        sentence = utterance.sentence
        listed = sentence.item or not utterance.clauses[0].lead
        if sentence.opens_line:
            host = heading = heading if listed or opens_with_label(utterance) else None
        elif not (listed and host and host.utterance.sentence.ending == ";"):
            host = None
        last = host
        for clause, stance in zip(utterance.clauses, moods(utterance), strict=True):
            last = frame = Frame(clause, utterance, last if clause.bracketed else host, stance)
            before = frame.before
            frame.elsewhen = rounds.is_elsewhen(clause, before.clause if before and before.elsewhen else None)
            frame.option = options.label(clause, utterance)
            _find_buyer(frame)
            frame.stance = _stance(frame)
            yield frame
            if not clause.bracketed:
                host = frame
        if not sentence.ending and (sentence.terms[-1].word == ":" or _is_title(utterance)):
            heading = host


def _is_title(utterance: Utterance) -> bool:
    return len(utterance.sentence.terms) <= 5 and "amount" not in utterance.cues


def _goes_on(frame: Frame) -> Frame | None:
    """The frame that a clause with no subject of its own takes after."""
    clause, before = frame.clause, frame.before
    if not before or before.utterance is not frame.utterance or clause.joint in LABEL_JOINTS or clause.bracketed:
        return before
    earlier = before.clause
    return before if earlier.amounts or len(earlier.terms) == 1 or earlier.cues & {*VERBS, "count"} else None


def _find_buyer(frame: Frame) -> None:
    clause, before = frame.clause, _goes_on(frame)
    frame.actor, frame.buyer = subject(clause, before.actor if before else None)
    frame.named = True
    if frame.buyer:
        return
    if "exchange" in clause.opener:
        frame.buyer = opposite(frame.before.buyer if frame.before else None)
    elif is_order(clause) and not (before and before.actor and _shares_subject(clause)):
        frame.actor = frame.buyer = "you"
    else:
        frame.named = False
        if before:
            frame.actor = before.actor
            last_named = (
                recipient(before.clause, adjacent=True) if clause.joint not in (",", "", *LABEL_JOINTS) else None
            )
            goods_to = last_named if last_named in ("me", "you") else before.buyer
            frame.buyer = goods_to if clause.lead_cues.isdisjoint(VERBS) else before.actor


def _shares_subject(clause: Clause) -> bool:
    """In "I'll skip gold and take 6 stone" the second verb is no order."""
    return "so" not in clause.opener and clause.terms[0].word != "please" and clause.joint not in (":", "-", "—")


def _stance(frame: Frame) -> Stance:
    clause = frame.clause
    if _is_recipe(frame):
        return "recipe"
    if frame.elsewhen:
        return "aside"
    if not frame.named and frame.stance != "aside" and clause.cues.isdisjoint(VERBS) and "so" not in clause.opener:
        before = _goes_on(frame)
        if before and before.stance != "firm":
            return before.stance
    is_tally = (
        "tally" in clause.cues and "propose" not in clause.cues and not any(a.resource for a in clause.quantities)
    )
    is_tally = is_tally and not (clause.amounts and clause.cues & VERBS)
    return "aside" if is_tally and (frame.buyer == "we" or not frame.named) else frame.stance


def _is_recipe(frame: Frame) -> bool:
    """Whether the clause says what a project needs, or names a project whose needs follow."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if not clause.amounts:
        return ("project" in lead and "count" not in lead and not (_is_personal(clause) and lead & VERBS)) or (
            "per_run" in lead
        )
    if "per_run" in clause.cues:
        return "buy" not in lead
    if "needs" in lead and "someone" not in lead:
        return _tells_needs(frame)
    if "count" in clause.cues or "run" in lead:
        return False
    if _is_personal(clause) or recipient(clause, adjacent=True) in ("me", "you"):
        return "score" in lead and "past" not in lead and lead.isdisjoint({"with", "from"})
    if "project" in lead or "pays" in lead:
        return "buy" not in lead and ("project" in lead or "score" in lead)
    return _follows_a_name(frame)


def _is_personal(clause: Clause) -> bool:
    return not clause.lead_cues.isdisjoint({"me", "you", "we"}) and any(
        term.word in ("i", "you", "we", "me") for term in clause.lead
    )


def _runs(clause: Clause) -> float:
    return next((term.value or 0 for term in clause.terms if "count" in term.cues), 0)


def _tells_needs(frame: Frame) -> bool:
    """Tells "my wall needs 3 stone", a recipe, from "my plan needs 6" and "two runs, which needs 6"."""
    clause, lead = frame.clause, frame.clause.lead_cues
    verb = next(index for index, term in enumerate(clause.lead) if "needs" in term.cues)
    if verb and clause.lead[verb - 1].word in ("i", "you", "we"):
        return "score" in clause.cues
    several = _runs(clause) > 1 or (
        frame.before and _runs(frame.before.clause) > 1 and "score" not in frame.utterance.cues
    )
    return not several and ("project" in lead or "plan" not in lead)


def _follows_a_name(frame: Frame) -> bool:
    """As in "Mill = 2 wood", "project_a (3 stone)", "3 gold → 21" and "my cake is 2 eggs apiece"."""
    clause, before = frame.clause, frame.before
    if clause.lead_cues & VERBS:
        return False
    earlier = before.clause if before else None
    if earlier and "project" in earlier.cues and "count" not in earlier.cues and clause.bracketed:
        return True
    if earlier and clause.joint == "=" and not earlier.terms[-1].cues:
        return True
    owns_a_thing = "possessive" in clause.lead_cues and "is" in clause.lead_cues and "plan" not in clause.lead_cues
    if owns_a_thing and recipient(clause, adjacent=True) == "both":
        return True
    is_a_plan = clause.lead_cues & {"possessive", "plan", "with"} or (
        before and (before.named or "plan" in before.clause.cues) and "project" not in before.clause.cues
    )
    return "score" in frame.utterance.cues and not is_a_plan
