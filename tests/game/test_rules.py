import json
from pathlib import Path

import pytest

from negotiation import load_scenario, solve
from negotiation.game import Scenario, Unusable, read_bid, settle
from negotiation.game.solver.oracle import options

PUBLISHED = json.loads((Path(__file__).parent / "published.json").read_text(encoding="utf-8"))


def market(projects, cost=1, budget=18):
    player = {"budget": budget, "projects": projects}
    resources = {"wood": {"supply": 10, "cost": cost}}
    return Scenario.model_validate({"id": "t", "resources": resources, "max_types": 1, "players": [player, player]})


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_oracle_gives_the_published_values(name):
    scenario = load_scenario(name)
    best = solve(scenario)
    plans = [len(options(menu)) for menu in scenario.menus]
    assert PUBLISHED[name] == {
        "solo": list(best.solo),
        "joint": best.joint,
        "optima": len(best.optima),
        "legal_plans": plans,
    }
    assert best.bucket == int(name[2:4]) / 10


def test_the_pareto_front():
    assert solve(load_scenario("mc05-012")).pareto == ((2, 27), (9, 18), (18, 9), (27, 2))


def test_money_is_exact():
    menu = market({"a": {"needs": {"wood": 1}, "reward": 1}}, cost=0.1, budget=0.3).menus[0]
    assert read_bid({"buy": {"wood": 3}}, menu) == {"buy": {"wood": 3}}
    with pytest.raises(Unusable, match=r"costs 0\.4, over the budget 0\.3"):
        read_bid({"buy": {"wood": 4}}, menu)


@pytest.mark.parametrize(
    ("runs", "leftovers", "reward"),
    [
        ({}, "best", 10),
        ({}, "listed", 3),
        ({"poor": 1}, "best", 6),
        ({"rich": 1}, "listed", 6),
        ({"rich": 9}, "listed", 10),
        ({"rich": 2, "poor": 3}, "best", 3),
    ],
)
def test_stated_runs_come_first_and_then_the_leftovers(runs, leftovers, reward):
    scenario = market({"poor": {"needs": {"wood": 2}, "reward": 1}, "rich": {"needs": {"wood": 3}, "reward": 5}})
    assert settle(scenario, [{"buy": {"wood": 6}, "runs": runs}, {"buy": {}}], leftovers).rewards == (reward, 0)


def test_fractional_rewards_reach_the_optimum_exactly():
    scenario = market({"a": {"needs": {"wood": 1}, "reward": 0.1}})
    assert settle(scenario, [{"buy": {"wood": 3}}, {"buy": {"wood": 7}}]).outcome(solve(scenario).joint) == "optimal"
