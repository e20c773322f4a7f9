"""Games played elsewhere, scored by this game's rules and written as a run folder."""

import hashlib
import json
import pickle
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from negotiation import limits
from negotiation.agents import AgentSpec
from negotiation.errors import BadInput
from negotiation.files import load_scenario, pool_of, validate
from negotiation.game import (
    SEATS,
    Bid,
    Conditions,
    Scenario,
    Unusable,
    derive_seed,
    digest,
    read_bid,
    settle,
)
from negotiation.store.folder import GAMES, to_line
from negotiation.store.import_format import GameLine, RoundLine, read_lines
from negotiation.store.journal import Journal, check_vacant
from negotiation.store.manifest import Manifest
from negotiation.store.records import Entry, GameRecord, RoundRecord
from negotiation.text import encodable

_ROOM_FOR_A_SEED = 100


@dataclass
class Places:
    """How many places in a file have something in common, and the first of them."""

    count: int = 0
    first: str = ""

    def add(self, where: str) -> None:
        self.count, self.first = self.count + 1, self.first or where


class Imported(NamedTuple):
    rescored: Places
    """Where the file states rewards that the rules do not give."""
    silent: Places
    """Where a game has no message and does not say whether it allowed any, in a file in which others have talk."""


def import_run(path: Path, out: Path, command: tuple[str, ...] = ()) -> Imported:
    """Nothing is written to `out` until the whole file has been checked. Meanwhile the rounds wait on disk."""
    check_vacant(out)
    with TemporaryFile() as waiting:
        importer = _Importer(path.parent)
        for where, line in read_lines(path):
            try:
                pickle.dump(importer.add(line, where), waiting)
            except BadInput as error:
                raise BadInput(f"{where}: {error}") from None
        if not (games := importer.games()):
            raise BadInput(f"{path} holds no games.")
        manifest = Manifest(
            kind="import",
            name=encodable(path.stem),
            command=command,
            planned_games=len(games),
            agents={name: AgentSpec(kind="imported") for game in games for name in game.agents},
            scenarios=importer.scenarios,
        )
        waiting.seek(0)
        with Journal(out) as journal:
            # Another process may have written here between that look and the lock.
            check_vacant(out)
            journal.begin(manifest)
            for game in _numbered(games):
                journal.append(GAMES, to_line(replace(game, rounds=pickle.load(waiting))))
    return Imported(importer.rescored, importer.silent if any(game.conditions.talk for game in games) else Places())


class _Importer:
    def __init__(self, home: Path) -> None:
        self.scenarios: dict[str, Scenario] = {}
        self.rescored, self.silent = Places(), Places()
        self._home = home
        self._loaded: dict[str, Scenario] = {}
        self._games: dict[str, GameRecord] = {}
        self._conditions: dict[Conditions, Conditions] = {}
        self._pairs: dict[frozenset[str], tuple[str, str]] = {}
        self._without_turns: set[str] = set()
        self._most_turns = Conditions().turns

    def add(self, line: GameLine, where: str) -> tuple[RoundRecord, ...]:
        """Keep the game without its rounds, and return those."""
        game_id = line.id or f"game-{len(self._games) + 1:06d}"
        if game_id in self._games:
            raise BadInput(f"id: an earlier game is called {game_id!r} too.")
        given = line.all_rounds()
        scenarios = [self._scenario(line.scenario if it.scenario is None else it.scenario) for it in given]
        conditions = _conditions(line.conditions, given, scenarios)
        rounds = tuple(map(score_round, range(1, len(given) + 1), given, scenarios, [conditions] * len(given)))
        for stated, scored in zip(given, rounds, strict=True):
            if stated.rewards and any(abs(stated.rewards[seat] - scored.rewards[seat]) > 1e-6 for seat in SEATS):
                self.rescored.add(f"{where}, round {scored.round}")
        if not conditions.talk and "talk" not in line.conditions.model_fields_set:
            self.silent.add(where)
        if "turns" not in line.conditions.model_fields_set:
            self._without_turns.add(game_id)
            self._most_turns = max(self._most_turns, conditions.turns)
        game = GameRecord(
            game_id=game_id,
            pair=self._pairs.setdefault(frozenset(line.agents), line.agents),
            agents=line.agents,
            scenarios=tuple(scenario.id for scenario in scenarios),
            repeat=0,
            seed=0,
            opener=next((played.messages[0].seat for played in given if played.messages), 0),
            fresh_seat=line.fresh_seat,
            conditions=self._conditions.setdefault(conditions, conditions),
            rounds=rounds,
        )
        if len(to_line(game)) + _ROOM_FOR_A_SEED > limits.JOURNAL_LINE_BYTES:
            raise BadInput(f"this game is over the limit of {limits.JOURNAL_LINE_BYTES:,} bytes.")
        self._games[game_id] = replace(game, rounds=())
        return rounds

    def games(self) -> list[GameRecord]:
        """Those that state no limit on turns share one, so that they stay one cell."""
        shared = {given: given.model_copy(update={"turns": self._most_turns}) for given in self._conditions}
        return [
            replace(game, conditions=shared[game.conditions]) if game.game_id in self._without_turns else game
            for game in self._games.values()
        ]

    def _scenario(self, source: Any) -> Scenario:
        key = hashlib.sha256(json.dumps(source).encode()).hexdigest()
        if key not in self._loaded:
            scenario = self._load(source)
            if self.scenarios.setdefault(scenario.id, scenario).menus != scenario.menus:
                raise BadInput(f"scenario: an earlier, different scenario is called {scenario.id!r} too.")
            self._loaded[key] = scenario
        return self._loaded[key]

    def _load(self, source: Any) -> Scenario:
        if isinstance(source, dict):
            named = any(key.strip().lower() == "id" for key in source)
            return validate(
                Scenario, source if named else {"id": f"scenario-{digest(source)[:8]}", **source}, "scenario"
            )
        if not isinstance(source, str):
            raise BadInput("scenario: give a bundled scenario's id, a file's path, or the scenario itself.")
        source = source.strip()
        return load_scenario(self._home / source if Path(source).suffix and not pool_of(source) else source)


def _numbered(games: list[GameRecord]) -> Iterator[GameRecord]:
    """Each with its place in its cell. The two seatings take turns, so that paired games are seated alike."""
    seatings: defaultdict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for game in games:
        seatings[game.pair, game.scenario, game.conditions][game.agents != game.pair].append(game.game_id)
    repeats = {
        game_id: repeat
        for cell in seatings.values()
        for repeat, game_id in enumerate(filter(None, chain.from_iterable(zip_longest(*cell))))
    }
    return (
        replace(game, repeat=repeats[game.game_id], seed=derive_seed(0, game.scenario, repeats[game.game_id]))
        for game in games
    )


def _conditions(stated: Conditions, rounds: list[RoundLine], scenarios: list[Scenario]) -> Conditions:
    """What the file leaves out is read off the game. What it states must fit the game."""
    most = max(sum(message.seat == seat for message in played.messages) for played in rounds for seat in SEATS)
    rotating = len({scenario.id for scenario in scenarios}) > 1
    seen = {
        "rounds": len(rounds),
        "talk": most > 0,
        "turns": max(most, 1),
        "projects": "rotating" if rotating else "fixed",
    }
    conditions = validate(Conditions, seen | stated.model_dump(exclude_unset=True), "conditions")
    misfits = {
        f"rounds is {conditions.rounds}, but the game has {len(rounds)}": conditions.rounds != len(rounds),
        "talk is false, but the game has messages": most > 0 and not conditions.talk,
        f"turns is {conditions.turns}, but a seat sends {most} messages in one round": conditions.turns < most,
        "projects is fixed, but the scenario changes": rotating and conditions.projects == "fixed",
        "theme cannot be imported; give the scenario under the names that the seats saw": conditions.theme != "plain",
    }
    if misfit := next((text for text, holds in misfits.items() if holds), None):
        raise BadInput(f"conditions: {misfit}.")
    return conditions


def score_round(number: int, played: RoundLine, scenario: Scenario, conditions: Conditions) -> RoundRecord:
    bids = [_bid(played.bids[seat], scenario, number, seat) for seat in SEATS]
    talk = [Entry("message", message.seat, message.text or "", message.thinking or "") for message in played.messages]
    unlocked = list(SEATS)
    if any(message.locks for message in played.messages[:-1]):
        raise BadInput(f"round {number}: only the last message can lock a bid, since a lock ends the talk.")
    if talk and played.messages[-1].locks:
        if (locked := bids[talk[-1].seat]) is None:
            raise BadInput(f"round {number}: seat {talk[-1].seat} locks a bid, but its bid is null.")
        talk[-1] = replace(talk[-1], bid=locked)
        unlocked.remove(talk[-1].seat)
    transcript = (*talk, *(Entry("bid", seat, bid=bids[seat], forfeited=bids[seat] is None) for seat in unlocked))
    return RoundRecord.of(number, scenario, transcript, settle(scenario, bids, conditions.leftovers))


def _bid(raw: object, scenario: Scenario, number: int, seat: int) -> Bid | None:
    try:
        return None if raw is None else read_bid(raw, scenario.menus[seat]) or {"buy": {}}
    except Unusable as reason:
        raise BadInput(
            f"round {number}, the bid of seat {seat}: {reason}. If the seat made no legal bid, write null."
        ) from None
