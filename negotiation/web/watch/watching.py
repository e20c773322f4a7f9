"""The watch page's requests, and the thread in which they are answered."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import chain, islice
from pathlib import Path

from aiohttp import web

from negotiation.errors import BadInput
from negotiation.store.folder import MANIFEST
from negotiation.store.summary import describe_cell
from negotiation.text import printable
from negotiation.web.server import Address, Site, json_response, new_token
from negotiation.web.watch.following import Following, Json, Listed

_TICK = 0.2
# Longer than the page's pause between requests.
_LAST_LOOK_SECONDS = 1.5
_MOST_LISTED = 1000


@contextmanager
def watching(path: Path, address: Address) -> Iterator[Site]:
    """In a thread of its own, so that the page never waits for the games. The folder need not exist yet."""
    site, stop = Site("watch", address, new_token()), threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(_Watch(path).serve(site, stop)), daemon=True)
    thread.start()
    try:
        yield site
    finally:
        stop.set()
        thread.join(2 * _LAST_LOOK_SECONDS)


class _Watch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._run: Following | None = None
        self._problem = "The run is starting."
        self._last_request = float("-inf")

    async def serve(self, site: Site, stop: threading.Event) -> None:
        async with site.serving([("GET", "overview", self._overview), ("GET", "game", self._game)]):
            following = asyncio.create_task(self._follow())
            while not stop.is_set():
                await asyncio.sleep(_TICK / 4)
            if time.monotonic() - self._last_request < _LAST_LOOK_SECONDS:
                await asyncio.sleep(_LAST_LOOK_SECONDS)
            following.cancel()

    async def _follow(self) -> None:
        while True:
            try:
                if (self._run is None or self._run.is_stale) and (self._run or (self._path / MANIFEST).exists()):
                    self._run = Following(self._path)
                if self._run:
                    await self._run.catch_up()
                    self._problem = ""
            except (BadInput, OSError) as error:
                # The page goes on saying so until the file changes, as later lines would give wrong totals.
                self._problem, seen = printable(str(error)), self._sizes()
                self._run = None
                while self._sizes() == seen:
                    await asyncio.sleep(5 * _TICK)
            await asyncio.sleep(_TICK)

    def _sizes(self) -> list[int]:
        return [path.stat().st_size for path in sorted(self._path.glob("[!.]*.json*"))]

    def _current(self) -> Following:
        self._last_request = time.monotonic()
        if self._run is None:
            raise web.HTTPServiceUnavailable(text=self._problem)
        return self._run

    async def _overview(self, request: web.Request) -> web.Response:
        run, limit = self._current(), request.query.get("limit", "")
        count = min(int(limit), _MOST_LISTED) if limit.isdecimal() and len(limit) < 9 else 50
        games = list(islice(_listing(run, request.query.get("show", ""), request.query.get("search", "")), count + 1))
        return json_response(run.overview() | {"games": games[:count], "more": count < min(len(games), _MOST_LISTED)})

    async def _game(self, request: web.Request) -> web.Response:
        # The analysis package takes seconds to import, during which the overview is still answered.
        describing = await asyncio.to_thread(import_module, "negotiation.web.watch.describing")
        run, game_id = self._current(), request.query.get("id", "")
        if game_id not in run.recorded and game_id not in run.playing:
            raise web.HTTPNotFound(text="That game has not begun, or is not of this run.")
        version = "recorded" if game_id in run.recorded else str(len(run.playing[game_id]))
        if version == request.query.get("seen"):
            return json_response({"version": version})
        return json_response(await describing.describe_game(run, game_id) | {"version": version})


def _listing(run: Following, show: str, search: str) -> Iterator[Json]:
    """Games in progress, and then the others, latest first."""
    playing = (_in_progress(run, game_id) for game_id in run.playing if show in ("", "playing"))
    recorded = (
        game
        for game in (reversed(run.recorded.values()) if show != "playing" else ())
        if show != "failed" or game.status != "finished"
        if show != "lost" or (game.efficiency is not None and game.efficiency < 1)
    )
    wanted = search.strip().casefold()
    for game in chain(playing, recorded):
        if not wanted or wanted in f"{game.game_id} {game.pair} {game.cell}".casefold():
            yield game._asdict()


def _in_progress(run: Following, game_id: str) -> Listed:
    game = run.game(game_id)
    return Listed(game_id, run.pair(game), printable(describe_cell(game)), "in play", None, (), 0)
