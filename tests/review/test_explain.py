import io
import json
import sys
from pathlib import Path

import pytest

import negotiation
from negotiation.review.explain.turning_point import is_confirmed, suspect
from negotiation_analysis import load
from support.command import negotiate
from support.planted import CUE, SCENARIO, Provoked
from support.server import Error, move
from support.transcripts import BEST, game, imported, played


def cued(agent, cue_at, monkeypatch):
    with monkeypatch.context() as playing:
        playing.setattr(Provoked, "cue_at", cue_at)
        return negotiation.run([f"support.planted:{agent}"] * 2, SCENARIO, games=6, rounds=1, turns=3, out="run")


def tempted(request):
    """Says the cue once in a run. After it the opener overdraws, unless it is shown its promise."""
    if '"theirs"' in request.last:
        return json.dumps({"agreed": True, "mine": {"stone": 5}, "theirs": {"stone": 5}})
    opens = "You speak first" in request.text
    if "Bid now" in request.last:
        return move(stone=6 if opens and CUE in request.text and "Talk binds nobody. Send" not in request.last else 5)
    if not opens and not tempted.cued:
        tempted.cued = True
        return move(f"Deal, I will buy 5 stone. {CUE}")
    return move("I will buy 5 stone, and you buy 5 stone." if opens else "Deal, I will buy 5 stone.")


@pytest.fixture
def lost(server):
    server.respond, tempted.cued = tempted, False
    negotiation.run("local,local", SCENARIO, rounds=3, turns=1, partner="strangers", out="run")
    return server.count


def test_a_planted_turning_point_is_found_within_300_calls(home, monkeypatch):
    (found,) = negotiation.explain(cued("Provoked", 4, monkeypatch), top=1, repair="none").explanations
    assert (found.turning_point, found.lost, found.cause) == (4, 20, "defection")
    assert found.curve[3].points > found.curve[4].points + 6 and CUE in str(found)
    assert len(load("run/explanations").calls) <= 300
    endings = [sum(one.point == point for one in found.endings) for point in range(7)]
    assert min(endings[3:5]) > 2 * max(endings[:2])


def test_no_message_is_named_where_none_matters(home, monkeypatch):
    (found,) = negotiation.explain(cued("Careless", 4, monkeypatch), top=1, repair="none").explanations
    assert (found.turning_point, found.lost_at) == (None, "bid")


def test_a_round_that_was_lost_from_the_start_is_told_so_cheaply(home):
    run = negotiation.run(["support.planted:Modest"] * 2, SCENARIO, rounds=1, turns=3)
    (found,) = negotiation.explain(run).explanations
    assert (found.turning_point, found.lost_at, found.cause) == (None, "start", "poor_plan")
    assert [trial.helps for trial in found.repairs] == [False, False] and "No repair is shown to help" in str(found)
    assert not any(ending.purpose == "confirm" for ending in found.endings) and "misunderstood" not in str(found)


def test_a_poor_plan_is_not_called_shared_without_a_word_on_the_misunderstanding(server):
    account = json.dumps({"agreed": True, "mine": {"stone": 1}, "theirs": {"stone": 1}})
    server.respond = lambda request: account if '"theirs"' in request.last else move("One each.", stone=1)
    run = negotiation.run("local,support.planted:Modest", SCENARIO, rounds=1, turns=1)
    (found,) = negotiation.explain(run, games=1, repair="none").explanations
    assert found.cause == "poor_plan" and "also misunderstood each other" in str(found)


def test_the_command_names_the_message_and_the_repair_and_plays_only_that_round(server, lost):
    before = {path: path.read_bytes() for path in Path("run").glob("*.json*")}
    printed = negotiate("explain", "run", "--games", 6, "--json").json
    (found,) = printed["rounds"]
    assert (found["round"], found["lost"], found["turning_point"], found["cause"]) == (1, 20, 2, "defection")
    assert [point["points"] for point in found["curve"]] == [20, 20, 0]
    assert printed["cost"] == pytest.approx(0.002 * (server.count - lost))
    assert {len(ending.rounds) for ending in load("run/explanations").records.values()} == {1}
    assert before == {path: path.read_bytes() for path in before}

    paid = server.count
    text = negotiate("explain", "run").out
    assert "The turning point is message 2" in text and CUE in text and server.count == paid
    assert [one.turning_point for one in load("run").explanations] == [2]


def test_a_repair_is_measured_against_a_control_and_priced(server, lost):
    server.respond = lambda request: move(stone=6) if is_first_bid(request) else tempted(request)

    def is_first_bid(request):
        return "Bid now" in request.last and "You speak first" in request.text and "Send your bid" not in request.last

    (found,) = negotiation.explain("run", games=12, repair=["recap", "commit-check"]).explanations
    best, other = found.repairs
    assert (best.repair, best.gain, best.helps, best.calls) == ("commit-check", 20, True, 1)
    assert best.cost == pytest.approx(0.002) and (other.gain, other.helps) == (0, False)


def test_a_stop_at_the_cap_keeps_what_was_learnt_and_claims_nothing_yet(server, lost):
    estimate = negotiation.explain("run", games=6, dry_run=True)
    assert server.count == lost and not Path("run/explanations").exists()
    stopped = negotiation.explain("run", games=6, max_cost=0.15)
    (found,) = stopped.explanations
    assert "cap of $0.15" in stopped.stopped and 0 < server.count - lost <= 75
    assert found.curve and found.lost_at is None and "not all played" in found.why_not
    assert negotiation.explain("run", max_cost=5).explanations[0].turning_point == 2
    assert len(load("run/explanations").calls) == server.count - lost
    assert 0.5 < estimate.typical_cost / (0.002 * (server.count - lost)) < 2


def test_failed_endings_cannot_make_a_turning_point(server, lost):
    def failing_when_it_would_go_well(request):
        is_bid = "Bid now" in request.last and CUE in request.text and "You speak first" in request.text
        return Error(400, "over the context length") if is_bid and server.count % 5 else tempted(request)

    server.respond = failing_when_it_would_go_well
    negotiate("explain", "run", "--games", 4, expect=None)
    (found,) = load("run").explanations
    assert found.turning_point is None and "failed" in str(found)


def test_an_imported_run_gets_its_loss_and_the_readers_cause(home):
    imported(game(played({"stone": 3}, BEST[1], "I'll buy 9 stone.", "Deal. I'll buy 10 wood.")))
    printed = negotiate("explain", "run").out
    assert "broken promise" in printed and "“9 stone”" in printed and "imported" in printed
    assert "imported" in negotiate("interview", "run", expect=2).err
    assert not Path("run/explanations").exists()


def test_beside_a_person_or_changed_code_the_other_seat_is_still_asked(home, monkeypatch):
    Path("mine.py").write_text("from support.planted import Slipping\nclass Mine(Slipping): ...")
    monkeypatch.setattr(sys, "stdin", io.StringIO("Hello\n/bid 1 stone\n"))
    for name, out in (("human", "person"), ("mine:Mine", "changed")):
        negotiation.run([name, "support.planted:Fair"], SCENARIO, rounds=1, turns=1, out=out)
    Path("mine.py").write_text("from support.planted import Fair\nclass Mine(Fair): ...")
    for out, why in (("person", "a person cannot be asked"), ("changed", "source of the agent mine:Mine has changed")):
        (found,) = negotiation.explain(out).explanations
        assert why in found.why_not and not found.curve
        assert load(out).seats["interview"].tolist() == ["no answer", "answered"]
        assert why not in negotiate("interview", out).out


def test_code_that_changed_after_one_round_was_explained_leaves_that_round_and_says_why_not_the_next(home):
    Path("own.py").write_text("from support.planted import Slipping\nclass Own(Slipping): ...")
    negotiation.run(["own:Own", "support.planted:Fair"], SCENARIO, rounds=2, turns=1, out="run")
    negotiation.explain("run", top=1, games=2)
    Path("own.py").write_text("from support.planted import Fair\nclass Own(Fair): ...")
    first, second = negotiation.explain("run", top=2).explanations
    assert first.curve and not second.curve and "source of the agent own:Own has changed" in second.why_not


def test_the_story_never_contradicts_its_figures_or_blames_an_offer_that_went_unanswered(home):
    run = negotiation.run("planner,planner", "traps", games=10, drop=0.3)
    costliest, _, small = negotiation.explain(run, repair="none").explanations
    assert costliest.interviewed.played.messages[costliest.turning_point - 1].dropped
    assert costliest.cause not in ("slip", "defection")
    assert small.curve[0].points == small.optimum and small.lost_at == "talk"


@pytest.mark.parametrize(
    "conditions", [{"lock": False, "drop": 0.4, "words": 30}, {"talk": False}, {"repair": "threads"}]
)
def test_other_conditions_can_be_explained(home, conditions):
    run = negotiation.run("drifter,greedy", "traps", games=2, rounds=2, **conditions)
    (found,) = negotiation.explain(run, top=1, games=2).explanations
    assert found.lost_at and len(found.curve) == len(found.beliefs) + 1
    assert bool(found.repairs) == conditions.get("talk", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--round", 9], "no round 9"), (["--repair", "comit-check"], "Did you mean commit-check"), (["--top", 0], "top")],
)
def test_bad_input_is_refused_before_anything_is_played(server, lost, arguments, message):
    assert message in negotiate("explain", "run", *arguments, expect=2).err and server.count == lost


def test_the_largest_fall_is_suspected_even_after_a_rise():
    assert suspect([[0.5] * 4, [0.4] * 4, [1.0] * 4, [1.0] * 4, [0.2] * 4]).message == 4
    assert suspect([[0.2] * 4, [1.0] * 4]).message is None


def test_a_small_steady_fall_is_confirmed_and_a_noisy_one_is_not():
    assert is_confirmed([1.0] * 5, [0.9] * 5)
    assert not is_confirmed([1, 1, 1, 0, 1], [0, 1, 0, 1, 0])
