import json
from pathlib import Path

import pandas as pd
import pytest

from negotiation.errors import BadInput
from negotiation.files import load_scenario, scenario_text
from negotiation.store.json_stream import JsonStream
from negotiation_analysis import LABELS, LEDGER, load
from support.command import games_in, negotiate
from support.transcripts import BEST, YARD, game, imported, played, values, write_games

pytestmark = pytest.mark.usefixtures("home")

GOOD = game(played(*BEST, "I take 9 stone, café's on me.", "Agreed."))


def test_our_own_games_get_the_same_analysis_after_a_round_trip():
    negotiate("run", "--pair", "planner,drifter", "--games", 4, "--projects", "rotating", "--out", "ours")

    def as_round(record):
        talk = [{"seat": it.seat, "text": it.text, "locks": it.bid is not None} for it in record.messages]
        bids = {it.seat: it.bid for it in record.transcript if it.bid is not None}
        return {"scenario": record.scenario, "messages": talk, "bids": [bids[0], bids[1]]}

    lines = [
        {"id": it.game_id, "agents": it.agents, "rounds": list(map(as_round, it.rounds))} for it in games_in("ours")
    ]
    same = ["game_id", "scenario", "opener", "projects", "reward_0", "outcome", "agreed", *LABELS, *LEDGER]
    theirs = imported(*lines)
    pd.testing.assert_frame_equal(theirs.rounds[same], load("ours").rounds[same])
    assert theirs.rounds["pair"].nunique() == 1
    assert {spec.kind for spec in theirs.manifest.agents.values()} == {"imported"}


def test_scores_are_recomputed_and_a_difference_is_pointed_out():
    write_games(game(played(*BEST) | {"rewards": [27, 10]}), game(played(*BEST) | {"rewards": [99, 10]}))
    assert "in 1 round, first at games.jsonl, line 2, round 1" in negotiate("import", "games.jsonl", "--out", "run").err
    assert values(load("run").rounds["reward_0"]) == [27, 27]


def test_speakers_may_come_in_any_order_and_at_any_length():
    talk = [{"seat": 1, "text": "Hello."}] * 7 + [
        {"seat": 1, "text": "I take 10 wood."},
        {"seat": 0, "text": "Agreed."},
    ]
    run = imported({"scenario": YARD, "messages": talk, "bids": BEST}, {"scenario": YARD, **played(*BEST, "Hello.")})
    assert run.rounds[["opener", "turns", "repeat", "agreed"]].values.tolist() == [[1, 8, 0, True], [0, 8, 1, False]]
    assert "I take 10 wood." in negotiate("show", "run", 1).out


def test_a_scenario_file_is_found_beside_the_transcripts():
    Path("data").mkdir()
    Path("data/own.yaml").write_text(scenario_text(load_scenario("mc05-012")), encoding="utf-8")
    negotiate("import", write_games(game(played({}, {}), scenario="own.yaml"), path="data/talks.jsonl"))
    assert values(load("runs/talks").rounds["joint"]) == [0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    text = f"\n{json.dumps(GOOD, ensure_ascii=False)}\n\n{json.dumps(GOOD, ensure_ascii=False, indent=2)}"
    Path("saved.jsonl").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    negotiate("import", "saved.jsonl", "--out", "saved")
    pd.testing.assert_frame_equal(load("saved").messages, imported(GOOD, GOOD).messages)


@pytest.mark.parametrize(
    "text", [json.dumps([GOOD, GOOD]), f"```\n# Two games\n{json.dumps(GOOD)},\n{json.dumps(GOOD)}\n```"]
)
def test_a_list_of_games_and_a_pasted_block_read_like_lines(text):
    Path("saved.json").write_text(text, encoding="utf-8")
    negotiate("import", "saved.json", "--out", "saved")
    pd.testing.assert_frame_equal(load("saved").messages, imported(GOOD, GOOD).messages)


def test_half_an_emoji_and_a_line_separator_stay_in_their_message():
    line = json.dumps(game(played(*BEST, "a\u2028b HALF")), ensure_ascii=False).replace("HALF", "\\ud83d")
    Path("games.jsonl").write_text(line, encoding="utf-8")
    negotiate("import", "games.jsonl", "--out", "run")
    assert values(load("run").messages["text"]) == ["a\u2028b \ufffd"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"scenario": "mc05-012", "bids": [', "this is not JSON"),
        ('{"id": "a", "id": "b"}', "the key 'id' is given twice"),
        ("[" * 100_000, "nested too deeply"),
        ([GOOD], "must be one game"),
        (GOOD | {"id": "first"}, "an earlier game is called 'first'"),
        (GOOD | {"agnets": ["a", "b"]}, "agents"),
        (GOOD | {"scenario": "mc05-12"}, "Did you mean mc05-012"),
        (GOOD | {"scenario": None}, "give a bundled scenario's id"),
        (GOOD | {"scenario": YARD | {"max_types": 1}}, "different scenario is called 'yard'"),
        (GOOD | {"conditions": {"talk": False}}, "talk is false, but the game has messages"),
        (GOOD | {"conditions": {"rounds": 4}}, "rounds is 4, but the game has 1"),
        (GOOD | {"bids": BEST}, "either `rounds`"),
        (game(), "either `rounds`"),
        (game({"bids": [{}]}), "bids"),
        (game(played({"iron": 1}, {})), 'round 1, the bid of seat 0: "iron" is not a known resource'),
        (game(played(*BEST), played({}, {"wood": 19})), "round 2, the bid of seat 1: the purchase costs 19"),
        (game(played({"wood": 1.5}, {})), "whole units"),
        (game({"messages": [{"seat": 2, "text": ""}], "bids": BEST}), "messages[0].seat"),
        (game({"messages": [{"seat": 0, "text": "", "locks": True}] * 2, "bids": BEST}), "only the last message"),
        (game({"messages": [{"seat": 0, "text": "", "locks": True}], "bids": [None, {}]}), "its bid is null"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_nothing_is_written(line, cause):
    lines = [
        json.dumps(GOOD | {"id": "first"}),
        "",
        line if isinstance(line, str) else json.dumps(line),
        json.dumps(GOOD),
    ]
    Path("games.jsonl").write_text("\n".join(lines), encoding="utf-8")
    message = negotiate("import", "games.jsonl", "--out", "run", expect=2).err
    assert "games.jsonl, line 3:" in message and cause in message
    assert not Path("run").exists()


def test_an_empty_file_and_an_occupied_folder_are_refused():
    imported(GOOD)
    assert "already holds another run" in negotiate("import", "games.jsonl", "--out", "run", expect=2).err
    assert "holds no games" in negotiate("import", write_games(), "--out", "other", expect=2).err
    assert len(load("run").games) == 1


def test_paired_games_are_seated_alike_in_whatever_order_the_file_has_them(home):
    plain, swapped = ["ann", "bo"], ["bo", "ann"]
    orders = {"stable": [plain, plain, swapped, swapped], "shifting": [swapped, plain, swapped, plain]}
    games = imported(
        *(
            game(played(*BEST), agents=agents, conditions={"partner": kind})
            for kind in orders
            for agents in orders[kind]
        )
    ).games
    assert games.groupby(["repeat", "seed"])["agent_0"].agg(list).tolist() == [["ann"] * 2, ["bo"] * 2] * 2


def test_the_gate_counts_an_invalid_game_that_the_baseline_lacks(home):
    imported(game(played(*BEST)), out="baseline")
    imported(game(played(*BEST)), game(played(None, BEST[1])))
    found = negotiate("check", "run", "--baseline", "baseline", "--json", expect=1).json
    assert (found["efficiency"], found["against"]["invalid"], found["left_out"]) == (0.5, 1, 0)


@pytest.mark.parametrize("messages", [0, 12])
def test_the_gate_matches_imported_games_whatever_became_of_their_talk(messages):
    imported(*(GOOD | {"id": number} for number in range(3)), out="baseline")
    write_games(game(played(*BEST, *["Hello."] * messages), id=0), GOOD | {"id": 1}, GOOD | {"id": 2})
    assert ("no-talk baseline" in negotiate("import", "games.jsonl", "--out", "run").err) == (messages == 0)
    found = negotiate("check", "run", "--baseline", "baseline", "--json", expect=None).json
    assert (found["efficiency"], found["difference"]["n"], found["left_out"]) == (1, 3, 0)


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_a_stream_reads_alike_wherever_its_pieces_end(size):
    def read(text):
        pieces = (text[start : start + size] for start in range(0, len(text), size))
        return list(JsonStream(pieces, "f").games())

    values = [{"a": [True, None, -1.5e-7], "b": "x\n😀\\"}, {"long": "y" * 90}]
    first, second = json.dumps(values[0], indent=1), json.dumps(values[1])
    text = f"```json\n# a {{comment}} that goes on\n{first},\n\n{second}\n```"
    assert read(text) == [("f, line 3", values[0]), ("f, line 12", values[1])]
    assert [value for _, value in read(json.dumps(values))] == values
    with pytest.raises(BadInput, match="f, line 2: this is not JSON: Expecting value at column 12"):
        read(f'{second}\n  {{}} {{"a": oops}}\n{second}')
    with pytest.raises(BadInput, match="never closed"):
        read(f"[{second},")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_accent_far_into_a_large_file(encoding):
    padded = GOOD | {"meta": "x" * 1_100_000}
    late = game(played(*BEST, "Très bien, à €5."))
    Path("late.jsonl").write_bytes(f"{json.dumps(padded)}\n{json.dumps(late, ensure_ascii=False)}".encode(encoding))
    negotiate("import", "late.jsonl", "--out", "late")
    assert values(load("late").messages["text"])[-1] == "Très bien, à €5."
