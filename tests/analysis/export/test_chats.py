import json
from pathlib import Path

import pytest

from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import steady


def chats(*flags, folder="run"):
    return [json.loads(line) for line in negotiate("export", folder, "--format", "chat", *flags).out.splitlines()]


def turns(chat):
    return [(message["role"], message["content"]) for message in chat["messages"]]


def sometimes_broken(request):
    return "Let me think." if request.digest % 5 == 0 else steady(request)


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--partner", "shifting"],
        ["--no-talk", "--projects", "rotating"],
        ["--repair", "summary", "--partner", "shifting"],
        ["--repair", "restart", "--repair", "commit-check", "--repair", "structured-plan"],
        ["--no-lock", "--words", 12, "--drop", 0.5, "--turns", 2],
    ],
)
def test_the_chats_are_exactly_what_the_model_was_sent(server, flags):
    server.respond = sometimes_broken
    negotiate("run", "--pair", "local,local", "--games", 2, *flags, "--out", "run")
    sent = {tuple(request.messages) for request in server.requests if "Private question" not in request.last}
    exported = [turns(chat) for chat in chats()]
    asked = {tuple(chat[:index]) for chat in exported for index, (role, _) in enumerate(chat) if role == "assistant"}
    assert asked == sent
    assert all(chat[-1][0] == "assistant" for chat in exported)


def test_a_reply_that_was_sent_back_has_no_weight(server):
    server.respond = sometimes_broken
    negotiate("run", "--pair", "local,local", "--out", "run")
    replies = [message for chat in chats() for message in chat["messages"] if message["role"] == "assistant"]
    assert {(reply["content"] == "Let me think.", reply.get("weight")) for reply in replies} == {
        (True, 0),
        (False, None),
    }


def test_a_seat_has_its_own_rewards_and_none_of_its_partners_thinking(server):
    negotiate("run", "--pair", "local,planner", "--out", "run")
    (record,), (model, scripted) = games_in("run"), chats()
    assert "SECRET" in str(model) and "SECRET" not in str(scripted)
    assert scripted["rewards"] == [played.rewards[1] for played in record.rounds]
    assert (scripted["agent"], scripted["agent_kind"]) == ("planner", "scripted")
    assert chats("--agent", "local") == [model]
    assert "Did you mean local" in negotiate("export", "run", "--format", "chat", "--agent", "locl", expect=2).err


def test_chats_are_filtered_by_the_outcomes_of_their_rounds(home):
    negotiate("run", "--pair", "drifter,drifter", "--partner", "shifting", "--games", 4, "--out", "run")
    every, optimal = chats(), chats("--outcome", "optimal")
    assert sorted(len(chat["rounds"]) for chat in every) == [1] * 16 + [4] * 4
    assert optimal == [chat for chat in every if set(chat["outcomes"]) == {"optimal"}]
    assert 0 < len(optimal) < len(chats("--outcome", "optimal", "--outcome", "suboptimal")) <= len(every)


def test_the_runs_recorded_prompts_are_used(server):
    Path("mine").mkdir()
    Path("mine/rules.j2").write_text("My own rules.", encoding="utf-8")
    write_yaml("agents.yaml", agents={"local": local_agent(server, prompts="mine")})
    negotiate("run", "--pair", "local,planner", "--out", "run")
    Path("mine/rules.j2").unlink()
    manifest = json.loads(Path("run/run.json").read_bytes())
    manifest["prompts"]["agents/rules"] = "Older rules."
    Path("run/run.json").write_text(json.dumps(manifest), encoding="utf-8")
    assert [turns(chat)[0][1] for chat in chats()] == ["My own rules.", "Older rules."]


def test_what_a_fork_copied_is_context_and_not_a_lesson(home):
    negotiate("run", "--out", "run")
    negotiate("fork", "run", 1, "--round", 4, "--message", 1, "--games", 1, "--out", "fork")
    opener = chats(folder="fork")[0]
    weights = [message.get("weight", 1) for message in opener["messages"] if message["role"] == "assistant"]
    assert opener["rounds"] == [4]
    assert weights == [0] * (len(weights) - 1) + [1]
