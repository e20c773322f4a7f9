"""The runner's throughput, memory and scaling, through the real command. POSIX only.

Name parts to run only those: python benchmarks/tournaments.py scripted workers
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from loopback import flaky, games_in, local_agent, mock, write_yaml
from measure import Spread, hardware

from negotiation.store.folder import RunFolder

SCRIPTED = ["planner", "splitter", "anchorer", "drifter"]
PAIRS = 10


class Took(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def timed(*arguments: object) -> Took:
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Took(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)


def negotiate(*arguments: object) -> Took:
    return timed("-m", "negotiation", *arguments)


def scripted_study(games: int, *flags: object) -> Took:
    shutil.rmtree("run", ignore_errors=True)
    write_yaml("s.yaml", agents=SCRIPTED, games=games // PAIRS)
    return negotiate("tournament", "s.yaml", "--out", "run", *flags)


def resume_last_tenth() -> Took:
    lines = Path("run/games.jsonl").read_bytes().splitlines(keepends=True)
    Path("run/games.jsonl").write_bytes(b"".join(lines[: len(lines) * 9 // 10]))
    return negotiate("resume", "run")


def help_() -> None:
    print(f"--help: {Spread(tuple(negotiate('--help').seconds for _ in range(7))):.2f} s")


def scripted() -> None:
    speed = Spread(tuple(2000 / scripted_study(2000).cpu for _ in range(3)))
    print(f"scripted games a second of CPU, start-up included: {speed:.0f}")


def workers() -> None:
    """The ceiling is what the machine gives two copies of the one-worker run that share nothing."""
    ratios, ceilings = [], []
    for _ in range(3):
        one = scripted_study(10_000).seconds
        ratios.append(one / scripted_study(10_000, "--workers", 2).seconds)
        with ThreadPoolExecutor() as pool:
            both = pool.map(
                lambda out: negotiate("tournament", "s.yaml", "--out", out), [tempfile.mkdtemp(dir=".") for _ in "ab"]
            )
            ceilings.append(2 * one / max(took.seconds for took in both))
    print(f"two workers against one, 10,000 scripted games, whole command: {Spread(tuple(ratios)):.2f}x")
    print(f"two separate runs at once against one: {Spread(tuple(ceilings)):.2f}x")


def latency() -> None:
    with mock(delay=2) as server:
        os.environ.pop("OPENAI_BASE_URL", None)
        os.environ.update(server.environment)
        write_yaml("agents.yaml", agents={"local": local_agent(server)})
        for name, pair in (("own server", "local,local"), ("LiteLLM", "sonnet,gpt5mini")):
            negotiate("run", "--pair", pair, "--games", 100, "--concurrency", 100, "--out", name)
            steps, calls = defaultdict(set), list(RunFolder(name).calls())
            for call in calls:
                steps[call.job].add((call.round, call.step))
            wall = max(call.time + call.seconds for call in calls) - min(call.time for call in calls)
            longest = 2 * max(map(len, steps.values()))
            print(f"2 s a call, {name}: {wall:.1f} s, {wall / longest:.2f}x the longest game's {longest} s")


def memory() -> None:
    with mock() as server:
        write_yaml("agents.yaml", agents={"local": local_agent(server)})
        peaks = []
        for games in (1000, 10_000):
            shutil.rmtree("run", ignore_errors=True)
            played = negotiate("run", "--pair", "local,planner", "--games", games, "--out", "run")
            peaks.append((played.megabytes, resume_last_tenth().megabytes))
    for name, (small, large) in zip(("run", "resume"), zip(*peaks, strict=True), strict=True):
        print(f"memory of a {name}: {small:.0f} MB at 1,000 games, {large:.0f} MB at 10,000: {large / small:.2f}x")


def faults() -> None:
    for name, options in (("calm", {}), ("stormy", {"respond": flaky})):
        with mock(**options) as server:
            write_yaml("agents.yaml", agents={"local": local_agent(server)})
            negotiate("run", "--pair", "local,local", "--games", 100, "--concurrency", 100, "--out", name)
    events = [call.event for call in RunFolder("stormy").calls()]
    same = games_in("calm") == games_in("stormy")
    print(f"{events.count('error')} of {len(events)} requests failed; same games: {same}")


def scaling() -> None:
    load = "import negotiation_analysis as a; run = a.load('run'); run.rounds, run.games, run.messages, run.calls"
    times = [
        (scripted_study(games).cpu, resume_last_tenth().cpu, timed("-c", load).cpu, negotiate("report", "run").cpu)
        for games in (720, 7200)
    ]
    for name, (small, large) in zip(("run", "resume", "analysis", "report"), zip(*times, strict=True), strict=True):
        print(f"{name}: {small:.1f} s of CPU at 720 games, {large:.1f} s at 7,200: {large / small:.1f}x")


PARTS = {part.__name__.rstrip("_"): part for part in (help_, scripted, workers, latency, memory, faults, scaling)}


def main(names: list[str]) -> None:
    print(hardware())
    for name in names or PARTS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            PARTS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
