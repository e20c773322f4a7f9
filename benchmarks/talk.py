"""The speed of the offline reader, and whether its time grows linearly with the length of a message."""

import json
import sys
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from measure import hardware, rates

from negotiation.talk import Heard, OfflineReader, read_talk

GAMES = Path(__file__).parents[1] / "tests" / "talk" / "data" / "games"
SUPPLY = {"wood": 10, "stone": 10, "gold": 6}
ROUNDS, MESSAGES, WORDS = 4, 8, 100
SHORT, LONG = 10_000, 100_000
# Each is repeated to fill a message. All but the first are shapes that would trip a backtracking pattern or a rescan.
FILLERS = {
    "prose": "My project needs 3 stone, so I'll take 6 stone and you take 4. Deal? ",
    "one sentence": "if you take 6 stone or ",
    "one list": "6 stone and ",
    "one clause": "I would not really take the gold ",
    "one word": "a",
    "open brackets": "(",
    "one table": "| me | 6 stone |\n",
}


def forget() -> None:
    """Empties the caches that depend on the talk, and keeps those that only hold the word lists and the patterns."""
    for name, module in list(sys.modules.items()):
        for cached in vars(module).values() if name.startswith("negotiation.talk") else ():
            if hasattr(cached, "cache_info") and cached.cache_info().maxsize:
                cached.cache_clear()


def real_games() -> list[list[tuple]]:
    lines = (line for path in sorted(GAMES.glob("*.jsonl")) for line in path.read_text(encoding="utf-8").splitlines())
    return [[as_heard(played) for played in json.loads(line)["rounds"]] for line in lines]


def as_heard(played: dict) -> tuple:
    supply = {name: resource["supply"] for name, resource in played["scenario"]["resources"].items()}
    talk = tuple((message["seat"], message["text"]) for message in played["messages"])
    return Heard(talk, supply, None, False), [bid and bid["buy"] for bid in played["bids"]]


def long_games(games: list[list[tuple]]) -> list[list[tuple]]:
    """Real messages, each used once, joined into long ones."""
    rounds = [(heard, bids) for game in games for heard, bids in game if heard.supply == SUPPLY]
    texts, message = [], ""
    for text in dict.fromkeys(text for heard, _ in rounds for _, text in heard.talk):
        message += f"{text}\n\n"
        if len(message.split()) >= WORDS:
            texts, message = [*texts, message], ""
    talks = (tuple(zip(cycle((0, 1)), texts[at : at + MESSAGES])) for at in range(0, len(texts), MESSAGES))
    joined = ((Heard(talk, SUPPLY, None, False), bids) for talk, (_, bids) in zip(talks, rounds, strict=False))
    return [list(islice(joined, ROUNDS)) for _ in range(len(texts) // (ROUNDS * MESSAGES))]


def read_games(games: list[list[tuple]]) -> int:
    forget()
    for game in games:
        for heard, bids in game:
            OfflineReader().read(heard, bids)
    return len(games)


def read_long_message(filler: str, length: int) -> int:
    forget()
    text = filler * (length // len(filler))
    read_talk([(0, f"I take 2 gold. {text}")], SUPPLY)
    return len(text)


def main() -> None:
    print(hardware())
    played = real_games()
    for name, games in (("real games", played), ("games of long messages", long_games(played))):
        words = sum(len(text.split()) for game in games for heard, _ in game for _, text in heard.talk) / len(games)
        rate = rates({name: partial(read_games, games)})[name]
        print(
            f"{len(games)} {name}, of {words:,.0f} words each: {1000 / rate.median:.1f} ms a game ({rate:.0f} a second)"
        )

    print(f"\nTime a character at {LONG:,} characters over that at {SHORT:,} (1 is linear, 10 quadratic)")
    for name, filler in FILLERS.items():
        speed = rates({str(length): partial(read_long_message, filler, length) for length in (SHORT, LONG)}, repeats=3)
        print(f"{name}: {speed[str(SHORT)].over(speed[str(LONG)]):.1f}")


if __name__ == "__main__":
    main()
