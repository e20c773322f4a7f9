"""What every benchmark shares: medians of CPU time with their spread, and a line that names the hardware."""

import gc
import os
import platform
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple


class Spread(NamedTuple):
    """Repeated measurements of one quantity. It formats like a number: `f"{spread:.1f}"` is "2.0 (1.9–2.4)"."""

    samples: tuple[float, ...]

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    def over(self, other: "Spread") -> "Spread":
        """The ratio to another quantity, repeat by repeat."""
        return Spread(tuple(mine / theirs for mine, theirs in zip(self.samples, other.samples, strict=True)))

    def __format__(self, spec: str) -> str:
        return f"{self.median:{spec}} ({min(self.samples):{spec}}–{max(self.samples):{spec}})"


def rates(jobs: Mapping[str, Callable[[], float]], repeats: int = 7) -> dict[str, Spread]:
    """Each job's units of work per second of this process's CPU time. A job returns how many units it did.

    Every job runs once unmeasured. The jobs then take turns, so that a busy spell on the machine slows them alike.
    """
    for job in jobs.values():
        job()
    samples: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(repeats):
        for name, job in jobs.items():
            gc.collect()
            started = time.process_time()
            units = job()
            samples[name].append(units / (time.process_time() - started))
    return {name: Spread(tuple(values)) for name, values in samples.items()}


def python(*arguments: object) -> tuple[str, float]:
    """What a fresh interpreter printed, and the CPU time that it took. Needs a Unix."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *map(str, arguments)]
    printed = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def negotiate(*arguments: object) -> tuple[str, float]:
    return python("-m", "negotiation", *arguments)


def hardware() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{_processor()}, {os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def _processor() -> str:
    # On Linux `platform.processor()` gives only the architecture.
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or "unknown processor")
