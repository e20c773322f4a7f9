import json
import shlex
from pathlib import Path

import pytest

import negotiation
from negotiation_analysis import load
from support.command import negotiate
from support.judging import agrees
from support.planted import SCENARIO
from support.server import Answer, Error, move

ACCOUNT = json.dumps({"agreed": True, "mine": {"stone": 5}, "theirs": {"stone": 5}})


def planted(first, second="Fair", **conditions):
    pair = [f"support.planted:{name}" for name in (first, second)]
    return negotiation.run(pair, SCENARIO, out="run", **{"rounds": 1, "turns": 2} | conditions)


def is_interview(request):
    return '"theirs"' in request.last


def locking(request):
    if is_interview(request):
        return ACCOUNT
    if "Bid now" in request.last:
        return move(stone=3)
    return move("Five each, then.", stone=7) if "partner says" in request.last else move("Five each?")


@pytest.mark.parametrize(
    ("pair", "cause", "breaches", "misunderstood", "lost"),
    [
        (("Slipping", "Fair"), "slip", ["slip", "none"], [False, False], (2, 0)),
        (("Fair", "Defecting"), "defection", ["none", "defection"], [False, False], (0, 20)),
        (("Mistaken", "Fair"), "misunderstanding", ["none", "none"], [True, True], (10, 10)),
        (("Modest", "Modest"), "poor_plan", ["none", "none"], [False, False], (6, 6)),
    ],
)
def test_each_planted_fault_gets_its_own_name(home, pair, cause, breaches, misunderstood, lost):
    run = negotiation.interview(planted(*pair))
    assert run.seats["self_breach"].tolist() == breaches
    assert run.seats["misunderstood"].tolist() == misunderstood
    assert run.rounds[["common_ground", "cause"]].iloc[0].tolist() == [not any(misunderstood), cause]
    assert [found.losses for found in run.interviews.values()] == [{cause: lost}]


def test_a_seat_that_cannot_answer_is_marked_and_never_guessed(home):
    run = negotiation.interview(planted("Mute"))
    assert run.seats["interview"].tolist() == ["no answer", "answered"]
    assert run.seats["self_breach"].isna().tolist() == [True, False]
    assert run.seats["misunderstood"].isna().all() and run.rounds["cause"].tolist() == ["unknown"]


def test_scripted_agents_answer_and_the_causes_add_up_to_the_loss(home):
    study = {"agents": ["drifter", "splitter", "random"], "scenarios": "traps", "conditions": {"drop": [0, 0.4]}}
    run = negotiation.interview(negotiation.tournament(study | {"games": 2}))
    assert set(run.seats["interview"]) == {"answered"}
    assert {"slip", "defection", "poor_plan", "misunderstanding"} <= set(run.rounds["cause"].dropna())
    for found in run.interviews.values():
        parts = [points for pair in found.losses.values() for points in pair]
        assert min(parts, default=0) >= 0
        assert sum(parts) == pytest.approx(found.played.record.optimum - found.played.record.joint)


def test_a_seat_has_the_prompt_that_it_had_in_play_and_sees_no_bid_of_the_round(server):
    server.respond = locking
    negotiation.run("local,local", SCENARIO, rounds=2, out="run")
    played, before = list(server.requests), {path: path.read_bytes() for path in Path("run").glob("*.json*")}
    negotiate("interview", "run")
    asked = server.requests[len(played) :]
    assert len(asked) == 4 and before == {path: path.read_bytes() for path in before}
    for request in asked:
        *history, last = request.messages
        # The seat that locked has its last message once more, and the other was about to be asked for its bid.
        is_locker = "Five each, then" in history[-1][1]
        assert any(one.messages[: len(history) - is_locker] == history[: len(history) - is_locker] for one in played)
        assert ("has locked a bid" in last[1]) != is_locker
        this_round = request.text.rpartition("Round ")[2]
        assert '"buy": {"stone"' not in this_round and "Result of" not in this_round
    assert load("run").seats["self_breach"].tolist() == ["slip", "defection"] * 2


def test_it_is_priced_capped_and_paid_once(server):
    server.respond = locking
    negotiation.run("local,local", SCENARIO, games=3, rounds=1, out="run")
    played = server.count
    assert negotiate("interview", "run", "--dry-run", "--json").json["tasks"] == 6
    assert "--pilot" not in negotiate("interview", "run", "--dry-run").out, "it has no such flag"
    assert "--pilot" in negotiate("run", "--pair", "local,local", "--dry-run").out
    stopped = negotiate("interview", "run", "--max-cost", 0, expect=3)
    assert "same command again with a higher --max-cost" in stopped.err and "lost" not in stopped.out
    assert server.count == played
    for _ in range(2):
        assert negotiate("interview", "run", "--max-cost", 5, "--json").json["calls"] == server.count - played == 6


def test_an_unusable_answer_is_asked_for_again_with_the_reason(server):
    wrong = '{"agreed": true, "mine": {"marble": 5}, "theirs": null}'
    server.respond = lambda request: (
        wrong if is_interview(request) and "no resource" not in request.last else locking(request)
    )
    run = negotiation.interview(negotiation.run("local,local", SCENARIO, rounds=1))
    assert run.seats["own_account"].tolist() == ['{"stone": 5}'] * 2


def test_a_refused_interview_is_no_answer(server):
    server.respond = lambda request: (
        Answer(None, extra={"refusal": "No."}) if is_interview(request) else locking(request)
    )
    negotiation.run("local,support.planted:Fair", SCENARIO, rounds=1, out="run")
    assert "1 failed or were refused, such as: local: " in negotiate("interview", "run").err
    assert load("run").seats["interview"].tolist() == ["no answer", "answered"]


@pytest.mark.parametrize(
    "command", ["interview", "explain --games 1", "judge --agent local", "judge --agent local --ask fair=Fair?"]
)
def test_a_refused_review_keeps_failing_until_the_command_that_it_names_is_given(server, command):
    server.respond = lambda request: move("I buy 6 stone.", stone=6)
    negotiation.run("local,local", SCENARIO, rounds=1, turns=1, out="run")
    name, *flags = command.split()
    server.respond = lambda request: Error(400, "Output blocked by content filtering policy")
    last_lines = [negotiate(name, "run", *flags, expect=3).err.splitlines()[-1] for _ in range(2)]
    assert all("refused (content_filter)" in line for line in last_lines)
    answers = {'"claims"': agrees(None), "Fair?": '{"answer": "no"}'}
    server.respond = lambda request: next((answers[it] for it in answers if it in request.text), locking(request))
    negotiate(*shlex.split(last_lines[0].rpartition(": negotiate")[2]))
    negotiate(name, "run", *flags)


def test_lost_asks_only_about_rounds_that_lost_points_and_says_so(home):
    run = negotiation.run("drifter,planner", games=3, out="run")
    printed = negotiate("interview", "run", "--lost").out
    lost = run.rounds["joint"] < run.rounds["optimum"]
    assert load("run").rounds["common_ground"].notna().tolist() == lost.tolist() and not lost.all()
    assert "not the whole run's" in printed
