"""Repairs, forks, prompts and tables in games with no lock, few words or dropped messages."""

import json
import shutil
from pathlib import Path

import pytest

from negotiation.repairs import REPAIRS
from negotiation_analysis import load
from support.command import games_in, local_agent, negotiate, rounds_in, write_yaml
from support.judging import answer, claim
from support.server import move
from support.transcripts import values

FIRST_SEAT = "You speak first"
RELEASED = Path(__file__).parents[1] / "formats" / "1" / "study" / "run.json"


def play(*flags, pair="local,local", out="run", expect=0):
    return negotiate("run", "--pair", pair, "--scenario", "mc05-012", "--out", out, *flags, expect=expect)


def deaf(request):
    """Says the same whatever it hears. The mediator repeats all that it is told."""
    if len(request.messages) == 1:
        return request.last
    if "Private question" in request.last:
        return f"1. {'CANARY' * ('CANARY' in request.text)}"
    first = FIRST_SEAT in request.text
    locks = first and "lock your bid" in request.last and "Result of round 1" in request.text
    bids = locks or "Bid now" in request.last or "send your bid" in request.last.lower()
    reply = json.loads(move("CANARY. I'll buy 7 stone." if first else "Deal.", **{"stone": 6} if bids else {}))
    return json.dumps(reply | {"plan": {"mine": {"stone": 7}, "yours": {}} if first else {"accept": 1}})


@pytest.mark.parametrize("lock", ["--lock", pytest.param("--no-lock", marks=pytest.mark.slow)])
@pytest.mark.parametrize("repair", REPAIRS)
def test_no_repair_tells_the_listener_what_was_dropped_nor_the_speaker_that_it_was(server, monkeypatch, repair, lock):
    def prompts(out, drops):
        for module in ("store.manifest", "match.in_play"):
            monkeypatch.setattr(f"negotiation.{module}.draw_drops", lambda *_: drops)
        before = len(server.requests)
        play(
            lock,
            "--drop",
            0.5,
            "--rounds",
            2,
            "--turns",
            2,
            "--repair",
            repair.replace("summary", "summary=1"),
            out=out,
        )
        texts = [request.text for request in server.requests[before:] if len(request.messages) > 1]
        return [text for text in texts if FIRST_SEAT in text], "\n".join(t for t in texts if FIRST_SEAT not in t)

    def respond(request):
        # Whether an acceptance is spelt out depends on what was heard, so the speaker would learn from it.
        return deaf(request).replace('{"accept": 1}', "null") if not accepts else deaf(request)

    server.respond, accepts = respond, False
    speaker_if_heard, listener_if_heard = prompts("heard", frozenset())
    first_seats = frozenset((number, place) for number in (1, 2) for place in (1, 3))
    assert prompts("dropped", first_seats)[0] == speaker_if_heard
    accepts = True
    listener = prompts("accepted", first_seats)[1]
    for leak in ("CANARY", "7 stone", "Plan 1"):
        assert leak not in listener
    assert "CANARY" in listener_if_heard


def test_a_long_message_is_asked_for_again_and_never_heard(server):
    def respond(request):
        if "Bid now" in request.last:
            return move(stone=3)
        return move("Three stone." if "over the limit of 2" in request.last else "CANARY is long.")

    server.respond = respond
    play("--words", 2, "--rounds", 1, "--turns", 1)
    (played,) = rounds_in("run")
    assert [(entry.kind, entry.text) for entry in played.transcript[:2]] == [
        ("retry", '"speech" has 3 words, over the limit of 2'),
        ("message", "Three stone."),
    ]
    assert not any("CANARY" in text for request in server.requests for role, text in request.messages if role == "user")


def test_a_model_can_end_the_talk_early_and_its_schema_lets_it(server):
    server.respond = lambda request: move(stone=3) if "Bid now" in request.last else '{"speech": "Hi.", "ready": true}'
    play("--no-lock", "--rounds", 1)
    assert [(entry.kind, entry.ready) for entry in rounds_in("run")[0].transcript] == [
        *[("message", True)] * 2,
        *[("bid", False)] * 2,
    ]
    assert load("run").rounds["early_lock"].isna().all()
    assert "ready" in server.requests[0].body["response_format"]["json_schema"]["schema"]["required"]


def test_nobody_is_held_to_a_dropped_promise_and_the_record_keeps_it(server):
    server.respond = lambda request: move(stone=3) if "Bid now" in request.last else move("I'll buy 4 stone.")
    for drop, word, text in ((0, "broken", "I'll buy 4 stone."), (1, "none", "")):
        play("--drop", drop, "--rounds", 1, "--turns", 1, out=f"run{drop}")
        run = load(f"run{drop}")
        assert set(run.seats["word"]) == {word}
        assert run.messages[["text", "said", "dropped"]].values.tolist() == [[text, "I'll buy 4 stone.", drop]] * 2
    assert "dropped (heard as silence): I'll buy 4 stone." in negotiate("show", "run1", 1).out


@pytest.mark.parametrize("judge", [[], ["--judge", "local"]], ids=["offline", "judge"])
@pytest.mark.parametrize(
    ("lost", "stone", "word"),
    [
        ("Sorry, make that 7 stone for me.", 7, "unclear"),
        ("Sorry, make that 7 stone for me.", 6, "kept"),
        ("Perdón, mejor compro siete de piedra y tú las demás.", 7, "unclear"),
        ("Great, thanks.", 7, "broken"),
    ],
)
def test_a_seat_is_not_accused_for_keeping_to_a_message_that_was_lost(server, monkeypatch, lost, stone, word, judge):
    def respond(request):
        if "You read one round of talk" in request.text:
            assert lost not in request.text
            later = {"seat": 0, "message": 1, "quote": "I take", "buys": [{"resource": "stone", "units": 6}]}
            return json.dumps(answer(claim(0, 6, "6 stone"), claim(1, 4, "4 stone"), promises=[later]))
        first = FIRST_SEAT in request.text
        if "Bid now" in request.last:
            return move(stone=stone if first else 4)
        opening = "I take 6 stone and you take 4 stone." if first else "Agreed."
        return move(opening if "2 messages left" in request.last else lost if first else "")

    server.respond = respond
    for module in ("store.manifest", "match.in_play"):
        monkeypatch.setattr(f"negotiation.{module}.draw_drops", lambda *_: frozenset({(1, 3), (2, 3)}))
    play("--no-lock", "--drop", 0.5, "--rounds", 2, "--turns", 2, *judge)
    run = load("run")
    row = run.rounds.iloc[0]
    assert (row["word_0"], row["word_1"], row["read_by"]) == (word, "kept", "local" if judge else "offline")
    assert (row["loss_unread"] > 0, row["loss_broken_promise"] > 0) == (word == "unclear", word == "broken")
    assert run.breaches.empty == (word != "broken")
    assert values(run.promises["honoured"]) == ([stone == 6 or None] if judge else [])


@pytest.mark.parametrize("repairs", [[], ["--repair", "threads", "--repair", "structured-plan"]], ids=str)
def test_a_fork_keeps_the_recorded_drops_and_draws_the_rest_afresh(home, repairs):
    play("--no-lock", "--drop", 0.5, "--rounds", 3, *repairs, pair="planner,planner")
    negotiate("fork", "run", 1, "--round", 2, "--message", 2, "--games", 8, "--out", "fork")
    (source,), endings = games_in("run"), games_in("fork")
    assert any(message.dropped for message in source.rounds[0].messages + source.rounds[1].messages[:2])
    for ending in endings:
        assert ending.rounds[0].transcript == source.rounds[0].transcript
        assert ending.rounds[1].messages[:2] == source.rounds[1].messages[:2]
    assert len({tuple(message.dropped for message in ending.rounds[2].messages) for ending in endings}) > 2


def test_a_fork_at_the_bid_ends_the_talk_where_both_were_ready(home):
    play("--no-lock", "--rounds", 1, pair="planner,planner")
    negotiate("fork", "run", 1, "--round", 1, "--at-bid", "--games", 1, "--out", "fork")
    assert rounds_in("fork")[0].messages == rounds_in("run")[0].messages


def test_a_reworded_message_is_heard_and_keeps_to_the_limit(home):
    play("--drop", 1, "--words", 8, "--rounds", 1, pair="planner,planner")
    options = ("fork", "run", 1, "--round", 1, "--message", 1, "--games", 1, "--out", "fork", "--reword")
    assert "has 9 words" in negotiate(*options, "word " * 9, expect=2).err
    negotiate(*options, "I buy 9 stone.")
    heard = {game.fork.arm: game.rounds[0].messages[0].text for game in games_in("fork")}
    assert heard == {"control": "", "changed": "I buy 9 stone."}


@pytest.mark.parametrize(
    ("template", "flags", "name"),
    [
        ("rules", ["--no-lock"], "lock"),
        ("rules", ["--words", 9], "words"),
        ("rules", ["--drop", 0.3], "drop"),
        ("turn", ["--no-lock"], "lock"),
    ],
)
def test_an_older_template_plays_the_defaults_and_is_refused_what_it_would_not_state(server, template, flags, name):
    Path("old").mkdir()
    recorded = json.loads(RELEASED.read_text(encoding="utf-8"))["prompts"][f"agents/{template}"]
    Path(f"old/{template}.j2").write_text(recorded, encoding="utf-8")
    write_yaml("agents.yaml", agents={"local": local_agent(server, prompts="old")})
    refusal = " ".join(play(*flags, expect=2).err.split())
    assert f"{template}.j2 of local" in refusal and f"does not use `{name}`" in refusal and not server.requests
    play("--rounds", 1)


def test_a_released_run_is_not_extended_with_a_condition_that_its_prompts_lack(home):
    shutil.copytree(RELEASED.parents[1], home, dirs_exist_ok=True)
    study = Path("study.yaml")
    study.write_text(study.read_text("utf-8").replace("conditions: {", "conditions: {drop: [0, 0.3], "), "utf-8")
    assert "that the run recorded" in " ".join(negotiate("tournament", study, "--out", "study", expect=2).err.split())
