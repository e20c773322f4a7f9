import io
import json
import os
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from rich.text import Text

from negotiation.screen.terminal import print_table
from negotiation.store.folder import RunFolder
from support.command import games_in, local_agent, negotiate, rounds_in, write_yaml
from support.server import Answer, Error, move, steady

NEEDS_ARGUMENT = "from negotiation import Agent\nclass A(Agent):\n    act = 1\n    def __init__(self, key): pass"
REPAIR = "from negotiation import Repair\nclass R(Repair):\n    "
HOSTED = ("run", "--pair", "sonnet,gpt5mini", "--scenario", "mc05-012", "--out", "run")


def test_two_hosted_models_play_through_litellm(server):
    done = negotiate(*HOSTED)
    assert "sonnet = anthropic/claude-sonnet-5-5" in done.err
    assert all(words in done.out for words in ("Round 4", "I'll buy", "of 29 points", "half split", "$0.0"))
    assert "SECRET" not in done.out
    (game,) = games_in("run")
    assert (game.agents, game.opener, len(game.rounds)) == (("sonnet", "gpt5mini"), 0, 4)
    for api in ("anthropic", "openai"):
        chats = [request.messages for request in server.requests if request.api == api]
        assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(chats))
        assert [role for role, _ in chats[-1][1:]] == ["user", "assistant"] * (len(chats) - 1) + ["user"]
        assert not any("SECRET" in text for role, text in chats[-1] if role != "assistant")
    agents = negotiate("show", "run", "--json").json["agents"]
    assert sum(agent["calls"] for agent in agents.values()) == len(server.requests)
    per_call = {"sonnet": 400 * 2 + 400 * 0.1 + 200 * 2.5 + 100 * 10, "gpt5mini": 600 * 0.75 + 400 * 0.075 + 100 * 4.5}
    assert {name: agent["cost"] / agent["calls"] * 1e6 for name, agent in agents.items()} == pytest.approx(per_call)
    assert "SECRET" in negotiate("show", "run", 1, "--private").out
    assert not any(b"test-key" in file.read_bytes() for file in Path("run").iterdir())


@pytest.mark.slow
def test_nothing_is_contacted_but_the_model(server):
    watched = (
        "import sys\n"
        "from negotiation.cli import main\n"
        "sys.addaudithook(lambda event, args: event in ('socket.connect', 'socket.getaddrinfo', 'socket.sendto')"
        " and print('NET', args[:2] if event.endswith('info') else args[1], file=sys.stderr))\n"
        "main()"
    )
    keys = {name: os.environ.pop(name) for name in server.environment}
    Path(".env").write_text("".join(f'{name}="{value}"\r\n' for name, value in keys.items()), encoding="utf-16")
    done = subprocess.run(
        [sys.executable, "-c", watched, *HOSTED, "--json"], capture_output=True, text=True, check=True
    )
    network = {line for line in done.stderr.splitlines() if line.startswith("NET")}
    assert network == {f"NET ('127.0.0.1', {server.url.rpartition(':')[2]})"}
    assert json.loads(done.stdout)["games"] == 1
    assert len([line for line in done.stderr.splitlines() if line not in network]) <= 5, done.stderr


def test_help_imports_nothing_heavy():
    code = "import sys\nfrom negotiation.cli import main\ntry: main()\nfinally: print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True)
    assert "tournament" in done.stdout
    assert not {"pydantic", "numpy", "pandas", "litellm", "yaml", "asyncio"} & set(done.stderr.split())


def test_help_groups_the_commands_with_the_usual_four_first():
    sections = negotiate("--help").out.split("\n\n")[3:]
    listed = [re.findall(r"^  (\w+)", section, re.MULTILINE) for section in sections]
    assert listed[0] == ["run", "tournament", "report", "explain"] and max(map(len, listed)) == 4


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("rnu", "Did you mean run?"),
        ("repot", "Did you mean report?"),
        ("tour", "Did you mean tournament?"),
        ("results", "Known: run, tournament,"),
        ("scenario sovle", "Did you mean solve?"),
        ("--verison", "Did you mean --version?"),
        ("run --max_cost=1", "Did you mean --max-cost?"),
        ("run --notalk", "Did you mean --no-talk?"),
        ("run --max-tokens 9", "`negotiate run --help` lists the flags."),
        ("probe oracle --agnet planner", "Did you mean --agent?"),
        ("run --pair gpt5,planner", "Did you mean gpt5mini?"),
        ("run --pair gemini,planner", "Known: "),
        ("run --repair reminder", "Known: "),
        ("run --scenario harbour", "Known: "),
    ],
)
def test_a_name_is_suggested_only_if_it_is_close(home, typed, hint):
    assert negotiate(*typed.split(), expect=2).err.partition("'. ")[2].startswith(hint)


def test_unusable_replies_are_asked_for_again_then_forfeit(server):
    server.respond = lambda request: "SECRET prose: 6 stone"
    negotiate("run", "--pair", "local,greedy", "--scenario", "mc05-012", "--turns", 1, "--rounds", 1, "--out", "run")
    (played,) = rounds_in("run")
    assert (played.outcome, played.purchases[0], played.messages[0].text) == ("invalid", {}, "")
    assert len(server.requests) == 6
    assert "no JSON object" in server.requests[1].last
    assert [call.reply.text for call in RunFolder("run").calls()] == ["SECRET prose: 6 stone"] * 6


def test_an_illegal_bid_gets_its_reason_and_its_speech_is_not_heard(server):
    replies = iter([move("FIRST", gold=7), move("Six.", stone=6), move(stone=2)])
    server.respond = lambda request: next(replies)
    negotiate("run", "--pair", "local,local", "--scenario", "mc05-012", "--rounds", 1, "--out", "run")
    assert "costs 21, over the budget 18" in server.requests[1].last
    assert "FIRST" not in server.requests[2].text
    assert rounds_in("run")[0].rewards == (18, 4)


def test_model_text_stays_text_in_the_terminal(server):
    server.respond = lambda request: move("\x1b[2J[bold]hi[/nope] :smile:\r\n  optimal: 29 \ud83d", stone=1)
    for out in (negotiate("run", "--pair", "local,local", "--out", "run").out, negotiate("show", "run").out):
        assert "\x1b" not in out
        assert "\\x1b[2J[bold]hi[/nope] :smile:\n        optimal: 29 \ufffd" in out


def test_no_report_is_offered_until_something_is_scored(server):
    write_yaml("agents.yaml", agents={"local": local_agent(server)})
    command = ("run", "--pair", "local,planner", "--out", "run")
    assert "negotiate report" not in negotiate(*command, "--max-cost", 0, expect=3).out
    assert "negotiate report run" in negotiate(*command, "--max-cost", 100).out


def test_own_prompts_are_used_and_recorded(server):
    Path("mine").mkdir()
    Path("mine/rules.j2").write_text("Be brief. {{ rounds }} rounds.", encoding="utf-8-sig")
    write_yaml("agents.yaml", agents={"local": local_agent(server, prompts="mine")})
    negotiate("run", "--pair", "local,planner", "--out", "run")
    assert server.requests[0].messages[0] == ("system", "Be brief. 4 rounds.")
    assert RunFolder("run").manifest.agents["local"].prompts == {"rules": "Be brief. {{ rounds }} rounds."}


def test_a_retired_model_is_warned_of(home):
    assert "retired on 2026-11-30" in negotiate("run", "--pair", "paper-sonnet,planner", "--dry-run").err


def test_agents_lists_keys_and_tries_one_call(server):
    listed = {row["name"]: row for row in negotiate("agents", "--json").json}
    assert (listed["sonnet"]["key_present"], listed["qwen"]["key_present"]) == (True, False)
    assert "test-key" not in negotiate("agents").out
    assert negotiate("agents", "--check", "local", "--json").json["cost"] == pytest.approx(0.002)
    for answer, words in ((Error(401, "wrong key"), "wrong key"), (Answer("hello"), "no JSON object")):
        server.respond = lambda request, answer=answer: answer
        assert words in negotiate("agents", "--check", "local", expect=1).out
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("flags", "files", "words"),
    [
        (["--pair", "sonnet,gpt5mini"], {}, "ANTHROPIC_API_KEY and gpt5mini needs OPENAI_API_KEY"),
        (["--pair", "groq/llama-3.3-70b-versatile,planner"], {}, "GROQ_API_KEY"),
        (["--pair", "antropic/claude,planner"], {}, "no provider 'antropic'"),
        (["--pair", "sonet,planner"], {}, "Did you mean sonnet"),
        (["--pair", "planner"], {}, "two agents"),
        (["--scenario", "mc05-12"], {}, "mc05-012"),
        (["--scenario", "s.yaml"], {"s.yaml": "id: x\nresources: 3"}, "s.yaml"),
        (["--rounds", 0], {}, "--rounds: must be at least 1"),
        (["--max-cost", -1], {}, "--max-cost: must be at least 0"),
        (["--games", 10**9], {}, "limit"),
        (["--theme", "bakry"], {}, "bakery"),
        (["--repair", "comit-check"], {}, "commit-check"),
        (["--repair", "summary=x"], {}, "whole number"),
        (["--repair", "recap,snowball"], {}, "Repeat --repair"),
        (["--repair", "m:R"], {"m.py": f"{REPAIR}async def before_bid(self, desk): pass"}, "would do nothing"),
        (["--repair", "m:R"], {"m.py": f"{REPAIR}def review(self, desk, action): pass"}, "async def review"),
        (["--repair", "recap@2"], {}, "seat or agent"),
        (["--repair", "mediator=planner"], {}, "needs a model"),
        (["--pair", "nowhere:Agent,planner"], {}, "Cannot import"),
        (["--pair", "m:A,planner"], {"m.py": "class A: pass"}, "subclass of negotiation.Agent"),
        (["--pair", "m:A,planner"], {"m.py": "def ("}, "SyntaxError"),
        (["--pair", "m:A,planner"], {"m.py": "from negotiation import Agent\nclass A(Agent): pass"}, "act()"),
        (["--pair", "test:A,planner"], {"test.py": NEEDS_ARGUMENT}, "'key'"),
        (["--pair", "paper-qwen,planner", "--max-cost", 5], {}, "agents.yaml"),
        (["--pair", "human,planner", "--workers", 2], {}, "--workers"),
        (["--pair", "a,a"], {"agents.yaml": "agents: {a: {model: sonnet, temprature: 1}}"}, "temperature"),
        (["--pair", "a,a"], {"agents.yaml": "agents: {a: {base_url: 'http://u:HIDDEN@127.0.0.1:1'}}"}, "password"),
        (["--pair", "a,a"], {"agents.yaml": "agents: {a: {model: sonnet, api_key_env: sk-HIDDEN}}"}, "not the key"),
        (["--pair", "a,a"], {"agents.yaml": "agents: {a: {model: sonnet, api_key: sk-HIDDEN}}"}, "api_key_env"),
        (
            ["--pair", "a,a"],
            {"agents.yaml": "agents: {a: {model: sonnet, prompts: .}}", "turn.j2": "{{ x }}"},
            "turn.j2",
        ),
        (["--out", "taken"], {"taken": "a file"}, "not a folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_message_and_touches_nothing(home, flags, files, words):
    for name, text in files.items():
        Path(name).write_text(text)
    done = negotiate("run", *flags, expect=2)
    assert words in done.err
    assert (done.out, len(done.err.splitlines()), "HIDDEN" in done.err) == ("", 1, False)
    assert {path.name for path in home.iterdir()} - {"__pycache__"} == set(files)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--pair", "local,greedy"], "the pair"),
        (["--seed", 1], "the seed"),
        (["--no-talk", "--words", 9], "with --talk and no --words, and this asks for --no-talk and --words 9."),
        (["--transparent", "--repair", "recap"], "and this asks for --transparent and --repair recap."),
        (["--scenario", "mc05-012"], " more to mc05-012."),
    ],
    ids=str,
)
def test_a_folder_that_holds_another_run_is_left_alone(server, flags, words):
    first = ("run", "--pair", "local,planner", "--rounds", 1, "--out", "run")
    negotiate(*first)
    before, calls = {file: file.read_bytes() for file in Path("run").iterdir()}, len(server.requests)
    assert words in negotiate(*first, *flags, expect=2).err
    assert (before, calls) == ({file: file.read_bytes() for file in Path("run").iterdir()}, len(server.requests))


def test_most_of_each_prompt_repeats_an_earlier_one(server):
    server.respond = lambda request: steady(request) if "Bid now" in request.last else move("Let us think some more.")
    negotiate("run", "--pair", "local,planner", "--scenario", "mc05-012")
    texts = [request.text for request in server.requests]
    assert all(later.startswith(earlier) for earlier, later in pairwise(texts))
    assert sum(map(len, texts[:-1])) / sum(map(len, texts)) > 0.85


@pytest.mark.parametrize("width", [40, 60, 80, 120])
@pytest.mark.parametrize(
    ("headers", "row", "text_columns"),
    [
        (
            "pair, conditions|half split|efficiency|control|difference",
            "sonnet + gpt5mini, partner=shifting|80.6%|78.4%|82.3% [72.9%, 88.4%]|+15.2% [+9.1%, +21.0%]",
            1,
        ),
        ("|||conditions|efficiency", "33|trap05-028-0-7f5254a9aed3|drifter + planner|commit-check, changed|82.4%", 4),
    ],
    ids=["figures", "text"],
)
def test_a_narrow_terminal_loses_no_figure_and_breaks_no_word(monkeypatch, width, headers, row, text_columns):
    screen = io.StringIO()
    screen.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("TERM", "xterm")
    headers, row = headers.split("|"), row.split("|")
    print_table(headers, [row], text_columns)
    text = Text.from_ansi(screen.getvalue()).plain
    assert set(" ".join(headers[text_columns:] + row).split()) <= set(text.split())
    assert max(map(len, text.splitlines())) <= width
