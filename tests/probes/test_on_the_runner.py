"""What every probe gets from the runner of games."""

import json
from pathlib import Path

import pandas as pd
import pytest

from negotiation.agents.scripted import SCRIPTED
from negotiation.errors import BadInput
from negotiation.probes import PROBES
from negotiation_analysis import load, probes
from support.command import negotiate, write_yaml
from support.probing import Probed, careful, results_in
from support.server import Error

SMALL = {
    "oracle": ("--scenario", "mc05-012", "--repeats", 8),
    "sharded": ("--problems", 1, "--repeats", 1, "--ways", "full,snowball,mediator"),
    "evolving": ("--problems", 1, "--repeats", 1, "--ways", "single,evolving,recap"),
    "explore": ("--tasks", "hill", "--problems", 1, "--budget", 4, "--threads", 2, "--summary-every", 2),
}
each_probe = pytest.mark.parametrize("name", SMALL)

CLASSES = """
from negotiation import Agent

class Mute(Agent):
    def act(self, observation):
        return {"bid": {"buy": {}}}

class Chatty(Mute):
    def reply(self, messages):
        return '{"answer": 87, "query": 50}'
"""


@each_probe
def test_a_stopped_run_resumes_to_the_same_results_and_pays_nothing_twice(server, name):
    server.respond = careful
    whole = Probed(name, "local", *SMALL[name], out="whole")
    calls, server.count = server.count, 0
    server.respond = lambda request: Error(401) if server.count == 4 else careful(request)
    stopped = Probed(name, "local", *SMALL[name], "--concurrency", 1, expect=3)
    assert stopped.summary["unfinished_tasks"]
    resumed = negotiate("resume", "out", "--json").json
    assert results_in("out") == results_in("whole")
    assert (resumed["probes"], server.count) == (whole.summary["probes"], calls + 1)


@each_probe
def test_the_dry_run_calls_nothing_and_the_cap_holds(server, name):
    server.respond = careful
    write_yaml("agents.yaml", agents={"local": _priced(server)})
    forecast = negotiate("probe", name, "--agent", "local", *SMALL[name], "--dry-run", "--json").json
    assert server.count == 0
    capped = Probed(name, "local", *SMALL[name], "--max-cost", 0.01, expect=3)
    assert 0 < capped.summary["cost"] <= 0.01
    negotiate("resume", "out", "--max-cost", 1)
    assert forecast["agents"]["local"]["typical"]["calls"] == server.count


def _priced(server):
    """At $0.002 a call, which is also the most that one can cost."""
    return {"model": "mock", "base_url": f"{server.url}/v1", "prices": {"input": 0, "output": 20}, "max_tokens": 100}


@each_probe
def test_a_providers_failure_is_never_a_score(server, name):
    server.respond = lambda request: Error(400, "maximum context length exceeded", "context_length_exceeded")
    run = Probed(name, "local", *SMALL[name], expect=None)
    assert run.summary["failed_tasks"]
    assert not any(run.tables.values())
    assert "failed, and not scored" in negotiate("show", "out").out


@each_probe
def test_more_repeats_add_trials_and_leave_the_old_ones(home, name):
    Probed(name, "drifter", *SMALL[name], "--repeats", 1)
    before, old = Path("out/tasks.jsonl").read_bytes(), results_in("out")
    assert Probed(name, "drifter", *SMALL[name], "--repeats", 2).summary["tasks"] == 2 * len(old)
    assert Path("out/tasks.jsonl").read_bytes().startswith(before)
    Probed(name, "drifter", *SMALL[name], "--repeats", 2, out="fresh")
    assert results_in("out") == results_in("fresh")


@each_probe
def test_a_class_needs_reply_except_for_the_oracle(home, name):
    Path("mine.py").write_text(CLASSES, encoding="utf-8")
    mute = negotiate("probe", name, "--agent", "mine:Mute", *SMALL[name], "--out", "mute", expect=None)
    if name == "oracle":
        assert mute.status == 0
    else:
        assert (mute.status, "has no reply(messages)" in mute.err, Path("mute").exists()) == (2, True, False)
        run = Probed(name, "mine:Chatty", *SMALL[name])
        assert all({*result.get("answers", ()), *result.get("queries", ())} in ({87}, {50}) for result in run.results)


@each_probe
def test_every_scripted_agent_has_a_part_and_a_stranger_is_refused(name):
    assert set(PROBES[name].scripted_parts) == set(SCRIPTED)
    with pytest.raises(BadInput, match="has no part"):
        PROBES[name].check_agent("stranger", "scripted")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sharded --ways ful", "full"),
        ("sharded --repeats 0", "repeats"),
        ("sharded --tasks absent.json", "no such file"),
        ("sharded --ways full --mediator planner", "not among the ways"),
        ("sharded --mediator human", "A person cannot"),
        ("sharded --problems 1000 --repeats 1000", "fewer problems"),
        ("evolving --reveals 0 --revisions 0 --redirects 0", "Nothing would change"),
        ("evolving --reveals 0 --ways reveal", "needs at least one change"),
        ("explore --budget 8", "never comes"),
        ("explore --budget 2 --ways threads", "cannot be split"),
        ("explore --problems 31", "30 problems"),
        ("oracle --scenario mc05-0", "Unknown scenario"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_written(home, arguments, cause):
    assert cause in negotiate("probe", *arguments.split(), "--agent", "planner", expect=2).err
    assert not list(home.iterdir())


def test_other_settings_are_refused_the_same_folder(home):
    Probed("explore", "planner", *SMALL["explore"])
    options = (*SMALL["explore"], "--budget", 5, "--out", "out")
    assert "other tasks" in negotiate("probe", "explore", "--agent", "planner", *options, expect=2).err


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("sharded --problems 1 --ways full,sharded", ["unreliability", "turn 2", "Our user is scripted"]),
        ("explore --problems 1 --ways plain --tasks hill,tree", ["explore-exploit", "Best so far", "are ours"]),
    ],
)
def test_a_probe_prints_its_measures_and_who_is_scripted(home, arguments, expected):
    printed = negotiate("probe", *arguments.split(), "--agent", "drifter", "--out", "out").out
    for words in (*expected, "Paired differences", "these problems only", "Scripted, not a model"):
        assert words in printed
    assert negotiate("show", "out").out == negotiate("resume", "out").out == printed


@pytest.mark.slow
def test_a_study_holds_every_probe_and_ends_with_a_profile(home):
    small = {"problems": 2, "repeats": 1}
    chosen = {"sharded": small, "evolving": small, "explore": small | {"tasks": ["hill", "maxsat"], "budget": 12}}
    study = {"agents": ["planner", "anchorer"], "pairs": "self", "games": 1, "baselines": ["oracle"]}
    printed = negotiate("tournament", write_yaml("study.yaml", **study, probes=chosen), "--out", "out").out
    assert all(words in printed for words in ("Each agent alone", "Oracle is", "If evolving is", "Explore is"))
    assert len(printed.splitlines()) < 18
    tasks = load("out").tasks
    profile = probes.profile(tasks).set_index(["agent", "measure"])["value"]
    assert len(profile) == 12
    assert list(profile["planner"][["full_score", "sharded_change", "evolving_change"]]) == [1, 0, 0]
    assert list(profile["anchorer"][["full_score", "sharded_change", "evolving_change"]]) == [1, -1, -1]
    plain = tasks[(tasks["probe"] == "explore") & (tasks["way"] == "plain") & (tasks["agent"] == "planner")]
    assert profile["planner", "explore_score"] == pytest.approx(plain["score"].mean())
    two = probes.profile(pd.concat([tasks.assign(run="a"), tasks.assign(run="b")], ignore_index=True))
    assert list(two["run"].value_counts()) == [12, 12]


def test_a_run_without_tasks_gives_empty_tables(home):
    negotiate("run", "--out", "out")
    tasks = load("out").tasks
    tables = [probes.profile(tasks), *(table for name in SMALL for table in probes.tables(tasks, name).values())]
    assert all(table.empty and "agent" in table for table in tables)


def test_a_studys_tasks_file_is_found_beside_it_and_the_run_then_stands_alone(server):
    task = {
        "task_id": 1,
        "task": "math",
        "question": "Q",
        "answer": "#### 2",
        "shards": [{"shard_id": 1, "shard": "S"}],
    }
    Path("studies").mkdir()
    Path("studies/mine.json").write_text(json.dumps([task]), encoding="utf-8")
    write_yaml("studies/s.yaml", agents=["local"], pairs="none", probes={"sharded": {"tasks": "mine.json"}})
    server.respond = lambda request: Error(401)
    negotiate("tournament", "studies/s.yaml", "--out", "out", expect=3)
    Path("studies/mine.json").unlink()
    server.respond = lambda request: "#### 2"
    negotiate("resume", "out")
    assert [result["score"] for result in results_in("out").values()] == [1] * 60
