"""A run's totals and its list of games, kept up to date by reading only what has been added to its files."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import nan
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from negotiation.game import half_split
from negotiation.review.judge.stored import JUDGES, StoredJudge
from negotiation.store.folder import CALLS, GAMES, MANIFEST, TASKS, RunFolder
from negotiation.store.following import Tail
from negotiation.store.people import PEOPLE, Visit, place_of
from negotiation.store.records import Call, Game, GameRecord, Key, TaskRecord
from negotiation.store.summary import Totals, describe_cell
from negotiation.store.tally import Tally, charge
from negotiation.study.jobs import jobs
from negotiation.text import printable, shorten

Json: TypeAlias = dict[str, Any]
_SLICE_SECONDS = 0.01
_MOST_CAUSES = 10
_MOST_CELLS = 60


class Listed(NamedTuple):
    """All that is kept of a recorded game. The rest is read from `offset` when it is asked for."""

    game_id: str
    pair: str
    cell: str
    status: str
    efficiency: float | None
    outcomes: tuple[str, ...]
    offset: int


class Following:
    def __init__(self, path: Path) -> None:
        self._stamp = _stamp(path / MANIFEST)
        self.folder = RunFolder(path)
        self.recorded: dict[str, Listed] = {}
        self.playing: dict[str, list[Call]] = {}
        """The replies and decisions of each game that has begun and has no record."""
        self.participants: dict[str, tuple[str | None, ...]] = {}
        self.games = Tail(path / GAMES, GameRecord)
        self.is_caught_up = False
        self._calls, self._tasks = Tail(path / CALLS, Call), Tail(path / TASKS, TaskRecord)
        self._people = Tail(path / PEOPLE, Visit)
        self._planned: dict[str, Game] = {}
        self._tally, self._in_flight = Tally(), dict[Key, Call]()
        self._overall, self._cells = Totals(), defaultdict[tuple[str, str], Totals](Totals)
        self._counts: Counter[str] = Counter()
        self._causes: Counter[tuple[str, str]] = Counter()
        self._judging: tuple[object, float] = (None, 0.0)
        scenario = self.folder.manifest.scenario
        self._baselines = cache(lambda name: (float(sum(half_split(scenario(name)))), nan))

    @property
    def is_stale(self) -> bool:
        """The run has been resumed or extended, or a file has been replaced, so reading must begin again."""
        tails = (self.games, self._calls, self._tasks, self._people)
        return _stamp(self.folder.path / MANIFEST) != self._stamp or any(tail.was_rewritten for tail in tails)

    async def catch_up(self) -> None:
        """In short slices, so that requests are answered while a large run is first read."""
        pause_at = time.monotonic() + _SLICE_SECONDS
        for _ in self._read():
            if time.monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.monotonic() + _SLICE_SECONDS
        self.is_caught_up = True

    def game(self, game_id: str) -> Game:
        return replace(self._planned[place_of(game_id)], game_id=game_id)

    def pair(self, game: Game) -> str:
        agents = self.folder.manifest.agents
        return printable(" + ".join(name + "†" * (agents[name].kind == "scripted") for name in game.pair))

    def overview(self) -> Json:
        manifest, spend = self.folder.manifest, self._tally.total
        cells = sorted(self._cells.items())
        return {
            "name": printable(manifest.name),
            "folder": printable(str(self.folder.path)),
            "caught_up": self.is_caught_up,
            "scripted": any(spec.kind == "scripted" for spec in manifest.agents.values()),
            "planned_games": manifest.planned_games,
            "planned_tasks": manifest.planned_tasks,
            "counts": {**self._counts, "playing": len(self.playing)},
            "idle_seconds": round(time.time() - self._last_written()),
            "cost": round(spend.cost + self._judges_cost(), 9),
            "presumed": round(spend.presumed + sum(map(charge, self._in_flight.values())), 9),
            "unpriced": spend.unpriced,
            "cap": manifest.max_cost,
            "calls": spend.calls,
            "retries": spend.retries,
            "figures": self._overall.figures(),
            "cells": [{"pair": pair, "cell": cell, **totals.figures()} for (pair, cell), totals in cells[:_MOST_CELLS]],
            "more_cells": max(0, len(cells) - _MOST_CELLS),
            "failures": [[what, cause, count] for (what, cause), count in self._causes.most_common(_MOST_CAUSES)],
            "warnings": list(map(printable, self._tally.warnings())),
        }

    def _read(self) -> Iterator[None]:
        """Games come first, so that the calls of those that are over need not be kept."""
        for job in () if self.is_caught_up else jobs(self.folder.manifest):
            if isinstance(job, Game):
                self._planned[job.game_id] = job
            yield
        for offset, game in self.games.new():
            self._add_game(game, offset)
            yield
        for _, task in self._tasks.new():
            self._counts["failed_tasks" if task.error else "tasks"] += 1
            self._note("task", task.error)
            yield
        for _, visit in self._people.new():
            self._counts["joined"] += visit.event == "joined"
            if visit.event == "seated" and visit.game_id and self._is_unfinished(visit.game_id):
                self.playing.setdefault(visit.game_id, [])
                self.participants[visit.game_id] = visit.participants
            yield
        for _, call in self._calls.new():
            self._add_call(call)
            yield

    def _add_game(self, game: GameRecord, offset: int) -> None:
        self.folder.check_game(game, game.game_id in self.recorded, f"{self.folder.path / GAMES}")
        pair, cell, own = self.pair(game), printable(describe_cell(game)), Totals()
        if not game.error:
            own.add(game, self._baselines)
            self._overall.merge(own)
            self._cells[pair, cell].merge(own)
        efficiency = own.efficiency / rounds if (rounds := own.outcomes.total()) else None
        outcomes = tuple(played.outcome for played in game.rounds[:12])
        self.recorded[game.game_id] = Listed(game.game_id, pair, cell, game.status, efficiency, outcomes, offset)
        self.playing.pop(game.game_id, None)
        self._counts[game.status] += 1
        self._note("game", game.error)

    def _add_call(self, call: Call) -> None:
        earlier = self._in_flight.pop(call.key, None)
        if call.event == "sent":
            self._in_flight[call.key] = call
            if earlier:
                # It was lost with its process, and sent again.
                self._tally.add(replace(earlier, fault="transient"))
        else:
            self._tally.add(call)
            self._note("request", call.fault and f"{call.agent}: {call.error}")
        if self._is_unfinished(call.job):
            self.playing.setdefault(call.job, []).extend([call] * (call.event in ("reply", "decision")))

    def _is_unfinished(self, job: str) -> bool:
        return job not in self.recorded and place_of(job) in self._planned

    def _note(self, what: str, cause: str | None) -> None:
        if cause:
            self._causes[what, printable(shorten(cause, 400))] += 1

    def _last_written(self) -> float:
        paths = [self.folder.path / name for name in (MANIFEST, GAMES, CALLS, TASKS, PEOPLE)]
        return max((path.stat().st_mtime for path in paths if path.exists()), default=0.0)

    def _judges_cost(self) -> float:
        """A run with a judge has one cap for its games and its doubtful rounds."""
        path = self.folder.path
        stamps = list(map(_stamp, sorted(path.glob(f"{JUDGES}/*/{CALLS}")))) if self.folder.manifest.judge else []
        if stamps and stamps != self._judging[0]:
            self._judging = stamps, sum(judge.spend.cost for judge in StoredJudge.all_of(path) if judge.confirms)
        return self._judging[1]


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.exists() else None
