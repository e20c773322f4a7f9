import json
from pathlib import Path

import pytest

from support.command import local_agent, negotiate, write_yaml
from support.probing import Probed, answer, careful
from support.server import Answer

ONE = ("--problems", 1, "--repeats", 1)


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    agents = "planner,anchorer,drifter,greedy,splitter,random"
    return Probed("sharded", agents, "--problems", 5, "--repeats", 4, out=tmp_path_factory.mktemp("run"))


def test_the_sound_agent_loses_nothing(scripted):
    assert {row["value"] for row in scripted.rows("scores", agent="planner", measure="score")} == {1}
    sound = {"aptitude": 1, "unreliability": 0, "first_attempt": 1, "premature": 0, "reused_wrong": None}
    assert {name: scripted.value(name, agent="planner", way="sharded") for name in sound} == sound
    assert not scripted.rows("ignored_turns", agent="planner")


def test_forgetting_shows_as_unreliability_and_in_the_middle_turns(scripted):
    assert scripted.difference("sharded", "full", agent="drifter")["high"] < 0
    assert scripted.value("aptitude", agent="drifter", way="sharded") > scripted.value(
        "score", agent="drifter", way="sharded"
    )
    assert scripted.value("unreliability", agent="drifter", way="sharded") > 0.5
    assert all(scripted.value("score", agent="drifter", way=way) == 1 for way in ("concat", "recap", "snowball"))
    ignored = scripted.rows("ignored_turns", agent="drifter")
    assert sum(row["count"] for row in ignored) == ignored[0]["wrong"]
    assert (ignored[-1]["turn"], ignored[-1]["count"]) == (7, 0)


def test_clinging_shows_in_the_behaviours_and_only_a_fresh_assistant_cures_it(scripted):
    scores = {row["way"]: row["value"] for row in scripted.rows("scores", agent="anchorer", measure="score")}
    assert scores == {"full": 1, "concat": 1, "sharded": 0, "recap": 0, "snowball": 0, "mediator": 1}
    clinging = {"agent": "anchorer", "way": "sharded"}
    assert scripted.value("premature", **clinging) == scripted.value("reused_wrong", **clinging) == 1
    assert scripted.value("first_attempt", **clinging) < 0.9
    assert scripted.value("answer_growth", **clinging) > 1.2
    assert scripted.value("reply_length", **clinging) > scripted.value("reply_length", agent="planner", way="sharded")


def test_a_poor_solver_is_not_said_to_ignore_a_turn(scripted):
    assert not scripted.rows("ignored_turns", agent="greedy")


@pytest.mark.parametrize("agent", ["greedy", "splitter", "random"])
def test_a_weak_solver_lacks_aptitude_even_in_one_turn(scripted, agent):
    assert scripted.value("aptitude", agent=agent, way="full") < 0.7


@pytest.fixture
def apples(home):
    shards = [{"shard_id": n, "shard": text} for n, text in enumerate(["How many?", "Ann has 3.", "Bo has 4."], 1)]
    task = {"task_id": "apples", "task": "math", "question": "3 and 4 make?", "answer": "#### 7", "shards": shards}
    Path("apples.json").write_text(json.dumps([task]), encoding="utf-8")
    return "--tasks", "apples.json"


@pytest.mark.parametrize(
    ("way", "facts_a_turn"),
    [("full", [0]), ("concat", [3]), ("sharded", [1, 1, 1]), ("recap", [1, 1, 1, 3]), ("snowball", [1, 2, 3])],
)
def test_what_each_way_tells(server, apples, way, facts_a_turn):
    server.respond = lambda request: answer(None)
    Probed("sharded", "local", *apples, *ONE, "--ways", way)
    told = [text for role, text in server.requests[-1].messages if role == "user"]
    assert [sum(shard in text for shard in ("How many?", "Ann has", "Bo has")) for text in told] == facts_a_turn
    assert ("3 and 4 make?" in told[0]) == (way == "full")


def test_every_attempt_is_scored_and_the_first_right_one_ends_it(server, apples):
    server.respond = lambda request: answer(7 if "Ann" in request.last else 5)
    (result,) = Probed("sharded", "local", *apples, *ONE, "--ways", "recap").results
    assert (result["answers"], result["score"], result["first_attempt"], server.count) == ([5, 7], 1, 1 / 3, 2)


def test_a_cut_off_answer_is_no_attempt_and_reasoning_leaves_the_chat(server, apples):
    server.respond = lambda request: (
        Answer("#### 7", cut_off=True) if "Bo" in request.text else f"<think>SECRET 7</think>{answer(None)}"
    )
    (result,) = Probed("sharded", "local", *apples, *ONE, "--ways", "sharded").results
    assert (result["score"], result["attempts"], result["unusable_turns"], server.count) == (0, 0, 1, 5)
    assert "SECRET" not in server.requests[-1].text


def test_percentiles_are_taken_within_a_problem(server, apples):
    replies = iter([7] + [0] * 9)
    server.respond = lambda request: answer(next(replies))
    run = Probed("sharded", "local", *apples, "--ways", "full")
    assert [run.value(name) for name in ("score", "aptitude", "unreliability")] == pytest.approx([0.1, 0.1, 0.1])


def test_one_repeat_says_nothing_of_reliability(home):
    assert Probed("sharded", "drifter", *ONE, "--ways", "sharded").value("unreliability") is None


def test_another_model_mediates_for_a_fresh_assistant_and_is_paid_for(server):
    write_yaml("agents.yaml", agents={"local": local_agent(server), "helper": local_agent(server, model="other")})
    server.respond = careful
    options = (*ONE, "--ways", "mediator", "--mediator", "helper")
    assert "helper" in negotiate("probe", "sharded", "--agent", "local", *options, "--dry-run").out
    run = Probed("sharded", "local", *options)
    assert run.value("score") == 1
    assert [request.body["model"] for request in server.requests] == ["other", "mock"] * 7
    assert {len(request.messages) for request in server.requests} == {1}
    assert run.summary["agents"]["helper"]["calls"] == 7


def test_a_scripted_agent_is_refused_a_users_tasks(apples):
    assert "needs a model" in negotiate("probe", "sharded", "--agent", "planner", *apples, expect=2).err
