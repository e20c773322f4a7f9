from fractions import Fraction

import pytest

from negotiation import BadInput, solve
from negotiation.files import load_scenarios, validate
from negotiation.game import GeneratorSettings, generate, generate_each, half_split, ultimatum, ultimatum_efficiency
from support import brute_force
from support.command import negotiate


def assert_is_hard(scenario):
    for seat, player in enumerate(scenario.players):
        assert {name for project in player.projects.values() for name in project.needs} == set(scenario.resources)
        for project in player.projects.values():
            assert len(project.needs) in (2, 3) and brute_force.is_legal(scenario, seat, project.needs)
            assert Fraction(4, 5) <= project.reward / brute_force.cost(scenario, project.needs) <= Fraction(3, 2)
    joint, halves, sides = brute_force.baselines(scenario)
    assert (solve(scenario).joint, half_split(scenario)) == (joint, halves)
    assert ultimatum(scenario) == tuple((one + other) / 2 for one, other in zip(*sides, strict=True))
    assert sum(halves) <= joint * Fraction(75, 100) and max(map(sum, sides)) <= joint * Fraction(85, 100)


@pytest.mark.parametrize("every", [15, pytest.param(1, marks=pytest.mark.slow)])
def test_the_pool_is_hard_by_brute_force(every):
    pool = load_scenarios("hard")
    assert [solve(scenario).bucket for scenario in pool] == [0.7] * 30 + [0.8] * 30 + [0.9] * 30
    for scenario in pool[::every]:
        assert (len(scenario.resources), [len(player.projects) for player in scenario.players]) == (6, [5, 5])
        assert_is_hard(scenario)


@pytest.mark.parametrize("count", [2, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", [7, 8, 9])
def test_the_pool_is_what_the_generator_gives(level, count):
    bucket = [scenario for scenario in load_scenarios("hard") if scenario.id.startswith(f"hard0{level}")]
    assert bucket[:count] == list(
        generate_each(GeneratorSettings(hard=True, mc=level / 10, count=count), f"hard0{level}")
    )


def test_a_private_pool_needs_no_other_option_and_takes_a_market_of_its_own(home):
    negotiate("scenario", "generate", "--hard", "--count", 2, "--seed", 5, "--out", "own")
    assert load_scenarios("own") == generate(GeneratorSettings(hard=True, count=2, seed=5))
    market = [f"--resource={name}:9:1.5" for name in "abcd"]
    negotiate("scenario", "generate", "--hard", "--count", 2, *market, "--budget", 40, "--projects", 3, "--out", "own")
    assert {scenario.max_types for scenario in load_scenarios("own")} == {4, 6}
    for scenario in load_scenarios("own"):
        assert_is_hard(scenario)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "give `mc`"),
        ({"hard": True, "trap": True}, "leave out `trap`"),
        ({"hard": True, "max_types": 1}, "one type"),
    ],
)
def test_a_request_that_contradicts_itself_is_refused(options, reason):
    with pytest.raises(BadInput, match=reason):
        generate(validate(GeneratorSettings, options, "request"))


@pytest.mark.parametrize(("pool", "percent"), [("paper", 98), ("standard", 98), ("traps", 98), ("hard", 77)])
def test_what_the_ultimatum_scores_on_each_pool(pool, percent):
    scores = list(map(ultimatum_efficiency, load_scenarios(pool)))
    assert round(100 * sum(scores) / len(scores)) == percent
