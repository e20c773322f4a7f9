"""What a folder is to hold once a run has been started, extended or resumed in it."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

from negotiation.agents import AgentsFile
from negotiation.errors import BadInput
from negotiation.review.judge.stored import StoredJudge
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.journal import check_vacant
from negotiation.store.manifest import Manifest
from negotiation.store.people import next_take, place_of
from negotiation.store.records import Game, GameRecord, Job, TaskRecord, job_id
from negotiation.study.continuing import extended, resumed
from negotiation.study.jobs import jobs


class Order(NamedTuple):
    path: Path
    manifest: Manifest
    found: tuple[int, int] | None
    """Tells the run.json that this builds on from any other."""
    retry_failed: bool

    @classmethod
    def resolve(
        cls,
        path: Path,
        planned: Manifest | None,
        file: AgentsFile,
        max_cost: float | None = None,
        concurrency: int | None = None,
        retry_failed: bool = False,
    ) -> Self:
        """With nothing `planned`, resume. This reads, and writes nothing."""
        found = _stamp(path)
        if planned and not found:
            check_vacant(path)
            manifest = planned
        else:
            old = RunFolder(path).manifest
            manifest = extended(old, planned, path, file) if planned else resumed(old, path, file)
        manifest = manifest.changed(
            max_cost=manifest.max_cost if max_cost is None else max_cost,
            concurrency=1 if manifest.seats_a_person else concurrency or manifest.concurrency,
        )
        return cls(path, manifest, found, retry_failed)

    def check_current(self) -> None:
        """For whoever has just taken the folder's lock."""
        if _stamp(self.path) != self.found:
            raise BadInput(f"Another process has just written to {self.path}. Give the command again.")

    def spent_on_judging(self) -> float:
        """A run with a judge has one cap for its games and its doubtful rounds."""
        judges = StoredJudge.all_of(self.path) if self.manifest.judge else ()
        return sum(judge.spend.charged for judge in judges if judge.confirms)

    def finished(self) -> set[str]:
        return finished_jobs(RunFolder(self.path), self.retry_failed) if self.found else set()


def finished_jobs(folder: RunFolder, retry_failed: bool = False) -> set[str]:
    """Those that need no playing, by their planned ids."""
    records = chain[GameRecord | TaskRecord](folder.games(), folder.tasks())
    kept = (record for record in records if not (isinstance(record, GameRecord) and record.abandoned))
    return {place_of(job_id(record)) for record in kept if not (retry_failed and record.error)}


def pending_jobs(manifest: Manifest, finished: set[str], abandoned: set[str]) -> Iterator[Job]:
    for job in jobs(manifest):
        if job_id(job) not in finished:
            while isinstance(job, Game) and job.game_id in abandoned:
                job = next_take(job)
            yield job


def _stamp(path: Path) -> tuple[int, int] | None:
    """run.json is only ever replaced whole."""
    if not (path / MANIFEST).exists():
        return None
    facts = (path / MANIFEST).stat()
    return facts.st_ino, facts.st_mtime_ns
