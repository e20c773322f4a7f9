import pytest

from negotiation import BadInput, limits, load_scenario, solve
from negotiation.files import load_scenarios, validate
from negotiation.game import GeneratorSettings, generate, generate_each
from negotiation.study.definition import Selection
from support import brute_force

POOLS = [("standard", "std", False), ("traps", "trap", True)]


def market(**resources):
    return {name: {"supply": supply, "cost": cost} for name, (supply, cost) in resources.items()}


def essence(scenario):
    seats = ({(frozenset(p.needs.items()), p.reward) for p in player.projects.values()} for player in scenario.players)
    return frozenset(map(frozenset, seats))


def assert_meets_the_conditions(scenario, wanted):
    assert (scenario.resources, scenario.max_types) == (wanted.resources, wanted.max_types)
    for seat, player in enumerate(scenario.players):
        projects = player.projects.values()
        assert player.budget == wanted.budgets[seat]
        assert len({frozenset(project.needs.items()) for project in projects}) == len(projects) == wanted.projects
        assert {name for project in projects for name in project.needs} == set(wanted.resources)
        for project in projects:
            assert len(project.needs) in (1, 2) and set(project.needs.values()) <= set(range(1, 7))
            assert project.reward in range(1, 11)
            assert brute_force.is_legal(scenario, seat, project.needs) and brute_force.fit(scenario, project.needs)
    solo = [brute_force.best_within(scenario, seat, {}) for seat in (0, 1)]
    rewards = [(a.reward, b.reward) for a, b in brute_force.optima(scenario)]
    joint = sum(rewards[0])
    assert solo[0] == solo[1] or (wanted.budgets[0] != wanted.budgets[1] and not wanted.equal_solo)
    assert abs(float(joint / sum(solo)) - wanted.mc) <= 0.05
    leads = [a / solo[0] - b / solo[1] for a, b in rewards]
    assert len(rewards) >= 2 and min(leads) <= 0 <= max(leads)
    if wanted.trap:
        halves = {name: units // 2 for name, units in scenario.supply.items()}
        split = [brute_force.best_within(scenario, seat, halves) for seat in (0, 1)]
        assert min(split) > 0 and sum(split) <= 0.8 * joint


@pytest.mark.parametrize("mc", [0.5, 0.8, 1.0])
@pytest.mark.parametrize(("pool", "prefix", "trap"), POOLS)
def test_the_bundled_pools_are_what_the_generator_gives_and_meet_its_conditions(pool, prefix, trap, mc):
    wanted = GeneratorSettings(mc=mc, trap=trap)
    bucket = [scenario for scenario in load_scenarios(pool) if solve(scenario).bucket == mc]
    assert len(load_scenarios(pool)) == 90 and len(bucket) == 30
    assert bucket == list(generate_each(wanted, f"{prefix}{round(mc * 10):02}"))
    for scenario in bucket:
        assert_meets_the_conditions(scenario, wanted)


def test_no_two_bundled_scenarios_are_alike():
    every = [scenario for pool in ("paper", "standard", "traps") for scenario in load_scenarios(pool)]
    assert len(set(map(essence, every))) == len({scenario.id for scenario in every}) == 200


def test_the_defaults_are_the_studys_market():
    published, (generated,) = load_scenario("mc05-012"), generate(GeneratorSettings(mc=0.5, count=1))
    assert generated.resources == published.resources and generated.max_types == published.max_types
    assert [(len(player.projects), player.budget) for player in generated.players] == [(3, 18)] * 2


@pytest.mark.parametrize(
    "options",
    [
        {"mc": 0.65, "budgets": [12, 20.5]},
        {"mc": 0.65, "budgets": [12, 20.5], "equal_solo": True},
        {"mc": 0.8, "budgets": [9, 30], "trap": True},
        {"mc": 0.8, "projects": 2, "trap": True, "resources": market(a=(8, 1), b=(8, 2), c=(5, 0.5), d=(4, 1))},
        {"mc": 0.9, "projects": 4, "max_types": 1, "budgets": 9},
    ],
)
def test_other_settings_are_met_too(options):
    wanted = GeneratorSettings(count=6, **options)
    scenarios = generate(wanted)
    assert len(scenarios) == 6
    for scenario in scenarios:
        assert_meets_the_conditions(scenario, wanted)


def test_seats_that_only_the_solver_can_score_are_paired_alike(monkeypatch):
    wanted = GeneratorSettings(mc=0.5, count=1, projects=1, resources=market(wood=(6, 1)))
    listed = generate(wanted)
    monkeypatch.setattr("negotiation.game.generator.search.list_options", lambda menu: None)
    assert generate(wanted) == listed


def test_a_larger_count_only_adds_scenarios():
    few, many = (generate(GeneratorSettings(mc=0.8, count=count, seed=7)) for count in (5, 200))
    assert many[:5] == few
    assert len(set(map(essence, many))) == len({scenario.id for scenario in many}) == 200


def test_other_settings_give_other_ids():
    changes = [{}, {"seed": 1}, {"seed": -1}, {"mc": 0.81}, {"trap": True}, {"budgets": 17}, {"projects": 4}]
    ids = {generate(GeneratorSettings(**{"mc": 0.8, "count": 1, **change}))[0].id for change in changes}
    assert len(ids) == len(changes)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mc": 0.3}, "between 0.5 and 1"),
        ({"mc": 1.2}, "between 0.5 and 1"),
        ({"mc": float("nan")}, "between 0.5 and 1"),
        ({"count": 10**9}, "count: must be at most"),
        ({"budgets": 2}, "gold, but one unit costs 3, over the budget 2"),
        ({"resources": market(wood=(0, 1))}, "wood, but its supply is 0"),
        ({"projects": 1}, "all 3 resources, but 1 of them can use at most 2"),
        ({"resources": market(wood=(2, 1))}, "3 different projects, but only 2 are affordable"),
        ({"resources": market(a=(1, 1), b=(1, 1)), "trap": True}, "half of every supply is nothing"),
        ({"resources": market(wood=(1, 1)), "projects": 1, "mc": 1}, "0 of 30 .* an M/C within 0.05"),
        ({"resources": market(wood=(1, 1)), "projects": 1}, "10 of 30 .* unlike those"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(options, reason, monkeypatch):
    monkeypatch.setattr(limits, "GENERATOR_PATIENCE_SECONDS", 0.2)
    with pytest.raises(BadInput, match=reason):
        generate(validate(GeneratorSettings, {"mc": 0.5, **options}, "request"))


def test_unequal_budgets_free_the_solo_scores_except_in_a_study_that_does_not_ask():
    def equal(settings):
        return {len(set(solve(scenario).solo)) == 1 for scenario in generate(settings)}

    options = {"mc": 0.8, "count": 5, "budgets": [12, 24]}
    assert False in equal(GeneratorSettings(**options))
    assert False in equal(Selection(generate=options | {"equal_solo": False}).generate)
    stored = Selection(generate=options).generate
    assert equal(stored) == {True} and generate(stored)[0].id == "gen08-d2ffd116-001"
