"""SmolLM2-135M-Instruct behind llama.cpp's server. It negotiates badly: this proves plumbing, not strategy.

To record the replay's replies afresh: RECORD_REPLIES=1 make test-model
"""

import json
import os
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from negotiation import load_scenario
from negotiation.repairs import REPAIRS
from negotiation.store.folder import RunFolder
from support.command import games_in, negotiate, write_yaml
from support.server import Answer

INSTALLED = Path(__file__).parents[2] / ".cache" / "model"
RECORDING = Path(__file__).parent / "smollm2_game.json"
GAME = ("run", "--pair", "first,second", "--scenario", "roomy.yaml", "--turns", 2, "--out", "run", "--json")


@pytest.fixture(scope="module")
def llama_url():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [INSTALLED / "llama/bin/llama-server", "--model", INSTALLED / "model.gguf", "--host", "127.0.0.1"]
    options = ["--port", str(port), "--ctx-size", "16384", "--parallel", "1", "--device", "none", "--threads", "1"]
    # More threads than idle cores make this small model many times slower.
    environment = os.environ | {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, *options], env=environment, **quiet) as process:
        try:
            for _ in range(600):
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def seat_the_model(url):
    """One seat goes by plain HTTP and the other through LiteLLM."""
    sampling = {"max_tokens": 200, "temperature": 0.5, "seed": 1, "extra_body": {"repeat_penalty": 1.05}}
    common = {"base_url": url, **sampling}
    agents = {"first": common | {"model": "smollm2"}, "second": common | {"model": "smollm2-b", "transport": "litellm"}}
    write_yaml("agents.yaml", agents=agents)
    # This model buys some of everything. Under the usual limits all its bids are illegal, and nothing gets scored.
    scenario = load_scenario("mc05-012").model_dump(mode="json")
    players = [player | {"budget": 500} for player in scenario["players"]]
    write_yaml("roomy.yaml", **scenario | {"id": "roomy", "max_types": 3, "players": players})


def outcome():
    (game,) = games_in("run")
    return [
        {"talk": [m.text for m in r.messages], "purchases": list(r.purchases), "outcome": r.outcome}
        for r in game.rounds
    ]


@pytest.mark.model
def test_a_whole_game(home, llama_url):
    seat_the_model(llama_url)
    summary = negotiate(*GAME).json
    print(summary["outcomes"], f"{summary['calls']} calls")
    assert (summary["games"], summary["rounds"]) == (1, 4)
    assert summary["outcomes"]["invalid"] < 4
    assert summary["cached_tokens"] > summary["input_tokens"] / 2, "the chat is append-only"
    if os.environ.get("RECORD_REPLIES"):
        calls = [call for call in RunFolder("run").calls() if call.reply]
        replies = {
            name: [[c.reply.text, c.reply.finish_reason] for c in calls if c.agent == name]
            for name in ("first", "second")
        }
        RECORDING.write_text(json.dumps({"replies": replies, "rounds": outcome()}, indent=1) + "\n", encoding="utf-8")


def test_the_models_recorded_replies_give_the_same_game(server):
    recording = json.loads(RECORDING.read_bytes())
    replies = {"smollm2": recording["replies"]["first"], "smollm2-b": recording["replies"]["second"]}

    def respond(request):
        text, finish_reason = replies[request.body["model"]].pop(0)
        return Answer(text, cut_off=finish_reason == "length")

    server.respond = respond
    seat_the_model(f"{server.url}/v1")
    negotiate(*GAME)
    assert outcome() == recording["rounds"]
    assert not any(replies.values())


@pytest.mark.model
@pytest.mark.parametrize("repair", REPAIRS)
def test_each_repair(home, llama_url, repair):
    seat_the_model(llama_url)
    flags = [
        "--pair",
        "first,greedy",
        "--rounds",
        2,
        "--turns",
        1 + (repair == "threads"),
        "--repair",
        repair.replace("summary", "summary=1"),
    ]
    summary = negotiate(*GAME, *flags).json
    notes = sum(e.source == repair for game in games_in("run") for r in game.rounds for e in r.transcript + r.afterword)
    print(repair, summary["outcomes"], f"{summary['calls']} calls, {notes} notes")
    assert (summary["games"], summary["rounds"]) == (1, 2)


@pytest.mark.model
@pytest.mark.parametrize(
    "flags",
    [
        "oracle --scenario mc05-012 --repeats 2",
        "sharded --problems 1 --repeats 1 --ways full,concat,sharded",
        "evolving --problems 1 --repeats 1 --reveals 1 --revisions 1 --redirects 1 --ways single,evolving,restart",
        "explore --tasks hill --problems 1 --budget 4 --threads 2 --summary-every 2",
    ],
    ids=lambda flags: flags.split()[0],
)
def test_each_probe(home, llama_url, flags):
    seat_the_model(llama_url)
    print(negotiate("probe", *flags.split(), "--agent", "first", "--out", "run").out)
    tasks = list(RunFolder("run").tasks())
    assert len(tasks) >= 2
    assert all(task.result and not task.error for task in tasks)
