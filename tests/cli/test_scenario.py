import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

from negotiation import BadInput, load_scenario
from negotiation.cli.scenario import app
from negotiation.files import load_scenarios, write_scenarios
from negotiation.game import GeneratorSettings, Theme, generate
from support.large_scenarios import interchangeable

ROOT = Path(__file__).parents[2]


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def run_json(*arguments):
    return json.loads(run(*arguments, "--json"))


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_list_covers_every_bundled_pool_or_the_one_named():
    assert len(run_json("list")) == 290
    assert "mc05-012 paper 0.54 27 and 27 29 75.9% 100.0%" in words(run("list", "paper"))


def test_solve_gives_the_plans_of_each_optimum():
    solved = run_json("solve", "mc05-012")
    assert (solved["solo"], solved["joint"], solved["mc_ratio"]) == ([27, 27], 29, 29 / 54)
    assert solved["optima_complete"] and len(solved["optima"]) == 2
    assert solved["optima"][1] == [
        {"buy": {"stone": 9}, "runs": {"project_a": 3}, "reward": 27},
        {"buy": {"gold": 6}, "runs": {"project_a": 2}, "reward": 2},
    ]
    assert "2 0 9 stone 3 × project_a 27" in words(run("solve", "mc05-012"))


def test_solve_says_when_the_optima_are_too_many(tmp_path):
    write_scenarios([interchangeable(10, 100)], tmp_path)
    assert "too many to list" in run("solve", tmp_path / "same.yaml")


def test_show_explains_the_baselines_and_plots_the_front():
    shown = run_json("show", "mc05-012")
    assert (shown["half_split"], shown["pareto"]) == ([9, 13], [[2, 27], [9, 18], [18, 9], [27, 2]])
    assert shown["greedy"] == {
        "purchases": [{"stone": 9}, {"wood": 3, "stone": 9}],
        "rewards": [0, 0],
        "overdrawn": True,
    }
    text = run("show", "mc05-012", "--theme", "town")
    assert {"0 mill 3 brick 9", "the half split 9 13 75.9%", "27 ┤ *", "│ o", "0 ┤g"} <= set(words(text))
    assert shown["ultimatum"] == [14.5, 14.5]
    assert {"the ultimatum, on average 14.5 14.5 100.0%", "│ h u"} <= set(words(text))


def test_names_are_shown_as_text_and_never_as_markup(tmp_path):
    names = ("[bold]a[/x]", ":smile:", "$^$")
    scenario = Theme(resources=names, projects=(names, names)).apply(load_scenario("mc05-012"))
    write_scenarios([scenario.model_copy(update={"id": "$^$"})], tmp_path)
    assert "0 [bold]a[/x] 3 :smile: 9" in words(run("show", tmp_path / "$^$.yaml", "--plot", tmp_path / "front.png"))
    assert (tmp_path / "front.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_cannot_replace_a_file_of_another_kind(tmp_path):
    with pytest.raises(BadInput, match=r"must end in \.png"):
        run("show", "mc05-012", "--plot", tmp_path / "mine.yaml")


def test_generate_writes_what_a_study_with_the_same_parameters_plays(tmp_path):
    market = {"a": {"supply": 8, "cost": 0.5}, "no": {"supply": 9, "cost": 2}}
    wanted = GeneratorSettings(mc=0.8, count=4, seed=7, trap=True, resources=market, budgets=(12, 14), projects=2)
    options = "--mc 0.8 --count 4 --seed 7 --trap --resource a:8:0.5 --resource no:9:2 --budget 12 --budget 14"
    written = run_json("generate", *options.split(), "--projects", 2, "--out", tmp_path)
    assert load_scenarios(tmp_path) == generate(wanted)
    assert written["ids"] == sorted(path.stem for path in tmp_path.iterdir())


def test_generate_adds_to_its_own_files_and_never_overwrites_others(tmp_path):
    command = "generate", "--mc", 1, "--prefix", "mine", "--out", tmp_path, "--count"
    run(*command, 1)
    assert run(*command, 2) == f"Wrote 2 scenarios to {tmp_path}: mine-001 to mine-002.\n"
    (tmp_path / "mine-002.yaml").write_text("edited", encoding="utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BadInput, match=r"mine-002\.yaml already exists and is different"):
        run(*command, 3)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--mc 0,5", "decimal comma"),
        ("--mc 0.2", "impossible"),
        ("--mc 1 --resource wood", "NAME:SUPPLY:COST"),
        ("--mc 1 --resource a:1:1 --resource a:2:2", "twice"),
        ("--mc 1 --budget 1", "over the budget"),
        ("--mc 1 --prefix ../up", "--prefix"),
    ],
)
def test_a_refused_request_touches_nothing(tmp_path, options, message):
    with pytest.raises(BadInput, match=message):
        run("generate", *options.split(), "--out", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def checked_in(kind):
    return json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", ["scenario", "study", "agents"])
def test_the_checked_in_schemas_are_current(kind):
    advice = f"Run: negotiate scenario schema {kind} > schemas/{kind}.schema.json"
    assert checked_in(kind) == json.loads(run("schema", kind)), advice
    jsonschema.Draft202012Validator.check_schema(checked_in(kind))


@pytest.mark.parametrize(("kind", "folder"), [("scenario", "pools/paper"), ("study", "studies")])
def test_a_schema_accepts_the_bundled_files_and_flags_a_misspelt_key(kind, folder):
    validator = jsonschema.Draft202012Validator(checked_in(kind))
    documents = [yaml.safe_load(path.read_bytes()) for path in (ROOT / "scenarios" / folder).glob("*.yaml")]
    assert documents
    for document in documents:
        document.pop("id", None)
        validator.validate(document)
        assert not validator.is_valid({**document, "sede": 1})
