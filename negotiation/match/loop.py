"""The match loop: one game through the PettingZoo env, with the repairs' hooks around each move."""

from dataclasses import fields, replace
from functools import partial

from negotiation.envs import NegotiationEnv
from negotiation.game import SEATS, Move, Note
from negotiation.match.factory import Factory
from negotiation.match.in_play import Applied, Match, Watcher, together
from negotiation.match.repair_access import RoundTable
from negotiation.match.repair_hooks import guarded, review, run_hook
from negotiation.match.replay import replay_prefix
from negotiation.match.session import Failed, Session
from negotiation.store.records import Entry, Game, GameRecord, RoundRecord


async def play_game(game: Game, factory: Factory, session: Session, watch: Watcher | None = None) -> GameRecord:
    """Play to the end, or to a failure that is the game's own. Suspended passes through."""
    setup = factory.manifest.setup(game)
    match = Match(NegotiationEnv(lambda _: setup), game, factory, session, watch=watch)
    match.env.reset()
    match.show()
    rounds: list[RoundRecord] = []
    error = refusal = None
    try:
        if game.fork:
            rounds += await _replay(match)
        while len(rounds) < game.last_round:
            rounds.append(await _play_round(match, skip=len(rounds[-1].afterword) if rounds else 0))
    except Failed as cause:
        error, refusal = str(cause), cause.refusal
    return GameRecord(
        **{field.name: getattr(game, field.name) for field in fields(Game)},
        rounds=tuple(rounds),
        error=error,
        refusal=refusal,
    )


async def _play_round(match: Match, skip: int) -> RoundRecord:
    """`skip` counts the opening notes that are already on record as the round before's afterword."""
    number, scenario = match.state.round, match.state.scenario
    discarded: tuple[tuple[Entry, ...], ...] = ()
    for applied in match.repairs:
        if applied.seats and match.game.conditions.talk and not match.state.views[0]["talk"]:
            table = RoundTable(match, applied, _talk)
            await guarded(applied, partial(applied.repair.before_talk, table))
            discarded += table.discarded
    while len(match.state.closed) < number:
        await _step(match)
    # Where an ending stops short of the game's end, nobody would read what the repairs say after it.
    is_cut_short = number == match.game.last_round and bool(match.game.fork and match.game.fork.purpose)
    afterword = () if is_cut_short else await _after_round(match, match.repairs)
    closed = match.state.closed[-1]
    transcript = map(Entry.of, closed.transcript[skip:])
    return RoundRecord.of(number, scenario, transcript, closed.result, afterword=afterword, discarded=discarded)


async def _talk(match: Match) -> None:
    while any(view["phase"] == "talk" for view in match.state.views):
        await _step(match)


async def _step(match: Match) -> None:
    movers = match.state.movers
    if len(movers) == 1:
        moves = [await _move(match, movers[0])]
    else:
        # Each bidder works on a copy, so that the transcript does not depend on which of them answers first.
        branches = [match.branch() for _ in movers]
        moves = await together(map(_move, branches, movers))
        for item in [item for branch in branches for item in branch.state.transcript[len(match.state.transcript) :]]:
            assert isinstance(item, Note)
            match.env.tell(item)
    match.play(dict(zip(movers, moves, strict=True)))


async def _move(match: Match, seat: int) -> Move:
    repairs = [applied for applied in match.repairs if seat in applied.seats]
    for applied in repairs:
        await run_hook(match, seat, applied, "before_move")
    move = await match.move(seat, "move")
    for applied in [] if move.forfeited else repairs:
        move = await review(match, seat, applied, move)
    return move


async def _after_round(match: Match, repairs: list[Applied]) -> tuple[Entry, ...]:
    for applied in repairs:
        for seat in applied.seats:
            await run_hook(match, seat, applied, "after_round")
    for seat in SEATS:
        if match.game.conditions.is_fresh(seat, match.game.fresh_seat):
            match.reseat(seat)
    match.show()
    return tuple(map(Entry.of, match.state.transcript))


async def _replay(match: Match) -> list[RoundRecord]:
    """Bring the env to a fork's point. A repair that the fork adds may still have its say on the round just ended."""
    forks, origin = match.factory.manifest.forks, match.game.fork
    assert origin is not None
    original = match.factory.manifest.originals[origin.game_id]
    reword = forks.change.reword if forks and origin.arm == "changed" else None
    rounds = replay_prefix(match.env, original, origin, reword)
    if rounds and origin.messages == 0:
        added = [applied for applied in match.repairs if applied.text not in original.repairs]
        rounds[-1] = replace(rounds[-1], afterword=await _after_round(match, added))
    return rounds
