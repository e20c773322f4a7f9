"""The site at which people play, for as long as a run goes."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from negotiation.errors import BadInput
from negotiation.match.session import Suspended
from negotiation.runner.coordinator import Coordinator
from negotiation.runner.lobby import Play
from negotiation.store.records import Game, GameRecord
from negotiation.web.play.invitation import Invitation
from negotiation.web.play.requests import Requests
from negotiation.web.play.seating import Seating
from negotiation.web.play.table import Ending
from negotiation.web.server import Address, Site

_TICK = 0.25
_FAREWELL_SECONDS = 15.0


class BrowserLobby:
    """A `negotiation.runner.lobby.Lobby`. Making one takes the port, and writes nothing.

    `announce` is given the link, and any warning about it, once people can come.
    """

    def __init__(
        self, folder: Path, host: str, invitation: Invitation, announce: Callable[[str, str | None], None]
    ) -> None:
        self.site = Site("play", Address(host, invitation.port, invitation.public_url), invitation.token)
        self._folder = folder
        self._invitation = invitation.model_copy(update={"port": self.site.port})
        self._announce = announce
        self._seating: Seating

    @asynccontextmanager
    async def open(self, coordinator: Coordinator) -> AsyncIterator[None]:
        try:
            self._invitation.save(self._folder)
        except OSError as error:
            raise BadInput(f"Cannot write to {self._folder}: {error.strerror}.") from None
        self._seating = Seating(self._folder, coordinator, self._invitation.timeout)
        async with self.site.serving(Requests(self._seating, self._invitation).routes):
            self._announce(self.site.url, self.site.warning)
            seating = asyncio.create_task(self._keep_seating())
            try:
                yield
            finally:
                seating.cancel()
            # After Ctrl-C the pages wait for the server to come back.
            if not coordinator.interrupted:
                await self._say_farewell()

    async def host(self, game: Game, play: Play) -> GameRecord:
        return await self._seating.host(game, play)

    async def _keep_seating(self) -> None:
        """For those who come back to a page that they had closed while they waited."""
        with suppress(Suspended):
            while True:
                await asyncio.sleep(_TICK)
                self._seating.withdraw_unplayable()
                self._seating.seat_arrivals()

    async def _say_farewell(self) -> None:
        """Whoever was here lately gets the result and the code before the server goes."""
        for person in self._seating.people.values():
            person.end(person.ending or Ending("stopped"))
        until = time.monotonic() + _FAREWELL_SECONDS
        people = self._seating.people.values()
        lately = [one for one in people if one.listening or one.last_seen > time.monotonic() - _FAREWELL_SECONDS]
        while lately and time.monotonic() < until:
            lately = [person for person in lately if not person.told]
            await asyncio.sleep(_TICK)
