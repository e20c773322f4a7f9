"""Put a recorded game through the env again, up to a point, with no agent and no call."""

from dataclasses import replace

from negotiation.envs import PLAYERS, NegotiationEnv
from negotiation.experiments.records import Entry, ForkOrigin, GameRecord, RoundRecord
from negotiation.game import SEATS


def replay_prefix(
    env: NegotiationEnv, original: GameRecord, origin: ForkOrigin, reword: str | None
) -> list[RoundRecord]:
    """Returns the whole rounds that were copied. `reword` replaces the text of the last message copied."""
    copied = original.rounds[: origin.round - 1]
    for played in copied:
        _feed(env, [*played.transcript, *played.afterword])
    transcript = original.rounds[origin.round - 1].transcript
    # Notes after the last message belong to the move that is about to be made afresh.
    ends = [0, *(index for index, entry in enumerate(transcript, 1) if entry.kind == "message")]
    entries = list(transcript[: ends[origin.messages]])
    if reword is not None:
        entries[-1] = replace(entries[-1], text=reword, plan=None, forfeited=False)
    if origin.at_bid and entries and entries[-1].bid is not None:
        # The lock is a bid too, so it is made afresh: its words stay, and both seats then bid.
        entries[-1] = replace(entries[-1], bid=None, thinking="")
        entries += [Entry("note", seat, "The talk is over.", source="fork", turns_left=0) for seat in SEATS]
    _feed(env, entries)
    return [replace(played, replayed=True) for played in copied]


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
