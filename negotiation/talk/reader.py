"""`read_talk`: reads each message alone, then follows the dialogue through them."""

from collections.abc import Mapping, Sequence

from negotiation.errors import BadInput
from negotiation.talk.dialogue import Dialogue, Holding, Seat, units
from negotiation.talk.meaning import Meaning
from negotiation.talk.message import read_message
from negotiation.talk.records import Evidence, Reading, Recipe


def read_talk(
    talk: Sequence[tuple[int, str]],
    supply: Mapping[str, int],
    previous: Sequence[Mapping[str, int]] | None = None,
    *,
    locked: bool = False,
) -> Reading:
    """Read one round of English talk, with no model and no network.

    Args:
        talk: The round's messages in order, each a seat (0 or 1) and its text.
        supply: The units of each resource. Its keys are the names that the reader looks for.
        previous: What seat 0 and seat 1 bought in the round before, if both remember it.
        locked: The last message locked a bid, so an agreement reached before it stands whatever it says.

    Raises:
        BadInput: If a seat is not 0 or 1, or a text is not a string. No text, however odd, is an error.
    """
    for number, (seat, text) in enumerate(talk):
        if seat not in (0, 1) or not isinstance(text, str):
            raise BadInput(f"Message {number} of the talk must be a seat, 0 or 1, and a text.")
    dialogue, meanings = follow(talk, supply, previous, locked=locked)
    return reading_of(dialogue, meanings, [seat.claims for seat in dialogue.seats])


def follow(
    talk: Sequence[tuple[int, str]],
    supply: Mapping[str, int],
    previous: Sequence[Mapping[str, int]] | None,
    *,
    locked: bool,
) -> tuple[Dialogue, list[Meaning]]:
    """The state in which the talk leaves the seats, and what each message meant."""
    resources, dialogue, meanings = tuple(supply), Dialogue(supply, previous), []
    for index, (speaker, text) in enumerate(talk):
        meaning = read_message(text, speaker, resources, dialogue.menu is not None)
        meanings.append(meaning)
        dialogue.seats[speaker].recipes += meaning.recipes
        dialogue.hear(index, speaker, meaning, locks=locked and index == len(talk) - 1)
    return dialogue, meanings


def reading_of(dialogue: Dialogue, meanings: Sequence[Meaning], claims: Sequence[Holding]) -> Reading:
    (first, second), agreed = claims, dialogue.agreed
    return Reading(
        claims=(units(first), units(second)),
        agreed=agreed,
        tactics=tuple(meaning.tactics for meaning in meanings),
        ceilings=(_ceilings(first), _ceilings(second)),
        evidence=tuple(
            Evidence(seat, resource, claim.message, claim.amount.start, claim.amount.end)
            for seat, holding in enumerate(claims)
            for resource, claim in holding.items()
        ),
        proposals=tuple(dialogue.proposals),
        standing=dialogue.standing,
        accepted_at=dialogue.accepted_at if agreed else None,
        recipes=(_recipes(dialogue.seats[0]), _recipes(dialogue.seats[1])),
        foreign=tuple(meaning.foreign for meaning in meanings),
    )


def _ceilings(holding: Holding) -> frozenset[str]:
    return frozenset(resource for resource, claim in holding.items() if claim.ceiling)


def _recipes(seat: Seat) -> tuple[Recipe, ...]:
    """The last word on each project. These are copies, since the originals live in the cache."""
    if not seat.recipes:
        return ()
    latest = {recipe.name or (tuple(recipe.needs.items()), recipe.reward): recipe for recipe in seat.recipes}
    return tuple(Recipe(recipe.name, dict(recipe.needs), recipe.reward) for recipe in latest.values())
