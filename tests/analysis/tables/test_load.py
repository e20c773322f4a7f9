import json
from pathlib import Path

import pandas as pd
import pytest

from negotiation.errors import BadInput
from negotiation_analysis import COLUMNS, LEDGER, load
from support.command import negotiate, write_yaml
from support.server import Answer, move
from support.transcripts import BEST, game, imported, played, values

pytestmark = pytest.mark.usefixtures("home")

FIXED = [name for name in COLUMNS if name != "tasks"]
CRASHER = """
from negotiation import Agent

class Crasher(Agent):
    def act(self, observation):
        if observation["round"] == 2:
            raise RuntimeError("out of ideas")
        return {"speech": "Hello.", "bid": {"buy": {"wood": 1}}}
"""


def lines(path):
    return Path(path).read_text(encoding="utf-8").splitlines(keepends=True)


def test_the_tables_agree_with_the_runs_own_summary():
    summary = negotiate("run", "--pair", "planner,drifter", "--games", 6, "--out", "run", "--json").json
    run = load("run")
    for name in ("efficiency", "half_split_efficiency"):
        assert run.rounds[name].mean() == pytest.approx(summary[name]) == run.games[name].mean()
    assert run.games["worse_share"].mean() == pytest.approx(summary["worse_share"])
    assert (run.rounds[list(LEDGER)].sum(axis=1) == run.rounds["optimum"] - run.rounds["joint"]).all()
    assert set(run.rounds["pair"]) == {"planner + drifter"}
    assert len(run.messages) == run.rounds["turns_used"].sum() == run.seats["turns_used"].sum()
    assert values(run.games["cost"]) == values(run.games["tokens"]) == [0] * 6


def test_tables_do_not_depend_on_the_order_in_which_games_finished(server):
    negotiate("run", "--pair", "local,drifter", "--games", 4, "--out", "run")
    before = {name: getattr(load("run"), name) for name in COLUMNS}
    Path("run/games.jsonl").write_text("".join(reversed(lines("run/games.jsonl"))), encoding="utf-8")
    by_job = sorted(lines("run/calls.jsonl"), key=lambda line: json.loads(line)["job"], reverse=True)
    Path("run/calls.jsonl").write_text("".join(by_job), encoding="utf-8")
    for name, table in before.items():
        pd.testing.assert_frame_equal(getattr(load("run"), name), table)


def test_a_run_with_no_finished_game_has_every_column_with_its_type():
    negotiate("run", "--pair", "drifter,drifter", "--games", 2, "--out", "run")
    full = load("run")
    Path("run/games.jsonl").write_bytes(b"")
    empty = load("run")
    assert (empty.unfinished, len(empty.rounds), list(empty.tasks)) == (2, 0, list(COLUMNS["tasks"]))
    for name in FIXED:
        expected = {column: described.dtype for column, described in COLUMNS[name].items()}
        assert getattr(empty, name).dtypes.astype(str).to_dict() == expected
        assert getattr(full, name).dtypes.astype(str).to_dict() == expected


def test_a_failed_game_is_shown_but_gives_no_rounds_and_its_code_is_never_imported():
    Path("crasher.py").write_text(CRASHER, encoding="utf-8")
    negotiate("run", "--pair", "crasher:Crasher,planner", "--out", "run", expect=None)
    Path("crasher.py").unlink()
    run = load("run")
    (row,) = run.games.to_dict("records")
    assert (run.failed, row["status"], row["rounds_played"]) == (1, "failed", 0)
    assert "out of ideas" in row["cause"]
    assert run.games[["efficiency", "cost", "tokens"]].isna().all(axis=None)
    assert run.rounds.empty and run.messages.empty


def test_tokens_and_cost_add_up_by_game(server):
    summary = negotiate("run", "--pair", "local,local", "--games", 2, "--out", "run", "--json").json
    run = load("run")
    assert run.games["cost"].sum() == pytest.approx(summary["cost"]) == run.calls["cost"].sum()
    assert run.games["tokens"].sum() == 1100 * server.count == 1100 * len(run.calls)
    assert run.games["calls"].tolist() == run.calls.groupby("game_id").size().tolist()


def test_an_unknown_cost_is_missing_and_not_zero(server):
    server.respond = lambda request: Answer(move(wood=1), usage=False)
    negotiate("run", "--pair", "local,planner", "--out", "run")
    for run in load("run"), imported(game(played(*BEST)), out="other"):
        assert run.games[["cost", "tokens", "input_tokens"]].isna().all(axis=None)


def test_speech_sent_with_a_late_bid_is_no_part_of_the_talk(server):
    server.respond = lambda request: move("Agreed, I take 1 wood.", wood=1)
    negotiate("run", "--pair", "local,local", "--rounds", 1, "--out", "run")
    run = load("run")
    assert (values(run.messages["seat"]), values(run.rounds["agreed"])) == ([0], [False])
    assert run.facts[run.rounds.loc[0, "game_id"], 1].heard.locked


@pytest.mark.parametrize(
    ("flags", "remembered"),
    [
        ([], True),
        (["--partner", "shifting"], False),
        (["--partner", "strangers"], False),
        (["--repair", "summary=1@0"], False),
    ],
)
def test_the_reader_gets_the_last_purchases_only_if_both_seats_remember_them(flags, remembered):
    negotiate("run", "--rounds", 2, *flags, "--out", "run")
    first, second = load("run").facts.values()
    assert (first.heard.previous, second.heard.previous) == (None, first.record.purchases if remembered else None)


def test_a_forks_copied_rounds_are_marked_and_in_no_figure_of_the_game():
    negotiate("run", "--pair", "drifter,drifter", "--out", "run")
    negotiate("fork", "run", 1, "--round", 3, "--games", 1, "--out", "fork")
    run = load("fork")
    assert values(run.rounds["replayed"]) == [True, True, False, False]
    assert run.games.loc[0, ["rounds_played", "fork_round", "fork_arm"]].tolist() == [2, 3, "control"]
    assert run.games.loc[0, "joint"] == run.rounds["joint"][2:].sum()


def test_a_probes_results_are_columns_of_tasks():
    write_yaml("study.yaml", agents=["planner"], scenarios="mc05-012", games=2, baselines=["oracle"])
    negotiate("tournament", "study.yaml", "--out", "run")
    assert load("run").tasks[["probe", "agent", "outcome"]].values.tolist() == [["oracle", "planner", "optimal"]] * 2
    assert "[" in negotiate("export", "run", "--table", "tasks").out


def test_talk_in_another_language_is_unread_and_the_user_is_told():
    foreign = played(
        *BEST, "Ich nehme neun Steine und du bekommst das ganze Holz.", "Das ist mir recht, einverstanden."
    )
    run = imported(game(foreign, played(*BEST, "I take 9 stone.", "Agreed.")))
    assert values(run.rounds["agreed"]) == [None, True]
    assert values(run.messages["threat"]) == [None, None, False, False]
    assert "1 of 2 rounds with talk do not look like English" in negotiate("export", "run").err


def test_a_damaged_folder_is_refused_at_once():
    imported(game(played(*BEST)))
    Path("run/games.jsonl").write_text("{}\n", encoding="utf-8")
    with pytest.raises(BadInput, match="line 1, is damaged"):
        load("run")
