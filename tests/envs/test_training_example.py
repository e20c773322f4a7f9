import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.command import local_agent, negotiate, rounds_in, write_yaml
from support.server import Server

EXAMPLE = Path(__file__).parents[2] / "examples" / "train.py"


def train(folder, *options):
    """The efficiency of random play, and of the policy with itself when training ends."""
    shutil.copy(EXAMPLE, folder)
    done = subprocess.run(
        [sys.executable, "train.py", *options], cwd=folder, capture_output=True, encoding="utf-8", check=True
    )
    figures = list(map(float, re.findall(r"([\d.]+)%", done.stdout)))
    return figures[0], figures[-2]


@pytest.fixture(scope="module")
def briefly_trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    return folder, train(folder, "--updates", "240")


@pytest.mark.slow
def test_a_few_seconds_of_training_beat_random_play(briefly_trained):
    _, (at_random, trained) = briefly_trained
    assert 12 < at_random < 19
    assert trained > 2 * at_random


@pytest.mark.slow
def test_the_trained_policy_plays_a_tournament_against_a_model(briefly_trained, monkeypatch):
    folder, _ = briefly_trained
    monkeypatch.chdir(folder)
    with Server() as server:
        write_yaml("agents.yaml", agents={"local": local_agent(server)})
        write_yaml("study.yaml", agents=["train:Trained", "local"], scenarios=["mc05-012"], games=2)
        negotiate("tournament", "study.yaml", "--out", "run")
    rounds = rounds_in("run")
    assert len(rounds) == 3 * 2 * 4
    assert all(played.outcome != "invalid" for played in rounds)
    assert any("I propose that" in request.last for request in server.requests)


@pytest.mark.slow
def test_the_full_run_beats_the_half_split(tmp_path):
    assert train(tmp_path)[1] > 88
