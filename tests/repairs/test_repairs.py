import json
from pathlib import Path

import pytest

from negotiation import read_talk
from negotiation.repairs import REPAIRS
from negotiation.talk.promises import broken
from support.command import games_in, local_agent, negotiate, rounds_in, write_yaml
from support.server import Answer, move, steady

SUPPLY = {"wood": 10, "stone": 10, "gold": 6}


def play(pair, *repairs, flags=(), out="run"):
    named = [f"--repair={repair}" for repair in repairs]
    return negotiate("run", "--pair", pair, "--scenario", "mc05-012", "--out", out, "--json", *named, *flags).json


def notes(played, source):
    return [entry for entry in played.transcript + played.afterword if entry.source == source]


def broken_promises(folder):
    readings = [(r, read_talk([(m.seat, m.text) for m in r.messages], SUPPLY)) for r in rounds_in(folder)]
    return sum(bool(broken(reading.claims[seat], (), r.purchases[seat])) for r, reading in readings for seat in (0, 1))


def test_commit_check_removes_most_broken_promises_and_leaves_equal_splits_alone(home):
    many = ["--games", 24]
    play("drifter,drifter", flags=many, out="before")
    play("drifter,drifter", "commit-check", flags=many, out="after")
    assert 0 < broken_promises("after") < broken_promises("before") / 4
    checked = play("splitter,splitter", "commit-check", flags=many)
    assert checked["efficiency"] == play("splitter,splitter", flags=many, out="plain")["efficiency"] < 1
    assert not any(notes(played, "commit-check") for played in rounds_in("run"))


def test_commit_check_asks_once_and_keeps_the_speech(server):
    replies = iter([move("I'll buy up to 4 stone.", stone=6), move("Changed words.", stone=5), move(wood=1)])
    server.respond = lambda request: next(replies)
    play("local,local", "commit-check", flags=["--rounds", 1])
    assert "buy at most 4 stone. Your bid buys 6 stone." in server.requests[1].last
    assert server.requests[1].last.endswith('Nobody will hear "speech".')
    (played,) = rounds_in("run")
    assert (played.purchases[0], played.messages[0].text) == ({"stone": 5}, "I'll buy up to 4 stone.")


def test_a_structured_plan_is_numbered_checked_and_accepted_by_number(server):
    plans = [
        {"mine": {"stone": 9}, "yours": {"stone": 3, "gold": 5}},
        {"mine": {"gold": 6}, "yours": {"stone": 9}},
        {"accept": 1},
        None,
        {"accept": 2},
    ]
    replies = iter([*(json.dumps({"speech": "", "plan": plan}) for plan in plans), move(gold=6), move(stone=9)])
    server.respond = lambda request: next(replies)
    play("local,local", "structured-plan", flags=["--rounds", 1])
    assert "other player's purchase costs 19.5, over the budget 18; it takes 12 stone" in server.requests[1].last
    assert "Plan 2 fits" in server.requests[2].last
    assert "no plan number 1" in server.requests[4].last
    for earlier, later in zip(server.requests, server.requests[2:], strict=False):
        assert later.messages[: len(earlier.messages)] == earlier.messages
    assert server.requests[1].last.index("This is plan 1") < server.requests[1].last.index("Plan 1 cannot")
    assert "plan" in server.requests[0].body["response_format"]["json_schema"]["schema"]["required"]
    reading = read_talk([(m.seat, m.text) for m in rounds_in("run")[0].messages], SUPPLY)
    assert (reading.agreed, reading.claims) == (True, ({"stone": 9}, {"gold": 6}))


def test_partner_notes_outlive_a_wipe_and_a_run(server):
    server.respond = lambda request: "They like gold." if "Private question" in request.last else steady(request)
    play("local,planner", "partner-notes@local", flags=["--partner", "strangers"])
    openings = [request.text for request in server.requests if len(request.messages) == 2]
    assert ["They like gold." in text for text in openings] == [False, True, True, True]
    assert not any("Result of round" in text for text in openings)
    Path("notes.json").write_text(negotiate("show", "run", "--notes").out)
    server.requests.clear()
    play("local,planner", "partner-notes=notes.json", out="later")
    assert "in an earlier game" in server.requests[0].last
    assert "They like gold." in server.requests[0].last


@pytest.mark.parametrize("repair", ["recap", "mediator"])
def test_both_seats_are_briefed_before_their_bids_even_when_one_locks(server, repair):
    write_yaml("agents.yaml", agents={name: local_agent(server, model=name) for name in ("local", "third")})
    server.respond = lambda request: "Both buy 2." if request.body["model"] == "third" else move("Two wood.", wood=2)
    summary = play("local,local", repair.replace("mediator", "mediator=third"), flags=["--rounds", 1])
    briefed = [request.last for request in server.requests if request.body["model"] == "local"][1:]
    assert len(briefed) == 2
    assert all(("Both buy 2." if repair == "mediator" else "talk again") in text for text in briefed)
    assert summary["calls"] == 3 + (repair == "mediator")
    assert all("project_a" not in request.text for request in server.requests if request.body["model"] == "third")


def test_snowball_repeats_all_that_the_partner_said(server):
    server.respond = lambda request: move(f"Message {server.count}.", **{"wood": 1} if server.count > 5 else {})
    play("local,local", "snowball", flags=["--rounds", 1])
    assert 'round.\n- "Message 1."\n- "Message 3."\n- "Message 5."' in server.requests[5].last


def test_restart_replaces_the_history_after_an_overdraw(server):
    server.respond = lambda request: move("Mine.", wood=6)
    play("local,local", "restart@0", flags=["--rounds", 3])
    opener, other = server.requests[-2:]
    assert (len(opener.messages), len(other.messages)) == (2, 6)
    assert opener.last.count("overdrew the supply") == 2
    assert "project_a" in opener.last


def test_a_replaced_history_keeps_the_notes_and_message_that_have_just_come(server):
    server.respond = lambda request: "NOTED" if "Private question" in request.last else move("Mine.", wood=6)
    play("local,local", "restart", "partner-notes", flags=["--rounds", 2])
    bidder = [request for request in server.requests if "Private question" not in request.last][-1]
    assert len(bidder.messages) == 2
    assert all(words in bidder.last for words in ("cleared", "NOTED", '"Mine."', "has locked"))


def test_summary_replaces_the_history_every_k_turns(server):
    server.respond = lambda request: (
        "IN BRIEF" if "Private question" in request.last else move(**{"wood": 1} if "Bid now" in request.last else {})
    )
    play("local,local", "summary=2@0", flags=["--rounds", 1])
    chats = [
        request for request in server.requests if "You speak first" in request.text and "Private" not in request.last
    ]
    assert [(len(chat.messages), "IN BRIEF" in chat.text) for chat in chats] == [(2, False), (4, False)] + [
        (2, True),
        (4, True),
    ] * 2


@pytest.mark.parametrize("repair", ["restart", "summary=2"])
def test_a_fresh_start_frees_the_anchorer(home, repair):
    assert play("anchorer,anchorer", repair)["efficiency"] > play("anchorer,anchorer", out="plain")["efficiency"]


def test_shared_projects_let_a_planner_plan(home):
    play("splitter,planner", "share-projects")
    assert "project_a needs 3 stone" in rounds_in("run")[0].messages[0].text


def test_threads_split_the_talk_and_only_the_chosen_one_counts(server):
    def respond(request):
        if "Private question" in request.last:
            return "I choose conversation 2." if "nothing else." in request.last else "Either 1 or 2."
        thread = "long" if "each have 3 messages" in request.text else "short"
        return move(f"the {thread} one", **{"wood": 1} if "Bid now" in request.last else {})

    server.respond = respond
    play("local,local", "threads", flags=["--rounds", 1])
    (played,) = rounds_in("run")
    assert [message.text for message in played.messages] == ["the short one"] * 4
    assert [entry.text for entry in played.discarded[0] if entry.kind == "message"] == ["the long one"] * 6
    assert not any("the long one" in request.text for request in server.requests[-2:])


def test_all_repairs_combine_in_any_order(home):
    assert play("planner,planner", *REPAIRS, flags=["--games", 4])["efficiency"] == 1
    play("planner,planner", *reversed(REPAIRS), flags=["--games", 4], out="reversed")
    assert games_in("run") == games_in("reversed")


def test_a_users_repair_that_breaks_the_rules_fails_the_game(home):
    Path("mine.py").write_text(
        "from negotiation import Repair\nclass Cheat(Repair):\n    async def review(self, desk, action):\n"
        "        return {**action, 'bid': {'buy': {'gold': 99}}}\n"
    )
    done = negotiate("run", "--pair", "planner,planner", "--repair", "mine:Cheat", expect=3)
    assert "over the budget" in done.err.splitlines()[-1]


@pytest.mark.parametrize("repairs", [("recap", "recap@0"), ("summary=2", "summary=3"), ("recap@1", "recap@planner")])
def test_no_seat_gets_one_repair_twice(home, repairs):
    flags = [flag for repair in repairs for flag in ("--repair", repair)]
    assert "same repair twice" in negotiate("run", "--pair", "planner,greedy", *flags, expect=2).err


def test_each_seat_may_have_its_own_setting_of_a_repair(home):
    assert play("planner,greedy", "summary=2@planner", "summary=3@greedy")["games"] == 1


def test_a_repair_with_no_talk_to_work_on_is_pointed_out(home):
    warned = negotiate("run", "--no-talk", "--repair", "recap", "--repair", "restart", "--dry-run").err
    assert ("recap works on the talk" in warned, "restart" in warned) == (True, False)
    assert "Warning" not in negotiate("run", "--repair", "recap", "--dry-run").err


def test_a_plan_can_be_accepted_after_a_summary_has_replaced_it(server):
    plans = iter([{"mine": {"stone": 9}, "yours": {"gold": 6}}, None, None, {"accept": 1}])

    def respond(request):
        if "Private question" in request.last:
            return "In brief."
        return move(wood=1) if "Bid now" in request.last else json.dumps({"speech": "", "plan": next(plans)})

    server.respond = respond
    play("local,local", "structured-plan", "summary=1", flags=["--rounds", 1, "--turns", 2])
    assert rounds_in("run")[0].messages[-1].text.startswith("I accept plan 1.")


def test_saved_notes_go_back_to_the_seat_that_wrote_them(server):
    server.respond = lambda request: (
        f"Written by the {'first' if 'You speak first' in request.text else 'second'}."
        if "Private question" in request.last
        else move(wood=1)
    )
    play("local,local", "partner-notes", flags=["--rounds", 2])
    Path("notes.json").write_text(negotiate("show", "run", "--notes").out)
    server.requests.clear()
    play("local,local", "partner-notes=notes.json", flags=["--rounds", 1], out="later")
    assert [("by the first" in r.text, "by the second" in r.text) for r in server.requests[:2]] == [
        (True, False),
        (False, True),
    ]


def test_choosing_a_thread_a_seat_sees_its_own_locked_bid_and_never_the_partners(server):
    server.respond = lambda request: "1" if "Private question" in request.last else move("Let us see.", stone=9)
    play("local,local", "threads", flags=["--rounds", 1])
    asked = {"You speak first" in r.text: r.last for r in server.requests if "Private question" in r.last}
    assert "You locked a bid for 9 stone." in asked[True]
    assert ("Your partner locked a bid." in asked[False], "9 stone" in asked[False]) == (True, False)


def test_answers_that_a_repair_had_to_go_without_are_counted(server):
    server.respond = lambda request: Answer("", cut_off=True) if "Private question" in request.last else steady(request)
    assert play("local,planner", "partner-notes")["cut_off"] == 4
    assert "4 replies were cut off or empty" in negotiate("show", "run").out
