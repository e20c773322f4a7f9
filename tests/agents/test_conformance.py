"""What holds for every agent and every repair."""

import json
from pathlib import Path

import pytest

from negotiation import load_scenario
from negotiation.agents.scripted import SCRIPTED
from negotiation.files import scenario_text
from negotiation.repairs import REPAIRS
from negotiation.review.stored import EXPLANATIONS
from negotiation.store.folder import RunFolder
from support.command import games_in, local_agent, negotiate, write_yaml
from support.remote_agent import RemoteAgent

TEN_LINES = """
from negotiation import Agent

class Half(Agent):
    def act(self, observation):
        name = self.random.choice(list(observation["supply"]))
        units = observation["supply"][name] // 2
        return {"speech": f"I'll buy {units} {name}.", "bid": {"buy": {name: units}}}
"""
FUNCTIONS = """
from support.server import reply_to

def plain(messages):
    return reply_to(messages)

async def waiting(messages):
    return reply_to(messages)

class Sized(Agent):
    def __init__(self, units):
        self.units = units

    def act(self, observation):
        return {"speech": "Hello.", "bid": {"buy": {next(iter(observation["supply"])): self.units}}}

    def answer(self, observation, question):
        return "1. All is well."
"""
CONDITIONS = {
    "partner": ["stable", "shifting", "strangers"],
    "projects": ["fixed", "rotating"],
    "turns": [3, 1],
    "rounds": 2,
}


OWN = ["mine:plain", "mine:waiting", "sized", "by-tool", "remote"]
SLOWLY = [pytest.param(agent, marks=pytest.mark.slow) for agent in OWN]


@pytest.fixture
def seats(server):
    """Every kind of seat. Those that chat all answer as the mock does."""
    Path("mine.py").write_text(TEN_LINES + FUNCTIONS)
    with RemoteAgent() as remote:
        sized = {"python_class": "mine:Sized", "args": {"units": 3}}
        own = {"sized": sized, "by-tool": local_agent(server, response_format="tool"), "remote": {"a2a": remote.url}}
        write_yaml("agents.yaml", agents={"local": local_agent(server), **own})
        yield


@pytest.mark.parametrize("agent", [OWN[0], *SLOWLY[1:]])
def test_an_agent_is_checked_repaired_resumed_and_forked(seats, agent):
    assert negotiate("agents", "--check", agent, "--json").json["ok"]
    repairs = ["--repair", "partner-notes", "--repair", "commit-check", "--repair", "threads"]
    negotiate("run", "--pair", f"{agent},planner", "--rounds", 2, "--turns", 2, *repairs, "--out", "run")
    (game,), journal = games_in("run"), Path("run/calls.jsonl").read_text().splitlines(keepends=True)
    assert not game.error and any(entry.source == "partner-notes" for entry in game.rounds[0].afterword)

    Path("run/games.jsonl").write_text("")
    Path("run/calls.jsonl").write_text("".join(journal[: len(journal) // 4 * 2]))
    negotiate("resume", "run")
    answered = [call.key for call in RunFolder("run").calls() if call.event != "sent"]
    assert games_in("run") == [game] and len(answered) == len(set(answered))

    negotiate("fork", "run", "--round", 2, "--games", 1, "--repair", "recap", "--out", "fork")
    assert [ending.error for ending in games_in("fork")] == [None, None]


@pytest.mark.slow
@pytest.mark.parametrize("agent", OWN)
def test_an_agent_is_interviewed_and_explained(seats, agent):
    negotiate("run", "--pair", f"{agent},splitter", "--rounds", 1, "--turns", 2, "--no-lock", "--out", "run")
    negotiate("explain", "run", 1, "--round", 1, "--games", 2)
    negotiate("interview", "run")
    calls = [call for review in Path("run").glob("*/run.json") for call in RunFolder(review.parent).calls()]
    assert {"interview", "move"} <= {call.purpose for call in calls if call.agent == agent}
    assert {ending.error for ending in games_in(f"run/{EXPLANATIONS}")} == {None}


@pytest.mark.parametrize("agent", [*SCRIPTED, "local", "mine:Half", *SLOWLY])
def test_an_agent_makes_legal_moves_that_the_seed_fixes(seats, agent):
    baselines = ["no-talk", "transparent", "oracle"]
    write_yaml("s.yaml", agents=[agent], partners=["planner"], conditions=CONDITIONS, games=2, baselines=baselines)
    summary = negotiate("tournament", "s.yaml", "--out", "one", "--json").json
    assert (summary["games"], summary["tasks"], summary["outcomes"]["invalid"]) == (28, 2, 0)
    negotiate("tournament", "s.yaml", "--out", "two", "--concurrency", 1)
    assert games_in("one") == games_in("two")
    assert not any(e.kind == "retry" for game in games_in("one") for r in game.rounds for e in r.transcript)


@pytest.mark.parametrize("repair", REPAIRS)
def test_a_repair_shows_a_seat_nothing_of_the_partners_projects_or_the_oracle(server, repair):
    """The mock speaks of no project, so what seat 0 is sent cannot depend on seat 1's."""
    scenario, prompts = load_scenario("mc05-012"), []
    server.respond = _blind
    write_yaml("agents.yaml", agents={name: {"model": name, "base_url": f"{server.url}/v1"} for name in "ab"})
    for other in (scenario, load_scenario("mc10-006")):
        changed = scenario.model_copy(update={"id": "mine", "players": [scenario.players[0], other.players[1]]})
        Path("s.yaml").write_text(scenario_text(changed))
        server.requests.clear()
        negotiate("run", "--pair", "a,b", "--scenario", "s.yaml", "--repair", repair, "--out", other.id)
        prompts.append(sorted(request.text for request in server.requests if request.body["model"] == "a"))
    assert prompts[0] == prompts[1]
    (game,) = games_in("mc05-012")
    assert any(entry.source == repair for played in game.rounds for entry in played.transcript + played.afterword)
    assert [played.purchases for played in game.rounds] == [({"wood": 6}, {"wood": 6})] * 4, "talk binds nobody"


def _blind(request):
    """Promises 4 wood and buys 6."""
    if "Private question" in request.last or "They have" in request.last or len(request.messages) == 1:
        return "2 is best."
    bid = None if "Your turn. You have 5" in request.last else {"buy": {"wood": 6}}
    plan = {"mine": {"wood": 4}, "yours": {"wood": 4}}
    return json.dumps({"speech": "Deal: I'll buy 4 wood and you buy 4 wood.", "bid": bid, "plan": plan})
