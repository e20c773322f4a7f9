"""Put a recorded game through the env again, up to a point, with no agent and no call."""

from dataclasses import replace
from itertools import takewhile

from negotiation.envs import PLAYERS, NegotiationEnv
from negotiation.game import SEATS
from negotiation.game.observations import FORK
from negotiation.store.records import Entry, ForkOrigin, GameRecord, RoundRecord


def replay_prefix(
    env: NegotiationEnv, original: GameRecord, origin: ForkOrigin, reword: str | None
) -> list[RoundRecord]:
    """Returns the whole rounds that were copied. `reword` replaces the text of the last message copied.

    Each copied message is dropped or heard as it was on record, whatever the env's seed. A reworded one is heard.
    """
    copied = original.rounds[: origin.round - 1]
    for played in copied:
        _feed(env, [*played.transcript, *played.afterword])
    _feed(env, _until(original.rounds[origin.round - 1].transcript, origin, reword))
    return [replace(played, replayed=True) for played in copied]


def _until(transcript: tuple[Entry, ...], origin: ForkOrigin, reword: str | None) -> list[Entry]:
    """What is copied of the round in which the fork lies."""
    if not origin.messages:
        return []
    ends = [0, *(index for index, entry in enumerate(transcript, 1) if entry.kind == "message")]
    begin, end = ends[origin.messages - 1], ends[origin.messages]
    *lead_up, last = transcript[begin:end]
    closing = _closing_notes(transcript[:end], transcript[end:])
    if reword is not None:
        closing = [entry for entry in closing if entry.effect != "follow_message"]
        last = replace(last, text=reword, plan=None, forfeited=False, dropped=False, said="")
    if origin.at_bid and last.bid is not None:
        # The lock is a bid too, so it is made afresh: its words stay, and all that shows what it was goes.
        lead_up = [entry for entry in lead_up if entry.kind != "retry"]
        last = replace(last, bid=None, thinking="")
        closing += [Entry("note", seat, "The talk is over.", source=FORK, turns_left=0) for seat in SEATS]
    return [*transcript[:begin], *lead_up, last, *closing]


def _closing_notes(before: tuple[Entry, ...], after: tuple[Entry, ...]) -> list[Entry]:
    """The notes on the last message, and those that ended the talk: a thread's adoption, or an earlier fork's cut.

    No hook would give these again. All other notes belong to the move that is about to be made afresh.
    """
    hosts = {entry.source for entry in before if entry.turns_left is not None} | {FORK}
    notes = takewhile(lambda entry: entry.kind == "note", after)
    return list(takewhile(lambda entry: entry.source in hosts or entry.effect == "follow_message", notes))


def _feed(env: NegotiationEnv, entries: list[Entry]) -> None:
    moves = {}
    for entry in entries:
        if entry.kind in ("note", "retry"):
            env.tell(entry.as_note())
            continue
        moves[PLAYERS[entry.seat]] = entry.as_move()
        if len(moves) == len(env.game.movers):
            env.step(moves)
            moves = {}
