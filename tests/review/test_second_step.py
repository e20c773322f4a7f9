"""The judge as a run's second step, against a loopback mock."""

import json
from pathlib import Path

import pytest

import negotiation
from negotiation.cli.judge import judge_run
from negotiation_analysis import load
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.sections.taxonomy import taxonomy
from negotiation_analysis.report.subject import Subject
from support.command import local_agent, negotiate, write_yaml
from support.judging import agrees, answer, claim
from support.server import Error, steady
from support.transcripts import BEST, game, imported, played, values

DEAL = "I take 6 stone and you take 4 stone.", "Agreed."
SOUND = "I take 9 stone and you take 10 wood.", "Agreed."
DEAR = {"input": 1000, "output": 1000}
RUN = "run", "--pair", "local,local", "--scenario", "mc05-012", "--rounds", 2, "--judge", "local", "--out", "run"


def is_judging(request):
    return "You read one round of talk" in request.text


@pytest.fixture
def judged(server):
    server.respond = lambda request: json.dumps(answer(status="not_agreed")) if is_judging(request) else steady(request)
    return lambda: sum(map(is_judging, server.requests))


def said(section, run):
    return " ".join(f"{getattr(it, 'text', '')} {getattr(it, 'command', '')}" for it in section(Subject(run)))


def test_only_doubtful_rounds_are_sent_and_their_readings_are_used_unasked(server):
    server.respond = agrees
    rounds = played(*BEST, *SOUND), played(*BEST, *DEAL), played({"stone": 6}, {"stone": 4}, DEAL[0], "Agreed!")
    before = imported(*map(game, rounds))
    assert (before.unconfirmed, len(before.doubtful)) == (2, 2)
    assert "2 verdicts are unconfirmed (2 broken). A judge would read 2 doubtful rounds in 2 calls, about $" in said(
        finding, before
    )
    assert negotiate("judge", "run", "--agent", "local", "--doubtful", "--json").json["read"] == server.count == 2
    run = load("run")
    assert values(run.rounds["read_by"]) == ["offline", "local", "local"]
    assert (run.unconfirmed, run.caveats, run.readers["local"]) == (0, [], 2)
    assert "unconfirmed" not in said(finding, run)
    assert set(load("run", judge="offline").rounds["read_by"]) == {"offline"}
    judge_run(Path("run"), "local")
    assert server.count == 2
    negotiate("judge", "run", "--agent", "local")
    assert server.count == 3 and set(load("run").rounds["read_by"]) == {"local"}


@pytest.mark.parametrize("cap", [0, 0.02, 1])
def test_after_a_full_reading_however_far_it_got_only_doubtful_rounds_are_paid_for(server, cap):
    server.respond = agrees
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=100)})
    sound = [played(*BEST, SOUND[0], "Agreed" + "!" * count) for count in range(8)]
    imported(*map(game, [*sound, played(*BEST, *DEAL), played(*BEST, DEAL[0], "Agreed!")]))
    judge = "judge", "run", "--agent", "local", "--concurrency", 1, "--max-cost"
    negotiate(*judge, cap, expect=0 if cap == 1 else 3)
    assert bool(server.count) == bool(cap)
    server.requests.clear()
    priced = negotiate(*judge, 1, "--doubtful", "--dry-run", "--json").json["tasks"]
    negotiate(*judge, 1, "--doubtful")
    judge_run(Path("run"), "local")
    assert len(server.requests) == priced and all(DEAL[0] in request.last for request in server.requests)
    run = load("run")
    assert (run.reader, run.unconfirmed, run.caveats) == ("local", 0, [])
    assert negotiate(*judge, 1, "--json").json["read"] == server.count == 10


def test_a_round_that_the_judge_failed_on_stays_unconfirmed(server):
    server.respond = lambda request: Error(400, "too long", "context_length_exceeded")
    imported(game(played(*BEST, *DEAL)))
    negotiate("judge", "run", "--agent", "local", "--doubtful", expect=None)
    run = load("run")
    assert (values(run.rounds["read_by"]), run.unconfirmed) == (["offline"], 2)


def test_with_nothing_doubtful_no_judge_is_called(server):
    negotiate("run", "--pair", "planner,planner", "--judge", "local", "--out", "run")
    assert "nothing for a judge" in negotiate("judge", "run", "--agent", "local", "--doubtful").out
    assert server.count == 0 and load("run", judge="local").unconfirmed == 0


def test_the_judge_is_in_the_dry_runs_price(judged):
    alone, both = negotiate(*RUN[:-4], "--dry-run", "--json").json, negotiate(*RUN, "--dry-run", "--json").json
    for case in ("typical", "worst"):
        judge = both["agents"]["local (judge)"][case]["cost"]
        assert judge > 0 and both[f"{case}_cost"] == pytest.approx(alone[f"{case}_cost"] + judge)
    assert not Path("run").exists()


def test_one_cap_holds_for_games_and_judge_across_resumes(server, judged):
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=200)})
    scripted = "run", "--pair", "splitter,drifter", "--scenario", "traps", "--games", 8, "--out", "run"
    stopped = negotiate(*scripted, "--judge", "local", "--max-cost", 0.03, expect=3)
    assert "negotiate resume run --max-cost" in stopped.err and "judge local" in stopped.err
    first = judged()
    assert 0 < first * 0.002 <= 0.03 and load("run").unconfirmed
    left = negotiate("resume", "run", "--dry-run", "--json").json["agents"]["local"]["typical"]["calls"]
    negotiate("resume", "run", expect=3)
    assert judged() == first
    Path("agents.yaml").unlink()
    done = negotiate("resume", "run", "--max-cost", 1, "--json").json
    assert done["judge"]["calls"] == judged() == first + left and not load("run").doubtful


def test_what_the_judge_spent_is_not_there_for_more_games(server, judged):
    write_yaml("agents.yaml", agents={"local": local_agent(server), "dear": local_agent(server, prices=DEAR)})
    done = negotiate(*RUN[:-4], "--judge", "dear", "--out", "run", "--json").json
    spent, before = done["cost"] + done["judge"]["cost"], server.count
    assert done["judge"]["cost"] > 10 * done["cost"]
    negotiate(*RUN[:-4], "--games", 2, "--max-cost", spent, "--out", "run", expect=3)
    assert server.count == before


def test_what_the_games_spent_is_not_there_for_the_judge(server, judged):
    write_yaml("agents.yaml", agents={"local": local_agent(server), "dear": local_agent(server, prices=DEAR)})
    games = "run", "--pair", "dear,dear", "--scenario", "mc05-012", "--rounds", 1, "--out", "run"
    spent = negotiate(*games, "--json").json["cost"]
    negotiate(*games, "--judge", "local", "--max-cost", spent, expect=3)
    assert judged() == 0


def test_a_study_and_a_python_call_name_their_judge(server, judged):
    study = {"agents": ["splitter"], "scenarios": ["mc05-012"], "games": 1, "judge": "local"}
    assert set(negotiation.tournament(study, out="study").rounds["read_by"]) == {"local"}
    plain = negotiation.run("splitter,splitter", "mc05-012")
    again = negotiation.run("splitter,splitter", "mc05-012", judge=local_agent(server, name="mine"))
    assert (again.path, again.reader) == (plain.path, "mine")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--judge", "planner"], "a judge must be a model"),
        (["--judge", "local", "--no-talk"], "no talk for a judge"),
        (["--judge", "sonnet"], "ANTHROPIC_API_KEY"),
    ],
)
def test_a_judge_that_cannot_read_is_refused_before_any_game(server, monkeypatch, options, cause):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    assert cause in negotiate("run", "--pair", "local,local", *options, "--out", "run", expect=2).err
    assert server.count == 0 and not Path("run").exists()


def test_promises_about_later_rounds_are_set_against_the_later_bids(server):
    pick = {"seat": 0, "quote": "You pick first next time", "ahead": 1}
    rota = {"seat": 1, "quote": "2 stone in odd rounds", "round": 3, "every": 2}
    rota["buys"] = [{"resource": "stone", "units": 2, "at_most": True}]
    facts = answer(claim(0, 9, "9 stone"), promises=[pick, rota, {"seat": 0, "quote": "never said"}])
    server.respond = lambda request: json.dumps(facts)
    opening = played(*BEST, "I take 9 stone. You pick first next time.", "Agreed, and at most 2 stone in odd rounds.")
    later = [played({"stone": 3}, {"stone": units}) for units in (0, 2, 6, 4)]
    imported(game(opening, *later), game(opening, played(*BEST)))
    negotiate("judge", "run", "--agent", "local")
    run = load("run", judge="local")
    assert run.promises[["round", "seat", "kind", "honoured"]].values.tolist() == [
        [2, 0, "priority", True],
        [3, 1, "purchase", True],
        [5, 1, "purchase", False],
        [2, 0, "priority", False],
    ]
    assert values(run.rounds["promise_honoured"]) == [None, True, True, None, False, None, False]
    assert values(run.rounds["later_promise"])[:2] == [True, None]
    assert "fell due 4 times, and 50.0% were honoured" in said(taxonomy, run)


def test_a_pair_that_lost_nothing_is_told_so(home):
    run = imported(game(played(*BEST, *DEAL)))
    assert run.rounds.loc[0, "loss_poor_plan"] > 0
    assert "No point was lost" in said(finding, run) and "poor plan" not in said(finding, run)


def test_the_gate_uses_a_judge_only_if_that_is_fair_to_both_runs(server):
    server.respond = lambda request: json.dumps(answer(claim(0, 9, "6 stone")))
    for name, talk in ("new", DEAL), ("sound", SOUND), ("unjudged", DEAL):
        imported(game(played(*BEST, *talk)), out=name)
    negotiate("judge", "new", "--agent", "local", "--doubtful")
    for baseline, expected in ("sound", ("local", 0)), ("unjudged", ("offline", 1)):
        words = negotiate("check", "new", "--baseline", baseline, "--json", expect=None).json["broken"]
        assert (words["reader"], words["rate"]) == expected
