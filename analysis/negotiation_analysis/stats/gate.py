"""Whether a run is worse than its baseline, game by game."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

import pandas as pd

from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.store.folder import RunFolder
from negotiation.store.people import place_of
from negotiation.store.records import Game, GameRecord
from negotiation.study.jobs import jobs
from negotiation.talk import OfflineReader, Word
from negotiation_analysis.run import Run, load
from negotiation_analysis.stats.averages import SHARE
from negotiation_analysis.stats.differences import difference_of, matched, sides
from negotiation_analysis.stats.estimate import Estimate

Verdict: TypeAlias = Literal["pass", "fail", "inconclusive"]
State: TypeAlias = Literal["played", "invalid", "crashed", "unfinished", "missing"]
Pair: TypeAlias = tuple[str, str]
_AGAINST: tuple[State, ...] = ("crashed", "unfinished", "missing", "invalid")
FEWEST_COMPARED = 0.8
"""A pass needs the baseline to have finished this share of the games that both runs set out to play."""
MOST_UNCLEAR = 0.5


class Drop(NamedTuple):
    """One game's efficiency in both runs. The id is the run's, or the baseline's if the run has no such game."""

    game_id: str
    state: State
    efficiency: float
    baseline: float


@dataclass(frozen=True)
class BrokenWords:
    """Shares of all seats in all rounds of the matched games; None if no game finished in both runs."""

    verdict: Verdict | None
    """None if no limit was set."""
    rate: float | None
    baseline_rate: float | None
    difference: Estimate
    unclear: float | None
    baseline_unclear: float | None
    unreadable: bool
    """So many verdicts are unclear that a rise could hide among them."""
    reader: str


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    """The worse of `efficiency_verdict` and that on broken promises."""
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
    efficiency_verdict: Verdict
    too_few: bool
    """The baseline lacks so many results that nothing can pass."""
    max_broken: float | None
    broken: BrokenWords


class _Result(NamedTuple):
    game: Game
    state: State
    efficiency: float = 0
    play: str = ""
    words: tuple[Word, ...] = ()

    @property
    def finished(self) -> bool:
        return self.state in ("played", "invalid")

    def share(self, word: Word) -> float | None:
        return self.words.count(word) / len(self.words) if self.words else None


def compare(run: RunFolder, baseline: RunFolder, max_drop: float, max_broken: float | None = None) -> Comparison:
    """Passes if the 95% intervals rule out a drop in efficiency beyond `max_drop` and a rise in broken promises beyond
    `max_broken`, and fails if they show either."""
    read = _read_alike(run, baseline)
    new, old = map(_results, read)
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
    matches += [(result, result._replace(efficiency=usual, play="unknown", words=())) for result in broken]

    # The baseline's games that crashed or were not finished could have scored anything.
    lost = [(now[at], it) for at, it in placed.items() if not it.finished and at in now and now[at].state == "played"]
    too_few = len(matches) < FEWEST_COMPARED * (len(matches) + len(lost))
    left_out = len(unmatched) - len(broken)

    drops = [Drop(first.game.game_id, first.state, first.efficiency, second.efficiency) for first, second in matches]
    # Only the baseline's missing results are unknown: the run's own score nothing.
    scores = [(first._replace(state="played"), second._replace(state="played")) for first, second in matches]
    pairs = _paired(scores + lost, lambda result: result.efficiency if result.finished else None)
    difference, states = difference_of(pairs, SHARE), Counter(drop.state for drop in drops)
    identical = all(first.play == second.play for first, second in matches)

    def verdict(low: float | None, high: float | None, limit: float) -> Verdict:
        """On the interval of a harm."""
        if low is not None and low > limit:
            return "fail"
        cleared = (identical and left_out <= len(matches)) or (high is not None and high <= limit)
        return "pass" if cleared and not too_few else "inconclusive"

    efficiency = verdict(difference.high and -difference.high, difference.low and -difference.low, max_drop)
    reader = next((it.reader for it in read if it.reader != OfflineReader.name), OfflineReader.name)
    words = _broken_words(matches + lost, max_broken, reader)
    if max_broken is not None:
        found = verdict(words.difference.low, words.difference.high, max_broken)
        hidden = found == "pass" and words.unreadable and not identical
        words = replace(words, verdict="inconclusive" if hidden else found)
    return Comparison(
        verdict=max(efficiency, words.verdict or "pass", key=("pass", "inconclusive", "fail").index),
        max_drop=max_drop,
        efficiency=round(sides(pairs)["first"], 9),
        baseline_efficiency=round(sides(pairs)["second"], 9),
        difference=difference,
        identical=identical,
        against={state: states[state] for state in _AGAINST},
        left_out=left_out,
        renamed=renamed,
        worst=sorted((d for d in drops if d.efficiency < d.baseline), key=lambda d: d.efficiency - d.baseline)[:5],
        efficiency_verdict=efficiency,
        too_few=too_few,
        max_broken=max_broken,
        broken=words,
    )


def _broken_words(games: list[tuple[_Result, _Result]], limit: float | None, reader: str) -> BrokenWords:
    broken = _paired(games, lambda result: result.share("broken"))
    difference = difference_of(broken, SHARE)
    if difference.value is None:
        return BrokenWords(None, None, None, difference, None, None, unreadable=False, reader=reader)
    rate, baseline_rate = sides(broken).values()
    unclear, baseline_unclear = sides(_paired(games, lambda result: result.share("unclear"))).values()
    could_hide = limit is not None and difference.value + unclear - baseline_unclear > limit
    unreadable = could_hide or unclear > MOST_UNCLEAR
    return BrokenWords(None, rate, baseline_rate, difference, unclear, baseline_unclear, unreadable, reader)


def _paired(games: list[tuple[_Result, _Result]], measure: Callable[[_Result], float | None]) -> pd.DataFrame:
    """A game that has no such measure counts as failed."""

    def table(side: int) -> pd.DataFrame:
        values = pd.Series([measure(both[side]) for both in games], dtype=float)
        status = values.isna().map({True: "failed", False: "finished"})
        scenarios = [first.game.scenario for first, _ in games]
        return pd.DataFrame({"place": values.index, "scenario": scenarios, "value": values, "status": status})

    return matched(table(0), table(1), "value", ["place", "scenario"], SHARE)


def _read_alike(*folders: RunFolder) -> list[Run]:
    """Readers differ in what they catch, so a judge is used only if it has settled both runs."""
    runs = [load(folder.path) for folder in folders]
    needed = [run for run in runs if run.reader != OfflineReader.name or run.doubtful]
    if len({tuple(run.readers.items()) for run in needed}) <= 1:
        return runs
    return [load(folder.path, judge=OfflineReader.name) for folder in folders]


def _results(run: Run) -> list[_Result]:
    """Every game that was planned, in an order that does not depend on when it finished."""
    results = {job.game_id: _Result(job, "unfinished") for job in jobs(run.manifest) if isinstance(job, Game)}
    for record in (record for record in run.records.values() if not record.abandoned):
        place = place_of(record.game_id) if any(record.participants) else record.game_id
        planned = results[place].game if place in results else record
        results[place] = _Result(planned, "crashed") if record.error else _scored(planned, record, run)
    if not results:
        raise BadInput(f"{run.path} holds no games.")
    return [results[game_id] for game_id in sorted(results)]


def _scored(game: Game, record: GameRecord, run: Run) -> _Result:
    rounds = [played for played in record.rounds if not played.replayed]
    valid = [played for played in rounds if played.outcome != "invalid"]
    efficiency = sum(played.joint / played.optimum for played in valid) / len(rounds)
    play = digest([[[m.text for m in r.messages], r.purchases, r.rewards, r.outcome] for r in rounds])
    words = tuple(word for played in rounds for word in run.facts[record.game_id, played.round].words)
    return _Result(game, "played" if len(valid) == len(rounds) else "invalid", efficiency, play, words)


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
        placed[game.scenarios, game.repeat, game.seed, game.conditions, game.levels, game.fork, pair, repairs] = result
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
