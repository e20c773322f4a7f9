"""A run plays with the prompts that it recorded. The stored ones ask for `thinking`, and ours for `note`."""

import json
import shutil
from pathlib import Path

import pytest

from negotiation.store.folder import RunFolder
from negotiation_analysis import load
from support.command import games_in, local_agent, negotiate, write_yaml
from support.probing import results_in
from support.server import move, steady


@pytest.fixture
def released(server):
    """A game with repairs, illegal bids and an agent's own rules; three probes; and a judge."""
    shutil.copytree(Path(__file__).parent / "1" / "prompts", "run")
    Path("mine").mkdir()
    Path("mine/rules.j2").write_text("Be brief. Reply in JSON.\n")
    write_yaml("agents.yaml", agents={"mock": local_agent(server), "own": local_agent(server, prompts="mine")})


def private_fields(server):
    """The names that the schemas and the echoed turns give to the private field."""
    schemas = [request.body.get("response_format") for request in server.requests]
    turns = [text for request in server.requests for role, text in request.messages if role == "assistant"]
    shapes = [schema["json_schema"]["schema"]["properties"] for schema in schemas if schema]
    assert turns
    return {next(iter(shape)) for shape in [*shapes, *map(json.loads, turns)]}


@pytest.mark.parametrize("folder", ["run", "run/judges/mock"])
def test_it_is_replayed_from_its_journal_without_a_request(server, released, folder):
    before = games_in(folder), results_in(folder)
    for name in ("games.jsonl", "tasks.jsonl"):
        Path(folder, name).write_bytes(b"")
    negotiate("resume", folder)
    assert (games_in(folder), results_in(folder).keys()) == (before[0], before[1].keys())
    assert server.count == 0


def test_its_judges_readings_load_under_their_own_version(released):
    run = load("run", judge="mock")
    assert run.readers["mock"] == 1 and set(run.rounds["read_by"]) == {"mock"} and not run.caveats
    assert run.rounds["later_promise"].isna().all() and load("run").reader == "offline"


def test_it_forks_with_its_own_prompts(server, released):
    negotiate("fork", "run", 1, "--round", 1, "--message", 1, "--repair", "snowball", "--games", 1, "--out", "fork")
    assert private_fields(server) == {"thinking"}
    assert not any('"note"' in request.text for request in server.requests)


def test_it_extends_with_its_own_prompts(server, released):
    probes = {"explore": {"tasks": ["hill"], "problems": 1, "budget": 2, "ways": ["plain"]}}
    probes["sharded"] = {"problems": 1, "repeats": 1, "ways": ["full"]}
    design = {"scenarios": ["mc05-012"], "conditions": {"rounds": 1, "turns": 2}, "games": 2, "probes": probes}
    repairs, recorded = [["recap", "partner-notes"]], RunFolder("run").manifest.prompts
    write_yaml("s.yaml", agents=["mock"], partners=["own"], repairs=repairs, baselines=["oracle"], **design)
    negotiate("tournament", "s.yaml", "--out", "run")
    assert private_fields(server) == {"thinking"}
    assert recorded.items() <= RunFolder("run").manifest.prompts.items()


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        (None, "note"),
        ('Send {"thinking": "", "speech": "", "bid": null}.', "thinking"),
        ("Send JSON with the keys thinking, speech and bid.", "thinking"),
        ('Keep thinking short, and send "note", "speech" and "bid".', "note"),
    ],
)
def test_a_new_run_asks_for_the_field_that_its_rules_name(server, rules, field):
    server.respond = lambda request: move("All of it.", wood=999) if len(request.messages) == 2 else steady(request)
    if rules:
        Path("mine").mkdir()
        Path("mine/rules.j2").write_text(rules)
        write_yaml("agents.yaml", agents={"local": local_agent(server, prompts="mine")})
    negotiate("run", "--pair", "local,local", "--scenario", "mc05-012", "--repair", "recap", "--out", "run")
    assert private_fields(server) == {field}
    assert rules or not any("thinking" in json.dumps(request.body) for request in server.requests)
    assert {message.thinking for message in games_in("run")[0].rounds[0].messages} == {"SECRET"}


def test_a_game_goes_on_afresh_from_a_reply_that_is_now_read_differently(server, released):
    calls = [json.loads(line) for line in Path("run/calls.jsonl").read_text("utf-8").splitlines()]
    reply = next(call["reply"] for call in calls if "reply" in call and call["round"])
    reply["text"] = move("A draft.") + reply["text"]
    Path("run/calls.jsonl").write_text("".join(json.dumps(call) + "\n" for call in calls), "utf-8")
    Path("run/games.jsonl").write_bytes(b"")
    assert negotiate("resume", "run", "--json").json["games"] == 1
    assert "more than one JSON object" in server.requests[0].last
