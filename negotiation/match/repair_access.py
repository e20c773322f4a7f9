"""The match loop's side of the repairs' interface."""

from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy

from negotiation.agents import Question
from negotiation.game import SEATS, Action, Bid, Note, Observation, Plan
from negotiation.game.observations import ResultEvent
from negotiation.game.turns import Effect
from negotiation.match.in_play import Applied, Match, together
from negotiation.models import ChatMessage
from negotiation.repairs import REPAIRS, Talk
from negotiation.store.records import Entry
from negotiation.text import encodable


class SeatDesk:
    """A `negotiation.repairs.Desk`."""

    def __init__(self, match: Match, seat: int, applied: Applied, hook: str = "") -> None:
        self._match = match
        self._seat = seat
        self._applied = applied
        self._closing = hook == "after_round"
        # A note that came before the message under review would be a change to what the seat was asked.
        is_on_message = hook == "review" and match.state.views[seat]["phase"] == "talk"
        self._timing: Effect | None = "follow_message" if is_on_message else None

    @property
    def observation(self) -> Observation:
        state = self._match.state
        view = (state.closed[-1] if self._closing else state).views[self._seat]
        return view if self._applied.name in REPAIRS else deepcopy(view)

    @property
    def results(self) -> Sequence[ResultEvent]:
        game = self._match.game
        remembered = () if game.conditions.is_fresh(self._seat, game.fresh_seat) else self._match.state.closed
        return [deepcopy(result) for closed in remembered if (result := closed.views[self._seat]["previous"])]

    @property
    def names(self) -> tuple[str, str]:
        return self._match.game.agents[self._seat], self._match.game.agents[1 - self._seat]

    @property
    def partners_plans(self) -> Sequence[Plan]:
        theirs = (turn.move for turn in self._match.state.messages if turn.seat != self._seat)
        return [deepcopy(move.plan) for move in theirs if move.plan and not move.dropped]

    def tell(self, text: str, *, replace_history: bool = False, allow_plans: bool = False) -> None:
        effect: Effect | None = "replace_history" if replace_history else "allow_plans" if allow_plans else self._timing
        self._match.tell(Note(self._seat, encodable(text), self._applied.name, effect=effect))

    def tell_partner(self, text: str) -> None:
        self._match.tell(Note(1 - self._seat, encodable(text), self._applied.name, effect=self._timing))

    async def ask(self, question: Question | str) -> str:
        place = self._match.place(self._seat, self._applied.text, self._closing)
        asked = Question("other", question) if isinstance(question, str) else question
        return await self._match.seats[self._seat].answer(place, self.observation, asked)

    async def ask_again(self, action: Action, text: str) -> Action:
        held = self._match.seats[self._seat].as_reply(
            {name: value for name, value in action.items() if value or name != "plan"}
        )
        self._match.tell(Note(self._seat, encodable(text), self._applied.name, reply=held))
        move = await self._match.move(self._seat, self._applied.text)
        return action if move.forfeited else {**action, "bid": move.bid, "thinking": move.thinking}

    async def consult(self, messages: Sequence[ChatMessage], agent: str | None = None) -> str | None:
        specs = self._match.factory.manifest.agents
        agent = agent or next((name for name in self._match.game.pair if specs[name].chats), None)
        if agent is None:
            return None
        place = self._match.place(self._seat, self._applied.text, self._closing)
        return await self._match.consult(agent, messages, self._applied.text, place.round)


class RoundTable:
    """A `negotiation.repairs.Table`."""

    def __init__(self, match: Match, applied: Applied, talk: Callable[[Match], Awaitable[None]]) -> None:
        self.round = match.state.round
        self.turns = match.state.views[0]["turns_left"]
        self.seats = applied.seats
        self.discarded: tuple[tuple[Entry, ...], ...] = ()
        self._match = match
        self._applied = applied
        self._talk = talk
        self._branches: list[Match] = []

    async def converse(self, notes_and_turns: Sequence[tuple[str, int]]) -> Sequence[Talk]:
        self._branches = [self._match.branch(f"thread-{index}") for index, _ in enumerate(notes_and_turns, 1)]
        for branch, (text, turns) in zip(self._branches, notes_and_turns, strict=True):
            for seat in SEATS:
                branch.tell(Note(seat, text, self._applied.name, turns_left=max(1, min(turns, self.turns))))
        await together(map(self._talk, self._branches))
        return [branch.state.heard for branch in self._branches]

    def known_to(self, seat: int) -> Sequence[Talk]:
        return [branch.state.views[seat]["talk"] for branch in self._branches]

    @property
    def locks(self) -> Sequence[tuple[int, Bid] | None]:
        lasts = [branch.state.messages[-1] for branch in self._branches]
        return [None if turn.move.bid is None else (turn.seat, deepcopy(turn.move.bid)) for turn in lasts]

    async def ask(self, seat: int, question: Question) -> str:
        return await SeatDesk(self._match, seat, self._applied).ask(question)

    def adopt(self, index: int, note: str) -> None:
        chosen, before = self._branches[index], len(self._match.state.transcript)
        others = (branch.state.transcript[before:] for branch in self._branches if branch is not chosen)
        self.discarded = tuple(tuple(map(Entry.of, transcript)) for transcript in others)
        self._match.adopt(chosen)
        for seat in SEATS:
            self._match.tell(Note(seat, note, self._applied.name))
