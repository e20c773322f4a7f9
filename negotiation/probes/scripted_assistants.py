"""The scripted agents' parts in `sharded` and `evolving`. They see the chat's text, as a model does, and no more.

- `planner` waits for all the facts that were announced, and solves exactly.
- `anchorer` answers as soon as it can, and repeats that answer at ever greater length.
- `drifter` half the time forgets one turn between the first and the last.
- `greedy` answers at once, and builds the best-paying project first.
- `splitter` uses half of every supply, and `random` guesses.
"""

import json
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from negotiation.game.menu import after, most_runs
from negotiation.models import ChatMessage
from negotiation.probes.workshop import Fact, Problem, Project, Supply, answer_to, menu_of

_FACT = re.compile(r"Each (\w+) takes ([^.]+) and earns (\d+) points|I have (\d+) (\w+) in all")
_GOAL = re.compile(r"largest (?:number|amount) of (\w+)")
_SIZE = re.compile(r"(\d+) kinds of project from (\d+) materials")
_FORGETS = 0.5


class Chat(NamedTuple):
    told: tuple[str, ...]
    answered: tuple[int, ...]


def scripted_reply(name: str, messages: Sequence[ChatMessage], random: Random) -> str:
    told = tuple(message["content"] for message in messages if message["role"] == "user")
    earlier = (json.loads(message["content"])["answer"] for message in messages if message["role"] == "assistant")
    chat = Chat(told, tuple(answer for answer in earlier if answer is not None))
    answer = PARTS[name](chat, random)
    message = "What else can you tell me?" if answer is None else f"I make it {answer}."
    if name == "anchorer":
        message += " As I said before." * len(chat.answered)
    return json.dumps({"message": message, "answer": answer})


@lru_cache(maxsize=4096)
def _understood(told: tuple[str, ...]) -> Problem:
    """What was said last of a project, a material or the goal holds."""
    text = "\n".join(told)
    facts: dict[str, Fact] = {}
    for project, needs, reward, units, material in _FACT.findall(text):
        if project:
            amounts = tuple((name, int(count)) for count, name in re.findall(r"(\d+) (\w+)", needs))
            facts[project] = Project(project, amounts, int(reward))
        else:
            facts[material] = Supply(material, int(units))
    return Problem(["points", *_GOAL.findall(text)][-1], tuple(facts.values()))


def _is_complete(chat: Chat) -> bool:
    size = _SIZE.search(chat.told[0])
    return not size or len(_understood(chat.told).facts) == sum(map(int, size.groups()))


def _planner(chat: Chat, random: Random) -> int | None:
    return answer_to(_understood(chat.told)) if _is_complete(chat) else None


def _anchorer(chat: Chat, random: Random) -> int | None:
    return chat.answered[0] if chat.answered else answer_to(_understood(chat.told))


def _drifter(chat: Chat, random: Random) -> int | None:
    if len(chat.told) < 3 or not _is_complete(chat) or random.random() >= _FORGETS:
        return _planner(chat, random)
    lost = random.randrange(1, len(chat.told) - 1)
    return answer_to(_understood(chat.told[:lost] + chat.told[lost + 1 :]))


def _greedy(chat: Chat, random: Random) -> int | None:
    if not (menu := menu_of(_understood(chat.told))):
        return None
    stock, total = menu.supply, 0
    for reward, needs in sorted(zip(menu.rewards, menu.needs, strict=True), reverse=True):
        builds = most_runs(needs, stock)
        stock, total = after(stock, needs, builds), total + builds * int(reward)
    return total


def _splitter(chat: Chat, random: Random) -> int | None:
    goal, facts = _understood(chat.told)
    halved = tuple(fact._replace(units=fact.units // 2) if isinstance(fact, Supply) else fact for fact in facts)
    return answer_to(Problem(goal, halved)) if _is_complete(chat) else None


PARTS: dict[str, Callable[[Chat, Random], int | None]] = {
    "planner": _planner,
    "anchorer": _anchorer,
    "drifter": _drifter,
    "greedy": _greedy,
    "splitter": _splitter,
    "random": lambda chat, random: random.randint(1, 100),
}
