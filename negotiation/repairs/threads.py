import re
from typing import Any

from negotiation.agents import Question
from negotiation.repairs.base import Repair, Table, whole_number, words

_NUMBER = re.compile(r"\b[0-9]{1,3}\b")
_LEADING = re.compile(r"\W*(?:conversation\W*)?([0-9]{1,3})\b", re.IGNORECASE)
_ATTEMPTS = 2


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
        await table.converse([(words("thread", count=count, turns=turns), turns) for turns in shares])
        choices = []
        for seat in sorted(table.seats, key=lambda seat: (seat + table.round) % 2 == 0):
            talks = tuple(table.known_to(seat))
            for attempt in range(_ATTEMPTS):
                text = words("thread_question", talks=talks, locks=table.locks, seat=seat, again=attempt)
                if choice := _choice(await table.ask(seat, Question("choice", text, talks)), count):
                    choices.append(choice)
                    break
        chosen = choices[0] if choices else 1
        table.adopt(chosen - 1, words("thread_chosen", chosen=chosen, choices=choices))


def _choice(answer: str, count: int) -> int | None:
    """The number that the answer begins with, or the only conversation's number in it."""
    numbers = [leading[1]] if (leading := _LEADING.match(answer)) else _NUMBER.findall(answer)
    named = {int(number) for number in numbers if 1 <= int(number) <= count}
    return named.pop() if len(named) == 1 else None
