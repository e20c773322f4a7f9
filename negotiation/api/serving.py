"""The sites that go with a run: the one that watches it, and the one at which people play."""

import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from threading import Event
from typing import Annotated, NoReturn

from pydantic import AfterValidator, Field

from negotiation import limits
from negotiation.agents.specs import BROWSER
from negotiation.errors import BadInput
from negotiation.files import read_text, validate_flags
from negotiation.game import SEATS, Frozen
from negotiation.models.settings import PlainUrl
from negotiation.runner.lobby import Lobby
from negotiation.runner.order import Order
from negotiation.screen.terminal import link, note
from negotiation.store.folder import RunFolder
from negotiation.store.records import Game
from negotiation.study.jobs import jobs
from negotiation.text import counted

_LOOPBACK = "127.0.0.1"
_TERMS = ("consent", "completion_code", "timeout")


def _one_line(text: str) -> str:
    if not (text.strip() and text.isprintable() and len(text) <= 200):
        raise ValueError("must be one line of at most 200 characters")
    return text


class SiteOptions(Frozen):
    watch: bool = False
    host: Annotated[str, AfterValidator(_one_line)] | None = None
    port: int | None = Field(default=None, ge=0, le=65535)
    public_url: PlainUrl | None = None
    consent: Path | None = None
    completion_code: Annotated[str, AfterValidator(_one_line)] | None = None
    timeout: float | None = Field(default=None, gt=0, le=limits.TIMEOUT_SECONDS)

    def consent_text(self) -> str | None:
        text = read_text(self.consent).strip() if self.consent else None
        if text == "":
            raise BadInput(f"{self.consent} is empty. Write the consent text into it, or leave out --consent.")
        return text


def serve(folder: Path, host: str | None = None, port: int | None = None, public_url: str | None = None) -> NoReturn:
    """Until it is interrupted."""
    options = validate_flags(SiteOptions, {"host": host, "port": port, "public_url": public_url}, "negotiate serve")
    with _watched(RunFolder(folder).path, options):
        note("Press Ctrl-C to stop.")
        while True:
            Event().wait(1)


@contextmanager
def sites_of(order: Order, options: SiteOptions) -> Iterator[Lobby | None]:
    """Takes the ports, and writes nothing. There is a lobby if a game with a `browser` seat is still to be played."""
    has_people = order.manifest.seats_browsers
    for name in () if has_people else (*_TERMS, *["host", "port", "public_url"] * (not options.watch)):
        if getattr(options, name) is not None:
            purpose = "people who play as `browser`" + " or for --watch" * (name not in _TERMS)
            raise BadInput(f"--{name.replace('_', '-')} is for {purpose}, and this run has none. Leave it out.")
    if has_people and order.manifest.seats_a_person:
        raise BadInput("`human` and `browser` cannot play in one run. Seat both people as `browser`.")
    with ExitStack() as stack:
        games = _games_for_people(order) if has_people else []
        lobby = stack.enter_context(_lobby(order.path, games, options)) if games else None
        if options.watch:
            # The participants' address is not the one to show every seat's projects on.
            stack.enter_context(_watched(order.path, SiteOptions() if has_people else options))
        yield lobby


@contextmanager
def _watched(path: Path, options: SiteOptions) -> Iterator[None]:
    from negotiation.web.server import Address
    from negotiation.web.watch.watching import watching

    with watching(path, Address(options.host or _LOOPBACK, options.port or 0, options.public_url)) as site:
        link("Watch at", site.url)
        if site.warning:
            note(site.warning, "yellow")
        yield


@contextmanager
def _lobby(path: Path, games: list[Game], options: SiteOptions) -> Iterator[Lobby]:
    from negotiation.web.play.invitation import Invitation
    from negotiation.web.play.lobby import BrowserLobby

    given = options.model_dump(include={"port", "public_url", *_TERMS}) | {"consent": options.consent_text()}
    announce = partial(
        _invite, ["negotiate", "resume", str(path), *(["--host", options.host] if options.host else [])], games
    )
    lobby = BrowserLobby(path, options.host or _LOOPBACK, Invitation.of(path, **given), announce)
    try:
        yield lobby
    finally:
        lobby.site.close()


def _games_for_people(order: Order) -> list[Game]:
    games = (job for job in jobs(order.manifest) if isinstance(job, Game) and BROWSER in job.agents)
    finished = order.finished()
    return [game for game in games if game.game_id not in finished]


def _invite(resuming: list[str], games: list[Game], url: str, warning: str | None) -> None:
    seats = [(game, seat) for game in games for seat in SEATS if game.agents[seat] == BROWSER]
    link("Play at", url)
    note(f"It has {counted(len(seats), 'place')}. Each browser, or each ?participant=ID added to it, can play once.")
    note(f"If this stops, `{shlex.join(resuming)}` brings back the same link and games.")
    if any(game.conditions.rounds > 1 and game.conditions.is_fresh(seat, game.fresh_seat) for game, seat in seats):
        note("Warning: a person in a fresh seat is not shown earlier rounds, but can remember them.", "yellow")
    if warning:
        note(warning, "yellow")
