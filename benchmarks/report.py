"""Time to write a report, its size, and time to open it: python benchmarks/report.py [GAMES…]

Scripted agents play the study's design first, which is not measured. They say little and note nothing, so each
message is then given a model's length: 40 or more words aloud and 120 in private, from real games, with new numbers
so that no reading is reused. The real command runs in a fresh process. Needs a Unix, and Chromium for the last column.
"""

import json
import re
import shutil
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from measure import Spread, hardware, negotiate
from playwright.sync_api import sync_playwright

from negotiation.store.folder import GAMES, RunFolder, to_line
from negotiation.store.records import Entry
from talk import real_games

STUDY = """
agents: [planner, splitter, drifter]
scenarios: {{pool: paper, mc: [0.5, 0.8, 1.0]}}
conditions: {{partner: [stable, shifting], projects: [fixed, rotating]}}
games: {games}
"""
CELLS = 72
REPEATS = 3


def make_run(folder: Path, games: int) -> None:
    study = folder.with_suffix(".yaml")
    study.write_text(STUDY.format(games=-(-games // CELLS)), encoding="utf-8")
    negotiate("tournament", study, "--out", folder)
    random = Random(0)
    texts = [text for game in real_games() for heard, _ in game for _, text in heard.talk]

    def talk(words: int) -> str:
        text = ""
        while len(text.split()) < words:
            text += random.choice(texts) + " "
        return re.sub(r"\d+", lambda _: str(random.randint(1, 9)), text)

    def wordier(entry: Entry) -> Entry:
        return replace(entry, text=entry.text and talk(40) + entry.text, thinking=talk(120))

    played = list(RunFolder(folder).games())
    with (folder / GAMES).open("wb") as file:
        for game in played:
            rounds = tuple(replace(one, transcript=tuple(map(wordier, one.transcript))) for one in game.rounds)
            file.write(to_line(replace(game, rounds=rounds)))


def opening(page: Path, chromium: str) -> Spread:
    """Seconds by the clock from asking for the page until its first transcript is on it."""
    samples = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for _ in range(REPEATS):
            tab = browser.new_page()
            started = time.perf_counter()
            tab.goto(page.as_uri())
            tab.wait_for_selector("#game .round")
            samples.append(time.perf_counter() - started)
            tab.close()
    return Spread(tuple(samples))


def main() -> None:
    print(hardware(), flush=True)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with tempfile.TemporaryDirectory() as home:
        make_run(Path(home, "run"), CELLS)
        pages = Spread(tuple(negotiate("report", Path(home, "run"), "--page-only")[1] for _ in range(REPEATS)))
        print(f"{CELLS} games, --page-only: {pages:.1f} s of CPU time", flush=True)
    for games in map(int, sys.argv[1:] or (720, 10_000)):
        with tempfile.TemporaryDirectory() as home:
            folder = Path(home, "run")
            make_run(folder, games)
            reports = [negotiate("report", folder, "--json") for _ in range(REPEATS if games < 2000 else 1)]
            result, page = json.loads(reports[0][0]), folder / "report.html"
            print(
                f"{result['games']:,} games: {Spread(tuple(cpu for _, cpu in reports)):.1f} s of CPU time, "
                f"{page.stat().st_size / 1e6:.1f} MB, {result['transcripts']:,} transcripts; "
                + (f"opens in {opening(page, chromium):.1f} s" if chromium else "no Chromium to open it"),
                flush=True,
            )
    print("Targets: the page alone in 4 s; 720 games in 20 s and 15 MB; 10,000 in 90 s, opening in 3 s.")


if __name__ == "__main__":
    main()
