"""What the runner needs of the server at which people take their seats."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeAlias

from negotiation.match.in_play import Watcher
from negotiation.match.session import AskPerson
from negotiation.runner.coordinator import Coordinator
from negotiation.store.records import Game, GameRecord

Play: TypeAlias = Callable[[AskPerson, Watcher], Awaitable[GameRecord]]


class Lobby(Protocol):
    def open(self, coordinator: Coordinator) -> AbstractAsyncContextManager[None]:
        """Lets people in for as long as the run goes. The folder is locked by then."""

    async def host(self, game: Game, play: Play) -> GameRecord:
        """Wait until the game has its people, and only then `play` it. Raises Suspended if it cannot be offered."""
