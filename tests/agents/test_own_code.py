"""A user's functions and classes, wherever they were defined."""

import asyncio
import importlib
import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import ModuleType

import pytest

import negotiation
from negotiation import BadInput
from negotiation_analysis import load
from support.command import games_in, negotiate, write_yaml
from support.server import move, reply_to

SHORT = {"rounds": 1, "turns": 1}
CELL = """
import threading
from types import SimpleNamespace

SPEECH, calls, count = "Hello.", [], 0
CONFIG, client = {"wood": 4.0}, SimpleNamespace(model="small", sent=0)

def bid():
    return {"buy": {"wood": int(CONFIG["wood"])}}

def mine(messages):
    global count
    count, client.sent = count + 1, client.sent + 1
    calls.append(messages)
    return __import__("json").dumps({"speech": SPEECH, "bid": bid()})
"""
CLASS = """
from negotiation import Agent

class Sized(Agent):
    def __init__(self, units=1, temperature=0.5, api_key=None):
        self.bid, self.speech = {"buy": {"wood": units}}, f"At {temperature}."

    def act(self, observation):
        return {"thinking": self.rules_text(observation), "speech": self.speech, "bid": self.bid}
"""


@pytest.fixture
def notebook(home, monkeypatch):
    """Runs a cell in a `__main__` that has no file."""
    main = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", main)

    def run(cell):
        exec(compile(cell, "<cell>", "exec"), vars(main))
        return main

    return run


def play(agent, **options):
    return negotiation.run((agent, "planner"), "mc05-012", **SHORT | options)


def first_message(run):
    return games_in(run)[0].rounds[0].messages[0]


def test_a_function_gets_the_chat_that_a_model_gets(server):
    chats = []

    def mine(messages):
        chats.append(json.loads(json.dumps(messages)))
        reply = reply_to(messages)
        messages[0]["content"] = "spoilt"
        return reply

    own, model = play(mine, rounds=2, turns=3), play("local", rounds=2, turns=3)
    assert chats == [request.body["messages"] for request in server.requests]
    assert games_in(own)[0].rounds == games_in(model)[0].rounds
    assert own.games["pair"].tolist() == ["mine + planner"] and own.games["cost"].isna().all()


def test_running_a_cell_again_pays_for_nothing(notebook):
    main = notebook(CELL)
    first = play(main.mine)
    assert play(main.mine).path == first.path and main.count == 1
    notebook("\n\n" + CELL[CELL.index("def bid") :])
    assert play(main.mine).path == first.path and main.count == 1
    notebook(CELL)
    assert play(main.mine, out=first).path == first.path and main.count == 0


@pytest.mark.parametrize(
    "edit",
    [
        CELL.replace("count + 1", "count + 2"),
        "def bid(): return {'buy': {}}",
        "SPEECH = 'Good day.'",
        "CONFIG['wood'] = 5.0",
        "client = SimpleNamespace(model='large', sent=0)",
    ],
)
def test_changed_code_is_noticed(notebook, edit):
    main = notebook(CELL)
    first = play(main.mine)
    notebook(edit)
    assert play(main.mine).path != first.path
    for again in (partial(play, main.mine, out=first), partial(negotiation.resume, first)):
        with pytest.raises(BadInput, match="source of the agent mine has changed"):
            again()


def test_a_module_that_was_not_reloaded_does_not_pass_for_its_new_code(home):
    source = "from support.server import move\ndef reply(messages): return move({!r}, wood=2)"
    Path("mine.py").write_text(source.format("Old."))
    play("mine:reply")
    Path("mine.py").write_text(source.format("Newer."))
    with pytest.warns(UserWarning, match="Reload it"):
        assert first_message(play("mine:reply")).text == "Old."
    importlib.reload(sys.modules["mine"])
    assert first_message(play("mine:reply")).text == "Newer."


def test_closures_of_one_function_are_different_agents(home):
    def saying(text):
        return lambda messages: move(text, wood=2)

    run = negotiation.run((saying("One."), saying("Two.")), "mc05-012", games=2, **SHORT)
    assert len(set(run.messages["agent"] + run.messages["text"])) == len(set(run.messages["text"])) == 2
    assert play(saying("One.")).path == play(saying("One.")).path != play(saying("Two.")).path
    assert len(negotiation.fork(run, 1, round=1, games=1).games) == 1


def test_elsewhere_the_run_opens_and_says_what_resume_needs(notebook):
    main = notebook(CELL)
    play(main.mine, out="run")
    del main.mine
    assert load("run").games["status"].tolist() == ["finished"]
    assert "define it again in Python" in negotiate("resume", "run", expect=2).err
    notebook(CELL)
    assert len(negotiation.fork("run", round=1, games=1).games) == 1
    main.calls.clear()
    negotiation.interview("run")
    assert '"agreed"' in main.calls[0][-1]["content"]


@pytest.mark.slow
def test_a_scripts_function_plays_in_workers_and_another_process_goes_on_with_it(home):
    call = "import negotiation, sys\nnegotiation.run((mine, mine), games=int(sys.argv[1]), out='run', workers=2)"
    for games in (2, 4):
        Path("script.py").write_text(f"{CELL}\n{call}  # {games}")
        subprocess.run([sys.executable, "script.py", str(games)], check=True)
    assert [game.error for game in games_in("run")] == [None] * 4
    negotiate("report", "run")
    assert "__main__:mine" in Path("run/report.html").read_text()


def test_what_cannot_travel_to_workers_is_refused_before_anything_is_written(notebook):
    main = notebook(CELL + "client.lock = threading.Lock()")
    with pytest.raises(BadInput, match="cannot be sent to other processes"):
        play(main.mine, workers=2, out="run")
    assert not Path("run").exists()


def test_an_async_function_keeps_its_semaphore_from_run_to_run(home):
    one_at_a_time = asyncio.Semaphore(1)

    async def mine(messages):
        async with one_at_a_time:
            await asyncio.sleep(0.005)
        negotiation.report_usage(10, 2, 0.5)
        return move(wood=2)

    for seed in (1, 2):
        games = play(mine, games=4, seed=seed).games
        assert set(games["status"]) == {"finished"} and (games["cost"] == 0.5 * games["calls"]).all()


@pytest.mark.parametrize("fault", [ValueError("oops"), SystemExit(1), asyncio.CancelledError(), None])
@pytest.mark.parametrize("is_async", [False, True])
def test_a_fault_fails_that_game_alone(home, fault, is_async):
    def plain(messages):
        if "Your partner speaks first" not in messages[0]["content"]:
            return move(wood=2)
        if fault:
            raise fault
        return None

    async def waiting(messages):
        return plain(messages)

    run = play(waiting if is_async else plain, games=2)
    assert sorted(run.games["status"]) == ["failed", "finished"]
    assert type(fault).__name__ in run.games["cause"].dropna().item()


def test_a_reported_cost_counts_against_the_cap(home):
    def mine(messages):
        negotiation.report_usage(cost=0.25)
        return move(wood=2)

    run = play(mine, games=20, max_cost=1)
    assert "cap" in run.stopped and 0 < run.calls["cost"].sum() <= 1
    assert negotiation.resume(run, max_cost=100).games["cost"].tolist() == [0.25] * 20


def test_a_class_gets_its_args_the_settings_that_it_takes_and_the_rules(notebook):
    entry = {"python_class": notebook(CLASS).Sized, "args": {"units": 3}, "temperature": 0.2}
    run = play(entry | {"instructions": "Be {{ kind }}."})
    message = first_message(run)
    assert (message.text, message.bid["buy"]) == ("At 0.2.", {"wood": 3})
    assert message.thinking.startswith("You are one of two players") and message.thinking.endswith("Be {{ kind }}.")
    assert first_message(negotiation.fork(run, round=1, games=1)) == message
    with pytest.raises(BadInput, match="argument units"):
        play(entry | {"instructions": "Be {{ kind }}.", "args": {"units": 4}}, out=run)


def test_a_key_among_the_args_is_passed_and_not_recorded(home):
    Path("mine.py").write_text(CLASS.replace('f"At {temperature}."', "str(len(api_key))"))
    write_yaml("agents.yaml", agents={"it": {"python_class": "mine:Sized", "args": {"api_key": "open-sesame"}}})
    run = play("it")
    assert first_message(run).text == "11" and "sesame" not in (run.path / "run.json").read_text()
    Path("agents.yaml").unlink()
    assert "agents.yaml" in negotiate("resume", run.path, expect=2).err


def test_a_class_that_began_without_its_model_settings_goes_on_without_them(home):
    Path("mine.py").write_text(CLASS)
    write_yaml("agents.yaml", agents={"it": {"python_class": "mine:Sized"}})
    command = ["run", "--pair", "it,it", "--rounds", 1, "--out", "run", "--games"]
    negotiate(*command, 1)
    recorded = json.loads(Path("run/run.json").read_text())
    del recorded["agents"]["it"]["args"]
    Path("run/run.json").write_text(json.dumps(recorded))
    write_yaml("agents.yaml", agents={"it": {"python_class": "mine:Sized", "temperature": 0.2, "top_p": 0.9}})
    assert "without its top_p, temperature" in negotiate(*command, 2).err
    negotiate("resume", "run")
    assert set(load("run").messages["text"]) == {"At 0.5."}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"python_class": "mine:Sized", "args": {"unit": 3}}, "'unit'"),
        ({"function": "mine:reply", "temperature": 0}, "takes no temperature"),
        ({"function": "mine:nothing"}, "must take the chat's messages"),
        ({"function": "mine:replu"}, "Did you mean reply"),
        ({"function": "mine"}, "module:name"),
        ({"function": "absent:reply"}, "Run this in the folder"),
        ({"function": "mine:reply", "python_class": "mine:Sized"}, "Keep one"),
        ({"model": "sonnet", "args": {"a": 1}}, "extra_body"),
    ],
)
def test_a_bad_entry_is_named(home, entry, message):
    Path("mine.py").write_text(f"{CLASS}\ndef reply(messages): return ''\ndef nothing(): return ''")
    write_yaml("agents.yaml", agents={"it": entry})
    assert message in " ".join(negotiate("agents", "--check", "it", expect=2).err.split())


def test_the_check_shows_what_went_wrong(home):
    Path("mine.py").write_text("def broken(messages): return 1 / 0\ndef chatty(messages): return 'Hi there'")
    assert "(mine.py, line 1)" in negotiate("agents", "--check", "mine:broken", "--json", expect=1).json["problem"]
    assert "Hi there" in negotiate("agents", "--check", "mine:chatty", "--json", expect=1).json["problem"]
