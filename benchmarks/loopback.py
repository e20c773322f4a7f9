"""The tests' loopback server in a process of its own, so that its CPU time is not counted."""

import multiprocessing
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.command import games_in, local_agent, write_yaml
from support.server import RESET, Error, Received, Server, move, steady

__all__ = ["flaky", "games_in", "local_agent", "mock", "talkative", "write_yaml"]

_MESSAGE = (
    "I have looked at my projects again, and I think that we can both do well if we stay on different resources. "
)


def talkative(request: Received) -> str:
    """Uses every turn, with messages of a model's length."""
    bid = {"wood": 2 + request.digest % 4} if "Bid now" in request.last else {}
    return move(f"{_MESSAGE * 3}I'll buy {2 + request.digest % 4} wood.", **bid)


def flaky(request: Received) -> object:
    faults = [Error(500), Error(429, headers={"Retry-After": "0"}), RESET]
    return random.choice(faults) if random.random() < 0.2 else steady(request)


@contextmanager
def mock(respond: Any = steady, delay: float = 0.0) -> Iterator[Server]:
    """Yields a stand-in that has only `url` and `environment`."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs, respond, delay), daemon=True)
    process.start()
    stand_in = Server()
    stand_in.url = ours.recv()
    try:
        yield stand_in
    finally:
        process.kill()
        process.join()


def _serve(connection: Connection, respond: Any, delay: float) -> None:
    with Server(respond, delay, keep=False) as server:
        connection.send(server.url)
        connection.recv()
