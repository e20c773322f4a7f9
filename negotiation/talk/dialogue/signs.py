"""The signs that an agreed claim was misread. None decides alone: `vetting` weighs them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from negotiation.talk.dialogue.holdings import Claim, Holding, clashes, purchase
from negotiation.talk.meaning import Meaning, Mention
from negotiation.talk.records import Proposal

_COUNT = r"(?:\d+|two|three|four|five|six)"
_MULTIPLIER = re.compile(
    rf"(?:[,.;:] |\b(?:also|it|that) )[x\u00d7] ?\d\b"  # not "gold x2", which is a quantity
    rf"|\b{_COUNT} (?:of (?:em|them|those)|runs|batches)\b|\b(?:twice|{_COUNT} times)\b(?! (?:as|that)\b)",
    re.I,
)
_SLIPPERY = ("rest", "pair", "products", "swapped")
_FEW = 3  # of so small a supply, any share is likely
_REACH = 80  # characters after a quantity in which a multiplier may still apply to it


@dataclass
class Record:
    """What was said in the round, and the claims that came of it."""

    talk: Sequence[tuple[int, str]]
    meanings: Sequence[Meaning]
    proposals: Sequence[Proposal]
    supply: Mapping[str, int]
    claims: tuple[Holding, Holding]

    @cached_property
    def strays(self) -> list[tuple[int, int, str | None]]:
        """The message, place and resource of each number that is no seat's claim, their sum, or what they leave."""
        sizes: dict[str | None, set[float]] = {None: set()}
        for name, supply in self.supply.items():
            first, second = (side[name].units if name in side else 0 for side in self.claims)
            sizes[name] = {size for taken in (0, first, second, first + second) for size in (taken, supply - taken)}
            sizes[None] |= sizes[name]
        found: list[tuple[int, int, str | None]] = []
        for index, meaning in enumerate(self.meanings):
            found += [(index, place, None) for place, number in meaning.numbers if number not in sizes[None]]
            for amount, _, _ in meaning.mentions:
                if amount.units not in sizes[amount.resource]:
                    found.append((index, amount.start, amount.resource))
        return found

    @cached_property
    def adds_up(self) -> bool:
        """Whether the claims share out three supplies or more, and all of them exactly. A misreading seldom does."""
        first, second = map(purchase, self.claims)
        return len(self.supply) > 2 and all(first.get(r, 0) + second.get(r, 0) == n for r, n in self.supply.items())


def signs_in_the_talk(record: Record, seat: int, name: str) -> Iterator[str]:
    """In how the claim was worded, and in what was said after it."""
    claim = record.claims[seat][name]
    amount, meaning = claim.amount, record.meanings[claim.message]
    if mention := _mention(record, claim):
        yield from mention.signs
    if not amount.resource and amount.kind != "nothing":
        yield "no resource beside it"
    if amount.kind in _SLIPPERY:
        yield f"given as: {amount.kind}"
    if _may_be_one_run(record, name, claim):
        yield "a multiplier follows"
    if "threat" in meaning.tactics:
        yield "in a threat"
    said_at = claim.message, amount.start
    for index in range(claim.message, len(record.talk)):
        doubts = record.meanings[index].plan.doubts
        if doubts and record.talk[index][0] == seat and any((index, doubt.start) > said_at for doubt in doubts):
            yield "an unread change"
    for index, place, resource in record.strays:
        if resource == name and index >= claim.message:
            yield "another quantity follows" if (index, place) > said_at else "another quantity precedes"
        elif resource is None and (index, place) > said_at:
            yield "a loose number follows"


def signs_in_the_deal(record: Record, seat: int, name: str) -> Iterator[str]:
    """In what the claim and its companions amount to. Some of these speak for the claim."""
    own, other, supply = record.claims[seat], record.claims[1 - seat], record.supply
    claim, bought, theirs = own[name], purchase(own), purchase(other)
    overdrawn, mention = clashes(own, other, supply), _mention(record, claim)
    holds = {
        "alone in its clause": mention is not None and mention.listed == 1,
        "three resources, never listed together": _is_heaped(record, own),
        "the partner has such three": _is_heaped(record, other),
        "one resource": len(bought) == 1,
        "the partner has no claim": not theirs,
        "a tiny purchase": 2 * sum(bought.values()) < min(10, max(supply.values())),
        "one unit": claim.units == 1 and supply[name] > _FEW,
        "the whole supply": claim.units == supply[name] > _FEW,
        "over the supply": claim.units > supply[name],
        "overdraws": name in overdrawn,
        "beside an overdraw": bool(overdrawn),
        "fills the supply": name in theirs and claim.units + theirs[name] == supply[name],
        "in the partner's words": record.talk[claim.message][0] != seat,
        "pieced together": len({own[resource].message for resource in bought}) > 1,
        "older than its companion": any(own[resource].message > claim.message for resource in bought),
        "haggling follows": sum(map(_haggles, record.meanings[claim.message + 1 :])) > 1,
        "revised": any(plan.shares[seat].get(name, claim.units) != claim.units for plan in record.proposals),
    }
    return (sign for sign, is_so in holds.items() if is_so)


def _may_be_one_run(record: Record, name: str, claim: Claim) -> bool:
    """Whether a small quantity is followed by a multiplier that was not applied."""
    amount, recipes = claim.amount, record.meanings[claim.message].recipes
    is_small = amount.kind == "units" and 0 < 2 * claim.units <= record.supply[name]
    if not is_small or any(recipe.needs.get(name, claim.units) < claim.units for recipe in recipes):
        return False
    return _MULTIPLIER.search(record.talk[claim.message][1], amount.end, amount.end + _REACH) is not None


def _haggles(meaning: Meaning) -> bool:
    acts = meaning.acts
    is_content = acts.answer in ("accept", "goodwill") and not acts.asks
    return bool(meaning.mentions or meaning.numbers or meaning.plan.doubts or acts.presses) and not is_content


def _is_heaped(record: Record, holding: Holding) -> bool:
    bought = [claim for claim in holding.values() if claim.units]
    mentions = (_mention(record, claim) for claim in bought)
    is_one_list = len({claim.message for claim in bought}) == 1 and all(not m or m.listed > 2 for m in mentions)
    return len(bought) > 2 and not is_one_list and max(record.supply.values()) > _FEW


def _mention(record: Record, claim: Claim) -> Mention | None:
    for mention in record.meanings[claim.message].mentions:
        if mention.amount.start == claim.amount.start:
            return mention
    return None
