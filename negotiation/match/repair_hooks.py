"""Run a repair's hooks. A user's repair might not do the same twice, so what it does is journalled."""

from collections.abc import Awaitable, Callable
from copy import deepcopy
from typing import Any

from negotiation import limits
from negotiation.game import Action, Move, Note, Unusable, read_move
from negotiation.match.foreign import describe
from negotiation.match.in_play import Applied, Match
from negotiation.match.repair_access import SeatDesk
from negotiation.match.seats import as_json
from negotiation.match.session import Decision, Failed, Suspended
from negotiation.repairs import REPAIRS, Repair
from negotiation.text import shorten


async def run_hook(match: Match, seat: int, applied: Applied, hook: str, *arguments: object) -> Any:
    method, closing = getattr(applied.repair, hook), hook == "after_round"
    if applied.name in REPAIRS or getattr(type(applied.repair), hook) is getattr(Repair, hook):
        return await method(SeatDesk(match, seat, applied, hook), *arguments)

    async def effects() -> Decision:
        branch = match.branch()
        desk = SeatDesk(branch, seat, applied, hook)
        returned = await guarded(applied, lambda: method(desk, *deepcopy(arguments)))
        notes = branch.state.transcript[len(match.state.transcript) :] + branch.waiting[len(match.waiting) :]
        return Decision(as_json({"notes": notes, "returned": returned}), cost=0.0)

    done = await match.session.decide(
        match.session.key(*match.place(seat, f"{applied.text}/{hook}", closing)), "", effects
    )
    if not isinstance(done, dict):
        raise Failed(f"repair {applied.name}: it produced {done}")
    for note in done["notes"]:
        match.tell(Note(*note))
    return done["returned"]


async def review(match: Match, seat: int, applied: Applied, move: Move) -> Move:
    """The move as the repair leaves it, which must still be legal."""
    action: Action = {"thinking": move.thinking, "speech": move.speech, "bid": move.bid, "plan": move.plan}
    view, menu = match.state.views[seat], match.state.scenario.menus[seat]
    lock = view["rules"]["lock"]
    if not lock and view["phase"] == "talk":
        action["ready"] = move.ready
    reviewed = await run_hook(match, seat, applied, "review", action)
    if reviewed == action:
        return move
    if applied.name in REPAIRS:
        return Move(**reviewed | {"speech": shorten(reviewed["speech"], limits.MESSAGE_CHARACTERS)})
    try:
        # `words` limits what a seat says, and not what a repair adds to it.
        checked = read_move(reviewed, menu, must_bid=view["phase"] == "bid", plans=view["plans"], lock=lock)
    except Unusable as reason:
        raise Failed(f"repair {applied.name}: review() returned an illegal action: {reason}") from None
    # Reading a plan drops the number that the referee gave it.
    return checked._replace(plan=move.plan) if reviewed.get("plan") == move.plan else checked


async def guarded(applied: Applied, hook: Callable[[], Awaitable[Any]]) -> Any:
    try:
        return await hook()
    except (Failed, Suspended):
        raise
    except Exception as error:
        raise Failed(f"repair {applied.name}: {describe(error)}") from None
