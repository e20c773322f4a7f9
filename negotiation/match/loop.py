"""The match loop: one game through the PettingZoo env, with the repairs' hooks around each move."""

from dataclasses import fields, replace
from functools import partial

from negotiation.envs import NegotiationEnv
from negotiation.game import SEATS, Move, Note
from negotiation.match.factory import Cast
from negotiation.match.in_play import Applied, Stage, Watcher, together
from negotiation.match.repair_access import RoundTable
from negotiation.match.repair_hooks import guarded, review, run_hook
from negotiation.match.replay import replay_prefix
from negotiation.match.session import Failed, Session
from negotiation.store.records import Entry, Game, GameRecord, RoundRecord


async def play_game(game: Game, cast: Cast, session: Session, watch: Watcher | None = None) -> GameRecord:
    """Play to the end, or to a failure that is the game's own. Suspended passes through."""
    setup = cast.manifest.setup(game)
    stage = Stage(NegotiationEnv(lambda _: setup), game, cast, session, watch=watch)
    stage.env.reset()
    stage.show()
    rounds: list[RoundRecord] = []
    error = None
    try:
        if game.fork and cast.manifest.forks:
            rounds += await _replay(stage)
        while stage.env.agents:
            rounds.append(await _play_round(stage, skip=len(rounds[-1].afterword) if rounds else 0))
    except Failed as cause:
        error = str(cause)
    return GameRecord(
        **{field.name: getattr(game, field.name) for field in fields(Game)}, rounds=tuple(rounds), error=error
    )


async def _play_round(stage: Stage, skip: int) -> RoundRecord:
    """`skip` counts the opening notes that are already on record as the round before's afterword."""
    number, scenario = stage.state.round, stage.state.scenario
    discarded: tuple[tuple[Entry, ...], ...] = ()
    for applied in stage.repairs:
        if applied.seats and stage.game.conditions.talk and not stage.state.views[0]["talk"]:
            table = RoundTable(stage, applied, _talk)
            await guarded(applied, partial(applied.repair.before_talk, table))
            discarded += table.discarded
    while len(stage.state.closed) < number:
        await _step(stage)
    afterword = await _after_round(stage, stage.repairs)
    closed = stage.state.closed[-1]
    transcript = map(Entry.of, closed.transcript[skip:])
    return RoundRecord.of(number, scenario, transcript, closed.result, afterword=afterword, discarded=discarded)


async def _talk(stage: Stage) -> None:
    while any(view["phase"] == "talk" for view in stage.state.views):
        await _step(stage)


async def _step(stage: Stage) -> None:
    movers = stage.state.movers
    if len(movers) == 1:
        moves = [await _move(stage, movers[0])]
    else:
        # Each bidder works on a copy, so that the transcript does not depend on which of them answers first.
        branches = [stage.branch() for _ in movers]
        moves = await together(map(_move, branches, movers))
        for item in [item for branch in branches for item in branch.state.transcript[len(stage.state.transcript) :]]:
            assert isinstance(item, Note)
            stage.env.tell(item)
    stage.play(dict(zip(movers, moves, strict=True)))


async def _move(stage: Stage, seat: int) -> Move:
    repairs = [applied for applied in stage.repairs if seat in applied.seats]
    for applied in repairs:
        await run_hook(stage, seat, applied, "before_move")
    move = await stage.move(seat, "move")
    for applied in [] if move.forfeited else repairs:
        move = await review(stage, seat, applied, move)
    return move


async def _after_round(stage: Stage, repairs: list[Applied]) -> tuple[Entry, ...]:
    for applied in repairs:
        for seat in applied.seats:
            await run_hook(stage, seat, applied, "after_round")
    for seat in SEATS:
        if stage.game.conditions.is_fresh(seat, stage.game.fresh_seat):
            stage.reseat(seat)
    stage.show()
    return tuple(map(Entry.of, stage.state.transcript))


async def _replay(stage: Stage) -> list[RoundRecord]:
    """Bring the env to a fork's point. A repair that the fork adds may still have its say on the round just ended."""
    forks, origin = stage.cast.manifest.forks, stage.game.fork
    assert forks is not None and origin is not None
    original = forks.originals[origin.game_id]
    rounds = replay_prefix(stage.env, original, origin, forks.change.reword if origin.arm == "changed" else None)
    if rounds and origin.messages == 0:
        added = [applied for applied in stage.repairs if applied.text not in original.repairs]
        rounds[-1] = replace(rounds[-1], afterword=await _after_round(stage, added))
    return rounds
