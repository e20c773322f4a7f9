"""A run that has been planned: where it goes, and pricing or playing it."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pydantic import Field

from negotiation.agents import AgentsFile
from negotiation.api.forecast import Forecast, forecast
from negotiation.api.serving import SiteOptions, sites_of
from negotiation.errors import BadInput
from negotiation.files import validate_flags
from negotiation.game import digest
from negotiation.runner.executors import Executor
from negotiation.runner.order import Order
from negotiation.runner.running import Status, run
from negotiation.screen.progress import announce, display
from negotiation.screen.terminal import note
from negotiation.store.failures import what_to_change
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.manifest import Manifest
from negotiation.store.tally import Spend
from negotiation.text import path_of, shorten

if TYPE_CHECKING:
    from negotiation_analysis import Run

_PATHS = ("out", "pilot", "consent")


class Options(SiteOptions):
    """What every way to start a run takes."""

    out: Path | None = None
    max_cost: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    concurrency: int | None = Field(default=None, ge=1, le=10_000)
    workers: int | None = Field(default=None, ge=1, le=1024)
    ray: str | None = None
    dry_run: bool = False
    pilot: Path | None = None
    retry_failed: bool = False

    @classmethod
    def among(cls, arguments: dict[str, object], command: str) -> Self:
        given: dict[str, Any] = {name: arguments[name] for name in cls.model_fields if name in arguments}
        paths = {name: path_of(given[name]) for name in _PATHS if isinstance(given.get(name), str | os.PathLike)}
        options = validate_flags(cls, given | paths, command)
        if options.pilot and not options.dry_run:
            raise BadInput("--pilot calibrates --dry-run. Add that flag, or leave this one out.")
        return options

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class Caller(NamedTuple):
    """How a command and a Python call differ."""

    command: tuple[str, ...] = ()
    live: bool = False
    """A lone game is shown move by move."""
    repeatable: bool = False
    """With no `out`, the same call finds the same folder, and so pays for nothing twice."""


class Played(NamedTuple):
    path: Path
    status: Status
    advice: str | None = None
    """What to change, if most games or tasks failed or were refused."""
    goes_on_by_repeating: bool = False
    """If it stopped, the same command goes on with it, and `resume` does not."""

    @classmethod
    def with_nothing_to_do(cls, path: Path) -> "Played":
        """Asking again does not turn a failure into a success."""
        advice = what_to_change(RunFolder(path)) if (path / MANIFEST).exists() else None
        return cls(path, Status(0, 0, 0, Spend(), 0, False, []), advice)

    def as_review_of(self, source: Path) -> "Played":
        """A review's results are shown with its source's, where nothing else would say why a part of it failed."""
        if not self.advice and (self.path / MANIFEST).exists():
            folder = RunFolder(self.path)
            if errors := [record.error for read in (folder.tasks, folder.games) for record in read() if record.error]:
                note(f"{len(errors):,} failed or were refused, such as: {shorten(errors[0], 300)}", "yellow")
        return self._replace(path=source, goes_on_by_repeating=True)

    @property
    def stopped(self) -> str | None:
        """Why the run is not complete, and how far it got."""
        status = self.status
        if status.finished >= status.planned:
            return None
        word = "Interrupted" if status.interrupted else "Stopped"
        return "\n".join([*status.reasons, f"{word} with {status.finished:,} of {status.planned:,} done."])


@dataclass(frozen=True)
class Launch:
    """With no `manifest`, the run in `options.out` is resumed."""

    manifest: Manifest | None
    agents_file: AgentsFile
    options: Options

    def forecast(self, caller: Caller) -> Forecast:
        order = self.order(caller)
        self.options.consent_text()
        announce(order.manifest)
        return forecast(order, self.options.pilot)

    def play(self, caller: Caller) -> Played:
        order, executor = self.order(caller), Executor(self.options.workers, self.options.ray)
        # Whoever plays in the browser may be looking at this terminal too, and must not see the partner's side.
        live = caller.live and not executor.is_remote and not order.manifest.seats_browsers
        with sites_of(order, self.options) as lobby, display(order.manifest, live) as shown:
            continues = (order.path / MANIFEST).exists()
            status = run(order, executor._replace(watch=shown.watch, lobby=lobby), shown.report)
        return Played(order.path, status, what_to_change(RunFolder(order.path)) if status.failed or continues else None)

    def result(self, played: Played) -> "Run":
        """What a Python caller gets."""
        from negotiation_analysis import load

        found = load(played.path)
        found.stopped = played.stopped or played.advice
        return found

    def order(self, caller: Caller) -> Order:
        options, planned = self.options, self.manifest and self.manifest.changed(command=caller.command)
        path = options.out
        if path is None:
            assert planned is not None
            path = _folder_by_content(planned) if caller.repeatable else _new_folder(planned.name)
        return Order.resolve(
            path, planned, self.agents_file, options.max_cost, options.concurrency, options.retry_failed
        )


def default_folder(name: str) -> Path:
    return Path("runs", slug(name))


def slug(name: str) -> str:
    """A name that any file system accepts."""
    return re.sub(r"[^\w.]+", "-", name).strip("-.")[:100] or "run"


def _new_folder(name: str) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{name[:60]}"
    return next(path for n in count(1) if not (path := default_folder(stem if n == 1 else f"{stem}-{n}")).exists())


def _folder_by_content(manifest: Manifest) -> Path:
    """The number of games is left out, so that asking for more extends the run."""
    sizes = {"design": {"cells": {"__all__": {"games"}}}, "forks": {"endings"}}
    kept = {"seed", "repairs", "design", "forks", "scenarios", "themes"}
    what = manifest.model_dump(mode="json", include=kept, exclude=sizes, exclude_defaults=True)  # type: ignore[arg-type]
    agents = {name: spec.behaviour() for name, spec in manifest.agents.items()}
    return default_folder(f"{manifest.name[:60]}-{digest(what, agents, [run.probe for run in manifest.probes])[:8]}")
