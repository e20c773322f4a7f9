from typing import Any

from negotiation.agents import Question
from negotiation.repairs.base import Desk, Repair, whole_number, words


class Summary(Repair):
    """Every k turns (`summary=k`, 4 by default), replaces the history with the seat's own summary."""

    @classmethod
    def prepare(cls, argument: str | None) -> Any:
        return whole_number(argument, default=4, least=1)

    def added_calls(self, moves: int) -> float:
        return moves / int(self.setting)

    async def before_move(self, desk: Desk) -> None:
        if sum(event["kind"] == "move" for event in desk.observation["events"]) < self.setting:
            return
        if summary := await desk.ask(Question("summary", words("summary_question"))):
            desk.tell(words("summary", summary=summary), replace_history=True)
