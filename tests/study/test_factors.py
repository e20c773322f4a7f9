"""A study's own factors, and `instructions`."""

from pathlib import Path

import pytest

import negotiation
from negotiation_analysis import load, stats
from negotiation_analysis.export.chats import chats
from negotiation_analysis.report.sections.factors import factors
from negotiation_analysis.report.subject import Subject
from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import Answer, Error, move

TOUGH, FRENCH = "Never concede first.", "Speak French."
PERSONA = {"plain": {}, "tough": {"instructions": TOUGH}}
EFFORT = {"low": {"reasoning_effort": "low"}, "high": {"reasoning_effort": "high"}}
WOOD = {
    "resources": {"wood": {"supply": 10, "cost": 1}},
    "max_types": 1,
    "players": [{"budget": 10, "projects": {"hut": {"needs": {"wood": 1}, "reward": 1}}}] * 2,
}
BASE = {"agents": ["local"], "conditions": {"rounds": 1, "turns": 1}, "scenarios": [WOOD | {"id": "wood"}]}


def _by_level(request):
    """Says 3 wood. If tough it buys 6, and at high effort its reply costs twice as much."""
    wood = 6 if TOUGH in request.messages[0][1] else 3
    tokens = 300 if request.body.get("reasoning_effort") == "high" else 100
    return Answer(move("I'll buy 3 wood.", wood=wood), output_tokens=tokens)


@pytest.fixture(autouse=True)
def mock(server):
    server.respond = _by_level
    write_yaml("agents.yaml", agents={name: local_agent(server, model=name) for name in ("local", "other")})


def study(*flags, out="run", expect=0, **keys):
    write_yaml("s.yaml", **BASE | keys)
    return negotiate("tournament", "s.yaml", "--out", out, *flags, expect=expect)


def effects(folder="run"):
    return stats.factor_effects(load(folder)).set_index(["factor", "measure"])


def told(server, model="local"):
    return [TOUGH in request.messages[0][1] for request in server.requests if request.body["model"] == model]


def test_levels_are_crossed_paired_and_reach_only_the_line_up(server):
    study(factors={"persona": PERSONA, "effort": EFFORT}, partners=["other"], games=16)
    run = load("run")
    assert run.games.groupby(["seed", "opener", "agent_0"]).size().tolist() == [4] * 16
    assert set(run.games.value_counts(["persona", "effort"])) == {16} and set(run.games["pair"]) == {"local + other"}
    assert all({"persona", "effort"} <= set(table) for table in (run.rounds, run.seats, run.messages))
    assert not any(told(server, "other")) and sum(told(server)) == 32

    found = effects()
    expected = {"efficiency": 0.3, "share_0": 0, "share_1": 0, "own_share": 1 / 6, "cost": 0}
    assert found.loc["persona", "value"][list(expected)].to_dict() == pytest.approx(expected, abs=1e-6)
    assert found.loc["effort", "value"][["efficiency", "broken", "cost"]].tolist() == pytest.approx([0, 0, 0.002])
    persona = found.loc["persona", "efficiency"]
    assert found.loc[("persona", "broken"), "value"] > 0 and persona["n"] == 32
    assert persona["p_holm"] == pytest.approx(2 * persona["p"]) and persona["low"] > 0
    assert "“persona: tough − plain” raised efficiency" in next(factors(Subject(run))).text
    for chat in chats(run):
        level = run.games.set_index("game_id").loc[chat["game_id"], "persona"]
        assert (TOUGH in chat["messages"][0]["content"]) == (level == "tough" and chat["agent"] == "local")


def test_a_partner_is_left_alone_even_if_it_is_the_agent_itself():
    study(factors={"persona": PERSONA}, partners=["local"], games=2)
    tough = [game.rounds[0].rewards for game in games_in("run") if game.levels]
    assert sorted(tough) == [(3, 6), (6, 3)]


def test_a_factor_can_be_limited_to_a_seat(server):
    study(factors={"persona@1": PERSONA, "talk": {"en": {}, "fr": {"instructions": FRENCH}}}, games=2)
    games = load("run").games
    assert set(zip(games["persona"], games["reward_0"], games["reward_1"], strict=True)) == {
        ("plain", 3, 3),
        ("tough", 3, 6),
    }
    assert set(games["factor_talk"]) == {"en", "fr"} and games["talk"].all()
    assert any(request.messages[0][1].endswith(f"{TOUGH}\n\n{FRENCH}") for request in server.requests)


def test_games_that_a_factor_does_not_reach_do_not_dilute_its_effect():
    study(factors={"persona@0": PERSONA}, partners=["other"], games=4)
    assert effects().loc[("persona", "efficiency"), ["value", "n"]].tolist() == pytest.approx([0.3, 2])


def test_a_factor_and_a_level_can_be_added_to_a_folder(server):
    study()
    before = games_in("run")
    study(factors={"persona": PERSONA})
    study(factors={"persona": PERSONA | {"french": {"instructions": FRENCH}}})
    assert server.count == 12 and all(game in games_in("run") for game in before)
    assert load("run").games["persona"].value_counts().to_dict() == {"plain": 2, "tough": 2, "french": 2}
    assert "persona=french" in study(factors={"persona": PERSONA}, expect=2).err
    changed = PERSONA | {"french": {"instructions": "Speak Dutch."}}
    assert "instructions of the agent local [persona=french]" in study(factors={"persona": changed}, expect=2).err


def test_the_dry_run_prices_each_level_and_says_what_it_could_detect(server):
    study(factors={"effort": EFFORT}, out="pilot", games=4)
    crossed = {"effort": EFFORT, "persona": PERSONA}
    found = study("--dry-run", "--json", "--pilot", "pilot", factors=crossed, games=20).json
    low, high = (found["agents"][f"local [effort={level}]"]["typical"]["cost"] for level in EFFORT)
    assert found["games"] == 80 and high == pytest.approx(2 * low)
    assert 0 < found["detectable"]["factors"]["persona"] < found["detectable"]["effect"]


def test_a_level_carries_into_resumes_forks_interviews_and_explanations(server):
    study("--max-cost", 0, factors={"persona@0": {"tough": PERSONA["tough"]}}, games=1, expect=3)
    steps = [
        lambda: negotiation.resume("run", max_cost=5),
        lambda: negotiation.fork("run", round=1, games=1, agent={0: "other"}),
        lambda: negotiation.interview("run"),
        lambda: negotiation.explain("run", games=2),
    ]
    for step in steps:
        server.requests.clear()
        step()
        assert {("You speak first" in it.text, TOUGH in it.text) for it in server.requests} == {
            (True, True),
            (False, False),
        }


@pytest.mark.slow
def test_failed_games_at_one_level_widen_its_interval(server):
    study(factors={"persona": PERSONA}, games=8, out="whole")
    refusal = Error(400, "maximum context length")
    server.respond = lambda it: refusal if TOUGH in it.text and server.count % 7 == 6 else _by_level(it)
    study("--concurrency", 1, factors={"persona": PERSONA}, games=8)
    whole, holed = (effects(name).loc["persona", "efficiency"] for name in ("whole", "run"))
    assert holed["failed_first"] > 0 and holed["low"] < whole["low"]


def test_instructions_on_run_go_to_both_agents_and_outlast_the_command(server):
    command = ["run", "--pair", "local,other", "--rounds", 1, "--out", "run", "--instructions"]
    negotiate(*command, TOUGH, "--max-cost", 0, expect=3)
    negotiate("resume", "run", "--max-cost", 1)
    assert set(told(server)) == set(told(server, "other")) == {True}
    assert "instructions of the agent" in negotiate(*command, FRENCH, expect=2).err
    assert "the pair has none" in negotiate("run", "--instructions", TOUGH, expect=2).err


def test_levels_may_be_named_as_yaml_would_read_numbers_and_switches(server):
    levels = "{heat: {0.5: {temperature: 0.5}, 1: {temperature: 1}}, tough: {off: , on: {instructions: No.}}}"
    Path("s.yaml").write_text(f"agents: [local]\nconditions: {{rounds: 1}}\ngames: 1\nfactors: {levels}")
    games = negotiation.tournament("s.yaml").games
    assert (set(games["heat"]), set(games["tough"])) == ({"0.5", "1"}, {"off", "on"})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"persona@2": PERSONA}, "@0 or @1"),
        ({"persona": {}}, "persona"),
        ({"persona": {"tough": {"instruction": TOUGH}}}, "instructions"),
        ({"effort": EFFORT, "thought": EFFORT}, "both set reasoning_effort"),
        ({"route": {"b": {"extra_body": {"api_key": "sk-0123456789"}}}}, "looks like a key"),
    ],
)
def test_a_bad_factor_is_named(given, message):
    assert message in " ".join(study(factors=given, expect=2).err.split())


def test_factors_for_scripted_agents_are_said_to_change_nothing():
    assert "change nothing" in study(agents=["planner"], factors={"persona": PERSONA}).err
    assert effects().loc[("persona", "efficiency"), "value"] == 0
