"""How plainly each quantity of a message was worded. The last stage weighs this."""

from collections.abc import Iterator

from negotiation.talk.meaning import Mention
from negotiation.talk.message.frames import Frame

_BUYS = frozenset({"take", "want", "may", "for_me", "for_you", "for_both"})


def read_mentions(frames: list[Frame]) -> tuple[Mention, ...]:
    mentions: list[Mention] = []
    for frame in frames:
        is_for_now = (frame.stance != "recipe" or frame.adopted) and not (frame.option or frame.elsewhen)
        if frame.clause.quantities and is_for_now:
            signs, listed = tuple(_signs(frame)), len(frame.clause.quantities)
            mentions += [Mention(amount, signs, listed) for amount in frame.clause.quantities]
    return tuple(mentions)


def loose_numbers(frames: list[Frame]) -> tuple[tuple[int, float], ...]:
    for_now = (frame.clause for frame in frames if frame.stance != "recipe" and not frame.elsewhen)
    clauses = (clause for clause in for_now if "number" in clause.cues)
    return tuple((term.start, term.value or 0) for clause in clauses for term in clause.terms if "number" in term.cues)


def _signs(frame: Frame) -> Iterator[str]:
    clause = frame.clause
    if any(not term.cues and term.word.isalpha() for term in (*clause.lead, *clause.tail)):
        yield "an unknown word in its clause"
    if clause.lead and clause.cues.isdisjoint(_BUYS) and not (frame.named and len(clause.lead) == 1):
        yield "no verb of buying"
    if "past" in frame.utterance.cues:
        yield "a past tense"
