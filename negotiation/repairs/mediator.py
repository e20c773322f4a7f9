from collections.abc import Sequence
from typing import Any

from negotiation.game.observations import shared_previous
from negotiation.repairs.base import Desk, Talk, words
from negotiation.repairs.briefing import Briefing
from negotiation.talk import read_talk


class Mediator(Briefing):
    """A third model turns the public talk into one explicit statement for both.

    With no model named and none in the game, the offline reader writes the statement. Where messages may be dropped,
    each seat's statement is of the talk as that seat knows it, since a shared one would show what was lost.
    """

    extra_calls = 2

    @classmethod
    def prepare(cls, argument: str | None) -> Any:
        return argument

    def consults(self) -> Sequence[str]:
        return [self.setting] if self.setting else []

    async def brief(self, desk: Desk, talk: Talk) -> str:
        view = desk.observation
        previous = shared_previous(view)
        task = words("mediator_task", supply=view["supply"], talk=talk, previous=previous)
        statement = await desk.consult([{"role": "user", "content": task}], self.setting)
        if statement is None:
            statement = words("mediator_offline", reading=read_talk(talk, view["supply"], previous))
        return (
            words("mediator", statement=statement, seat=view["seat"], drop=view["rules"]["drop"]) if statement else ""
        )
