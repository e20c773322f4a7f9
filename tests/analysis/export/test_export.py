import csv
import io
import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from negotiation.cli.export import export
from negotiation.errors import BadInput
from negotiation_analysis import COLUMNS
from support.command import negotiate, start
from support.transcripts import BEST, game, imported, played

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "\t=1", "  =1", "\n=1", "＝1"]
OTHERS = ["-5", "a = b", 'two\nlines, "quoted"', "石 👍", "\x1b[2J\x9b\r\x00\u202e"]


@pytest.fixture
def run(home):
    better = played(*BEST, "I take 6 stone and you take 4 stone.", "Agreed.")
    return imported(game(better, played(*BEST, *FORMULAS, *OTHERS), agents=["=ann", "bo"]))


def cells(table, column):
    return [row[column] for row in csv.DictReader(io.StringIO(negotiate("export", "run", "--table", table).out))]


@pytest.mark.parametrize("table", COLUMNS)
def test_every_table_comes_out_whole_in_every_format(run, table):
    expected = getattr(run, table)
    for suffix in ("csv", "jsonl", "parquet"):
        negotiate("export", "run", "--table", table, "--out", f"out/table.{suffix}")
    pd.testing.assert_frame_equal(pd.read_parquet("out/table.parquet"), expected)
    written = pd.read_csv("out/table.csv")
    assert (list(written), len(written)) == (list(expected), len(expected))
    rows = [json.loads(line) for line in Path("out/table.jsonl").read_bytes().splitlines()]
    pd.testing.assert_frame_equal(pd.DataFrame(rows, columns=expected.columns).astype(expected.dtypes), expected)


def test_no_cell_opens_as_a_formula_and_numbers_stay_numbers(run):
    assert cells("messages", "text")[2:-1] == [f"'{text}" for text in FORMULAS] + OTHERS[:-1]
    assert cells("rounds", "agent_0") == ["'=ann"] * 2
    assert cells("rounds", "loss_recovered") == ["-1.0", "0.0"]
    assert cells("rounds", "binding_failure") == ["True", ""]


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_control_characters_never_come_out_raw(run, form):
    assert not set(negotiate("export", "run", "--table", "messages", "--format", form).out) & set(
        "\x1b\x9b\r\x00\u202e"
    )


def test_parquet_is_not_written_to_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(BadInput, match="Give --out FILE"):
        export(Path("run"), form="parquet")


@pytest.mark.parametrize("out", ["run/games.jsonl", "run/../run/run.json", "run/CALLS.jsonl", "link", "run"])
def test_a_runs_own_files_are_never_overwritten(run, out):
    Path("link").symlink_to("run/games.jsonl")
    before = {path: path.read_bytes() for path in Path("run").iterdir()}
    negotiate("export", "run", "--table", "games", "--out", out, expect=2)
    assert {path: path.read_bytes() for path in Path("run").iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "not a run folder"),
        (["run", "--outcome", "optimal"], "Add --format chat"),
        (["run", "--format", "chat", "--table", "games"], "Leave out --table"),
        (["run", "--format", "chat"], "holds imported games"),
        (["run", "--judge", "sonnet"], "negotiate judge run --agent sonnet"),
    ],
)
def test_a_refusal_leaves_an_earlier_export_as_it_was(run, arguments, cause):
    Path("old.csv").write_text("kept", encoding="utf-8")
    assert cause in negotiate("export", *arguments, "--out", "old.csv", expect=2).err
    assert Path("old.csv").read_text(encoding="utf-8") == "kept"


def test_a_closed_pipe_ends_the_export_quietly(home):
    imported(game(played(*BEST, *["." * 20_000] * 10)))
    with start("export", "run", "--table", "messages") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_name_that_promises_another_format_is_refused(home):
    negotiate("run", "--out", "run")
    assert "--format" in negotiate("export", "run", "--out", "rounds.xlsx", expect=2).err
    assert not (home / "rounds.xlsx").exists()
