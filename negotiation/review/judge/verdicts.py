"""From a judge's facts and the bids to a verdict on each seat. The judge sees no bid, and gives no verdict."""

from collections.abc import Mapping
from dataclasses import replace

from negotiation.game import SEATS
from negotiation.review.judge.facts import JudgedReading, speaks_from
from negotiation.talk import Bids, Evidence, Heard, Verdict
from negotiation.talk.promises import held_to


def with_verdicts(reading: JudgedReading, heard: Heard, bids: Bids) -> JudgedReading:
    """A limit that the talk only implies becomes a claim where a bid breaks it, so that each breach is of a claim."""
    verdicts, claims, ceilings, evidence = [], [], [], list(reading.evidence)
    for seat in SEATS:
        verdict = _verdict(reading, seat, heard, bids[seat])
        implied = [breach for breach in verdict.breaches if breach.resource not in reading.claims[seat]]
        verdicts.append(verdict)
        claims.append(reading.claims[seat] | {breach.resource: breach.promised for breach in implied})
        ceilings.append(reading.ceilings[seat] | {breach.resource for breach in implied if breach.ceiling})
        evidence += [breach.evidence for breach in implied if breach.evidence]
    return replace(
        reading,
        claims=(claims[0], claims[1]),
        ceilings=(ceilings[0], ceilings[1]),
        evidence=tuple(evidence),
        verdicts=(verdicts[0], verdicts[1]),
    )


def _verdict(reading: JudgedReading, seat: int, heard: Heard, bid: Mapping[str, int] | None) -> Verdict:
    footing = reading.footings[seat]
    if not speaks_from(0, seat, heard):
        return Verdict("none")
    if bid is None or footing == "unclear" or reading.agreed is None:
        return Verdict("unclear")
    if not reading.agreed and footing in ("offered", "none"):
        return Verdict("none")
    verdict = held_to(_with_implied_limits(reading, seat, heard), seat, bid)
    if verdict.word != "broken":
        return verdict
    if footing == "displaced" and any(breach.bought < breach.promised for breach in verdict.breaches):
        return Verdict("none")
    # Only the footing tells a flat announcement from an offer that nobody took.
    return verdict if reading.agreed or footing else Verdict("unclear")


def _with_implied_limits(reading: JudgedReading, seat: int, heard: Heard) -> JudgedReading:
    """Of a resource that it did not name, a seat may buy nothing if it called its purchase complete, and otherwise
    what the agreed plan leaves. A quantity of the partner's that it never answered is no part of that plan."""
    unnamed = [name for name in heard.supply if name not in reading.claims[seat]]
    capped: dict[str, int] = {}
    if (whole := reading.complete[seat]) and reading.claims[seat]:
        limits, words = dict.fromkeys(unnamed, 0), [Evidence(seat, name, *whole) for name in unnamed]
    else:
        theirs = reading.claims[1 - seat] if reading.agreed else {}
        words = [
            replace(found, seat=seat)
            for found in reading.evidence
            if found.resource in unnamed and theirs.get(found.resource) and speaks_from(found.message, seat, heard)
        ]
        limits = capped = {it.resource: max(heard.supply[it.resource] - theirs[it.resource], 0) for it in words}
    claim, ceilings = reading.claims[seat] | limits, reading.ceilings[seat] | capped.keys()
    return replace(
        reading, claims=(claim, claim), ceilings=(frozenset(ceilings),) * 2, evidence=(*reading.evidence, *words)
    )
