"""What is shown while a run goes: one game move by move, or many as a bar, or as plain lines without a terminal."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from negotiation.agents import AgentSpec
from negotiation.match.in_play import Watcher
from negotiation.runner.running import Status
from negotiation.screen.bars import Bar, open_bar
from negotiation.screen.terminal import note
from negotiation.screen.transcript import LiveGame, PersonsResults
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call
from negotiation.text import counted, dollars, shorten

_SECONDS_A_LINE = 5


class Display:
    def __init__(self, manifest: Manifest, live: bool, stack: ExitStack) -> None:
        self._manifest = manifest
        self._stack = stack
        self.watch: Watcher | None = None
        if manifest.seats_a_person:
            # A person sees the game through their own seat, and must not see the partner's side of it.
            self.watch = PersonsResults()
        elif live and (manifest.planned_games, manifest.planned_tasks) == (1, 0):
            self.watch = LiveGame(manifest)
        self._bar: Bar | None = None
        self._first: Status | None = None
        self._started = self._last_line = 0.0
        self._failure: Call | None = None
        self._warned = False
        self._warnings_shown = 0

    def report(self, status: Status) -> None:
        now = time.monotonic()
        if self._first is None:
            self._begin(status, now)
        for warning in status.warnings[self._warnings_shown :]:
            self._warnings_shown += 1
            note(f"Warning: {warning}", "yellow")
        if status.interrupted and status.in_flight and not self._warned:
            self._warned = True
            note(f"Waiting for {counted(status.in_flight, 'call')} in flight. Press Ctrl-C again to give them up.")
        if self._bar:
            self._bar(status.finished, status.planned, self._line(status, now))
        elif self.watch:
            if (failure := status.last_failure) and failure is not self._failure and not status.reasons:
                wait = f" It asks for a pause of {failure.retry_after:.0f} s." if failure.retry_after else ""
                note(f"A request of {failure.agent} failed: {shorten(str(failure.error), 200)}{wait}", "yellow")
            self._failure = failure
        elif now - self._last_line >= _SECONDS_A_LINE or (
            status.finished == status.planned and not self._manifest.review
        ):
            self._last_line = now
            note(self._line(status, now))

    def _begin(self, status: Status, now: float) -> None:
        self._first, self._started, self._last_line = status, now, now
        announce(self._manifest)
        if not self.watch:
            self._bar = open_bar(self._stack)

    def _line(self, status: Status, now: float) -> str:
        assert self._first is not None
        rate = (status.finished - self._first.finished) / max(now - self._started, 1e-3)
        planned = {"games": self._manifest.planned_games, "tasks": self._manifest.planned_tasks}
        if self._manifest.review:
            planned = {"endings": planned["games"], "interviews": planned["tasks"]}
        noun = " and ".join(name for name, count in planned.items() if count)
        parts = [f"{status.finished:,}/{status.planned:,} {noun}"]
        if rate:
            left = timedelta(seconds=round((status.planned - status.finished) / rate))
            parts += [f"{rate:.0f}/s" if rate >= 10 else f"{60 * rate:.1f}/min", f"{left} left"]
        parts += [f"{status.failed} failed"] if status.failed else []
        spent = "cost unknown" if status.spend.unpriced else dollars(status.spend.cost)
        spent += f" (+ up to {dollars(status.spend.presumed)})" if status.spend.presumed else ""
        return " · ".join([*parts, counted(status.spend.retries, "retry", "retries"), spent])


@contextmanager
def display(manifest: Manifest, live: bool) -> Iterator[Display]:
    with ExitStack() as stack:
        yield Display(manifest, live, stack)


def announce(manifest: Manifest) -> None:
    """What a user should know before any money is spent."""
    introduce(manifest.agents)
    if manifest.factors and manifest.design.pairs and not any(spec.varies for spec in manifest.agents.values()):
        note("Warning: the factors change nothing, since scripted agents and people have no settings.", "yellow")
    for repair in manifest.idle_repairs:
        note(f"Warning: {repair} works on the talk, and these games have none.", "yellow")


def introduce(agents: dict[str, AgentSpec]) -> None:
    """Say what is behind each name."""
    for name, spec in agents.items():
        if name != spec.identity:
            note(f"{name} = {spec.identity}")
        if spec.unused:
            note(
                f"Warning: {name} plays without its {', '.join(spec.unused)}, which {spec.code} is not passed.",
                "yellow",
            )
        if spec.model and spec.model.is_retired:
            note(
                f"Warning: {spec.model.model} was retired on {spec.model.retires}, and may no longer be served.",
                "yellow",
            )
