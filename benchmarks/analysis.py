"""Time and memory to analyse a large run: python benchmarks/analysis.py [GAMES [POOL]]

Scripted agents play the games first, which is not measured. They repeat themselves far more than models do, and
the reader remembers messages that it has seen, so each message is then given a sentence of its own and a paragraph
of thinking, and a journal line like a model's. A fresh process loads the run and builds every table. Needs a Unix.
"""

import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from measure import hardware

from negotiation.models import Reply, Usage
from negotiation.store.folder import CALLS, GAMES, RunFolder, to_line
from negotiation.store.records import Call, Entry, GameRecord

THINKING = "The partner may want the stone, so I should weigh what each of my projects pays for it. " * 5


def make_run(folder: Path, games: int, pool: str = "standard") -> None:
    command = [
        "run",
        "--pair",
        "planner,drifter",
        "--scenario",
        pool,
        "--games",
        str(games),
        "--out",
        str(folder),
    ]
    subprocess.run([sys.executable, "-m", "negotiation", *command], check=True, capture_output=True)
    played = list(RunFolder(folder).games())
    with (folder / GAMES).open("wb") as records, (folder / CALLS).open("wb") as journal:
        for number, game in enumerate(played):
            game = _wordier(game, number)
            records.write(to_line(game))
            for record in game.rounds:
                for step, entry in enumerate(record.transcript):
                    key = game.game_id, record.round, step, entry.seat, "move", 1
                    reply = Reply(entry.thinking + entry.text)
                    call = Call("reply", *key, game.agents[entry.seat], reply=reply, usage=Usage(900, 150), cost=0.002)
                    journal.write(to_line(call))


def _wordier(game: GameRecord, number: int) -> GameRecord:
    def reworded(entry: Entry, place: str) -> Entry:
        return replace(entry, text=f"{entry.text} This is note N{place}.", thinking=f"{THINKING}{place}")

    rounds = [
        replace(it, transcript=tuple(reworded(e, f"{number}x{it.round}x{n}") for n, e in enumerate(it.transcript)))
        for it in game.rounds
    ]
    return replace(game, rounds=tuple(rounds))


def analyse(folder: str) -> None:
    from negotiation_analysis import COLUMNS, load

    run = load(folder)
    print(f"{'start, load':12} {len(run.records):>9,} games  {time.process_time():5.1f} s")
    for table in COLUMNS:
        started = time.process_time()
        print(f"{table:12} {len(getattr(run, table)):>9,} rows   {time.process_time() - started:5.1f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"In all: {time.process_time():.1f} s of CPU time, {peak / 1e9:.2f} GB at most. Target: 60 s, 2 GB.")


def main() -> None:
    if sys.argv[1:2] == ["--analyse"]:
        analyse(sys.argv[2])
        return
    print(hardware(), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        make_run(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 10_000, *sys.argv[2:3])
        subprocess.run([sys.executable, __file__, "--analyse", folder], check=True)


if __name__ == "__main__":
    main()
