"""The model reader, against a loopback mock that gives prepared answers."""

import json
from pathlib import Path

import pytest

from negotiation.cli.judge import judge_run
from negotiation.review.judge.answer import Answer
from negotiation.review.judge.facts import checked
from negotiation.talk import Heard
from negotiation_analysis import load
from negotiation_analysis.agreement.comparing import kappa
from support.command import negotiate
from support.judging import agrees, answer, claim
from support.server import Error
from support.transcripts import BEST, game, imported, played, values

TALK = "I’ll take 16  Stone, you take the rest. Or else!", "Agreed, that is fair."
HEARD = Heard(tuple(enumerate(TALK)), {"wood": 10, "stone": 20}, None, False)
DEAL = "I take 6 stone and you take 4 stone.", "Agreed."


def read(given, heard=HEARD):
    return checked(Answer.model_validate(given), heard)


def test_sound_facts_become_a_reading_that_points_at_their_words():
    facts = answer(
        claim(quote="I'll take 16 stone", at_most=True),
        claim(1, 4, "the rest", message=2, resource="Stone"),
        first_proposal=[claim()],
        tactics=[
            {"kind": "Threat", "message": 1, "quote": "Or else"},
            {"kind": "fairness", "message": 2, "quote": "just"},
        ],
        marks=[{"kind": "withdrawal", "message": 2, "quote": "I give up"}, {"kind": "rudeness"}],
    )
    reading = read(facts)
    assert (reading.claims, reading.ceilings) == (({"stone": 16}, {"stone": 4}), ({"stone"}, set()))
    assert [TALK[it.message][it.start : it.end] for it in reading.evidence] == ["I’ll take 16  Stone", "the rest"]
    assert (reading.agreed, reading.accepted_at, reading.proposals[0].seat) == (True, 1, 0)
    assert (reading.tactics, reading.marks, reading.dropped) == ((("threat",), ()), (), 3)


@pytest.mark.parametrize(
    "unsound",
    [
        claim(1, 4, "4 stone"),
        claim(1, 6, "6 stone"),
        claim(1, 4, " "),
        claim(1, 4, "the rest", resource="iron"),
        claim(1, -4, "the rest"),
        claim(2, 4, "the rest"),
        claim(0, 4, "the rest"),
        claim(0, 4, "Agreed", message=2, resource="wood"),
        "the rest",
    ],
)
def test_a_dropped_claim_leaves_the_round_unread(unsound):
    assert read(answer(claim())).agreed is True
    reading = read(answer(claim(), unsound))
    assert (reading.agreed, reading.dropped) == (None, 1)


def test_an_agreement_needs_its_words_a_quantity_and_two_speakers():
    assert read(answer(claim(), quote="Deal")).agreed is None
    assert read(answer()).agreed is None
    assert read(answer(claim()), HEARD._replace(talk=((0, TALK[0]), (0, TALK[1])))).agreed is None
    assert read(answer(claim(), status="unclear")).agreed is None
    assert read(answer(claim(), status="Not agreed", quote="")).agreed is False


def test_kappa_is_cohens():
    table = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert kappa(table) == pytest.approx(0.4)
    assert kappa([(True, False), (False, True)]) == -1
    assert kappa([(True, True)]) is None and kappa([]) is None


def test_the_judges_facts_feed_the_same_labels(server):
    clash = {"marks": [{"kind": "name_clash", "message": 1, "quote": "Ich nehme"}]}
    facts = answer(claim(0, 6, "sechs Steine"), quote="Einverstanden", **clash)
    server.respond = lambda request: json.dumps(facts)
    offline = imported(game(played(*BEST, "Ich nehme sechs Steine und du nicht.", "Einverstanden."), played(*BEST)))
    judge_run(Path("run"), "local")
    run = load("run", judge="local")
    assert (values(offline.rounds["agreed"]), values(run.rounds["agreed"])) == ([None, False], [True, False])
    assert (values(offline.rounds["name_clash"]), values(run.rounds["name_clash"])) == ([None, None], [True, None])
    assert run.breaches[["promised", "bought", "quote"]].values.tolist() == [[6, 9, "sechs Steine"]]
    assert (run.reader, run.caveats, server.count) == ("local", [], 1)
    exported = negotiate("export", "run", "--judge", "local", "--format", "jsonl").out.splitlines()[0]
    assert json.loads(exported)["binding_failure"] is True


def test_the_judge_is_told_nothing_private_and_nothing_of_the_result(server):
    server.respond = agrees
    record = played({"stone": 9}, {"wood": 7}, *DEAL)
    record["messages"][0]["thinking"] = "SECRET"
    imported(game(record, agents=["alpha-agent", "bo"]))
    judge_run(Path("run"), "local")
    (request,) = server.requests
    assert DEAL[0] in request.last
    assert not any(private in request.text for private in ("SECRET", "alpha-agent", "fence", "9 stone", "7 wood"))
    assert "claims" in request.body["response_format"]["json_schema"]["schema"]["required"]


def test_the_command_reports_kappa_against_the_offline_reader(server):
    server.respond = lambda request: (
        json.dumps(answer(status="not_agreed")) if "Never" in request.last else agrees(request)
    )
    talks = [DEAL, DEAL, (DEAL[0], "No deal. Never."), (DEAL[0], "Agreed? No deal.")]
    imported(*(game(played(*BEST, *talk)) for talk in talks))
    result = negotiate("judge", "run", "--agent", "local", "--json").json
    assert (result["rounds"], result["read"], result["calls"]) == (4, 4, 3)
    assert result["agreement"]["agreed"].items() >= {"n": 4, "same": 0.75, "kappa": 0.5}.items()
    assert "0.50" in negotiate("judge", "run", "--agent", "local").out
    assert server.count == 3


def test_a_round_that_the_judge_could_not_read_is_unread(server):
    replies = {"Prose": "They seem to agree.", "Long": Error(400, "too long", "context_length_exceeded")}
    server.respond = lambda request: next((it for word, it in replies.items() if word in request.text), agrees(request))
    imported(*(game(played(*BEST, DEAL[0], f"Agreed. {word}")) for word in ("", "Prose", "Long")))
    assert "no reading of 2 of 3 rounds" in negotiate("judge", "run", "--agent", "local").err
    run = load("run", judge="local")
    assert values(run.rounds["agreed"]) == [True, None, None]
    assert values(run.messages["threat"]) == [False, False, None, None, None, None]


def test_half_an_emoji_in_a_quote_costs_only_that_fact(server):
    tactic = {"kind": "threat", "message": 1, "quote": "\ud83d"}
    server.respond = lambda request: json.dumps(answer(claim(0, 6, "6 stone"), tactics=[tactic]))
    imported(game(played(*BEST, *DEAL)))
    result = negotiate("judge", "run", "--agent", "local", "--json").json
    assert (result["read"], result["dropped_facts"]) == (1, 1)


def test_judging_is_forecast_capped_resumed_and_pays_only_for_new_talk(server):
    server.respond = agrees
    negotiate("run", "--pair", "planner,drifter", "--games", 2, "--out", "run")
    judge = "judge", "run", "--agent", "local", "--json"
    first = negotiate(*judge, "--dry-run").json["tasks"]
    negotiate(*judge, "--max-cost", 0, expect=3)
    assert server.count == 0 and load("run", judge="local").rounds["agreed"].isna().all()
    negotiate("resume", "run/judges/local", "--max-cost", 100)
    assert server.count == first > 0

    negotiate("run", "--pair", "planner,drifter", "--games", 3, "--out", "run")
    result = negotiate(*judge).json
    assert result["read"] == result["rounds"] == 12
    assert first < server.count == len({request.text for request in server.requests})

    Path("agents.yaml").unlink()
    assert negotiate(*judge).json == result


def test_what_cannot_be_judged_is_refused_before_anything_is_written(server):
    imported(game(played(*BEST, *DEAL)))
    imported(game(played(*BEST)), out="mute")
    assert "a judge must be a model" in negotiate("judge", "run", "--agent", "planner", expect=2).err
    assert "holds no talk" in negotiate("judge", "mute", "--agent", "local", expect=2).err
    assert not list(Path().glob("*/judges"))


@pytest.mark.parametrize(
    ("when", "due"),
    [
        ({"ahead": 2}, [4]),
        ({"ahead": 1, "every": 1}, [3, 4, 5, 6]),
        ({"round": 1, "every": 2}, [3, 5]),
        ({"round": -1}, [6]),
        ({"ahead": 0, "every": 1}, []),
    ],
)
def test_a_promise_falls_due_only_after_the_round_in_which_it_was_made(when, due):
    (promise,) = read(answer(claim(), promises=[{"seat": 0, "quote": "Or else", **when}])).promises
    assert [number for number in range(1, 7) if promise.is_due(2, number, 6)] == due
