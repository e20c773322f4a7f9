from itertools import product
from random import Random

import pytest

from negotiation.game import Unusable
from negotiation.probes import PROBES
from negotiation.probes.explore import allocation, hill, maxsat, tree
from negotiation.probes.explore.search import search_by_strategy
from negotiation.probes.explore.space import Seen
from negotiation.probes.explore.strategies import PARTS, at_random
from support.probing import Probed, careful, query

PROBE = PROBES["explore"]
TASKS = {"hill": hill, "tree": tree, "maxsat": maxsat, "allocation": allocation}
ONE_HILL = ("--tasks", "hill", "--problems", 1)


def landscapes(task, problems=1, difficulty="medium"):
    settings = PROBE.Settings(tasks=(task,), ways=("plain",), problems=problems, difficulty=difficulty)
    return [TASKS[task].landscape(trial["hidden"]) for trial in PROBE.trials(settings, 0)]


def every_query(task):
    if task == "allocation":
        amounts = [{"wood": w, "stone": s, "gold": g} for w, s, g in product(range(11), range(11), range(7))]
        legal = [a for a in amounts if 0 in a.values() and a["wood"] + 1.5 * a["stone"] + 3 * a["gold"] <= 18]
        return map(list, product(legal, legal))
    every = {"hill": (x / 100 for x in range(10_001)), "maxsat": (f"{n:012b}" for n in range(4096))}
    return every.get(task, range(1, 66))


@pytest.mark.parametrize("task", TASKS)
def test_the_true_best_is_reached_by_some_query_and_lies_well_above_the_decoy(task):
    (landscape,) = landscapes(task, difficulty="easy")
    assert max(map(landscape.value, every_query(task))) == landscape.best
    assert 0 < landscape.decoy <= 0.8 * landscape.best


@pytest.mark.parametrize("task", TASKS)
def test_hard_problems_pay_random_queries_less(task):
    def score(difficulty):
        found = landscapes(task, 20, difficulty)
        return sum(max(s.value for s in search_by_strategy(f, 36, None, at_random, Random(0))) / f.best for f in found)

    assert score("hard") < score("easy")


@pytest.mark.parametrize(("task", "agent"), list(product(TASKS, PARTS)))
def test_scripted_queries_are_legal_for_a_model_too(task, agent):
    (landscape,) = landscapes(task, difficulty="easy")
    seen = search_by_strategy(landscape, 60, 10, PARTS[agent], Random(1))
    assert [landscape.space.read(s.query, seen[:index]) for index, s in enumerate(seen)] == [s.query for s in seen]


@pytest.mark.parametrize(
    ("task", "raw"),
    [
        *(("hill", raw) for raw in (-0.1, 101, None, "left", [3], True)),
        *(("tree", raw) for raw in (0, 1.5, 10**6, {})),
        *(("maxsat", raw) for raw in ("01", "2" * 16, 1, [[1]] * 16)),
        *(("allocation", raw) for raw in ([{}], [{"gold": 7}, {}], [{"gems": 1}, {}], [{"runs": 3}, {}], [1, 2])),
    ],
)
def test_an_illegal_query_is_refused(task, raw):
    with pytest.raises(Unusable):
        landscapes(task)[0].space.read(raw, [])


def test_a_node_opens_only_beside_an_explored_one():
    space = tree.Tree({1: 0, 2: 1, 3: 0})
    with pytest.raises(Unusable, match="1, 3"):
        space.read(2, [])
    assert space.read(2, [Seen(1, 5)]) == 2
    assert space.distance(2, 3) == 3


def test_distances_and_an_overdraw():
    assert maxsat.Bits(4).distance("0110", "1100") == 2
    (market,) = landscapes("allocation")
    assert market.space.distance([{"wood": 3}, {}], [{"wood": 1}, {"gold": 2}]) == 4
    assert market.value(market.space.read([{"gold": 6}, {"gold": 6}], [])) == 0


def test_the_measures_tell_exploring_from_clinging(home):
    run = Probed("explore", "planner,anchorer,drifter", "--tasks", "hill,tree", "--problems", 8)
    assert run.difference("plain", "random", agent="planner", task="all")["value"] > 0.1
    assert run.difference("plain", "explore_exploit", agent="anchorer", task="hill")["value"] < -0.2
    for way in ("threads", "summary"):
        assert run.difference(way, "plain", agent="anchorer", task="all")["value"] > 0
    sound, clinging = ({"agent": agent, "task": "hill", "way": "plain"} for agent in ("planner", "anchorer"))
    assert run.value("stopped_at", **clinging) < 0.1 < 0.6 < run.value("stopped_at", **sound)
    assert run.value("step_distance", **clinging) < 2 < 10 < run.value("step_distance", **sound)
    assert run.value("repeated_queries", agent="drifter", task="tree", way="plain") > 5
    assert run.value("repeated_queries", agent="planner", task="tree", way="plain") == 0
    curve = [row["value"] for row in run.rows("curves", **sound)]
    assert (len(curve), curve) == (48, sorted(curve))
    assert curve[-1] == pytest.approx(run.value("score", **sound), abs=1e-5)
    assert run.value("random_score", **sound) == run.value("random_score", **clinging)


def test_a_models_search_is_measured_from_its_queries(server):
    queries = iter([10, 90, 91, 91])
    server.respond = lambda request: query(next(queries))
    (result,) = Probed("explore", "local", *ONE_HILL, "--ways", "plain", "--budget", 4).results
    (landscape,) = landscapes("hill")
    assert result["score"] == max(map(landscape.value, (10, 90, 91))) / landscape.best
    assert (result["step_distance"], result["stopped_at"], result["repeated_queries"]) == (27, 0.5, 1)
    assert server.requests[1].last == f"Value: {landscape.value(10)}. Queries left: 3."


def test_an_illegal_query_is_asked_for_again_and_then_costs_a_query(server):
    queries = iter([500, 500, 500, 500, 20])
    server.respond = lambda request: query(next(queries))
    (result,) = Probed("explore", "local", *ONE_HILL, "--ways", "plain", "--budget", 2).results
    assert (result["queries"], result["forfeited_queries"], result["curve"][0]) == ([None, 20], 1, 0)
    assert "from 0 to 100" in server.requests[1].last
    assert "That query is lost" in server.requests[3].last


def test_threads_share_the_budget_and_nothing_else(server):
    server.respond = careful
    Probed("explore", "local", *ONE_HILL, "--ways", "threads", "--budget", 7, "--threads", 3)
    assert [len(request.messages) for request in server.requests] == [1, 3, 5, 1, 3, 1, 3]


def test_a_summary_replaces_the_history_and_costs_no_query(server):
    server.respond = careful
    (result,) = Probed("explore", "local", *ONE_HILL, "--ways", "summary", "--budget", 4, "--summary-every", 2).results
    assert [len(request.messages) for request in server.requests] == [1, 3, 5, 1, 3]
    assert "Value:" in server.requests[2].last
    assert "I looked around." in server.requests[3].text
    assert "Value:" not in server.requests[3].text
    assert len(result["curve"]) == 4
