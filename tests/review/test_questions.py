import json
from pathlib import Path

import pytest
import yaml

import negotiation
from negotiation_analysis import load
from support.command import negotiate

ASK = ("judge", "run", "--agent", "local", "--ask", "swap=Does a seat speak of gold?")


def about_gold(request):
    said = any("gold" in line for line in request.last.splitlines() if line.startswith("Message"))
    return json.dumps({"note": "", "answer": "yes" if said else "no", "message": first_gold(request), "quote": "GOLD"})


def first_gold(request):
    lines = [line for line in request.last.splitlines() if line.startswith("Message")]
    return next((number for number, line in enumerate(lines, 1) if "gold" in line), 0)


@pytest.fixture
def run(server):
    server.respond = about_gold
    return negotiation.run("splitter,greedy", "traps", games=6, rounds=1, turns=2, out="run")


def test_an_answer_becomes_a_label_like_any_other(server, run):
    assert negotiate(*ASK, "--dry-run", "--json").json["tasks"] == 6 and server.count == 0
    rate = negotiate(*ASK, "--json").json["labels"]["swap"]
    expected = run.messages.groupby("game_id")["text"].agg(lambda texts: any("gold" in text for text in texts)).tolist()
    asked = load("run")
    assert asked.rounds["swap"].tolist() == expected and 0 < rate["value"] == pytest.approx(sum(expected) / 6)
    assert rate["value"] < 1 and set(asked.rounds["swap_quote"].dropna()) == {"gold"}
    assert all("gold" in text for text in asked.evidence.query("label == 'swap'")["text"])
    assert not any("project" in request.last or " bought " in request.last for request in server.requests)
    assert len(negotiation.fork("run", label="swap", games=1).games) == sum(expected)
    negotiate(*ASK)
    assert server.count == 6


def test_projects_and_bids_are_shown_on_request_and_an_audit_scores_the_label(server, run):
    negotiate(*ASK, "--show", "bids,projects")
    assert all("projects of seat 1" in request.last and "seat 0 bought" in request.last for request in server.requests)
    negotiate("audit", "sample", "run")
    text = Path("audit.yaml").read_text("utf-8")
    sheet = yaml.safe_load(text)
    assert "Does a seat speak of gold?" in text and {"bids", "projects"} <= sheet["rounds"][0]["shown"].keys()
    for entry in sheet["rounds"]:
        entry["labels"]["swap"] = True
    Path("audit.yaml").write_text(yaml.safe_dump(sheet), encoding="utf-8")
    score = negotiate("audit", "score", "run", "audit.yaml", "--json").json["agreement"]["swap"]
    assert (score["n"], score["precision"]) == (6, 1)
    assert score["recall"] == pytest.approx(load("run").rounds["swap"].mean())


def test_a_yes_on_words_that_nobody_said_is_no_answer(server, run):
    server.respond = lambda request: json.dumps({"answer": "yes", "message": 1, "quote": "marble"})
    negotiate(*ASK)
    assert load("run").rounds["swap"].isna().all() and server.count == 18


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--ask", "swap=Another wording?"], "Choose another name"),
        (["--ask", "agreed=Did they?"], "already use the name"),
        (["--ask", "Did they?"], "a name in small letters"),
        (["--show", "bid"], "Did you mean bids"),
    ],
)
def test_a_bad_question_is_refused(server, run, more, message):
    assert message in negotiate(*ASK, *more, expect=2).err and server.count == 0
