import json
import os
import random
import shutil
import signal
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from negotiation import BadInput
from negotiation.store.folder import RunFolder
from negotiation.store.summary import summarise
from support.command import games_in, local_agent, negotiate, start, write_yaml

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
RUN = ("run", "--pair", "local,drifter", "--games", 6, "--concurrency", 3)
UNSEEDED = """
import random
from negotiation import Agent, Repair

class Dice(Agent):
    def act(self, observation):
        return {"speech": str(random.random()), "bid": {"buy": {}} if observation["phase"] == "bid" else None}

class Gossip(Repair):
    async def before_move(self, desk):
        desk.tell(str(random.random()) + await desk.ask("Well?"))
"""


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.communicate()
        time.sleep(0.002)


def unfinish(folder, calls=None):
    """As if the process had died after `calls` lines of the journal, before any game ended."""
    journal = Path(folder, "calls.jsonl")
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:calls]))
    Path(folder, "games.jsonl").write_bytes(b"")


@pytest.mark.slow
def test_killed_at_random_moments_it_ends_as_an_unbroken_run(server):
    kills = 50
    repairs = ["none", ["threads", "mediator", "partner-notes"]]
    write_yaml("s.yaml", agents=["local", "drifter"], repairs=repairs, games=12, baselines=["oracle"])
    negotiate("tournament", "s.yaml", "--out", "whole")
    needed, chance, server.count, server.delay = server.count, random.Random(kills), 0, 0.005
    for kill, moment in enumerate(sorted(chance.sample(range(1, needed * 3 // 4), kills))):
        command = ["resume", "run"] if kill else ["tournament", "s.yaml", "--out", "run"]
        process = start(*command, "--concurrency", 2, "--workers", 1 + kill % 2)
        moment = max(moment, server.count + 1)
        wait_for(lambda moment=moment: server.count >= moment, process)
        time.sleep(chance.random() / 100)
        process.kill()
        process.communicate()
    summary = negotiate("resume", "run", "--json").json
    assert games_in("run") == games_in("whole")
    assert sorted(map(repr, RunFolder("run").tasks())) == sorted(map(repr, RunFolder("whole").tasks()))
    assert summary["calls"] == needed
    assert server.count - needed <= summary["retries"] <= kills * 4, "only calls in flight are made again"


@posix
def test_ctrl_c_keeps_the_calls_in_flight_and_a_second_writer_is_refused(server):
    server.delay = 0.3
    process = start(*RUN, "--out", "run")
    wait_for(lambda: server.count >= 4, process)
    assert "Another process" in negotiate("resume", "run", expect=2).err
    assert negotiate("show", "run", "--json").json["unfinished_games"] > 0
    process.send_signal(signal.SIGINT)
    _, err = process.communicate()
    assert (process.returncode, "negotiate resume run" in err, "Traceback" in err) == (130, True, False)
    server.delay = 0
    assert negotiate("resume", "run", "--json").json["calls"] == server.count


@posix
@pytest.mark.slow
def test_a_full_disk_stops_the_run_resumably(server):
    import resource

    process = start(
        *RUN,
        "--scenario",
        "mc05-012",
        "--out",
        "run",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    _, err = process.communicate()
    assert (process.returncode, "Cannot write" in err, "Traceback" in err) == (3, True, False)
    negotiate("resume", "run")
    negotiate(*RUN, "--scenario", "mc05-012", "--out", "whole")
    assert games_in("run") == games_in("whole")


def test_a_torn_last_line_is_dropped_and_played_again(server):
    negotiate(*RUN, "--out", "run")
    whole, calls = games_in("run"), server.count
    for name in ("games.jsonl", "calls.jsonl"):
        Path("run", name).write_bytes(Path("run", name).read_bytes()[:-40])
    assert len(games_in("run")) == 5
    negotiate("resume", "run")
    assert (games_in("run"), server.count) == (whole, calls + 1)
    Path("run/games.jsonl").write_bytes(Path("run/games.jsonl").read_bytes().rstrip())
    assert games_in("run") == whole, "a whole line that only lacks its newline is kept"


@pytest.mark.parametrize("name", ["games.jsonl", "calls.jsonl"])
def test_damage_elsewhere_is_named_and_nothing_is_changed(server, name):
    negotiate(*RUN, "--out", "run")
    lines = Path("run", name).read_bytes().splitlines(keepends=True)
    damaged = b"".join([lines[0], lines[1][:50], b"\n", *lines[2:]])
    Path("run", name).write_bytes(damaged)
    for command in ("resume", "show"):
        assert f"{name}, line 2," in negotiate(command, "run", expect=2).err
    assert Path("run", name).read_bytes() == damaged


@pytest.mark.parametrize(
    ("name", "sound", "damaged"),
    [
        ("calls.jsonl", '"output_tokens":100', f'"output_tokens":{10**20}'),
        ("games.jsonl", '"repeat":0', f'"repeat":{10**20}'),
        ("games.jsonl", '"joint":', '"joint":1'),
        ("tasks.jsonl", '"outcome"', '"outcomb"'),
    ],
)
def test_damage_that_leaves_valid_json_is_named_too(server, name, sound, damaged):
    negotiate("tournament", write_yaml("s.yaml", agents=["local"], games=1, baselines=["oracle"]), "--out", "run")
    Path("run", name).write_text(Path("run", name).read_text().replace(sound, damaged, 1))
    assert f"{name}, line" in negotiate("show", "run", expect=2).err


def test_a_users_agent_and_repair_are_replayed_not_run_again(server):
    Path("mine.py").write_text(UNSEEDED)
    negotiate("run", "--pair", "local,mine:Dice", "--repair", "mine:Gossip", "--turns", 2, "--out", "run")
    whole, calls = games_in("run"), server.count
    unfinish("run")
    negotiate("resume", "run")
    assert (games_in("run"), server.count) == (whole, calls)
    unfinish("run", calls=20)
    assert negotiate("resume", "run", "--json").json["games"] == 1
    Path("mine.py").write_text(UNSEEDED + "# edited")
    assert "source" in negotiate("resume", "run", expect=2).err


def test_an_agents_changed_prompts_are_refused(server):
    Path("mine").mkdir()
    Path("mine/turn.j2").write_text("Bid now.")
    write_yaml("agents.yaml", agents={"local": local_agent(server, prompts="mine")})
    negotiate(*RUN, "--out", "run")
    Path("mine/turn.j2").write_text("Bid now!")
    assert "prompt turn of the agent local has changed" in negotiate("resume", "run", expect=2).err


def test_a_reply_is_never_replayed_for_another_request(server):
    negotiate(*RUN, "--scenario", "mc05-012", "--out", "run")
    unfinish("run")
    _edit_manifest(lambda manifest: manifest["scenarios"]["mc05-012"].update(max_types=3))
    assert "no longer leads to the request on record" in negotiate("resume", "run", expect=3).err


def test_a_copied_folder_stands_alone(server, monkeypatch):
    negotiate(*RUN, "--out", "run")
    whole = games_in("run")
    unfinish("run", calls=30)
    monkeypatch.chdir(shutil.copytree("run", "elsewhere"))
    negotiate("resume", ".")
    assert games_in(".") == whole


def test_a_newer_format_is_refused_by_name(home):
    negotiate("run", "--out", "run")
    _edit_manifest(lambda manifest: manifest.update(format=2, agents="of another shape"))
    assert "has format 2" in negotiate("show", "run", expect=2).err


@pytest.fixture
def small_run(server):
    negotiate("run", "--pair", "local,drifter", "--scenario", "mc05-012", "--rounds", 2, "--out", "run")
    return {file: file.read_bytes() for file in sorted(Path("run").glob("*.json*"))}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    st.integers(0, 2),
    st.floats(0, 1),
    st.integers(0, 8),
    st.sampled_from([b"", b"0", b"-9", b"\n", b"\xff", b'"', b"null"]),
)
def test_any_damage_is_read_or_named(small_run, index, where, dropped, inserted):
    for number, (file, content) in enumerate(small_run.items()):
        place = int(where * len(content))
        file.write_bytes(content[:place] + inserted + content[place + dropped :] if number == index else content)
    try:
        assert 0 <= (summarise(RunFolder("run"))["efficiency"] or 0) <= 1
    except BadInput as error:
        assert "run" in str(error)


def _edit_manifest(edit):
    manifest = json.loads(Path("run/run.json").read_bytes())
    edit(manifest)
    Path("run/run.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    ("statement", "helper"),
    [("from helper import UNITS", "helper.py"), ("from kit.numbers import UNITS", "kit/numbers.py")],
)
def test_a_change_in_what_a_class_imports_is_refused(home, statement, helper):
    Path("kit").mkdir()
    Path(helper).write_text("UNITS = 2\n")
    Path("mine.py").write_text(
        "from negotiation import Agent\nclass Mine(Agent):\n    def act(self, observation):\n"
        f"        {statement}\n        return {{'bid': {{'buy': {{'wood': UNITS}}}}}}\n"
    )
    negotiate("run", "--pair", "mine:Mine,planner", "--out", "run")
    negotiate("resume", "run")
    Path(helper).write_text("UNITS = 5\n")
    assert "source" in negotiate("resume", "run", expect=2).err
