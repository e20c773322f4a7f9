"""Purchases that are given by reference: runs of a project, "same as last round", "the wood stays"."""

from collections.abc import Iterator

from negotiation.talk.meaning import Amount, Kind
from negotiation.talk.message.abstentions import trades_own
from negotiation.talk.message.buyers import Buyer
from negotiation.talk.message.frames import Frame
from negotiation.talk.message.statements import Statement
from negotiation.talk.parsing import Clause, at


def read_runs(frame: Frame) -> Iterator[Statement]:
    """Reads "two runs of project_a", "I'll make 3 bouquets" and "I'll buy exactly that"."""
    clause, cues = frame.clause, frame.clause.cues
    is_request = frame.buyer == "you" and "take" in cues and "count" in cues
    if not is_request and (frame.buyer not in ("me", None) or frame.utterance.question):
        return
    if not cues.isdisjoint(("not", "past", "needs", "might")):
        return
    if "pays" in cues and clause.terms[-1].word != "worth":
        return
    start, end = clause.terms[0].start, clause.terms[-1].end
    words = tuple(word for term in clause.terms[:16] for word in term.word.split())
    for index, term in enumerate(clause.terms[:16]):
        kind: Kind
        follows_a_name = at(clause.terms, index - 1).word.rpartition(" ")[2] in ("x", "it")
        is_count = "count" in term.cues and (
            cues & {"run", "project", "name", "want", "take"} or follows_a_name or term.word == "x"
        )
        if is_count or (frame.counts_runs and term.cues & {"count", "number"}):
            kind, count = "runs", term.value
        elif "number" in term.cues and not at(clause.terms, index + 1).cues - {"name", "project"}:
            kind, count = "products", term.value
        elif (
            term.amount
            and not term.resource
            and term.amount.kind == "units"
            and (frame.counts_runs or "run" in at(clause.terms, index - 1).cues)
        ):
            kind, count = "runs", term.amount.units
        elif "multiple" in term.cues and cues & {"buy", "take", "want", "me"}:
            yield Statement("me", [Amount("products", None, start, end, int(term.value or 1))], frame, tentative=True)
            continue
        else:
            continue
        if isinstance(count, int):
            named = (at(clause.terms, index + 1).word,) if kind == "products" else words
            runs = Amount(kind, None, start, end, count, words=named)
            yield Statement("you" if is_request else "me", [runs], frame, tentative=True)


def read_repeat(frame: Frame) -> Iterator[Statement]:
    """Reads "same as last round" and "let's swap"."""
    clause, cues = frame.clause, frame.clause.cues
    if cues & {"not", "abstain", "reject", "count"} or trades_own(clause):
        return
    buyer: Buyer = frame.buyer if frame.named and frame.buyer in ("me", "you") else "both"
    kind: Kind = "same"
    phrase = next((term.word for term in clause.terms if "repeat" in term.cues), "")
    if "swap" in cues and "past" not in cues:
        kind, buyer = "swapped", "both"
    elif not phrase and not (
        "same" in cues
        and (cues & {"earlier", "round_number"} or (clause.amounts and "earlier" in frame.utterance.cues))
    ):
        return
    elif phrase.startswith(("what i", "what you")) and buyer != "both":
        kind = "same" if phrase.startswith("what i") == (buyer == "me") else "swapped"
    elif cues & {"for_both", "both"}:
        buyer = "both"
    elif "for_me" in cues or (buyer == "both" and " i " in phrase):
        buyer = "me"
    start, end = clause.terms[0].start, clause.terms[-1].end
    resources = [amount.resource for amount in clause.amounts if amount.kind == "named"] or [None]
    yield Statement(buyer, [Amount(kind, resource, start, end) for resource in resources], frame, tentative=True)


def read_kept(frame: Frame) -> Iterator[Statement]:
    """Reads "the wood stays" and "keep the gold as it is"."""
    clause = frame.clause
    is_kept = "unchanged" in clause.cues or any(term.word in ("keep", "keeping", "am keeping") for term in clause.lead)
    if is_kept and clause.cues.isdisjoint(("not", "abstain", "for_you", "room", "tally", "project")):
        kept = [amount._replace(kind="kept") for amount in clause.amounts if amount.resource]
        if not kept and (clause.cues >= {"me", "possessive", "buy"} or _stays_the_same(clause)):
            kept = [Amount("kept", None, clause.terms[0].start, clause.terms[-1].end)]
        yield Statement("you" if frame.buyer == "you" else "me", kept, frame, tentative=True)


def _stays_the_same(clause: Clause) -> bool:
    return clause.terms[0].word == "i" and len(clause.terms) <= 4 and "unchanged" in clause.terms[-1].cues


def read_pointers(frame: Frame) -> Iterator[Statement]:
    """Reads "I'll match you on gold" and "the top of that range"."""
    clause = frame.clause
    start, end = clause.terms[0].start, clause.terms[-1].end
    if "not" in clause.cues or ("match" in clause.cues and clause.cues & {"earlier", "unchanged", "repeat", "both"}):
        return
    if "match" in clause.cues:
        resources = [amount.resource for amount in clause.amounts if amount.kind == "named"] or [None]
        yield Statement("me", [Amount("matched", resource, start, end) for resource in resources], frame, True)
    else:  # whichever seat left a range open is meant
        yield Statement("both", [Amount("bound", None, start, end, -("upper_end" in clause.cues))], frame, True)
