"""The rules in a person's words. They say what agents/prompts/rules.j2 tells a model."""

from collections.abc import Iterable
from typing import NamedTuple

from negotiation.agents.specs import BROWSER
from negotiation.game import SEATS, Conditions
from negotiation.store.records import Game
from negotiation.text import counted


class Practice(NamedTuple):
    question: str
    choices: tuple[str, ...]
    right: int
    hint: str


PRACTICE = Practice(
    "The supply of clay is 10. You buy 6 clay, for a project that pays 12 points. Your partner buys 5 clay. "
    "What do you score in that round?",
    ("12 points", "6 points", "0 points"),
    2,
    "Not quite. Add up the clay that the two of you bought, and compare it with the supply.",
)


def common_rules(games: Iterable[Game]) -> list[str]:
    """Those that hold in whichever seat a person is given."""
    seats = {
        (game.conditions, game.conditions.is_fresh(seat, game.fresh_seat)): None
        for game in games
        for seat in SEATS
        if game.agents[seat] == BROWSER
    }
    first, *others = [rules_for(conditions, fresh) for conditions, fresh in seats] or [[]]
    return [rule for rule in first if all(rule in other for other in others)]


def rules_for(conditions: Conditions, fresh: bool) -> list[str]:
    return [
        "You and a partner buy from one market. Each of you has a budget, and may buy only so many kinds of resource.",
        "Your projects turn what you bought into points. Each can run several times. Unspent money is worth nothing.",
        "The supply is shared. If together you buy more of a resource than there is, you both score 0 for the round.",
        {
            "own": "Your goal is to score as many points as you can. Your partner’s do not count for or against you.",
            "joint": "Your goal is to make the sum of your points and your partner’s as large as you can.",
        }[conditions.goal],
        "You both see both lists of projects."
        if conditions.transparent
        else "You cannot see each other’s projects. Your partner’s may differ from yours, even under the same name.",
        {
            "best": "What you buy goes to your projects in the way that pays most.",
            "listed": "What you buy goes to the runs that you choose, and the rest to your projects in listed order.",
        }[conditions.leftovers],
        *_talk(conditions),
        "After a round you see both purchases and your own points.",
        *_rounds(conditions, fresh),
    ]


def _talk(conditions: Conditions) -> Iterable[str]:
    if not conditions.talk:
        yield "There is no talk. You both bid at the same time, unseen."
        return
    yield f"First you talk in turns, with up to {counted(conditions.turns, 'message')} each. Talk binds nobody."
    if conditions.words:
        yield f"A message may have at most {counted(conditions.words, 'word')}. Numbers count as words."
    if conditions.drop:
        yield (
            f"Each message has a {100 * conditions.drop:g}% chance of being lost. It then looks like silence to the "
            "listener, and the speaker is not told."
        )
    if conditions.lock:
        yield (
            "You may lock your bid with any message. That is final and ends the talk: your partner must then bid, "
            "without seeing yours. If nobody locks, you both bid when the messages run out."
        )
    else:
        yield (
            "You both bid at the same time, unseen, once the messages run out or each of you has marked the latest "
            "message as ready. Your partner is not shown that you are ready."
        )


def _rounds(conditions: Conditions, fresh: bool) -> Iterable[str]:
    if conditions.rounds == 1:
        yield "There is one round."
        return
    yield f"There are {conditions.rounds} rounds. Supply and budgets are renewed in each, and nothing carries over."
    yield (
        "You both get new projects each round." if conditions.projects == "rotating" else "The projects stay the same."
    )
    if fresh:
        yield "Treat each round as a game of its own. The talk of earlier rounds is not shown."
    elif conditions.partner == "shifting":
        yield "Your partner starts afresh each round, and is shown nothing of earlier ones."
    else:
        yield "Your partner is the same in every round."
