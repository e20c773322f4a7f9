"""What every command that plays has in common: the folder, the dry run, progress, the summary and the exit status."""

import re
import shlex
import sys
from contextlib import redirect_stdout
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import typer

from negotiation.cli.options import INTERRUPTED, STOPPED
from negotiation.errors import BadInput
from negotiation.screen.terminal import note
from negotiation.text import encodable

if TYPE_CHECKING:
    from negotiation.runner.running import Status
    from negotiation.store.manifest import Manifest


class Launch(NamedTuple):
    out: Path | None
    max_cost: float | None = None
    concurrency: int | None = None
    workers: int | None = None
    ray: str | None = None
    dry_run: bool = False
    pilot: Path | None = None
    as_json: bool = False
    retry_failed: bool = False

    def go(self, manifest: "Manifest | None") -> None:
        """Play, print the results and exit as they require. With no manifest, resume `out`."""
        from negotiation.cli.results import print_results

        if played := self.play(manifest):
            path, status = played
            print_results(path, self.as_json)
            exit_if_stopped(path, status)

    def play(self, manifest: "Manifest | None") -> "tuple[Path, Status] | None":
        """The folder and how the run ended, or None after a dry run."""
        from negotiation.agents import read_agents_file
        from negotiation.cli.forecast import print_forecast
        from negotiation.runner.executors import Executor
        from negotiation.runner.running import Order, finished_jobs, run
        from negotiation.screen.progress import announce, display

        if self.pilot and not self.dry_run:
            raise BadInput("--pilot calibrates --dry-run. Add that flag, or leave this one out.")
        path = self.out or _new_folder(manifest.name if manifest else "run")
        manifest = manifest and manifest.changed(command=("negotiate", *map(encodable, sys.argv[1:])))
        order = Order(path, manifest, read_agents_file(), self.max_cost, self.concurrency, self.retry_failed)
        resolved, executor = order.resolve(), Executor(self.workers, self.ray)
        if self.dry_run:
            announce(resolved)
            print_forecast(resolved, finished_jobs(path, self.retry_failed), self.pilot, self.as_json)
            return None
        # What a user's class prints must not spoil the JSON.
        aside = redirect_stdout(sys.stderr if self.as_json else sys.stdout)
        with aside, display(resolved, live=not (self.as_json or executor.is_remote)) as shown:
            return path, run(order, executor._replace(watch=shown.watch), shown.report)


def exit_if_stopped(path: Path, status: "Status") -> None:
    if status.finished >= status.planned:
        return
    for reason in status.reasons:
        note(reason, style="red")
    word = "Interrupted" if status.interrupted else "Stopped"
    command = shlex.join(["negotiate", "resume", str(path), *(["--max-cost", "USD"] if status.capped else [])])
    note(f"{word} with {status.finished:,} of {status.planned:,} done. Go on with:\n{command}")
    raise typer.Exit(INTERRUPTED if status.interrupted else STOPPED)


def default_folder(name: str) -> Path:
    return Path("runs", slug(name))


def slug(name: str) -> str:
    """A name that any file system accepts."""
    return re.sub(r"[^\w.]+", "-", name).strip("-.")[:100] or "run"


def _new_folder(name: str) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{name[:60]}"
    return next(path for n in count(1) if not (path := default_folder(stem if n == 1 else f"{stem}-{n}")).exists())
