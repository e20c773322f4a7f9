"""What `negotiate report` prints and writes."""

import csv
import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest

from negotiation_analysis import load
from negotiation_analysis.report.blocks import Cell, Table
from negotiation_analysis.report.tables import as_latex, as_markdown
from support.command import negotiate
from support.transcripts import BEST, game, imported, played


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += f" {data}" * (self.tags[-1:] not in (["script"], ["style"]))


def rows(folder, name):
    with (folder / "tables" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_summary_gives_the_finding_and_ends_by_naming_the_report(study):
    rounds = study.run.rounds
    main = rounds[rounds["talk"] & ~rounds["transparent"] & (rounds["repairs"] == "")]
    lines = study.done.out.splitlines()
    lost, whole = (main["optimum"] - main["joint"]).sum(), main["optimum"].sum()
    assert lines[0] == "How many points were lost?"
    assert (
        lines[1].startswith("  In 36 games") and f"lost {lost:,g} of {whole:,g} points ({lost / whole:.1%})" in lines[1]
    )
    assert lines[4].startswith("  Broken promises: ")
    assert "“commit-check”, aimed at broken promises, raised efficiency" in study.done.out
    assert "Scripted, not models: planner and drifter" in study.done.out
    assert lines[-1] == f"Report: {study.page}" and not study.done.err


def test_every_figure_and_table_on_the_page_has_its_files(study):
    ids = [value for name, value in Page(study.page).attributes if name == "id"]
    assert len(ids) == len(set(ids))
    for kind, suffixes in (("figure", ("png", "pdf")), ("table", ("csv", "md", "tex"))):
        names = [name.removeprefix(f"{kind}-") for name in ids if name.startswith(f"{kind}-")]
        files = {path.name for path in (study.folder / f"{kind}s").iterdir()}
        assert len(names) > 15 and files == {f"{name}.{suffix}" for name in names for suffix in suffixes}
    assert (study.folder / "figures/ladder.png").read_bytes().startswith(b"\x89PNG")
    pdf = (study.folder / "figures/ladder.pdf").read_bytes()
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf


def test_the_ladder_holds_the_games_that_all_its_rungs_share(study):
    rounds, tasks = study.run.rounds, study.run.tasks
    shared = rounds[(rounds["repeat"] < 3) & (rounds["partner"] == "stable") & (rounds["repairs"] == "")]
    shared = shared[shared["pair"] == "planner + drifter"]
    found = {row["rung"]: row for row in rows(study.folder, "ladder") if row["pair"] == "planner + drifter"}
    for rung, chosen in {
        "No talk": ~shared["talk"],
        "Talk": shared["talk"] & ~shared["transparent"],
        "Full transparency": shared["transparent"] & (shared["goal"] == "own"),
        "Transparency, joint goal": shared["goal"] == "joint",
    }.items():
        games = study.run.games[study.run.games["game_id"].isin(shared[chosen]["game_id"])]
        assert found[rung]["games"] == "3" and found[rung]["pair_scripted"] == "True"
        for column, name in (("efficiency",) * 2, ("half_split", "half_split_efficiency"), ("worse_share",) * 2):
            assert float(found[rung][column]) == pytest.approx(games[name].mean())
    alone = tasks[tasks["probe"] == "oracle"]
    assert float(found["One model alone"]["efficiency"]) == pytest.approx((alone["joint"] / alone["optimum"]).mean())


def test_the_ledger_adds_up_to_what_each_pair_lost(study):
    shares = {row["pair"]: float(row["lost"]) / float(row["out_of"]) for row in rows(study.folder, "points")}
    for row in rows(study.folder, "ledger-pairs"):
        lost = sum(float(row[name.removesuffix("_low")]) for name in row if name.endswith("_low"))
        assert lost == pytest.approx(shares[row["pair"]])


def test_files_that_travel_alone_say_what_is_scripted_and_what_is_published(study):
    for path in [*study.folder.glob("tables/*.md"), *study.folder.glob("tables/*.tex")]:
        assert "Scripted, not models" in path.read_text(encoding="utf-8"), path
    text = (study.folder / "tables/published.md").read_text(encoding="utf-8")
    assert "were not measured here" in text and "| Equal splits (The study’s script" in text and "| 12.5% |" in text


def test_nothing_shows_a_missing_value_as_such(study, hostile):
    for report in (study, hostile):
        tables = " ".join(path.read_text(encoding="utf-8") for path in (report.folder / "tables").iterdir())
        assert not re.search(r"\b(nan|NaN|None|inf|NaT)\b|<NA>", Page(report.page).text + tables)


def test_hostile_names_and_words_stay_text(hostile):
    page = Page(hostile.page)
    assert page.tags.count("script") == 2 and not {"img", "i", "u"} & set(page.tags)
    assert not [name for name, _ in page.attributes if name.startswith("on") or name == "src"]
    assert all(name in page.text for name in hostile.agents)
    assert "\x1b" not in hostile.page.read_text(encoding="utf-8") + hostile.done.out and not hostile.done.err
    assert rows(hostile.folder, "agents")[0]["agent"] == f"'{hostile.agents[0]}"
    for path in hostile.folder.glob("tables/*.csv"):
        cells = [cell for row in rows(hostile.folder, path.stem) for cell in row.values()]
        assert not [cell for cell in cells if re.match(r"[=@]|[+-](?![\d.e-]+$)|.*\x1b", cell)], path


def test_health_counts_what_the_journal_holds(hostile):
    calls = load(hostile.folder).calls
    agents = rows(hostile.folder, "agents")
    assert sum(int(row["calls"]) for row in agents) == len(calls)
    assert sum(float(row["cost"]) for row in agents) == pytest.approx(0.002 * len(calls))
    assert sum(int(row["invalid_replies"]) for row in agents) == 1
    assert {(row["cached"], row["what_it_is"][:13]) for row in agents} == {("0.4", "mock at http:")}
    assert "negotiate tournament study.yaml --out run --concurrency 1" in Page(hostile.page).text


@pytest.mark.parametrize(
    ("text", "markdown", "latex"),
    [
        ("a|b\nc", r"a\|b c", r"a\textbar{}b c"),
        ("<img src=x>&", "&lt;img src=x&gt;&amp;", r"\textless{}img src=x\textgreater{}\&"),
        ("![a](http://b)", r"\!\[a\](http\://b)", "!{[}a{]}(http://b)"),
        (r"\input{x}%$#_", r"\\input\{x\}%\$\#\_", r"\textbackslash{}input\{x\}\%\$\#\_"),
        ("--no-talk", "--no-talk", "-{}-no-talk"),
        ("^^5c~*", r"\^\^5c\~\*", r"\textasciicircum{}\textasciicircum{}5c\textasciitilde{}{*}"),
        ("\x1b", r"\\x1b", r"\textbackslash{}x1b"),
    ],
)
def test_markdown_and_latex_keep_text_as_text(text, markdown, latex):
    table = Table(name="t", title="T", headers=["H"], rows=[[Cell(text)]])
    assert f"| {markdown} |" in as_markdown(table, "").splitlines()
    assert rf"{latex} \\" in as_latex(table, "").splitlines()


def test_a_new_report_removes_the_last_ones_files_and_no_others(study, home):
    shutil.copytree(study.folder, "out")
    Path("out/figures/mine.png").write_bytes(b"mine")
    negotiate("probe", "oracle", "--agent", "planner", "--scenario", "mc05-012", "--out", "run")
    before = {path: path.read_bytes() for path in Path("run").iterdir()}
    result = negotiate("report", "run", "--out", "out", "--json").json
    assert {str(path) for path in Path("out/figures").iterdir()} == {
        *result["figures"],
        str(Path("out/figures/mine.png")),
    }
    assert "100.0%" in result["runs"][0]["finding"][0] and result["runs"][0]["efficiency"]["value"] is None
    assert before == {path: path.read_bytes() for path in Path("run").iterdir()}
    assert "No game is on record" in Page(Path(result["report"])).text


def test_bad_folders_get_one_clear_error(home):
    Path("empty").mkdir()
    assert "empty is not a run folder: it has no run.json" in negotiate("report", "empty", expect=2).err
    negotiate("run", "--pair", "planner,planner", "--out", "run")
    assert "no such folder" in negotiate("report", "run", "missing", expect=2).err
    assert "without --judge" in negotiate("report", "run", "--max-cost", 1, expect=2).err
    assert "it is not a folder" in negotiate("report", "run", "--out", "run/run.json", expect=2).err
    Path("run/games.jsonl").write_text("{oops\n", encoding="utf-8")
    assert "games.jsonl, line 1, is damaged" in negotiate("report", "run", expect=2).err
    assert not Path("run/report.html").exists()


def test_a_judge_reads_the_talk_and_no_class_named_in_the_run_is_loaded(server, undrawn):
    claim = {"seat": 0, "resource": "stone", "units": 6, "message": 1, "quote": "sechs Steine"}
    agreement = {"status": "agreed", "message": 2, "quote": "Einverstanden"}
    server.respond = lambda request: json.dumps({"claims": [claim], "agreement": agreement, "tactics": [], "marks": []})
    imported(game(played(*BEST, "Ich nehme sechs Steine und du nicht.", "Einverstanden.")))
    Path("planted.py").write_text("open('ran', 'w').close()\nclass Agent: ...", encoding="utf-8")
    manifest = json.loads(Path("run/run.json").read_text(encoding="utf-8"))
    manifest["agents"]["ann"] = {"kind": "class", "python_class": "planted:Agent"}
    Path("run/run.json").write_text(json.dumps(manifest), encoding="utf-8")
    negotiate("report", "run", "--judge", "local", "--max-cost", 0, expect=3)
    assert server.count == 0
    negotiate("report", "run", "--judge", "local", "--max-cost", 5)
    text = Page(Path("run/report.html")).text
    assert server.count == 1 and not Path("ran").exists()
    assert f"read by local (mock at {server.url}/v1) in 1 call" in text and "1 of 1 rounds with a clear verdict" in text
