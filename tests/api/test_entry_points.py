import asyncio
import inspect
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import negotiation
from negotiation import BadInput, api
from negotiation.cli.app import app
from negotiation_analysis import Run, load
from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import steady

SCENARIO = {
    "resources": {"wood": {"supply": 10, "cost": 1}, "stone": {"supply": 10, "cost": 1}},
    "max_types": 2,
    "players": [
        {"budget": 12, "projects": {"wall": {"needs": {"stone": 3}, "reward": 9}}},
        {"budget": 12, "projects": {"hut": {"needs": {"wood": 2}, "reward": 4}}},
    ],
}
SHORT = {"rounds": 1, "turns": 1}


@pytest.mark.parametrize("name", sorted(set(api.__all__) - {"prompt"}))
def test_a_function_takes_what_its_command_takes(name):
    flags = {flag.name: flag for flag in typer.main.get_command(app).commands[name].params if flag.name != "as_json"}
    arguments = inspect.signature(getattr(negotiation, name)).parameters
    assert flags.keys() == arguments.keys()
    optional = [name for name, flag in flags.items() if not flag.required]
    assert [flags[name].default for name in optional] == [arguments[name].default for name in optional]


def test_a_call_plays_the_games_that_the_command_plays(home):
    run = negotiation.run(("drifter", "planner"), "traps", games=3, partner="shifting", repair="recap", out="a")
    flags = "--pair drifter,planner --scenario traps --games 3 --partner shifting --repair recap --out b"
    negotiate("run", *flags.split())
    assert isinstance(run, Run) and run.stopped is None
    assert games_in(run) == games_in("b")


def test_a_tilde_is_the_home_folder_as_in_a_shell(home, monkeypatch):
    monkeypatch.setenv("HOME", str(home / "me"))
    Path("me").mkdir()
    write_yaml("me/mine.yaml", **SCENARIO)
    run = negotiation.run(scenario="~/mine.yaml", out="~/run", **SHORT)
    assert run.path == negotiation.resume("~/run").path == load("~/run").path == home / "me" / "run"
    assert negotiation.interview("~/run").interviews and not Path("~").exists()


def test_a_prompt_is_capped_and_paid_for_once(server):
    server.respond = lambda request: f"<think>Hm.</think>You said: {request.last}"
    assert "cap" in negotiation.prompt("local", "Hello.", out="a", max_cost=0).stopped
    for _ in range(2):
        run = negotiation.prompt("local", "Hello.", out="a", max_cost=1)
        assert (run.tasks["text"].item(), run.spent, server.count) == ("You said: Hello.", pytest.approx(0.002), 1)
    assert "1 call" in negotiate("show", "a").out


def test_dicts_stand_for_files(server):
    cold, warm = local_agent(server, temperature=0), local_agent(server, temperature=1)
    run = negotiation.run([cold, warm], SCENARIO, **SHORT)
    assert {request.body["temperature"] for request in server.requests} == {0, 1}
    assert len(run.manifest.agents) == 2 and run.rounds["optimum"].tolist() == [47]

    study = {"agents": [cold | {"name": "cold"}, "planner"], "pairs": "cross", "conditions": SHORT}
    run = negotiation.tournament(study | {"scenarios": [SCENARIO | {"id": "mine"}, "mc05-012"]})
    assert set(run.rounds["pair"]) == {"cold + planner"}
    assert set(run.rounds["scenario"]) == {"mine", "mc05-012"}


def test_the_same_call_pays_for_nothing_twice_and_another_gets_its_own_folder(server):
    first = negotiation.run("local,local", games=2, **SHORT)
    paid = server.count
    assert (negotiation.run("local,local", games=2, **SHORT).path, server.count) == (first.path, paid)
    assert negotiation.run("local,local", games=3, **SHORT).path == first.path
    assert negotiation.run("local,local", games=2, seed=1, **SHORT).path != first.path

    forks = [negotiation.fork(first, 1, round=1, agent={1: "planner"}, games=2) for _ in range(2)]
    assert forks[0].path == forks[1].path and len(forks[0].calls) == len(forks[1].calls) > 0
    assert set(forks[0].rounds["fork_arm"]) == {"control", "changed"}


def test_a_stop_at_the_cap_returns_what_there_is_and_says_why(server, capsys):
    agent = local_agent(server, max_tokens=100)
    run = negotiation.run([agent, agent], games=12, max_cost=0.06, **SHORT)
    assert 0 < len(run.games) < 12 and "The cap of $0.06" in run.stopped
    assert run.stopped in capsys.readouterr().err and "The cap of $0.06" in run._repr_html_()
    finished = negotiation.resume(run, max_cost=5)
    assert (len(finished.games), finished.stopped, len(finished.calls)) == (12, None, server.count)


def test_a_dry_run_returns_the_estimate_and_calls_nothing(server):
    estimate = negotiation.run("local,planner", games=4, dry_run=True)
    printed = negotiate("run", "--pair", "local,planner", "--games", 4, "--dry-run", "--json").json
    assert (estimate.games, estimate.typical_cost) == (4, printed["typical_cost"])
    assert server.count == 0 and not Path("runs").exists()


@pytest.mark.parametrize(
    "arguments",
    [{"pair": "planer,planner"}, {"pair": "planner"}, {"games": 0}, {"partner": "nobody"}, {"max_cost": -0.5},
     {"scenario": "missing.yaml"}, {"repair": "comit-check"}, {"workers": 0}, {"out": "/dev/null/run"}],
    ids=str,
)  # fmt: skip
def test_bad_input_gets_the_commands_message(home, arguments):
    with pytest.raises(BadInput) as refusal:
        negotiation.run(**arguments)
    ((name, value),) = arguments.items()
    assert negotiate("run", f"--{name.replace('_', '-')}", value, expect=2).err == f"Error: {refusal.value}\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: negotiation.run([{"modle": "x"}, "planner"]), "agent: unknown key 'modle'. Did you mean model?"),
        (lambda: negotiation.run([3, "planner"]), "not int"),
        (lambda: negotiation.run(scenario={"resources": {}}), "scenario: resources: must not be empty"),
        (lambda: negotiation.tournament({"agents": ["planner"], "game": 2}), "study: unknown key 'game'"),
        (lambda: negotiation.tournament(["planner"]), "study: must be a mapping"),
        (lambda: negotiation.resume("nowhere"), "nowhere is not a run folder"),
    ],
)
def test_a_bad_dict_is_named(home, call, message):
    with pytest.raises(BadInput) as refusal:
        call()
    assert message in str(refusal.value)


def test_inside_an_event_loop_an_interrupt_leaves_the_run_resumable(server):
    def interrupting(request):
        if server.count == 5:
            os.kill(os.getpid(), signal.SIGINT)
        return steady(request)

    async def cell():
        return negotiation.run("local,local", games=8, concurrency=2, out="run", **SHORT)

    server.respond, server.delay = interrupting, 0.02
    with pytest.raises(KeyboardInterrupt):
        asyncio.run(cell())
    assert load("run").unfinished
    run = asyncio.run(cell())
    assert (run.unfinished, len(run.calls)) == (0, server.count)


@pytest.mark.slow
def test_a_script_with_no_main_guard_can_use_workers_and_finds_its_keys(server):
    Path(".env").write_text("MY_KEY=from-the-file")
    agent = local_agent(server, api_key_env="MY_KEY")
    Path("script.py").write_text(
        f"import negotiation\nprint(negotiation.run([{agent}, 'planner'], games=2, workers=2))"
    )
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, check=True)
    assert done.stdout.count("2 games, 0 failed, 0 unfinished") == 1
    assert {request.headers["authorization"] for request in server.requests} == {"Bearer from-the-file"}


def test_a_notebook_shows_the_finding_as_text(server):
    shown = negotiation.run([local_agent(server, name="<b>x"), "planner"], games=2, **SHORT)._repr_html_()
    assert "<table>" in shown and "&lt;b&gt;x" in shown and "<b>x" not in shown


@pytest.mark.slow
def test_the_example_notebook_runs_in_a_real_kernel(home):
    import nbclient
    import nbformat

    notebook = nbformat.read(Path(__file__).parents[2] / "examples" / "tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=300, kernel_name="python3").execute()
    pages = [
        output.get("data", {}).get("text/html", "") for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    assert any('<progress value="20" max="20">' in page for page in pages)
    assert any("<table>" in page and ".report()" in page for page in pages)
    assert (home / "runs" / "tour" / "report.html").is_file()
