"""What repairs that speak just before the bid have in common."""

from abc import ABC, abstractmethod

from negotiation.game import Action
from negotiation.repairs.base import Desk, Repair, Talk, talk_with, words


class Briefing(Repair, ABC):
    """A bid locked during talk gives no warning, so it is held back until the seat has seen the briefing."""

    extra_calls = 1

    @abstractmethod
    async def brief(self, desk: Desk, talk: Talk) -> str: ...

    async def before_move(self, desk: Desk) -> None:
        view = desk.observation
        if view["phase"] == "bid" and view["talk"] and (text := await self.brief(desk, view["talk"])):
            desk.tell(text)

    async def review(self, desk: Desk, action: Action) -> Action:
        locking = desk.observation["phase"] == "talk" and action.get("bid") is not None
        if locking and (text := await self.brief(desk, talk_with(desk, action))):
            return await desk.ask_again(action, words("held", text=text))
        return action
