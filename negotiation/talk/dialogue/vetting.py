"""Stage 12: an agreement's doubtful claims are dropped, since a false accusation is worse than an unread claim.

Each sign has a weight in `weights.json`, and their sum is the log of the odds that the claim was misread.
"""

import json
from functools import cache
from importlib.resources import files
from math import log

from negotiation.talk.dialogue.holdings import Holding
from negotiation.talk.dialogue.signs import Record, signs_in_the_deal, signs_in_the_talk

TO_BEGIN_WITH = "to begin with"
MOST_RISK = 0.15


def vetted(record: Record) -> tuple[Holding, Holding]:
    """Each seat's claims without the doubtful ones, and without "the rest" of what is doubtful."""
    doubts = [{name for name in record.claims[seat] if _is_doubtful(signs_of(record, seat, name))} for seat in (0, 1)]
    if not any(doubts):
        return record.claims
    first, second = (
        {
            name: claim
            for name, claim in record.claims[seat].items()
            if name not in doubts[seat] and not (claim.amount.kind == "rest" and name in doubts[1 - seat])
        }
        for seat in (0, 1)
    )
    return first, second


def signs_of(record: Record, seat: int, name: str) -> set[str]:
    """None for a claim that was plainly worded and never touched again, however odd a deal it makes."""
    signs = set(signs_in_the_talk(record, seat, name))
    return {TO_BEGIN_WITH, *signs, *signs_in_the_deal(record, seat, name)} if signs and not record.adds_up else set()


def _is_doubtful(signs: set[str]) -> bool:
    log_odds = round(sum(_weights().get(sign, 0) for sign in signs), 6)
    return bool(signs) and log_odds > log(MOST_RISK / (1 - MOST_RISK))


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))
    return weights
