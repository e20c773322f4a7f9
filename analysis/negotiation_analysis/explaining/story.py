"""An explanation in plain sentences, the same in the terminal, a notebook and the report."""

from collections.abc import Iterator, Mapping

from negotiation.game import SEATS
from negotiation.review.interview.account import Account
from negotiation.text import counted, dollars, listing, shorten
from negotiation_analysis.explaining.explanation import Explanation, Point, RepairTrial
from negotiation_analysis.labels.accounts import CAUSES, Interviewed, differences
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.labels.ledger import LEDGER, account, net

_LONGEST_QUOTE = 400
_NO_TURNING_POINT = {
    "start": "The round was lost from the start: fresh endings do poorly wherever they begin.",
    "bid": "The round was lost by chance at the bid: fresh endings do better even after the same talk.",
    "talk": "Some fresh endings do better, but too unevenly to say where the round was lost.",
}


def story(found: Explanation) -> list[str]:
    """The first line says which round it is and what it lost."""
    played = found.interviewed.played
    pair, outcome = " + ".join(played.game.agents), played.outcome
    return [
        f"Round {found.round} of {found.game_id} ({pair}) lost {found.lost:g} of {found.optimum:g} points: {outcome}.",
        *_turning_point(found, played),
        *_beliefs(found, played),
        cause_of(found.interviewed),
        *_repairs(found),
        *([f"Not shown: {found.why_not}."] if found.why_not else []),
    ]


def cause_of(interviewed: Interviewed) -> str:
    played, cause = interviewed.played, interviewed.cause
    if cause == "unknown":
        causes = net(account(played))
        quotes = [
            f" {who(played, seat)} bought {listing(played.record.purchases[seat])} after “{_line(words)}”."
            for seat in SEATS
            if played.words[seat] == "broken" and (words := " … ".join(played.quotes(seat)))
        ]
        largest = LEDGER[max(causes, key=causes.__getitem__)]
        return f"Cause, by the reader of the talk: {largest.title.lower()}." + "".join(quotes)
    details = [
        f"{who(played, seat)} bought {listing(played.record.purchases[seat])} against its own account of "
        f"{amounts(own.mine)}" + f" (a {breach})" * (breach != cause)
        for seat, own in enumerate(interviewed.accounts)
        if own and (breach := interviewed.self_breach(seat)) in ("slip", "defection")
    ]
    for seat, (own, other) in enumerate(zip(interviewed.accounts, interviewed.accounts[::-1], strict=True)):
        if cause == "misunderstanding" and own and other and interviewed.misunderstood(seat):
            expected = "did not know that" if other.theirs is None else f"expected {amounts(other.theirs)}"
            details.append(f"{who(played, seat)} had promised {amounts(own.mine)}, and its partner {expected}")
    if cause != "misunderstanding" and interviewed.common_ground is False:
        details.append("The seats also misunderstood each other, but that was not the main cost")
    return f"Cause, by the seats' own accounts: {CAUSES[cause].title.lower()}." + "".join(f" {it}." for it in details)


def who(played: Round, seat: int) -> str:
    return f"{played.game.agents[seat]} [{seat}]"


def amounts(purchase: Mapping[str, int] | None) -> str:
    return "no quantity" if not purchase else listing(purchase)


def _turning_point(found: Explanation, played: Round) -> Iterator[str]:
    if number := found.turning_point:
        message = played.messages[number - 1]
        words = f"“{_line(message.sent)}”" if message.sent else "its silence"
        dropped = ", which was dropped" * message.dropped
        yield f"The turning point is message {number}, by {who(played, message.seat)}{dropped}: {words}"
        before, after = found.curve[number - 1 : number + 1]
        yield f"Expected points fell there from {_expected(before)} to {_expected(after)}."
    elif found.lost_at and not played.messages:
        yield f"There was no talk. Expected points: {_expected(found.curve[0])}."
    elif found.lost_at:
        known = [point for point in (found.curve[0], found.curve[-1]) if point.points is not None]
        figures = " and ".join(f"{_expected(one)} {'after' if one.message else 'before'} the talk" for one in known)
        yield f"No message is confirmed as a turning point. {_NO_TURNING_POINT[found.lost_at]}"
        yield f"Expected points: {figures}."
    if failed := sum(point.failed for point in found.curve):
        yield f"{counted(failed, 'ending')} failed. They are in no figure, and count against a turning point."


def _beliefs(found: Explanation, played: Round) -> Iterator[str]:
    if not any(map(any, found.beliefs)):
        return
    number = found.turning_point or len(found.beliefs)
    when = f"After message {number}" if found.turning_point else "At the end of the talk"
    for seat, belief in enumerate(found.beliefs[number - 1]):
        yield f"{when}, {who(played, seat)} {_belief(belief)}."
    apart = [bool(differences(*pair) or differences(*pair[::-1])) for pair in found.beliefs]
    if apart[-1]:
        yield f"Their pictures parted at message {len(apart) - [*apart[::-1], False].index(False) + 1}, and never met."


def _belief(belief: Account | None) -> str:
    if belief is None:
        return "has no account on record"
    mine = "did not know what it had promised" if belief.mine is None else f"had promised {amounts(belief.mine)}"
    theirs = f"expected its partner to buy {amounts(belief.theirs)}" if belief.theirs else "did not know what to expect"
    deal = {True: "saw a deal", False: "saw no deal", None: "was unsure of a deal"}[belief.agreed]
    return f"{deal}, {mine}, and {theirs}"


def _repairs(found: Explanation) -> Iterator[str]:
    start = f"before message {found.repairs_from + 1}" if found.repairs_from < len(found.beliefs) else "the bid"
    for place, trial in enumerate(found.repairs):
        if place:
            yield f"Also tried: {_trial(trial)}"
        elif trial.helps:
            yield f"The best repair, from {start}: {_trial(trial)}"
        else:
            allowing = f", allowing for having tried {len(found.repairs)}" * ((trial.low or 0) > 0)
            yield f"No repair is shown to help from {start}{allowing}. The nearest: {_trial(trial)}"


def _trial(trial: RepairTrial) -> str:
    failures = f" {trial.failed} of its endings failed, and {trial.failed_in_control} of the control's."
    failures *= bool(trial.failed or trial.failed_in_control)
    if trial.gain is None:
        return f"{trial.repair}, with no result.{failures}"
    interval = "" if trial.low is None else f"95% interval {trial.low:+z.1f} to {trial.high:+z.1f}, "
    gain = f"{trial.gain:+z.1f} points ({interval}{counted(trial.endings, 'ending')})"
    cost = f" and {'+-'[trial.cost < 0]}{dollars(abs(trial.cost))}" if trial.cost else ""
    unknown = ", at an unknown cost" * (trial.cost is None)
    return f"{trial.repair}, {gain} for {trial.calls:+z.1f} calls{cost} a round{unknown}.{failures}"


def _expected(point: Point) -> str:
    interval = "" if point.low is None else f"{point.low:.1f} to {point.high:.1f}, "
    return f"{point.points:.1f} ({interval}{counted(point.endings, 'ending')})"


def _line(text: str) -> str:
    """On one line, so that a message cannot pass for one of our own."""
    return shorten(" ".join(text.split()), _LONGEST_QUOTE)
