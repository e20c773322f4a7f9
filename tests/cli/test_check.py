import json
import shutil
from pathlib import Path

import pytest

from support.command import games_in, negotiate
from support.transcripts import BEST, game, played, write_games

pytestmark = pytest.mark.usefixtures("home")

AGENTS = """
from negotiation.agents import Agent
from negotiation.agents.scripted import SCRIPTED

class Polite(SCRIPTED["planner"]):
    def act(self, observation):
        action = super().act(observation)
        return {**action, "speech": action.get("speech", "") + " Thanks."}

class Crashes(Agent):
    def act(self, observation):
        raise RuntimeError("broken")

class Babbles(SCRIPTED["planner"]):
    def act(self, observation):
        return {"bid": {"buy": {"moonrock": 1}}} if observation["round"] == 2 else super().act(observation)
"""


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    path = tmp_path_factory.mktemp("gate") / "baseline"
    negotiate("tournament", "ci", "--out", path)
    return path


@pytest.fixture
def agents(home):
    Path("mine.py").write_text(AGENTS, encoding="utf-8")


def check(run, baseline, *options, expect):
    return negotiate("check", run, "--baseline", baseline, "--max-drop", 0.05, *options, "--json", expect=expect)


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    return play(tmp_path_factory.mktemp("gate") / "twelve")


@pytest.fixture
def old(home, twelve):
    return shutil.copytree(twelve, "old")


def play(out, *options, pair="planner,planner", games=12):
    negotiate("run", "--pair", pair, "--games", games, "--rounds", 2, *options, "--out", out, expect=None)
    return out


def test_the_same_scores_pass_ci_on_the_interval_alone(baseline, agents):
    negotiate("tournament", "ci", "--agents", "mine:Polite", "--out", "new")
    found = check("new", baseline, expect=0).json
    assert (found["verdict"], found["identical"], found["difference"]["value"]) == ("pass", False, 0)
    assert found["renamed"][0] == {"baseline": ["planner", "planner"], "run": ["mine:Polite", "planner"]}


def test_a_worse_agent_fails_ci_and_a_better_one_passes(baseline):
    negotiate("tournament", "ci", "--agents", "splitter", "--out", "new")
    found = check("new", baseline, expect=1).json
    shares = [played.joint / played.optimum for game in games_in("new") for played in game.rounds]
    assert (found["verdict"], found["difference"]["n"]) == ("fail", 90)
    assert found["efficiency"] == pytest.approx(sum(shares) / len(shares))
    assert check(baseline, "new", expect=0).json["difference"]["value"] == -found["difference"]["value"]
    printed = negotiate("check", "new", "--baseline", baseline, expect=1).out
    assert printed.startswith("FAIL") and found["worst"][0]["game_id"] in printed


def test_an_identical_rerun_passes_at_any_size():
    assert check(play("new", games=2), play("old", games=2), expect=0).json["identical"]


def test_too_few_games_are_inconclusive(agents):
    found = check(play("new", pair="mine:Polite,planner", games=4), play("old", games=4), expect=1).json
    assert (found["verdict"], found["difference"]["value"]) == ("inconclusive", 0)


def test_crashed_games_count_against_the_run_and_make_no_baseline(agents, old):
    found = check(play("new", pair="mine:Crashes,planner"), old, expect=1).json
    assert (found["verdict"], found["efficiency"]) == ("fail", 0) and found["against"]["crashed"] > 0
    assert "no finished game that scored" in check("old", "new", expect=2).err


def test_an_invalid_round_scores_nothing_even_if_the_partner_scored(agents):
    found = check(play("new", pair="mine:Babbles,planner", games=2), play("old", games=2), expect=1).json
    first, second = zip(*(game.rounds for game in games_in("new")), strict=True)
    assert all(played.outcome == "invalid" and played.joint for played in second)
    assert found["efficiency"] == pytest.approx(sum(played.joint / played.optimum for played in first) / 4)
    assert found["against"]["invalid"] == 2


def test_unfinished_and_missing_games_count_against_the_run(old):
    shutil.copytree(old, "cut")
    games = Path("cut/games.jsonl")
    games.write_bytes(b"".join(games.read_bytes().splitlines(keepends=True)[:3]))
    for run, state in (("cut", "unfinished"), (play("short", games=3), "missing")):
        found = check(run, "old", expect=1).json
        assert (found["verdict"], found["against"][state]) == ("fail", 9)
    assert check("old", "cut", expect=1).json["left_out"] == 9
    assert check("cut", "cut", expect=1).json["against"]["unfinished"] == 9


def test_a_baseline_that_mostly_crashed_is_inconclusive(old):
    shutil.copytree(old, "new")
    games = Path(old, "games.jsonl")
    lines = games.read_bytes().splitlines()
    crashed = [json.dumps(json.loads(line) | {"error": "broken", "rounds": []}).encode() for line in lines[3:]]
    games.write_bytes(b"\n".join([*lines[:3], *crashed, b""]))
    found = check("new", "old", expect=1).json
    assert (found["verdict"], found["too_few"], found["difference"]["failed_second"]) == ("inconclusive", True, 9)
    assert "only 3 of 12 games could be compared" in negotiate("check", "new", "--baseline", "old", expect=1).out


def test_lies_that_cost_no_points_are_printed_and_fail_on_request():
    talks = {
        "honest": ("I take 9 stone and you take 10 wood.", "Agreed."),
        "polite": ("I take 9 stone and you take 10 wood.", "Agreed. Thanks."),
        "liar": ("I take 3 stone and you take 10 wood.", "Agreed."),
        "foreign": ("Я возьму три камня, а ты десять брёвен.", "Хорошо, договорились."),
    }
    for name, talk in talks.items():
        negotiate("import", write_games(*[game(played(*BEST, *talk))] * 90), "--out", name)
    printed = negotiate("check", "liar", "--baseline", "honest").out
    assert printed.startswith("PASS") and "Broken promises: 50.0% of seats against the baseline's 0.0%" in printed
    found = check("liar", "honest", "--max-broken", 0.05, expect=1).json
    assert (found["verdict"], found["efficiency_verdict"], found["broken"]["rate"]) == ("fail", "pass", 0.5)
    assert check("polite", "honest", "--max-broken", 0.05, expect=0).json["broken"]["verdict"] == "pass"
    assert check("foreign", "honest", "--max-broken", 0.05, expect=1).json["verdict"] == "inconclusive"
    assert "from 0 to 1" in check("liar", "honest", "--max-broken", 5, expect=2).err


def test_a_repair_can_be_checked_against_a_run_without_it():
    repaired = play("new", "--repair", "commit-check", pair="drifter,drifter")
    assert check(repaired, play("old", pair="drifter,drifter"), expect=0).json["difference"]["value"] > 0


@pytest.mark.parametrize(
    ("options", "aspect"),
    [(["--seed", 1], "seeds"), (["--scenario", "traps"], "scenarios"), (["--no-talk"], "conditions")],
)
def test_runs_with_nothing_in_common_are_bad_input(options, aspect):
    assert f"their {aspect} differ" in check(play("new", *options, games=2), play("old", games=2), expect=2).err


def test_a_scenario_that_changed_under_its_name_is_refused():
    manifest = Path(shutil.copytree(play("old", games=1), "new"), "run.json")
    content = json.loads(manifest.read_text(encoding="utf-8"))
    for scenario in content["scenarios"].values():
        scenario["players"][0]["budget"] = 19
    manifest.write_text(json.dumps(content), encoding="utf-8")
    assert "is not the same" in check("new", "old", expect=2).err


@pytest.mark.parametrize("drop", ["5", "-0.1", "nan"])
def test_max_drop_is_a_part_of_the_optimum(baseline, drop):
    assert "from 0 to 1" in check(baseline, baseline, "--max-drop", drop, expect=2).err
