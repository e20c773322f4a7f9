"""The watch page's data, against the tables of the same run."""

import json
import shutil
from pathlib import Path

import pytest

from negotiation.web.server import Address
from negotiation.web.watch.watching import watching
from negotiation_analysis import load
from support.command import negotiate
from support.people import eventually, fetch
from support.server import Error, steady

HERE = Address("127.0.0.1", 0, None)


def overview(site, query=""):
    response = fetch(f"{site.url}overview?{query}")
    return response.json if response.status == 200 and response.json["caught_up"] else None


def files(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in Path(folder).iterdir()}


def test_it_shows_the_runs_own_figures_and_changes_nothing(server):
    server.respond = lambda request: Error(400, "too <odd>") if server.count == 9 else steady(request)
    flags = "--pair local,planner --games 5 --rounds 2 --max-cost 9 --concurrency 1 --out run"
    summary, before = negotiate("run", *flags.split(), "--json").json, files("run")
    with watching(Path("run"), HERE) as site:
        shown = eventually(lambda: overview(site))
        assert [shown["cost"], shown["cap"], shown["calls"]] == [summary["cost"], 9, summary["calls"]]
        for name in ("efficiency", "half_split_efficiency", "outcomes"):
            assert shown["figures"][name] == summary[name]
        assert [shown["counts"][name] for name in ("finished", "failed", "playing")] == [4, 1, 0]
        assert [(what, count) for what, cause, count in shown["failures"] if "too <odd>" in cause] == [
            ("game", 1),
            ("request", 1),
        ]
        games = load("run").games.set_index("game_id")
        for listed in shown["games"]:
            assert (listed["efficiency"] or 0) == pytest.approx(games["efficiency"].fillna(0)[listed["game_id"]])
            assert fetch(f"{site.url}game?id={listed['game_id']}").json["game"]["id"] == listed["game_id"]
        assert [game["status"] for game in overview(site, "show=failed")["games"]] == ["failed"]
        assert (len(overview(site, "limit=2")["games"]), overview(site, "limit=2")["more"]) == (2, True)
        assert fetch(f"{site.url}game?id=../run.json").status == 404
        assert fetch(f"{site.url}overview", {}).status == 404
        assert fetch(f"{site.url}overview", Host="other.test").status == 403
        assert files("run") == before

        negotiate("resume", "run", "--retry-failed")
        eventually(
            lambda: (now := overview(site)) and now["counts"].get("finished") == 5 and not now["counts"].get("failed")
        )
        with Path("run/games.jsonl").open("a") as file:
            file.write("{}\n")
        eventually(lambda: "games.jsonl, line 6, is damaged" in fetch(f"{site.url}overview").text)


def test_a_game_in_progress_follows_its_journal_and_runs_none_of_the_users_code(server):
    Path("mine.py").write_text(
        "from negotiation.repairs import Repair\n"
        "class Nudge(Repair):\n"
        "    async def before_move(self, desk): desk.tell('Be brief.')\n"
        'def reply(messages): return \'{"speech": "I take 1 gold.", "bid": {"buy": {"gold": 1}}}\'\n'
    )
    negotiate("run", "--pair", "local,mine:reply", "--rounds", 2, "--repair", "mine:Nudge@0", "--out", "whole")
    Path("mine.py").write_text("raise SystemExit")
    (record,), lines = load("whole").records.values(), Path("whole/calls.jsonl").read_text().splitlines(keepends=True)
    said = [entry.text for played in record.rounds for entry in played.messages]
    Path("run").mkdir()
    shutil.copy("whole/run.json", "run")
    counts, calls = [], server.count
    with watching(Path("run"), HERE) as site, Path("run/calls.jsonl").open("a", buffering=1) as journal:
        answered = 0
        for line in lines:
            journal.write(line)
            if json.loads(line)["event"] == "sent" or not json.loads(line)["agent"]:
                answered += json.loads(line)["event"] != "sent"
                continue
            answered += 1

            def caught_up(version=str(answered)):
                response = fetch(f"{site.url}game?id={record.game_id}")
                return response.status == 200 and response.json["version"] == version and response.json

            shown = eventually(caught_up)
            entries = [entry for played in shown["game"]["rounds"] for entry in played["entries"]] + (
                shown["talk"] or []
            )
            texts = [entry.get("text", []) for entry in entries if entry["kind"] == "message"]
            texts = ["".join(piece if isinstance(piece, str) else piece["text"] for piece in text) for text in texts]
            assert texts == said[: len(texts)]
            counts.append(len(texts))
        assert overview(site)["counts"]["playing"] == 1 and overview(site)["figures"]["efficiency"] is None
    assert (counts[0], counts[-1], server.count) == (1, len(said), calls)
    assert ["Be brief."] in [entry.get("text") for entry in entries]


def test_serve_refuses_what_is_no_run(home):
    assert "not a run folder" in negotiate("serve", "nowhere", expect=2).err
