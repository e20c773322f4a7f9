from collections import Counter
from pathlib import Path

import pytest

from negotiation import load_scenario, solve
from negotiation.agents import AgentsFile
from negotiation.files import bundled, scenario_text
from negotiation.store.records import Game
from negotiation.study.definition import load_study
from negotiation.study.jobs import jobs, seating
from negotiation.study.planning import plan_study
from support.command import games_in, local_agent, negotiate, write_yaml


def planned(name):
    return [job for job in jobs(plan_study(*load_study(name), AgentsFile())) if isinstance(job, Game)]


def study(**content):
    return write_yaml("s.yaml", **{"agents": ["planner", "greedy"], "games": 2} | content)


@pytest.mark.parametrize("name", bundled("studies"))
def test_a_bundled_study_has_a_dry_run_without_keys(home, name):
    assert negotiate("tournament", name, "--agents", "sonnet,qwen", "--dry-run", "--json").json["typical_cost"] > 0
    assert not list(home.iterdir())


def test_the_papers_design():
    games = planned("paper")
    main = [game for game in games if game.conditions.talk and not game.conditions.transparent]
    cells = Counter((g.pair, g.conditions, solve(load_scenario(g.scenario)).bucket) for g in main)
    assert (len(games), len(main), len(cells), set(cells.values())) == (720 + 3 * 180, 720, 72, {10})
    assert {game.conditions.leftovers for game in games} == {"listed"}
    assert len({(g.scenario, g.repeat, g.seed, g.opener, g.fresh_seat) for g in games}) == 30, "all are paired"


@pytest.mark.parametrize("stop", [100, 400, 900])
def test_a_run_that_stops_early_is_balanced(stop):
    counts = Counter((game.pair, game.conditions) for game in planned("paper")[:stop])
    assert len(counts) == 42
    assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize("seed", range(5))
def test_seating_is_balanced(seed):
    seatings = [seating(seed, repeat) for repeat in range(24)]
    assert seatings[0] == (False, False, False)
    assert all(sum(column) == count // 2 for count in range(2, 25, 2) for column in zip(*seatings[:count], strict=True))
    assert set(Counter(seatings).values()) == {3}


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [("all", 3), ("self", 2), ("cross", 1), ([["greedy", "random"], ["planner", "planner"]], 2)],
    ids=str,
)
def test_pairs(home, pairs, expected):
    assert len({game.pair for game in planned(study(pairs=pairs))}) == expected


def test_scenarios_by_bucket_id_file_and_generator(home):
    Path("in").mkdir()
    Path("in/own.yaml").write_text(scenario_text(load_scenario("mc08-001").model_copy(update={"id": "own"})))
    scenarios = [{"pool": "traps", "mc": 0.8}, "mc05-012", "own.yaml", {"generate": {"mc": 1.0, "count": 2, "seed": 7}}]
    write_yaml("in/s.yaml", agents=["planner"], scenarios=scenarios, games=2)
    summary = negotiate("tournament", "in/s.yaml", "--json").json
    played = Counter(game.scenario for game in games_in("runs/s"))
    assert (summary["efficiency"], len(played), played["own"], played["mc05-012"]) == (1, 6, 2, 2)
    assert sum(name.startswith("trap08") for name in played) == 2


def test_more_agents_or_games_play_only_what_is_missing(server):
    negotiate("tournament", study(agents=["local"], baselines=["oracle"]), "--out", "grown")
    bigger = study(agents=["planner", "local"], games=3, baselines=["no-talk", "oracle"])
    negotiate("tournament", bigger, "--out", "grown")
    calls = len(server.requests)
    negotiate("tournament", bigger, "--out", "whole")
    assert (games_in("grown"), len(server.requests)) == (games_in("whole"), 2 * calls)
    summary = negotiate(
        "tournament", bigger, "--agents", "local,planner", "--games", 1, "--out", "grown", "--json"
    ).json
    assert (summary["games"], summary["tasks"], summary["unfinished_tasks"], len(server.requests)) == (
        18,
        6,
        0,
        2 * calls,
    )


def test_a_changed_agent_or_scenario_is_not_mixed_in(server):
    Path("own.yaml").write_text(scenario_text(load_scenario("mc08-001").model_copy(update={"id": "own"})))
    negotiate("tournament", study(agents=["local"], scenarios="own.yaml"))
    write_yaml("agents.yaml", agents={"local": local_agent(server, temperature=0.5)})
    assert "temperature of the agent local changed from none to 0.5" in negotiate("tournament", "s.yaml", expect=2).err
    write_yaml("agents.yaml", agents={"local": local_agent(server)})
    Path("own.yaml").write_text(Path("own.yaml").read_text().replace("budget: 18", "budget: 17"))
    assert "scenario own has changed" in negotiate("tournament", "s.yaml", expect=2).err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"conditions": {"partner": ["stable", "shifty"]}}, "shifting"),
        ({"conditions": {"rounds": [0, 4]}}, "rounds"),
        ({"game": 3}, "games"),
        ({"baselines": ["no-tlak"]}, "no-talk"),
        ({"scenarios": {"pool": "paper", "mc": 0.7}}, "0.5, 0.8, 1.0"),
        ({"probes": ["shards"]}, "probe"),
        ({"agents": []}, "no agents"),
        ({"agents": ["planner"], "pairs": "cross"}, "nothing to play"),
        ({"games": 10**7}, "limit"),
    ],
    ids=str,
)
def test_a_bad_study_is_explained(home, content, words):
    assert words in negotiate("tournament", study(**content), expect=2).err
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("partners: [greedy, planer]", "partners[1]: Unknown agent 'planer'. Did you mean planner?"),
        ("scenarios: {pool: papr}", "scenarios.pool: Unknown scenario 'papr'"),
        ("scenarios: {mc: [0.5, 0.3]}", "scenarios.mc[1]: None of these scenarios has M/C 0.3"),
        ("conditions: {theme: spce}", "conditions.theme: Unknown theme 'spce'"),
        ("repairs: [none, [recap, snowbal@0]]", "repairs[1][1]: Unknown repair 'snowbal'"),
        ("repairs: [summary=often]", "repairs[0]: Repair summary: takes a whole number"),
        ("probes: [shard]", "probes[0]: Unknown probe 'shard'"),
    ],
)
def test_a_wrong_name_is_placed_in_the_study_file(home, line, message):
    Path("s.yaml").write_text(f"agents: [planner]\n{line}\n")
    assert f"s.yaml, line 2: {message}" in negotiate("tournament", "s.yaml", expect=2).err


def test_a_wrong_name_from_a_flag_is_not_blamed_on_the_file(home):
    assert "s.yaml" not in negotiate("tournament", study(), "--agents", "planer", expect=2).err


def test_more_games_for_some_agents_are_not_bought_for_the_others_too(home):
    negotiate("tournament", study(agents=["planner", "greedy"]), "--out", "run")
    refused = negotiate("tournament", "s.yaml", "--agents", "planner", "--games", 4, "--out", "run", expect=2)
    assert "planner + greedy, greedy + greedy" in refused.err


def test_a_baseline_that_has_moved_is_told_from_the_main_games(home):
    negotiate("tournament", study(baselines=["no-talk"]))
    moved = study(baselines=["no-talk"], conditions={"partner": ["strangers", "stable"]})
    assert "partner was stable and is now strangers" in negotiate("tournament", moved, expect=2).err
