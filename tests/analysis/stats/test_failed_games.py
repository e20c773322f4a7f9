"""No contrast claims an effect that its failed games could reverse."""

import json
from itertools import combinations_with_replacement
from pathlib import Path

import pandas as pd
import pytest

from negotiation_analysis import load, probes, stats
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.subject import Subject
from support.command import negotiate
from support.server import Error
from support.synthetic_rounds import cell, run_of


def luck(row):
    """A third of the games go badly, whatever the arm."""
    return 0.0 if (row["repeat"] + (row["repairs"] != "") + row["talk"]) % 3 == 0 else 1.0


def failing(rounds, lost):
    """The rounds and games of a run in which the games of the rows `lost` failed."""
    games = rounds.drop_duplicates("game_id")
    failed = games["game_id"].isin(rounds.loc[lost, "game_id"])
    games = games.assign(status=failed.map({True: "failed", False: "finished"}))
    return rounds[~rounds["game_id"].isin(games.loc[failed, "game_id"])], games


@pytest.mark.parametrize(
    ("arms", "contrast"),
    [
        (({}, {"talk": False}), lambda rounds, games: stats.contrasts(rounds, games=games)),
        (({"repairs": "recap"}, {}), stats.repair_effects),
    ],
)
def test_bad_games_that_fail_in_one_arm_make_no_effect(arms, contrast):
    first, second = (cell(luck, games=60, scenarios=20, **arm) for arm in arms)
    everything = run_of(first, second)
    rounds, games = failing(everything, (everything.index < len(first)) & (everything["efficiency"] == 0))
    naive, found = (stats.Estimate.of(contrast(rounds, given).iloc[0]) for given in (None, games))
    assert naive.low > 0 and found.value == naive.value == 0.5
    assert (found.failed_first, found.failed_second, found.n) == (20, 0, 40)
    assert found.low < 0 < found.high and found.p == 1 and "failed games" in found.caveat


def test_an_effect_that_survives_the_worst_case_stands():
    everything = run_of(cell(0.9, games=40), cell(0.3, games=40, talk=False))
    rounds, games = failing(everything, everything["repeat"] == everything["talk"].astype(int))
    found = stats.Estimate.of(stats.contrasts(rounds, games=games).iloc[0])
    assert (found.value, found.failed_first, found.failed_second) == (0.6, 1, 1)
    assert found.low > 0 and found.p < 0.05


def test_an_arm_that_failed_whole_is_shown_with_no_value():
    everything = run_of(cell(0.9), cell(0.3, talk=False))
    rounds, games = failing(everything, ~everything["talk"])
    found = stats.Estimate.of(stats.contrasts(rounds, games=games).iloc[0])
    assert (found.value, found.failed_second, found.caveat) == (None, 10, "every matched pair has a failed game")


def test_ratings_and_cross_play_allow_for_an_agent_whose_bad_games_fail():
    def score(row):
        return 0.0 if (row["repeat"] + row["pair"].count("a")) % 3 == 0 else 1.0

    cells = (cell(score, pair, games=60, scenarios=20) for pair in combinations_with_replacement("ab", 2))
    everything = run_of(*(rounds.assign(game_id=rounds["game_id"] + rounds["pair"]) for rounds in cells))
    rounds, games = failing(everything, (everything["pair"] == "a + a") & (everything["efficiency"] == 0))
    naive, found = (stats.Estimate.of(stats.ratings(rounds, given).iloc[0]) for given in (None, games))
    assert found.value == naive.value and (found.failed_first, found.failed_second) == (20, 0)
    assert found.low < min(naive.low, 0)
    cross = stats.contrasts(rounds, games=games).iloc[-1]
    assert (cross["contrast"], cross["failed_first"], cross["failed_second"]) == ("cross-play − self-play", 0, 20)
    assert cross["low"] < 0 < cross["high"]


def test_a_column_with_no_range_gets_no_interval_once_a_game_has_failed():
    first = cell(1.0).assign(tokens=lambda rows: rows["repeat"] * 3, status="finished")
    second = first.assign(tokens=first["repeat"], status=first["status"].mask(first["repeat"] == 0, "failed"))
    found = stats.difference(first, second, "tokens")
    assert (found.value, found.low) == (10, None) and "no bound" in found.caveat
    assert stats.difference(first, second, "tokens", bounds=(0, 30)).low is not None


@pytest.mark.parametrize(
    ("second", "why"),
    [
        (cell(0.5, ("b", "b")), "share no pair"),
        (cell(0.5)[:0], "the second table has no rows"),
        (cell(0.5).assign(efficiency=pd.NA), "efficiency is missing in every row of the second table"),
        (cell(0.5).assign(seed=lambda rows: 9 - rows["seed"]), "agree in all of first_scenario, repeat, seed, pair"),
    ],
)
def test_a_difference_with_no_answer_says_why(second, why):
    found = stats.difference(cell(0.8), second, "efficiency")
    assert found.value is None and why in found.caveat


def test_a_wide_interval_around_nothing_says_why():
    found = stats.mean(cell(1.0, games=40, scenarios=10, rounds=4), "overdrawn")
    assert (found.value, found.n) == (0, 160) and found.high > 0.2
    assert found.caveat == "never seen, but 10 scenarios are too few to rule out a higher figure"
    assert stats.mean(cell(1.0, games=200, scenarios=200, rounds=1), "overdrawn").caveat == ""


def test_the_finding_claims_nothing_that_failed_games_could_reverse(home):
    negotiate("run", "--pair", "planner,planner", "--scenario", "traps", "--games", 30, "--rounds", 1, "--out", "run")
    assert "which is more" in str(list(finding(Subject(load("run")))))
    records = [json.loads(line) for line in Path("run/games.jsonl").read_text(encoding="utf-8").splitlines()]
    lines = (json.dumps(record | {"error": "lost"} if record["repeat"] < 10 else record) + "\n" for record in records)
    Path("run/games.jsonl").write_text("".join(lines), encoding="utf-8")
    assert "cannot say which does better" in str(list(finding(Subject(load("run")))))


def test_a_probes_difference_allows_for_conversations_that_overflowed(server):
    server.respond = lambda request: (
        Error(400, "too long", "context_length_exceeded") if len(request.messages) > 3 else "Answer: 1"
    )
    options = "--problems", 3, "--repeats", 1, "--ways", "full,sharded"
    assert "3 against 0" in negotiate("probe", "sharded", "--agent", "local", *options, "--out", "run").out
    (row,) = probes.differences(load("run").tasks, "sharded").to_dict("records")
    assert (row["way"], row["failed_first"], row["n"]) == ("sharded", 3, 0)
