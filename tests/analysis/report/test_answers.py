"""The first screen's four answers, and the options for sharing the page."""

import json
from pathlib import Path

import pytest

from negotiation_analysis import load, stats
from negotiation_analysis.report.sections.answers import answers
from negotiation_analysis.report.subject import Subject
from support.command import negotiate, write_yaml
from support.transcripts import BEST, YARD, game, imported, played

DEAL = "I take 9 stone and you take 10 wood.", "Agreed."


def answered(folder="run"):
    return list(answers(Subject(load(folder))))


def tournament(*agents, games, **more):
    study = {"scenarios": "traps", "games": games, "conditions": {"rounds": 1}} | more
    write_yaml("s.yaml", agents=list(agents), **study)
    negotiate("tournament", "s.yaml", "--out", "run")
    return load("run")


def test_points_lost_are_a_share_of_all_points_and_not_a_mean_of_shares(home):
    players = [
        one | {"projects": {name: it | {"reward": 10 * it["reward"]} for name, it in one["projects"].items()}}
        for one in YARD["players"]
    ]
    large = YARD | {"id": "large", "players": players}
    imported(
        game(played({"stone": 9}, {"stone": 4}, *DEAL), id="a"), game(played(*BEST, *DEAL), id="b", scenario=large)
    )
    assert answered()[0].text == "In 2 games, ann + bo lost 37 of 407 points (9.1%)."
    assert stats.mean(load("run").rounds, "efficiency").value == 0.5
    assert Subject(load("run")).losses["loss_broken_promise"].value == pytest.approx(37 / 407)


def test_the_quoted_exchange_is_the_costliest_for_that_cause_and_shows_the_promise(home):
    wordy = "Let me think about this for a while. " * 10 + DEAL[0]
    poor = played({"stone": 3}, {}, "I take 3 stone and you take nothing.", "Agreed.")
    broken = [played({"stone": 6}, {"wood": 10}, *DEAL), played({"stone": 9}, {"stone": 4}, wordy, DEAL[1])]
    imported(game(poor, *broken, agents=["ann", "ann"]))
    cause = answered()[1]
    assert cause.text.startswith("Broken promises: 46 points.") and cause.link.round == 3
    assert [quote[1:] for quote in cause.quotes] == [("ann in seat 0", f"…{DEAL[0]}"), ("ann in seat 1", "Agreed.")]
    assert cause.after.endswith("ann in seat 1 bought 4 stone, an overdraw that cost 37 of 37 points.")


def test_a_pair_that_lost_nothing_is_told_so_and_sent_to_a_harder_game(home):
    tournament("planner", games=2)
    lost, cause, partner, step = answered()
    assert "lost none of" in lost.text and "nothing to repair" in cause.text and "Only one agent" in partner.text
    assert step.command == "negotiate tournament hard --agents planner"


def test_the_better_partner_is_named_with_half_the_gap_between_the_self_play_games(home):
    run = tournament("greedy", "planner", games=12, pairs="self")
    alone = run.rounds.groupby("agent_0")["efficiency"].mean()
    (row,) = stats.agent_differences(run.rounds, run.games).to_dict("records")
    assert (row["first"], row["second"]) == ("planner", "greedy")
    assert row["value"] == pytest.approx((alone["planner"] - alone["greedy"]) / 2) and row["low"] > 0
    assert answered()[2].text.startswith(f"planner†. With it in place of greedy†, a pair gains {row['value']:.1%}")


def test_a_run_too_small_to_choose_says_how_many_games_would(home):
    tournament("drifter", "planner", games=2)
    text = answered()[2].text
    needed = int(text.split("About ")[1].split()[0].replace(",", ""))
    assert text.startswith("This run cannot tell") and needed > 6
    larger = negotiate("tournament", "s.yaml", "--games", text.split("--games ")[1].rstrip("."), "--dry-run", "--json")
    assert needed <= larger.json["games"] < needed + 3


def test_one_mixed_pair_compares_nobody_and_the_next_command_works(home):
    negotiate("run", "--pair", "drifter,planner", "--scenario", "traps", "--games", 4, "--rounds", 2, "--out", "run")
    *_, partner, step = answered()
    assert "never played the same game with the same partner" in partner.text
    assert step.command == "negotiate explain run"
    negotiate("explain", "run", "--top", 1)
    step = answered()[3]
    assert step.command == "negotiate fork run --label broken_promise --repair commit-check"
    negotiate(*step.command.split()[1:], "--dry-run")


def test_an_unfinished_run_is_resumed_first(home):
    tournament("planner", games=2)
    games = Path("run/games.jsonl")
    games.write_bytes(games.read_bytes()[:-50])
    assert answered()[3].command == "negotiate resume run"


def test_page_only_writes_the_page_alone_and_links_to_no_file(home, undrawn):
    imported(game(played(*BEST, *DEAL)))
    negotiate("report", "run")
    assert "tables/" in Path("run/report.html").read_text("utf-8") and any(Path("run/tables").iterdir())
    printed = negotiate("report", "run", "--page-only", "--json").json
    assert printed["figures"] == printed["tables"] == [*Path("run").glob("*/*.*")] == []
    assert "tables/" not in Path("run/report.html").read_text("utf-8")


def test_a_public_report_holds_no_note_no_id_and_no_completion_code(server, undrawn):
    def respond(request):
        return json.dumps({"note": "SECRET", "speech": "Hello", "bid": {"buy": {"wood": 1}}})

    server.respond = lambda request: "SECRET, but no JSON" if server.count == 1 else respond(request)
    negotiate("run", "--pair", "local,local", "--rounds", 1, "--out", "run")
    record, manifest = (json.loads(Path("run", name).read_text("utf-8")) for name in ("games.jsonl", "run.json"))
    Path("run/games.jsonl").write_text(json.dumps(record | {"participants": ["PERSON7", None]}) + "\n")
    Path("run/run.json").write_text(json.dumps(manifest | {"command": ["negotiate", "--completion-code", "PAID"]}))
    negotiate("fork", "run", "--round", 1, "--games", 1, "--out", "fork")

    def held(*options):
        negotiate("report", "run", "fork", *options)
        written = [Path("run/report.html"), *Path("run/tables").iterdir()]
        text = "".join(path.read_text("utf-8") for path in written)
        return [word for word in ("SECRET", "PERSON7", "PAID", "Hello") if word in text]

    assert held() == ["SECRET", "PERSON7", "Hello"]
    assert held("--public") == ["Hello"]
    assert held("--pseudonyms") == ["SECRET", "Hello"]
    assert load("fork", pseudonyms=True).manifest.forks.originals[record["game_id"]].participants == ("P001", None)


def test_a_public_report_holds_no_message_that_was_dropped(home, undrawn):
    negotiate("run", "--pair", "planner,planner", "--rounds", 1, "--drop", 1, "--out", "run")
    run = load("run")
    (played,) = run.facts.values()
    pages = (run.report(page_only=True, public=public).read_text("utf-8") for public in (False, True))
    assert [played.messages[0].sent in page for page in pages] == [True, False]
