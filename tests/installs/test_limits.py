"""Input past a limit is refused within a memory cap and a CPU cap, however large it is."""

import json
import os
import sys
from pathlib import Path

import pytest
from aiohttp import web

from support.command import negotiate, start

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")]
GIGABYTES = 8 * 2**30
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
PLAYER = {"budget": 18, "projects": {"a": {"needs": {"wood": 1}, "reward": 1}}}
VAST = {"resources": {"wood": {"supply": 10**12, "cost": 0}}, "max_types": 1, "players": [PLAYER, PLAYER]}


def capped(*arguments):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))

    process = start(*arguments, preexec_fn=cap, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    out, err = process.communicate()
    assert "Traceback" not in err
    return process.returncode, out + err


def sparse(path, size=GIGABYTES):
    with Path(path).open("ab") as file:
        file.truncate(size)


@pytest.mark.parametrize(
    "command",
    [
        ["run", "--scenario", "big.yaml"],
        ["tournament", "big.yaml"],
        ["import", "big.yaml", "--out", "run"],
        ["probe", "sharded", "--agent", "planner", "--tasks", "big.yaml"],
        ["run", "--scenario", "bomb.yaml"],
        ["run", "--scenario", "deep.yaml"],
        ["run", "--scenario", "vast.json"],
        ["run", "--games", 10**12],
        ["tournament", "crossed.json"],
    ],
    ids=lambda command: " ".join(map(str, command)),
)
def test_files_scenarios_and_studies(home, command):
    sparse("big.yaml")
    Path("bomb.yaml").write_text(BOMB)
    Path("deep.yaml").write_text("[" * 500_000)
    Path("vast.json").write_text(json.dumps(VAST))
    levels = {"rounds": list(range(1, 101)), "turns": list(range(1, 101)), "theme": list(map(str, range(1000)))}
    Path("crossed.json").write_text(json.dumps({"agents": ["planner"], "conditions": levels}))
    status, said = capped(*command)
    assert (status, len(said.splitlines())) == (2, 1), said


@pytest.mark.parametrize("name", ["run.json", "games.jsonl", "calls.jsonl"])
def test_a_run_folder(home, name):
    negotiate("run", "--out", "run")
    sparse(f"run/{name}")
    status, said = capped("resume", "run")
    assert (status, "limit" in said) == (2, True), said


@pytest.mark.parametrize(("megabytes", "status", "words"), [(2, 0, "over the limit"), (40, 1, "over the limit")])
def test_a_reply(server, megabytes, status, words):
    body = {"choices": [{"message": {"content": "{" * megabytes * 10**6}, "finish_reason": "stop"}]}
    server.respond = lambda request: web.json_response(body)
    play = ["run", "--pair", "local,planner", "--rounds", 1, "--no-talk"]
    found, said = capped(*(["agents", "--check", "local"] if status else play))
    assert (found, words in said) == (status, True), said


@pytest.mark.parametrize(("opening", "between", "closing"), [("", "\n", ""), ("[", ",", "]")], ids=["lines", "list"])
def test_an_import_file_just_within_its_limit(home, opening, between, closing):
    talk = [{"seat": seat % 2, "text": "😀" + "wood " * 3990} for seat in range(10)]
    line = json.dumps({"scenario": "mc05-012", "messages": talk, "bids": [{}, {}]}, ensure_ascii=False)
    with Path("big.jsonl").open("w", encoding="utf-8") as file:
        file.writelines([opening, line, *[between + line] * 1249, closing])
    status, said = capped("import", "big.jsonl", "--out", "run", "--json")
    assert (status, json.loads(said)["games"]) == (0, 1250)


def test_an_imported_game_of_countless_values(home):
    Path("big.jsonl").write_text('{"meta": [' + "{}," * 30_000_000 + "{}]}")
    status, said = capped("import", "big.jsonl", "--out", "run")
    assert (status, "limit" in said) == (2, True), said
