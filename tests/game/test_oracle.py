import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise
from unittest.mock import patch

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from negotiation import BadInput, limits, load_scenario
from negotiation.game import Scenario, best_keeping, best_runs, exact, half_split, settle, solve, ultimatum, worth
from negotiation.game.solver import baselines, oracle
from negotiation.game.solver.integer_program import Effort, Program, at_most
from negotiation.game.solver.noise import without_solver_noise
from support import brute_force
from support.large_scenarios import interchangeable, large_scenario

NAMES = ["wood", "stone", "gold"]
both_methods = pytest.mark.parametrize("plans", [limits.ENUMERATED_PLANS, 0], ids=["enumeration", "milp"])
some_units = st.dictionaries(st.sampled_from(NAMES), st.integers(0, 5))


@st.composite
def scenarios(draw):
    resource = st.fixed_dictionaries({"supply": st.integers(2, 7), "cost": st.sampled_from([1, 0.1, 1.5, 0])})
    needs = st.dictionaries(st.sampled_from(NAMES), st.integers(1, 3), min_size=1, max_size=2)
    project = st.fixed_dictionaries({"needs": needs, "reward": st.sampled_from([3, 2, 1, 0.3, 7.0001, 0])})
    projects = st.lists(project, min_size=2, max_size=3).map(lambda found: dict(zip("abc", found, strict=False)))
    player = st.fixed_dictionaries({"budget": st.sampled_from([18, 6, 4.5, 0.3]), "projects": projects})
    market = {"resources": {name: draw(resource) for name in NAMES}, "max_types": draw(st.sampled_from([2, 3, 1]))}
    try:
        return Scenario.model_validate({"id": "drawn", **market, "players": [draw(player), draw(player)]})
    except ValidationError:
        reject()


@contextmanager
def limited(**changes):
    caches = oracle.options, oracle.solve_menus, oracle.best_runs, oracle.worth, baselines._ultimatum
    with patch.multiple(limits, **changes):
        try:
            for cache in caches:
                cache.cache_clear()
            yield
        finally:
            for cache in caches:
                cache.cache_clear()


@both_methods
@settings(max_examples=12)
@given(scenario=scenarios())
def test_the_solution_is_that_of_brute_force(plans, scenario):
    optima = brute_force.optima(scenario)
    with limited(ENUMERATED_PLANS=plans, LISTING_STEPS=10**7):
        solution = solve(scenario)
        assert solution.solo == tuple(brute_force.best_within(scenario, seat, {}) for seat in (0, 1))
        assert solution.joint == optima[0][0].reward + optima[0][1].reward
        assert solution.optima == tuple((a.runs, b.runs) for a, b in optima)
        assert solution.optimum in solution.optima
        assert list(solution.pareto) == brute_force.pareto(scenario)
        assert solution.optima_complete and solution.pareto_complete


@both_methods
@settings(max_examples=20)
@given(scenario=scenarios(), stock=st.tuples(*[st.integers(0, 9)] * 3))
def test_the_best_assignment_is_the_cheapest_of_those_that_pay_most(plans, scenario, stock):
    menu, named = scenario.menus[0], dict(zip(NAMES, stock, strict=True))
    covered = [plan for plan in brute_force.plans(scenario, 0) if all(plan.needs[n] <= named[n] for n in NAMES)]
    ranks = {plan.runs: (plan.reward, -brute_force.cost(scenario, plan.needs)) for plan in covered}
    halves = {name: units // 2 for name, units in scenario.supply.items()}
    with limited(ENUMERATED_PLANS=plans):
        assert ranks[best_runs(menu, stock)] == max(ranks.values())
        assert worth(menu, stock) == max(ranks.values())[0]
        assert half_split(scenario) == tuple(brute_force.best_within(scenario, seat, halves) for seat in (0, 1))


@both_methods
@settings(max_examples=12)
@given(scenario=scenarios())
def test_the_ultimatum_is_that_of_brute_force(plans, scenario):
    *_, sides = brute_force.baselines(scenario)
    with limited(ENUMERATED_PLANS=plans, LISTING_STEPS=10**7):
        assert ultimatum(scenario) == tuple((one + other) / 2 for one, other in zip(*sides, strict=True))


def test_an_ultimatum_whose_plans_cannot_be_listed_is_missing_and_not_guessed():
    with limited(ENUMERATED_PLANS=0, LISTING_STEPS=1):
        assert ultimatum(load_scenario("mc05-012")) is None


@both_methods
@given(
    scenario=scenarios(),
    claims=st.tuples(some_units, some_units),
    ceilings=st.tuples(*[st.sets(st.sampled_from(NAMES))] * 2),
)
def test_the_best_score_that_keeps_to_claims_is_that_of_brute_force(plans, scenario, claims, ceilings):
    with limited(ENUMERATED_PLANS=plans):
        assert best_keeping(scenario, claims, ceilings) == brute_force.best_keeping(scenario, claims, ceilings)


def test_bidding_the_optimum_of_a_large_scenario_scores_it():
    scenario = large_scenario()
    solution = solve(scenario)
    purchases = [
        menu.purchase(menu.needed_for(runs)) for menu, runs in zip(scenario.menus, solution.optimum, strict=True)
    ]
    assert oracle.options(scenario.menus[0]) is None
    assert all(brute_force.is_legal(scenario, seat, purchases[seat]) for seat in (0, 1))
    assert settle(scenario, [{"buy": purchase} for purchase in purchases]).outcome(solution.joint) == "optimal"
    assert best_keeping(scenario, purchases) == best_keeping(scenario, [{}, {}]) == solution.joint
    assert max(solution.solo) <= solution.joint <= sum(solution.solo)


@pytest.mark.parametrize(("projects", "supply"), [(4, 12), (10, 100)], ids=["enumeration", "milp"])
def test_too_many_optima_are_said_to_be_so(projects, supply):
    solution = solve(interchangeable(projects, supply))
    assert solution.joint == supply
    assert not solution.optima_complete
    assert len(set(solution.optima)) == len(solution.optima) > 1
    assert {sum(first) + sum(second) for first, second in solution.optima} == {supply}


def test_a_long_pareto_front_is_sampled_from_end_to_end():
    solution = solve(interchangeable(10, 100))
    assert not solution.pareto_complete
    assert (solution.pareto[0], solution.pareto[-1]) == ((0, 100), (100, 0))
    assert max(b[0] - a[0] for a, b in pairwise(solution.pareto)) <= 10
    assert {sum(point) for point in solution.pareto} == {100}


def test_an_unproved_answer_is_refused():
    with limited(SOLVER_STEPS=200), pytest.raises(BadInput, match="too large to solve exactly"):
        solve(large_scenario())


def test_a_limit_missed_by_less_than_the_solver_sees_is_still_kept():
    program = Program((at_most([exact("1000.0001"), exact("1000.0003")], 3000),), (0, 0), (9, 9))
    assert program.maximise([2, 3], Effort(10**6, 2)) == (0, 2)


def test_only_the_solvers_noise_is_taken_from_standard_output(capfd):
    with without_solver_noise():
        os.write(1, b"one\nHighsMipSolverData::transformNewIntegerFeasibleSolution tmpSolver.run();\ntwo\n")
    assert capfd.readouterr().out == "one\ntwo\n"


def test_small_scenarios_load_neither_numpy_nor_scipy():
    script = """
import sys
from negotiation import game
scenario, = game.generate(game.GeneratorSettings(mc=0.8, count=1))
game.solve(scenario).optima, game.solve(scenario).pareto
game.half_split(scenario), game.best_keeping(scenario, [{}, {}])
print({"numpy", "scipy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
