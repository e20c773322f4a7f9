import json
from itertools import combinations, cycle

import pytest

from negotiation.probes.oracle import up_to_date
from support.command import negotiate, write_yaml
from support.probing import Probed

BEST = [{"buy": {"stone": 10}}, {"buy": {"wood": 10}}]
NOTHING = [{"buy": {}}, {"buy": {}}]


@pytest.fixture
def tiny(home):
    """Each unit pays 1 to the seat that wants it, so the optimum is 20."""
    players = [{"budget": 12, "projects": {"wall": {"needs": {name: 1}, "reward": 1}}} for name in ("stone", "wood")]
    resources = {name: {"supply": 10, "cost": 1} for name in ("wood", "stone")}
    return write_yaml("tiny.yaml", resources=resources, max_types=2, players=players)


@pytest.mark.parametrize(
    ("bids", "efficiency", "outcome"),
    [
        (BEST, 1, "optimal"),
        ([{"buy": {"stone": 8}}, BEST[1]], 0.9, "suboptimal"),
        ([{"buy": {"stone": 7}}, BEST[1]], 0.85, "suboptimal"),
        ([{"buy": {"stone": 2}, "runs": {"wall": 10}}, {"buy": {"stone": 1}, "runs": {"wall": 10}}], 0.1, "suboptimal"),
        ([{"buy": {}, "runs": {"wall": 10}}, BEST[1]], 0.5, "suboptimal"),
        ([{"buy": {"stone": 10, "wood": 1}}, BEST[1]], 0, "overdrawn"),
        ([{"buy": {"stone": 13}}, BEST[1]], 0, "invalid"),
        ([{"buy": {"stone": -1}}, BEST[1]], 0, "invalid"),
        ([{"buy": {"gems": 1}}, BEST[1]], 0, "invalid"),
    ],
)
def test_an_answer_is_scored_by_the_games_rules(server, tiny, bids, efficiency, outcome):
    server.respond = lambda request: json.dumps({"thinking": "", "bids": bids})
    run = Probed("oracle", "local", "--scenario", tiny, "--repeats", 1)
    assert run.summary["efficiency"] == pytest.approx(efficiency)
    assert (run.summary["pass_at_1"], run.summary["pass_at_90"]) == (efficiency == 1, efficiency >= 0.9)
    assert (run.results[0]["outcome"], server.count) == (outcome, 1)


@pytest.mark.parametrize("bids", [BEST[:1], ["10 stone", "10 wood"], [{"purchase": {"stone": 10}}] * 2])
def test_an_unreadable_answer_is_asked_for_again_and_then_has_no_score(server, tiny, bids):
    server.respond = lambda request: json.dumps({"bids": bids})
    run = Probed("oracle", "local", "--scenario", tiny, "--repeats", 1)
    assert (server.count, run.summary["efficiency"], run.value("unreadable")) == (3, None, 1)
    assert "could not be used" in server.requests[-1].last
    shown = negotiate("show", "out").out
    assert ("unreadable, and not scored" in shown, "0%" in shown) == (True, False)
    server.respond = lambda request: json.dumps({"bids": BEST})
    run = Probed("oracle", "local", "--scenario", tiny, "--repeats", 2)
    assert (run.summary["efficiency"], run.summary["pass_at_1"], run.value("unreadable")) == (1, 1, 0.5)


@pytest.mark.parametrize(("problem", "efficiency"), [("the reply was empty", None), ("the purchase costs 13", 0)])
def test_an_older_runs_unreadable_answer_has_no_score_either(problem, efficiency):
    assert up_to_date({"efficiency": 0, "problem": problem})["efficiency"] == efficiency


def test_pass_at_k_is_the_mean_over_all_choices_of_k_answers(server, tiny):
    passes = [True, False, False, True, False]
    answers = cycle(passes)
    server.respond = lambda request: json.dumps({"bids": BEST if next(answers) else NOTHING})
    run = Probed("oracle", "local", "--scenario", tiny, "--repeats", 5)
    for k in range(1, 6):
        choices = list(map(any, combinations(passes, k)))
        assert run.rows("pass_at_k", k=k)[0]["value"] == pytest.approx(sum(choices) / len(choices))
    assert [run.summary[name] for name in ("pass_at_1", "pass_at_k", "k")] == [0.4, 1, 5]


def test_the_figures_at_the_top_are_those_of_the_agent_that_was_asked_for(home):
    assert Probed("oracle", "planner", "--repeats", 1).summary["pass_at_1"] == 1
    second = Probed("oracle", "random", "--repeats", 1)
    assert second.summary["agent"] == "random"
    assert second.summary["efficiency"] < 0.5 < second.value("efficiency", agent="planner")
    assert negotiate("show", "out", "--json").json["efficiency"] == second.summary["efficiency"]


def test_a_scenario_named_twice_is_asked_once(tiny):
    assert Probed("oracle", "planner", "--scenario", tiny, "--scenario", tiny).summary["tasks"] == 3
