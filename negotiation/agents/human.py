"""A person at the terminal, who is shown exactly what a model would be."""

import re
import shutil
import sys

from negotiation.agents.base import Agent, Question
from negotiation.agents.chat import Chat, result_text
from negotiation.agents.templates import bundled_templates
from negotiation.game import Action, Bid, Observation, Unusable, menu_from, read_bid
from negotiation.game.observations import bid_is_due
from negotiation.models import ChatMessage
from negotiation.text import printable, wrapped

_HELP = (
    'Type a message, or bid with "/bid 6 stone, 2 wood" or "/bid nothing". A message may come before "/bid". '
    'An empty line is silence. "/quit" or Ctrl-D leaves the game to be resumed.'
)
_HELP_WITHOUT_LOCK = (
    'Type a message, and end it with "/ready" if you need no more talk. An empty line is silence. After the talk, bid '
    'with "6 stone, 2 wood" or "nothing". "/quit" or Ctrl-D leaves the game to be resumed.'
)
_AMOUNT = re.compile(r"\s*(?:(?P<units>[-\d.]+)\s+(?P<name>\S.*?)|(?P<first>\D.*?)[\s:=]+(?P<then>[-\d.]+))\s*")


class PersonLeft(Exception):
    """The input ended. That is no move: the game waits to be resumed."""


class Human(Agent):
    def __init__(self) -> None:
        self._chat = Chat(bundled_templates("negotiation.agents"))
        self._shown: tuple[ChatMessage, ...] = ()

    def act(self, observation: Observation) -> Action:
        self._show(observation)
        talking = not bid_is_due(observation)
        offered = "/ready" if talking and not observation["rules"]["lock"] else "/bid"
        _say(f"Your message ({observation['turns_left']} left), or {offered}:" if talking else "Your bid:")
        while True:
            speech, command, purchase = _read_line().partition(offered)
            if speech.strip() == "/quit":
                raise PersonLeft
            if speech.lstrip().startswith("/") or "/bid" in speech:
                _say(_help(observation))
                continue
            if offered == "/ready":
                return {"speech": f"{speech} {purchase.strip()}".strip(), "ready": bool(command)}
            if not command and talking:
                return {"speech": speech.strip(), "bid": None}
            try:
                return {"speech": speech.strip(), "bid": _typed_bid(purchase if command else speech, observation)}
            except Unusable as reason:
                _say(f"That bid cannot be used: {reason}.\n{_help(observation)}")

    def answer(self, observation: Observation, question: Question) -> str:
        self._show(observation)
        _say(question.text)
        return _read_line()

    def _show(self, observation: Observation) -> None:
        """Print what is new, without the closing paragraphs that tell a model how to write its reply."""
        messages = self._chat.for_move(observation)
        for index, message in enumerate(messages):
            if message["role"] == "system" and not self._shown:
                _say(f"{message['content'].partition('Your reply')[0]}{_help(observation)}")
            elif message["role"] == "user" and (index == len(messages) - 1 or self._shown[index:][:1] != (message,)):
                _say(message["content"].rpartition("\n\n")[0])
        self._shown = messages


def show_result(observation: Observation) -> None:
    if result := observation["previous"]:
        _say(result_text(bundled_templates("negotiation.agents"), result, observation["seat"]))


def _help(observation: Observation) -> str:
    return _HELP if observation["rules"]["lock"] else _HELP_WITHOUT_LOCK


def _typed_bid(text: str, observation: Observation) -> Bid | None:
    buy = {}
    for part in [] if text.strip().lower() == "nothing" else re.split(r",|\+| and ", text.strip()):
        if amount := _AMOUNT.fullmatch(part):
            name = amount["name"] or amount["first"]
            if name in buy:
                raise Unusable(f"{name} is named twice")
            buy[name] = amount["units"] or amount["then"]
        elif part.strip() or not text.strip():
            raise Unusable("write each part as a number and a resource")
    return read_bid({"buy": buy}, menu_from(observation, observation["projects"], observation["budget"]))


def _say(text: str) -> None:
    print(f"\n{wrapped(printable(text), shutil.get_terminal_size().columns)}", file=sys.stderr, flush=True)


def _read_line() -> str:
    print("> ", end="", file=sys.stderr, flush=True)
    pipe = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    if pipe and not pipe.isatty():
        # A thread that waits inside the buffered stream holds its lock, and Python then aborts on its way out.
        if not (line := pipe.readline()):
            raise PersonLeft
        return str(line.decode(sys.stdin.encoding, "replace")).rstrip("\r\n")
    try:
        return input()
    except EOFError:
        raise PersonLeft from None
