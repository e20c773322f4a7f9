"""How quickly the browser pages are answered: python benchmarks/web.py [play|watch]

Times are wall-clock, as a person feels them, with the server in a process of its own and all clients in this one.
"""

import asyncio
import random
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import Any

import aiohttp
import numpy as np
from measure import hardware

PARTICIPANTS = 100
WATCHED_GAMES = 10_000
NEGOTIATE = [sys.executable, "-m", "negotiation"]


@contextmanager
def served(*arguments: str) -> Iterator[str]:
    """The link that the command prints."""
    with subprocess.Popen(
        [*NEGOTIATE, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            yield next(found[0] for line in run.stderr or () if (found := re.search(r"http://\S+", line)))
        finally:
            run.kill()


def summary(seconds: list[float]) -> str:
    median, high, most = 1000 * np.percentile(seconds, [50, 95, 100])
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms, most {most:.0f} ms, of {len(seconds):,}"


async def participant(link: str, number: int, pause: tuple[float, float], times: dict[str, list[float]]) -> None:
    """Two messages, a priced purchase and a bid in each round. An answer counts until the seat's next turn is here."""
    chance, name = random.Random(number), {"participant": f"p{number}"}
    news: asyncio.Queue[Any] = asyncio.Queue()
    listening = []
    async with aiohttp.ClientSession(headers={"X-Seat-Key": secrets.token_hex(24)}, raise_for_status=True) as session:

        async def listen(page: Any) -> None:
            """The page always keeps one request open for news."""
            while page["stage"] != "finished":
                page = await (await session.get(link + "state", params=name | {"seen": page["version"]})).json()
                news.put_nowait(page)

        async def send(path: str, body: object) -> Any:
            await asyncio.sleep(chance.uniform(*pause))
            started = time.perf_counter()
            page = await (await session.post(link + path, params=name, json=body)).json()
            if path == "join":
                listening.append(asyncio.create_task(listen(page)))
            while page.get("stage") in ("waiting", "playing") and not (page["game"] or {}).get("ask"):
                page = max(page, await news.get(), key=itemgetter("serial"))
            times[path].append(time.perf_counter() - started)
            return page

        page = await send("join", {"answer": 2})
        while page["stage"] == "playing":
            ask, first = page["game"]["ask"], page["game"]["market"]["resources"][0]["name"]
            move = {"ask": ask["name"], "text": f"I would like 3 {first}. What do you need?"}
            if ask["kind"] == "bid" or ask["turns_left"] <= 3:
                move["bid"] = {"buy": {first: 3}}
                await send("preview", move["bid"])
            page = await send("move", move)
        assert page["stage"] == "finished", page
        listening[0].cancel()


async def play() -> None:
    for pool, pause in (("paper", (0.5, 1.5)), ("hard", (0.5, 1.5)), ("paper", (0, 0))):
        times: dict[str, list[float]] = defaultdict(list)
        flags = f"run --pair browser,planner --scenario {pool} --games {PARTICIPANTS} --out"
        with tempfile.TemporaryDirectory() as folder, served(*flags.split(), folder) as link:
            await asyncio.gather(*(participant(link, number, pause, times) for number in range(PARTICIPANTS)))
        print(f"{PARTICIPANTS} participants, pool {pool}, {pause[0]} to {pause[1]} s between requests")
        for path, seconds in times.items():
            print(f"  {path}: {summary(seconds)}")


async def watch() -> None:
    with tempfile.TemporaryDirectory() as folder:
        flags = f"run --pair drifter,planner --games {WATCHED_GAMES} --out"
        subprocess.run([*NEGOTIATE, *flags.split(), folder], check=True, capture_output=True)
        with served("serve", folder) as link:
            async with aiohttp.ClientSession() as session:

                async def timed(path: str) -> tuple[float, Any]:
                    started = time.perf_counter()
                    response = await session.get(link + path)
                    found = await response.json() if response.ok else {}
                    return time.perf_counter() - started, found

                started = time.perf_counter()
                while not (overview := (await timed("overview"))[1]).get("caught_up"):
                    await asyncio.sleep(0.1)
                print(f"{WATCHED_GAMES:,} games, first read in {time.perf_counter() - started:.1f} s")
                first, *others = [(await timed(f"game?id={game['game_id']}"))[0] for game in overview["games"]]
                print(f"  the first transcript: {first:.1f} s\n  a transcript: {summary(others)}")
                for path in ("overview", "overview?search=nothing"):
                    print(f"  {path}: {summary([(await timed(path))[0] for _ in range(50)])}")


if __name__ == "__main__":
    print(hardware())
    for part in sys.argv[1:] or ("play", "watch"):
        asyncio.run({"play": play, "watch": watch}[part]())
