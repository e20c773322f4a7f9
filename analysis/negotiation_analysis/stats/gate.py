"""Whether a run is worse than its baseline, game by game."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import pandas as pd

from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.store.folder import RunFolder
from negotiation.store.records import Game, GameRecord
from negotiation.study.jobs import jobs
from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import difference_of
from negotiation_analysis.stats.estimate import Estimate

Verdict: TypeAlias = Literal["pass", "fail", "inconclusive"]
State: TypeAlias = Literal["played", "invalid", "crashed", "unfinished", "missing"]
Pair: TypeAlias = tuple[str, str]
_AGAINST: tuple[State, ...] = ("crashed", "unfinished", "missing", "invalid")


class Drop(NamedTuple):
    """One game's efficiency in both runs. The id is the run's, or the baseline's if the run has no such game."""

    game_id: str
    state: State
    efficiency: float
    baseline: float


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    max_drop: float
    efficiency: float
    baseline_efficiency: float
    difference: Estimate
    """The run minus the baseline."""
    identical: bool
    """Every game was played the same, word for word and bid for bid."""
    against: dict[State, int]
    """Games that score nothing; of an invalid game, its invalid rounds."""
    left_out: int
    """Sound games of the run for which the baseline has no result."""
    renamed: dict[Pair, Pair]
    """The run's pair for each of the baseline's that has another name."""
    worst: list[Drop]


class _Result(NamedTuple):
    game: Game
    state: State
    efficiency: float = 0
    play: str = ""

    @property
    def finished(self) -> bool:
        return self.state in ("played", "invalid")


def compare(run: RunFolder, baseline: RunFolder, max_drop: float) -> Comparison:
    """Passes if the 95% interval rules out a drop in efficiency beyond `max_drop`, and fails if it shows one."""
    new, old = _results(run), _results(baseline)
    if not any(result.finished and result.efficiency for result in old):
        raise BadInput(f"The baseline {baseline.path} has no finished game that scored, so nothing could fail.")
    renamed = _renamed(_pairs(baseline, old), _pairs(run, new))
    # A repair is part of what is under test, unless a run compares several.
    by_repair = any(len({result.game.repairs for result in side}) > 1 for side in (new, old))
    keyings = [(_by_place(new, {}, by_repair), _by_place(old, renamed, by_repair))]
    if run.manifest.kind == baseline.manifest.kind == "import":
        # An import's conditions may be read off its talk, which is part of what is under test.
        keyings.append((_by_id(new, {}), _by_id(old, renamed)))
    now, placed = max(keyings, key=lambda sides: len(sides[0].keys() & sides[1].keys()))
    before = {place: result for place, result in placed.items() if result.finished}
    _check_comparable(run, baseline, [now[place].game for place in now.keys() & before.keys()], new, old)

    matches = [(now.get(place) or _Result(result.game, "missing"), result) for place, result in before.items()]
    unmatched = [result for place, result in now.items() if place not in before]
    # A game that broke must count even where the baseline has no result, so it is set against the baseline's mean.
    usual = sum(result.efficiency for result in before.values()) / len(before)
    broken = [result for result in unmatched if result.state != "played"]
    matches += [(result, result._replace(efficiency=usual, play="unknown")) for result in broken]

    drops = [Drop(first.game.game_id, first.state, first.efficiency, second.efficiency) for first, second in matches]
    pairs = pd.DataFrame(
        [(first.game.scenario, first.efficiency, second.efficiency) for first, second in matches],
        columns=["scenario", "first", "second"],
    )
    difference, states = difference_of(pairs, SHARE), Counter(drop.state for drop in drops)
    identical = all(first.play == second.play for first, second in matches)
    return Comparison(
        verdict="pass" if identical else _verdict(difference, max_drop),
        max_drop=max_drop,
        efficiency=round(pairs["first"].mean(), 9),
        baseline_efficiency=round(pairs["second"].mean(), 9),
        difference=difference,
        identical=identical,
        against={state: states[state] for state in _AGAINST},
        left_out=len(unmatched) - len(broken),
        renamed=renamed,
        worst=sorted((d for d in drops if d.efficiency < d.baseline), key=lambda d: d.efficiency - d.baseline)[:5],
    )


def _verdict(difference: Estimate, max_drop: float) -> Verdict:
    if difference.low is None or difference.high is None:
        return "inconclusive"
    return "pass" if difference.low >= -max_drop else "fail" if difference.high < -max_drop else "inconclusive"


def _results(folder: RunFolder) -> list[_Result]:
    """Every game that was planned, in an order that does not depend on when it finished."""
    results = {job.game_id: _Result(job, "unfinished") for job in jobs(folder.manifest) if isinstance(job, Game)}
    for record in folder.games():
        planned = results[record.game_id].game if record.game_id in results else record
        results[record.game_id] = _Result(planned, "crashed") if record.error else _scored(planned, record)
    if not results:
        raise BadInput(f"{folder.path} holds no games.")
    return [results[game_id] for game_id in sorted(results)]


def _scored(game: Game, record: GameRecord) -> _Result:
    rounds = [played for played in record.rounds if not played.replayed]
    valid = [played for played in rounds if played.outcome != "invalid"]
    efficiency = sum(played.joint / played.optimum for played in valid) / len(rounds)
    play = digest([[[m.text for m in r.messages], r.purchases, r.rewards, r.outcome] for r in rounds])
    return _Result(game, "played" if len(valid) == len(rounds) else "invalid", efficiency, play)


def _pairs(folder: RunFolder, results: list[_Result]) -> list[Pair]:
    return list(folder.manifest.design.pairs) or sorted({result.game.pair for result in results})


def _renamed(old: list[Pair], new: list[Pair]) -> dict[Pair, Pair]:
    """A pair that both runs have is itself. The others match in order, if one change of names turns them into each
    other. Each place in a pair has names of its own, as the agent under test may also be one of its partners."""
    gone, come = [pair for pair in old if pair not in new], [pair for pair in new if pair not in old]
    if len(gone) != len(come):
        return {}
    renamed = dict(zip(gone, come, strict=True))
    for place in (0, 1):
        names = {(before[place], now[place]) for before, now in renamed.items()}
        if not len(names) == len({before for before, _ in names}) == len({now for _, now in names}):
            return {}
    return renamed


def _by_place(results: Iterable[_Result], renamed: dict[Pair, Pair], by_repair: bool) -> dict[Hashable, _Result]:
    placed: dict[Hashable, _Result] = {}
    for result in results:
        game = result.game
        pair, repairs = renamed.get(game.pair, game.pair), game.repairs if by_repair else ()
        placed[game.scenarios, game.repeat, game.seed, game.conditions, game.fork, pair, repairs] = result
    return placed


def _by_id(results: Iterable[_Result], renamed: dict[Pair, Pair]) -> dict[Hashable, _Result]:
    return {(r.game.game_id, r.game.scenarios, frozenset(renamed.get(r.game.pair, r.game.pair))): r for r in results}


def _check_comparable(
    run: RunFolder, baseline: RunFolder, shared: list[Game], new: list[_Result], old: list[_Result]
) -> None:
    for name in sorted({name for game in shared for name in game.scenarios}):
        if run.manifest.scenarios[name] != baseline.manifest.scenarios[name]:
            raise BadInput(f"The scenario {name} is not the same in {run.path} and {baseline.path}.")
    if shared:
        return
    aspects = {"scenarios": "scenario", "conditions": "conditions", "pairs": "pair"}
    differing = (
        title
        for title, name in aspects.items()
        if {getattr(result.game, name) for result in new}.isdisjoint(getattr(result.game, name) for result in old)
    )
    cause = "seeds" if run.manifest.seed != baseline.manifest.seed else next(differing, "designs")
    raise BadInput(
        f"{run.path} and {baseline.path} have no game in common: their {cause} differ. "
        "Play the same study with the same seed in both."
    )
