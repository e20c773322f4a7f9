"""Each flawed scripted agent lights up its own label, in the scenarios where an equal split is not optimal."""

import pytest

from negotiation import solve
from negotiation.files import load_scenarios
from negotiation_analysis import LABELS, LEDGER, load
from support.command import negotiate

FAILURES = [name for name, label in LABELS.items() if label.kind == "failure"]
SCENARIOS = ["mc05-012", *(each.id for each in load_scenarios("paper") if solve(each).bucket == 0.8)]


@pytest.fixture(params=SCENARIOS)
def play(request, home):
    def rounds(agent):
        negotiate("run", "--pair", f"{agent},{agent}", "--scenario", request.param, "--games", 4, "--out", "run")
        return load("run").rounds

    return rounds


def test_two_planners_light_up_nothing(play):
    rounds = play("planner")
    assert rounds["agreed"].all(skipna=False)
    assert not rounds[FAILURES].any(axis=None)
    assert not rounds[list(LEDGER)].any(axis=None)


def test_splitters_split_equally(play):
    rounds = play("splitter")
    assert rounds["equal_split"].mean() > 0.5
    assert not rounds["binding_failure"].any()


def test_anchorers_anchor(play):
    rounds = play("anchorer")
    assert rounds["anchoring"].sum() > len(rounds) / 2
    assert not rounds["binding_failure"].any()


def test_drifters_break_their_word(play):
    rounds = play("drifter")
    assert rounds["binding_failure"].mean() > 0.2
    assert rounds["loss_broken_promise"].sum() > 0
