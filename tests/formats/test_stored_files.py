"""Files that users may have stored. Never edit them: a new format gets a folder of its own.

The runs were played by scripted agents and a mock.
"""

import shutil
from pathlib import Path

import pytest

import negotiation_analysis
from negotiation import load_scenario, solve
from negotiation.agents import read_agents_file
from negotiation.runner.order import finished_jobs
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import FORMAT
from negotiation.store.records import job_id
from negotiation.study.definition import load_study
from negotiation.study.jobs import jobs
from negotiation.study.planning import plan_study
from support.command import games_in, negotiate

STORED = Path(__file__).parent


@pytest.fixture
def format_1(home):
    shutil.copytree(STORED / "1", home, dirs_exist_ok=True)


def test_the_current_format_has_stored_files():
    assert RunFolder(STORED / str(FORMAT) / "study").manifest.format == FORMAT


@pytest.mark.parametrize(
    ("folder", "sizes", "points", "cost"),
    [
        ("study", [6, 10, 12, 30, 2], 138, 0.056),
        ("fork", [2, 4, 8, 4, 0], 27, 0.008),
        ("import", [1, 1, 2, 0, 0], 26, 0),
    ],
)
def test_a_run_opens_whole(format_1, folder, sizes, points, cost):
    run = negotiation_analysis.load(folder)
    assert [len(table) for table in (run.games, run.rounds, run.messages, run.calls, run.tasks)] == sizes
    assert (run.rounds.joint.sum(), run.calls.cost.sum(), run.unfinished) == (points, pytest.approx(cost), 0)
    assert "Round 1" in negotiate("show", folder, 1).out


@pytest.mark.parametrize("folder", ["study", "fork"])
def test_a_stored_run_still_plans_the_jobs_that_it_holds(format_1, folder):
    assert set(map(job_id, jobs(RunFolder(folder).manifest))) == finished_jobs(RunFolder(folder))


def test_scenario_study_agent_and_import_files_mean_the_same(format_1):
    assert solve(load_scenario("scenario.yaml")).joint == 27
    manifest = plan_study(*load_study("study.yaml"), read_agents_file())
    assert set(map(job_id, jobs(manifest))) == finished_jobs(RunFolder("study"))
    assert manifest.agents["mock"].behaviour() == RunFolder("study").manifest.agents["mock"].behaviour()
    negotiate("import", "games.jsonl", "--out", "again")
    assert games_in("again") == games_in("import")
