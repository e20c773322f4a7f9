"""The example programs, against the loopback mock."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from negotiation import load_scenarios
from negotiation_analysis import load
from support.command import start
from support.server import move

EXAMPLES = Path(__file__).parents[2] / "examples"
TIP = "Keep to half of the wood."

pytestmark = pytest.mark.slow


def test_an_agent_of_the_openai_sdk_plays_and_reports_its_cost(server):
    shutil.copy(EXAMPLES / "openai_agent.py", ".")
    # The mock speaks chat completions, where the SDK would choose the Responses API.
    with Path("openai_agent.py").open("a") as file:
        file.write("\n__import__('agents').set_default_openai_api('chat_completions')\n")
    os.environ["OPENAI_BASE_URL"] = f"{server.url}/v1"
    out, err = start("run", "--pair", "openai_agent:reply,planner", "--games", 2, "--json").communicate()
    summary = json.loads(out)
    assert (summary["games"], summary["outcomes"]["invalid"]) == (2, 0), err
    assert summary["cost"] == pytest.approx(server.count * 0.0015) and summary["calls"] == server.count
    assert all("workshop" in request.text and "Scoring" in request.text for request in server.requests)


def _helped_by_the_tip(request):
    """It overdraws unless it is told not to. As the writer, it gives the tip once it has read of an overdraw."""
    if len(request.messages) == 1:
        return f"```\n{TIP if 'overdrawn' in request.text and 'Its word: ' in request.text else 'Be nice.'}\n```"
    wood = 5 if TIP in request.text else 8
    return move(f"I'll buy {wood} wood.", wood=wood)


def _improve(cap):
    flags = ["--agent", "local", "--scenarios", "pool", "--rounds", "1", "--search-games", "25", "--max-cost", str(cap)]
    return subprocess.run([sys.executable, EXAMPLES / "improve_prompt.py", *flags], capture_output=True, text=True)


@pytest.fixture
def pool(server):
    server.respond = _helped_by_the_tip
    Path("pool").mkdir()
    model = load_scenarios("mc05-012")[0].model_dump(mode="json")
    for reward in range(1, 25):
        player = {"budget": 18, "projects": {"hut": {"needs": {"wood": 1}, "reward": reward}}}
        Path(f"pool/s{reward}.json").write_text(json.dumps(model | {"id": f"s{reward}", "players": [player] * 2}))


def test_the_search_finds_the_instruction_that_helps_and_tests_it_on_other_scenarios(server, pool):
    done = _improve(5)
    assert done.returncode == 0 and TIP in done.stdout, done.stderr
    low = re.search(r"on 12 unseen scenarios: \+100.0% \(95% interval \+([\d.]+)%", done.stdout)
    assert low and float(low[1]) > 0, done.stdout
    searched = {name for path in Path("runs/improve").glob("run-*") for name in load(path).manifest.scenarios}
    (test,) = Path("runs/improve").glob("tournament-*")
    assert len(searched) > 6 and searched.isdisjoint(load(test).manifest.scenarios)
    calls = server.count
    assert _improve(5).stdout == done.stdout and server.count == calls


@pytest.mark.parametrize("cap", [0.25, 0.2])
def test_one_cap_holds_for_the_games_and_the_writer(server, pool, cap):
    done = _improve(cap)
    assert "cap" in done.stdout and "Traceback" not in done.stderr, done.stderr
    assert 0 < server.count * 0.002 <= cap
