"""Stage 6: each clause gets a frame: whom it is about, and whether it is meant as this round's purchase at all.

A frame passes from clause to clause, and from a heading to the list under it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from negotiation.talk.message.buyers import Buyer, is_order, opposite, recipient, subject
from negotiation.talk.message.moods import Stance, moods
from negotiation.talk.message.scopes import LABEL_JOINTS, VERBS, OptionScope, RoundScope, either_or, opens_with_label
from negotiation.talk.parsing import Clause, Utterance

_CARRIES_ON = VERBS | {"count"}
_OF_A_LABEL = VERBS | {"plan", "possessive", "room", "for", "for_you", "tally", "project", "propose", "player"}
_LIST_JOINTS = ("and", "plus", "+", "&", "along with", "as well as")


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
    adopted: bool = False  # a later clause takes its goods for the speaker
    counts_runs: bool = False  # its number counts runs of the recipe before it
    repeated: bool = False  # a later clause says how many times it is run


def frame_clauses(utterances: list[Utterance]) -> Iterator[Frame]:
    heading: Frame | None = None
    host: Frame | None = None  # the last clause outside brackets
    rounds, options = RoundScope(any(map(_has_goods_for_now, utterances))), OptionScope()
    for utterance in utterances:
        sentence = utterance.sentence
        listed = sentence.item or not utterance.clauses[0].lead
        if sentence.opens_line:
            host = heading = heading if listed or opens_with_label(utterance) else None
        elif not (listed and host and host.utterance.sentence.ending == ";"):
            host = None
        last = host
        branches = either_or(utterance)
        for place, (clause, stance) in enumerate(zip(utterance.clauses, moods(utterance), strict=True)):
            stance = "firm" if branches else stance
            if host and _resumes_list(clause, host):
                host = host.before
            last = frame = Frame(clause, utterance, last if clause.bracketed else host, stance)
            before = frame.before
            frame.elsewhen = rounds.is_elsewhen(clause, before.clause if before and before.elsewhen else None)
            frame.option = branches[place] if branches else options.label(clause, utterance)
            _find_buyer(frame)
            frame.stance = _stance(frame)
            yield frame
            if not clause.bracketed:
                host = host if host and _describes_the_goods(clause, host.clause) else frame
            elif host and frame.named and len(clause.terms) == 1 and not host.clause.amounts:  # "Agent B (you):"
                host.actor, host.buyer, host.named = frame.actor, frame.buyer, True
        if not sentence.ending and (sentence.terms[-1].word == ":" or _is_title(utterance)):
            heading = host


def _has_goods_for_now(utterance: Utterance) -> bool:
    return utterance.cues >= {"now", "amount"} and "round_number" not in utterance.cues


def _describes_the_goods(clause: Clause, before: Clause) -> bool:
    """As in "the 8 potash | you are leaving", which the rest of the sentence does not go on from."""
    leaves = "leave" in clause.cues or clause.cues >= {"not", "take"}
    is_relative = not clause.joint and clause.terms[0].word == "you" and leaves
    return is_relative and not clause.amounts and bool(before.quantities)


def _resumes_list(clause: Clause, host: Frame) -> bool:
    """Whether goods go on from before a comment: "I take the 4 wheat you left, and 6 wool"."""
    if not clause.quantities or host.clause.amounts or not host.before:
        return False
    is_item = (not clause.lead and clause.joint in _LIST_JOINTS) or (len(clause.lead) == 1 and "with" in clause.opener)
    is_comment = host.clause.joint in ("", ",") and ("me" not in host.clause.cues or "take" not in host.clause.cues)
    return is_item and is_comment and host.before.utterance is host.utterance and bool(host.before.clause.quantities)


def _is_title(utterance: Utterance) -> bool:
    return len(utterance.sentence.terms) <= 5 and "amount" not in utterance.cues


def _goes_on(frame: Frame) -> Frame | None:
    """The frame that a clause with no subject of its own takes after."""
    clause, before = frame.clause, frame.before
    if not before or before.utterance is not frame.utterance or clause.joint in LABEL_JOINTS or clause.bracketed:
        return before
    earlier = before.clause
    return (
        before
        if earlier.amounts
        or len(earlier.terms) <= 1 + (before.named and bool(earlier.opener))
        or not earlier.cues.isdisjoint(_CARRIES_ON)
        else None
    )


def _find_buyer(frame: Frame) -> None:
    clause, before = frame.clause, _goes_on(frame)
    frame.actor, frame.buyer = subject(clause, before.actor if before else None)
    frame.named = True
    if frame.buyer:
        return
    if clause.terms[0].word.startswith("to ") and frame.before and frame.before.clause.terms[-1].word == "you":
        frame.actor = frame.buyer = "you"  # "I'd ask you | to keep to 2"
    elif "exchange" in clause.opener:
        is_own_trade = frame.before is None or frame.before.clause.lead_cues >= {"replace", "me", "possessive"}
        frame.buyer = "me" if is_own_trade else opposite(frame.before.buyer if frame.before else None)
    elif (orders := is_order(clause)) and (_edits_own_order(clause) or _follows_correction(frame)):
        frame.actor = frame.buyer = "me"
    elif orders and clause.joint == "and" and frame.before and frame.before.actor == "me" and _shares_subject(clause):
        frame.actor = frame.buyer = "me"  # "I'll keep it simple and buy 10 wood"
    elif orders and not (before and before.actor and _shares_subject(clause)):
        frame.actor = frame.buyer = "you"
    elif clause.joint == ":" and before and not before.buyer and _is_own_label(before.clause):
        frame.actor = frame.buyer = "me"
    else:
        frame.named = False
        if before and not _only_leads_in(before, clause):
            frame.actor = before.actor
            is_joined = clause.bracketed or clause.joint not in (",", "", *LABEL_JOINTS)
            last_named = recipient(before.clause, adjacent=True) if is_joined else None
            frame.named = clause.bracketed and last_named in ("me", "you") and not before.clause.quantities
            goods_to = last_named if last_named in ("me", "you") else before.buyer
            frame.buyer = goods_to if clause.lead_cues.isdisjoint(VERBS) else before.actor


def _only_leads_in(before: Frame, clause: Clause) -> bool:
    """In "I'll work around you: 4 wood" the words before the colon are no label of whose goods follow."""
    lead_in = before.clause
    is_label = len(lead_in.terms) < 3 or not lead_in.cues.isdisjoint(_OF_A_LABEL) or bool(lead_in.amounts)
    return clause.joint == ":" and before.buyer in ("you", "we") and not is_label


def _edits_own_order(clause: Clause) -> bool:
    """As in "drop the gold from my order"."""
    return any(term.word.startswith(("from my", "to my", "to mine")) for term in clause.tail)


def _follows_correction(frame: Frame) -> bool:
    """As in "change of plan: drop the gold" and "oops, take off one wood"."""
    label = frame.before.clause if frame.before else None
    return bool(label and len(label.terms) == 1 and "correction" in label.cues and "you" not in frame.utterance.cues)


def _is_own_label(label: Clause) -> bool:
    """As in "Order: 6 stone"."""
    return "buy" in label.cues and not label.amounts and label.cues.isdisjoint(("tally", "quote", "propose"))


def _shares_subject(clause: Clause) -> bool:
    """In "I'll skip gold and take 6 stone" the second verb is no order."""
    return "so" not in clause.opener and clause.terms[0].word != "please" and clause.joint not in (":", "-", "—")


def _stance(frame: Frame) -> Stance:
    clause = frame.clause
    if _is_recipe(frame):
        return "recipe"
    if frame.elsewhen or _gives_a_sum(clause):
        return "aside"
    is_own_thought = "so" in clause.opener or "run" in clause.opener or not clause.cues.isdisjoint(VERBS)
    is_own_thought = is_own_thought or (clause.joint == ":" and "for_me" in clause.cues and _says_no_more(frame.before))
    is_own_thought = is_own_thought or _shares_out_after_projects(frame)
    if not frame.named and frame.stance != "aside" and not is_own_thought:
        before = _goes_on(frame)
        restates = before and clause.joint == ":" and "contrast" in before.clause.opener  # "two instead of three: ..."
        if before and before.stance != "firm" and not restates:
            return before.stance
    if "tally" not in clause.cues:
        return frame.stance
    is_tally = "propose" not in clause.cues and not any(a.resource for a in clause.quantities)
    is_tally = is_tally and not (clause.amounts and clause.cues & VERBS)
    return "aside" if is_tally and (frame.buyer == "we" or not frame.named) else frame.stance


def _gives_a_sum(clause: Clause) -> bool:
    """As in "you need 8 and I need 6, giving 14 wood"."""
    is_for_nobody = clause.cues.isdisjoint(("you", "for_me", "for_you", "for"))
    return is_for_nobody and clause.terms[0].word == "giving" and any(term.amount for term in clause.terms[1:2])


def _shares_out_after_projects(frame: Frame) -> bool:
    """As in "this lets us finish our projects: 4 wood for me", where no recipe follows."""
    lead_in = frame.before
    is_shared_out = not frame.clause.cues.isdisjoint(("for_me", "for_you"))
    return bool(is_shared_out and lead_in and lead_in.stance == "recipe" and not lead_in.clause.amounts)


def _says_no_more(lead_in: Frame | None) -> bool:
    return lead_in is not None and lead_in.utterance.cues.isdisjoint(("if", "otherwise", "contrast", "project"))


def _is_recipe(frame: Frame) -> bool:
    """Whether the clause says what a project needs, or names a project whose needs follow."""
    clause, lead = frame.clause, frame.clause.lead_cues
    if not clause.amounts:
        return ("project" in lead and "count" not in lead and not (_is_personal(clause) and lead & VERBS)) or (
            "per_run" in lead
        )
    if "per_run" in clause.cues:
        return "buy" not in lead
    if clause.bracketed and "for_both" in clause.cues and frame.before and "count" in frame.before.clause.cues:
        return True  # "two runs (4 stone each)"
    if _describes_a_thing(clause):
        return True
    if "needs" in lead and "someone" not in lead:
        return _tells_needs(frame)
    if "count" in clause.cues or "run" in lead or "so" in clause.opener:
        return False
    if _is_personal(clause) or recipient(clause, adjacent=True) in ("me", "you"):
        return "score" in lead and "past" not in lead and lead.isdisjoint(("with", "from"))
    if "project" in lead or "pays" in lead:
        return "buy" not in lead and ("project" in lead or "score" in lead)
    return _follows_a_name(frame)


def _describes_a_thing(clause: Clause) -> bool:
    """As in "each pie is 2 wheat" and "my buns take 3 flour"."""
    lead = clause.lead[-4:]
    if (
        clause.verb.word == "is"
        and "run" in clause.lead_cues
        and (clause.terms[0].word == "each" or _runs(clause) == 1)
    ):
        return True  # "one run of my bridge is"
    if len(lead) < 3 or lead[-2].cues or not clause.quantities or _is_personal(clause):
        return False
    article = lead[-3] if lead[-3].cues else lead[0]
    if lead[-1].word in ("take", "use", "need", "require"):
        return article.word == "my"
    return lead[-1].word == "is" and article.word in ("each", "every", "one", "a", "an")


def _is_personal(clause: Clause) -> bool:
    return not clause.lead_cues.isdisjoint(("me", "you", "we")) and any(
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
    if earlier and "count" in earlier.cues and clause.joint == "=":  # "2x statue = 4 gold"
        return False
    if earlier and "project" in earlier.cues and "count" not in earlier.cues and clause.bracketed:
        return True
    if earlier and clause.joint == "=" and not earlier.terms[-1].cues:
        return True
    owns_a_thing = "possessive" in clause.lead_cues and "is" in clause.lead_cues and "plan" not in clause.lead_cues
    if owns_a_thing and ("score" in clause.cues or recipient(clause, adjacent=True) == "both"):
        return True
    is_a_plan = clause.lead_cues & {"possessive", "plan", "with"} or (
        before and (before.named or "plan" in before.clause.cues) and "project" not in before.clause.cues
    )
    return "score" in frame.utterance.cues and not is_a_plan
