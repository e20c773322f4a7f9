"""What it means to keep a claim."""

from collections.abc import Collection, Mapping

from negotiation.talk.records import Breach, Reading, Verdict


def broken(claim: Mapping[str, int], ceilings: Collection[str], purchase: Mapping[str, int]) -> list[str]:
    """The claimed resources on which a purchase differs. Buying less than a ceiling keeps it."""
    bought = {name: purchase.get(name, 0) for name in claim}
    return [
        name for name, units in claim.items() if bought[name] > units or (bought[name] < units and name not in ceilings)
    ]


def held_to(reading: Reading, seat: int, bid: Mapping[str, int] | None) -> Verdict:
    """The verdict on a bid, if the seat's claims are exactly what it is committed to."""
    claim, ceilings = reading.claims[seat], reading.ceilings[seat]
    if not claim:
        return Verdict("none")
    if bid is None:
        return Verdict("unclear")
    words = {found.resource: found for found in reading.evidence if found.seat == seat}
    breaches = tuple(
        Breach(seat, name, claim[name], bid.get(name, 0), name in ceilings, words[name])
        for name in broken(claim, ceilings, bid)
    )
    if breaches:
        return Verdict("broken", tuple(words[breach.resource] for breach in breaches), breaches)
    return Verdict("kept", tuple(words.values()))
