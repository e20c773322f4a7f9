"""The speed of the offline reader, and whether its time grows linearly with the length of a message."""

import json
from functools import partial
from pathlib import Path

from measure import hardware, rates

from negotiation.talk import read_talk
from negotiation.talk.message import read_message

CASES = Path(__file__).parents[1] / "tests" / "talk" / "data" / "given.jsonl"
SUPPLY = {"wood": 10, "stone": 10, "gold": 6}
SHORT, LONG = 10_000, 100_000
# Each is repeated to fill a message. All but the first are shapes that would trip a backtracking pattern or a rescan.
FILLERS = {
    "prose": "My project needs 3 stone, so I'll take 6 stone and you take 4. Deal? ",
    "one sentence": "if you take 6 stone or ",
    "one list": "6 stone and ",
    "one word": "a",
    "open brackets": "(",
    "one table": "| me | 6 stone |\n",
}


def read_rounds(rounds: list[tuple], *, cached: bool) -> int:
    if not cached:
        read_message.cache_clear()
    for arguments in rounds:
        read_talk(*arguments)
    return len(rounds)


def read_long_message(filler: str, length: int) -> int:
    read_message.cache_clear()
    text = filler * (length // len(filler))
    read_talk([(0, f"I take 2 gold. {text}")], SUPPLY)
    return len(text)


def main() -> None:
    cases = map(json.loads, CASES.read_text(encoding="utf-8").splitlines())
    rounds = [([(m["seat"], m["text"]) for m in case["messages"]], case["supply"], case["previous"]) for case in cases]
    print(hardware())
    for name, cached in (("new messages", False), ("messages read before", True)):
        rate = rates({name: partial(read_rounds, rounds, cached=cached)})[name]
        print(f"{name}: {rate:.0f} rounds a second, {1000 / rate.median:.2f} ms a round")

    print(f"\nTime a character at {LONG:,} characters over that at {SHORT:,} (1 is linear, 10 quadratic)")
    for name, filler in FILLERS.items():
        speed = rates({str(length): partial(read_long_message, filler, length) for length in (SHORT, LONG)}, repeats=3)
        print(f"{name}: {speed[str(SHORT)].over(speed[str(LONG)]):.1f}")


if __name__ == "__main__":
    main()
