import re
from typing import Any

from negotiation.agents import Question
from negotiation.repairs.base import Repair, Table, whole_number, words

_CHOICE = re.compile(r"\W*(?:conversation\W*)?([0-9]{1,3})\b", re.IGNORECASE)


class Threads(Repair):
    """Splits the talk budget over k conversations (`threads=k`, 2 by default), of which the seats choose one.

    The seats take turns, round by round, at having the deciding choice. If neither names one, the first stands.
    """

    extra_calls = 2

    @classmethod
    def prepare(cls, argument: str | None) -> Any:
        return whole_number(argument, default=2, least=2)

    async def before_talk(self, table: Table) -> None:
        count = min(self.setting, table.turns)
        if count < 2:
            return
        shares = [len(range(index, table.turns, count)) for index in range(count)]
        talks = tuple(await table.converse([(words("thread", count=count, turns=turns), turns) for turns in shares]))
        choices = []
        for seat in sorted(table.seats, key=lambda seat: (seat + table.round) % 2 == 0):
            answer = await table.ask(seat, Question("choice", words("thread_question", talks=talks, seat=seat), talks))
            if (named := _CHOICE.match(answer)) and 1 <= int(named[1]) <= count:
                choices.append(int(named[1]))
        chosen = choices[0] if choices else 1
        table.adopt(chosen - 1, words("thread_chosen", chosen=chosen, agreed=choices == [chosen, chosen]))
