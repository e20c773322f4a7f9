import json
from pathlib import Path

import pytest
import yaml

from support.command import negotiate, write_yaml
from support.transcripts import BEST, game, imported, played

OFFER = "I take 6 stone and you take 4 stone."
REPLIES = ["Agreed.", "Deal.", "No deal.", 'No: "never"\n# \x1b 👍']


@pytest.fixture
def sheet(home):
    imported(*(game(played(*BEST, OFFER, reply), agents=["alpha", "beta"]) for reply in REPLIES), game(played(*BEST)))
    negotiate("audit", "sample", "run")
    rounds = yaml.safe_load(Path("audit.yaml").read_bytes())["rounds"]
    return sorted(rounds, key=lambda labelled: labelled["messages"][1]["text"])


def score(rounds, *flags, expect=0):
    return negotiate("audit", "score", "run", write_yaml("labels.yaml", rounds=rounds), *flags, expect=expect)


def test_the_sheet_is_blind_and_fixed_by_its_seed(sheet):
    text = Path("audit.yaml").read_text(encoding="utf-8")
    assert len(sheet) == 4 and all(each["agreed"] is each["claims"] is None for each in sheet)
    assert not any(told in text for told in ("alpha", "game-0", "stone: 9", "optimal", "\x1b"))
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        negotiate("audit", "sample", "run", "--rounds", 3, "--seed", seed, "--out", name)
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_labels_are_never_overwritten_and_a_blank_sheet_has_no_score(sheet):
    assert "may hold your labels" in negotiate("audit", "sample", "run", expect=2).err
    assert "no labels yet" in negotiate("audit", "score", "run", "audit.yaml", expect=2).err


def test_the_reader_is_scored_on_what_was_labelled(sheet):
    sheet[0] |= {"agreed": True, "claims": [{"Stone": 6}, {"stone": 4, "wood": 0}]}
    sheet[1] |= {"agreed": False, "claims": [{"stone": 6}, {}]}
    sheet[2] |= {"agreed": False}
    sheet[2]["messages"][1]["tactics"] = ["threat"]
    facts = score(sheet, "--json").json["agreement"]
    assert [facts["agreed"][name] for name in ("n", "same", "precision", "recall")] == pytest.approx([3, 2 / 3, 0.5, 1])
    assert facts["agreed"]["low"] < 2 / 3 < facts["agreed"]["high"]
    assert (facts["claims"]["n"], facts["claims"]["same"]) == (4, 0.75)
    assert facts["binding_failure"]["precision"] == 0.5
    assert (facts["threat"]["n"], facts["threat"]["recall"]) == (1, 0)
    assert "66.7%" in score(sheet).out


def test_a_judge_is_scored_on_the_same_sheet(sheet, server):
    facts = {"claims": [], "agreement": {"status": "not_agreed"}, "tactics": [], "marks": []}
    server.respond = lambda request: json.dumps(facts)
    negotiate("judge", "run", "--agent", "local")
    result = score([each | {"agreed": False} for each in sheet], "--judge", "local", "--json").json
    assert (result["reader"], result["agreement"]["agreed"]["same"]) == ("local", 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "0123"}, "is not in run"),
        ({"claims": [{"stones": 6}, {}]}, "Did you mean stone"),
        ({"agreed": "maybe"}, "agreed"),
        ({"messages": []}, "Change only the labels"),
    ],
)
def test_a_slip_in_the_sheet_is_named(sheet, change, cause):
    assert cause in score([sheet[0] | change], expect=2).err
