import runpy
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats as scipy_stats

from negotiation.errors import BadInput
from negotiation_analysis import stats


def table(values, scenarios=1, rounds=1):
    games = np.arange(len(values)) // rounds
    names = games % scenarios if isinstance(scenarios, int) else scenarios
    return pd.DataFrame({"game_id": games, "first_scenario": names, "efficiency": values})


def minus(first, second):
    return stats.difference(first, second, "efficiency", on=["first_scenario", "game_id"])


@pytest.fixture(scope="module")
def simulation():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "coverage.py")))


@pytest.mark.parametrize("kind", ["rates", "means", "differences"])
def test_intervals_cover_93_to_97_percent(simulation, kind):
    random = np.random.default_rng(1)
    designs = [simulation.Design(*d) for d in product((5, 30), (40, 120), (0.05, 0.25), (True, False))]
    cases = [case for case in simulation.CASES if case.kind == kind]
    found = [simulation.coverage(case, design, 160 // len(cases), random) for case in cases for design in designs]
    assert 0.93 <= np.mean(found) <= 0.97


@pytest.mark.parametrize(("chance", "scenarios"), [(0.2, 5), (0.9, 10)])
def test_intervals_cover_when_the_scenario_alone_decides(simulation, chance, scenarios):
    assert simulation.coverage_if_decided(chance, scenarios, 200, np.random.default_rng(1)) >= 0.93


def test_the_worse_share_is_never_over_a_half():
    shares = table([0.5] * 5 + [0.4], scenarios=6).rename(columns={"efficiency": "worse_share"})
    assert stats.mean(shares, "worse_share").high <= 0.5


def test_the_simulation_measures_the_intervals_that_users_get(simulation):
    for case in simulation.CASES:
        study = simulation.simulate(case, simulation.Design(6, 40, 0.25, False), np.random.default_rng(2))
        arms = [table(arm.ravel(), study.scenarios.repeat(4), rounds=4) for arm in study.arms]
        found = minus(*arms) if case.minus else stats.mean(arms[0], "efficiency")
        assert (found.low, found.high) == pytest.approx(simulation.interval(study)[:2])


def test_a_rate_over_independent_games_gets_wilsons_interval():
    found = stats.mean(table([True] * 300 + [False] * 700), "efficiency")
    wilson = scipy_stats.binomtest(300, 1000).proportion_ci(method="wilson")
    assert (found.value, found.low, found.high) == pytest.approx((0.3, wilson.low, wilson.high), abs=1e-4)


def test_a_difference_over_equal_scenarios_is_students_test_on_their_means():
    random = np.random.default_rng(0)
    first, second = table(random.random(120) / 2 + np.arange(120) % 6 / 20, 6), table(random.random(120) / 2, 6)
    test = scipy_stats.ttest_rel(*(side.groupby("first_scenario")["efficiency"].mean() for side in (first, second)))
    found = minus(first, second)
    assert (found.low, found.high, found.p) == pytest.approx((*test.confidence_interval(), test.pvalue))


def test_copies_of_a_round_add_no_certainty():
    results = np.arange(40) % 4 == 0
    once, fourfold = (stats.mean(table(results.repeat(n), rounds=n), "efficiency") for n in (1, 4))
    assert (fourfold.low, fourfold.high, fourfold.n, fourfold.games) == (once.low, once.high, 160, 40)


def test_none_in_forty_games_gets_the_exact_binomial_bound():
    never, always = (stats.mean(table([value] * 160, rounds=4), "efficiency") for value in (False, True))
    bound = scipy_stats.binomtest(0, 40).proportion_ci().high
    assert (never.low, never.high, always.low, always.high) == pytest.approx((0, bound, 1 - bound, 1))


def test_many_games_on_few_scenarios_leave_more_room_than_on_many():
    few, many = (stats.mean(table([False] * 720, scenarios), "efficiency") for scenarios in (5, 90))
    assert few.high > 4 * many.high > 0


@pytest.mark.parametrize(
    ("scenarios", "clusters", "by", "caveat"), [(4, 20, "game", "these scenarios only"), (5, 5, "scenario", "")]
)
def test_fewer_than_five_scenarios_cluster_by_game_and_say_so(scenarios, clusters, by, caveat):
    found = stats.mean(table(np.linspace(0, 1, 40), scenarios, rounds=2), "efficiency")
    assert (found.clusters, found.clustered_by, found.caveat) == (clusters, by, caveat)
    assert found.these_scenarios_only == bool(caveat)


def test_what_cannot_be_given_is_none_with_a_reason():
    one, nothing = stats.mean(table([0.2, 0.4], rounds=2), "efficiency"), stats.mean(table([None]), "efficiency")
    unbounded = stats.mean(table([0] * 9).assign(turns=3), "turns")
    assert (one.value, one.low, one.high, one.caveat) == (0.3, None, None, "no interval: one game")
    assert (nothing.value, nothing.n, nothing.caveat) == (None, 0, "no data")
    assert (unbounded.value, unbounded.low, unbounded.caveat) == (3, None, "no interval: no variation")


def test_missing_labels_and_replayed_rounds_are_not_in_the_denominator():
    rows = table(pd.array([True, None, False, False, True], dtype="boolean")).assign(replayed=[False] * 4 + [True])
    found = stats.mean(rows, "efficiency")
    assert (found.value, found.n) == (pytest.approx(1 / 3), 3)


def test_grouped_means_come_back_as_the_same_estimates():
    rows = table([0.1, 0.5, 0.9, 0.3]).assign(pair=["a", "a", "a", "b"])
    found = stats.means(rows, "efficiency", by="pair")
    expected = [stats.mean(group, "efficiency") for _, group in rows.groupby("pair")]
    assert [stats.Estimate.of(row) for row in found.itertuples()] == expected
    assert list(stats.means(rows[:0], "efficiency", by="pair")) == list(found)


@pytest.mark.parametrize(("column", "message"), [("eficiency", "Did you mean efficiency"), ("name", "neither numbers")])
def test_a_column_that_cannot_be_averaged_is_named(column, message):
    with pytest.raises(BadInput, match=message):
        stats.mean(table([1]).assign(name="x"), column)


scores = st.sampled_from([0, 1, 1, 0.1, 0.7, 0.999])


@given(st.lists(st.tuples(scores, scores, st.integers(0, 7)), min_size=2, max_size=60))
def test_an_interval_has_width_holds_its_value_stays_in_range_and_agrees_with_p(games):
    first, second, scenarios = map(list, zip(*games, strict=True))
    level = stats.mean(table(first, scenarios), "efficiency")
    change = minus(table(first, scenarios), table(second, scenarios))
    assert 0 <= level.low <= level.value <= level.high <= 1 and level.low < level.high
    assert -1 <= change.low <= change.value <= change.high <= 1 and change.low < change.high
    assert (change.p < 0.05) == (change.low > 0 or change.high < 0)


def test_a_constant_difference_is_significant_only_over_enough_games():
    few, many = (minus(table([0.8] * games), table([0.5] * games)) for games in (3, 40))
    assert few.p > 0.5 and many.p < 0.001


def test_holm():
    adjusted = stats.holm(pd.Series([0.04, None, 0.01, 0.03, 0.6]))
    assert adjusted.tolist() == pytest.approx([0.09, np.nan, 0.04, 0.09, 0.6], nan_ok=True)
