"""What the sections say of runs of every shape."""

from pathlib import Path

import pytest

from negotiation.agents import AgentSpec
from negotiation.models import Model
from negotiation.talk import measured_accuracy
from negotiation_analysis import load, stats
from negotiation_analysis.report.blocks import Answer as Reply
from negotiation_analysis.report.blocks import Failures, Hint, Prose, Table, Tiles
from negotiation_analysis.report.charts import Bars, Forest
from negotiation_analysis.report.words import amount, effect
from negotiation_analysis.stats import Estimate
from support.command import negotiate, write_yaml
from support.server import Answer, Error, move, steady
from support.transcripts import BEST, YARD, game, imported, played


def blocks(section, kind):
    return [block for part in section.parts for block in part.blocks if isinstance(block, kind)]


def said(section):
    found = blocks(section, Prose | Hint | Reply)
    return " ".join(" ".join(getattr(one, "lines", [one.text + getattr(one, "command", "")])) for one in found)


def table(section, name):
    found = next(block for block in blocks(section, Table) if block.name == name)
    return [dict(zip(found.headers, row, strict=True)) for row in found.rows]


def sound(sections):
    """No plot is empty, and no section is without either data or a way to get some."""
    for section in sections.values():
        assert not section.is_empty or all(hint.command for hint in section.hints), section.id
        assert all(chart.panels and all(panel.marks for panel in chart.panels) for chart in blocks(section, Forest))
        assert all(any(map(any, chart.values)) for chart in blocks(section, Bars))
        assert all(found.rows for found in blocks(section, Table))
    return sections


def play(out, *options, pair="planner,drifter"):
    negotiate("run", "--pair", pair, "--out", out, *options)
    return out


@pytest.mark.slow
def test_the_demo_fills_every_section_but_the_forks(home, sections):
    negotiate("tournament", "demo", "--out", "run")
    makefile = (Path(__file__).parents[3] / "Makefile").read_text(encoding="utf-8")
    game = makefile.partition("DEMO_GAME := ")[2].split()[0]
    assert "The best repair" in negotiate("explain", "run", game, "--top", 1).out
    found = sound(sections("run"))
    assert [name for name, section in found.items() if section.is_empty] == ["forks"]
    assert all(failure.examples for failure in blocks(found["taxonomy"], Failures)[0].failures)


def test_one_game_claims_nothing_and_names_the_flags_that_would_fill_the_rest(home, sections):
    found = sound(sections(play("run", "--scenario", "mc05-012", pair="splitter,splitter")))
    finding = said(found["finding"])
    assert "In 1 game, splitter† + splitter† lost" in finding and "no interval: one game" in finding
    assert "which is more" not in finding and "which is less" not in finding
    assert "--repair share-projects" in finding
    assert "--no-talk" in said(found["ladder"]) and "--partner shifting" in said(found["partners"])
    assert "--repair" in said(found["repairs"]) and "negotiate probe sharded" in said(found["sharded"])
    overdraw = blocks(found["taxonomy"], Failures)[0].failures[3]
    assert not overdraw.value and "No round overdrew" in overdraw.hint.text


def test_a_perfect_pair_has_nothing_to_repair(home, sections):
    found = sound(sections(play("run", "--scenario", "traps", "--games", 10, pair="planner,planner")))
    assert "which is more" in said(found["finding"]) and "nothing to repair" in said(found["finding"])


def test_a_run_without_talk_is_told_to_allow_it(home, sections):
    found = sound(sections(play("run", "--no-talk", "--games", 2, "--scenario", "traps")))
    assert "without talk" in said(found["finding"]) and "could not talk" in said(found["finding"])
    assert "tactics need talk" in said(found["play"])


def test_a_run_in_which_nothing_finished_says_why(server, sections):
    server.respond = lambda request: Error(400, "context length exceeded")
    negotiate("run", "--pair", "local,local", "--games", 2, "--out", "run", expect=None)
    found = sound(sections("run"))
    assert "Nothing in this run has finished" in said(found["finding"]) and "negotiate resume" in said(found["ladder"])
    assert blocks(found["health"], Tiles)[0].tiles[0].value == "0"
    assert "context length exceeded" in table(found["health"], "errors")[0]["Cause"].text


def test_a_run_in_progress_reports_what_has_finished(home, sections):
    games = Path(play("run", "--games", 3), "games.jsonl")
    games.write_bytes(games.read_bytes()[:-50])
    finding = said(sound(sections("run"))["finding"])
    assert "In 2 games" in finding and "Left out of every figure: 1 unfinished game" in finding


def test_examples_are_the_costliest_and_an_imports_cost_is_unknown(home, sections):
    deal = "I take 9 stone and you take 10 wood.", "Agreed."
    imported(
        game(played(*BEST, *deal), played({"stone": 6}, {"wood": 10}, *deal), id="slip"),
        game(played({"stone": 9}, {"stone": 4}, *deal), id="grab", agents=["ann", "cy"]),
    )
    found = sound(sections("run"))
    binding = blocks(found["taxonomy"], Failures)[0].failures[2]
    assert (binding.value, binding.denominator) == ("66.7%", "2 of 3 rounds with a clear verdict")
    assert [(one.link.game, one.link.round, one.text) for one in binding.examples] == [
        ("grab", 1, "cost 37 of 37 in yard"),
        ("slip", 2, "cost 9 of 37 in yard"),
    ]
    accuracy = measured_accuracy()
    assert f"{accuracy['accusations_right']:.0%} of the offline reader’s accusations" in said(found["taxonomy"])
    assert table(found["health"], "reader")[0]["Score"].raw[""] == accuracy["accusations_right"]
    agents = table(found["health"], "agents")
    assert {(row["Cost"].text, row["Calls"].text, row["Invalid replies"].text) for row in agents} == {
        ("unknown", "–", "–")
    }


def test_the_half_split_is_exact_and_the_lead_over_it_agrees_with_the_efficiencys_interval(home, sections):
    poor = [played({"stone": 3}, {}), played({"stone": 3}, {"wood": 5})]
    kinds = "stable", "shifting", "strangers"
    imported(*(game(one, conditions={"partner": kind, "transparent": True}) for one in poor for kind in kinds))
    found = sections("run")
    assert "In 6 games without talk and with full transparency" in said(found["finding"])
    assert "loses 35.1%, which is less" in said(found["finding"])
    assert blocks(found["ladder"], Tiles)[0].tiles[1] == ("Half split", "64.9%", "no interval: no variation")


def test_health_names_a_server_that_stood_in_and_counts_only_what_was_asked(server, sections):
    def respond(request):
        """The first reply cannot be used, and the second has no count of tokens."""
        return "junk" if server.count == 1 else Answer(steady(request), usage=server.count != 2)

    server.respond = respond
    play("run", "--rounds", 1, pair="local,local")
    found = sections("run")
    (agent,) = table(found["health"], "agents")
    assert agent["What it is"].text == f"mock at {server.url}/v1" and server.url in said(found["published"])
    assert agent["Invalid replies"].text == "1" and agent["Tokens in"].detail == "+1 call uncounted"
    negotiate("fork", "run", "--round", 1, "--message", 1, "--games", 2, "--out", "fork")
    found = sound(sections("fork"))
    assert table(found["health"], "agents")[0]["Invalid replies"].text == "0"
    assert "copied from the source" in said(found["play"])


def test_a_redirected_alias_is_not_shown_as_its_providers_model():
    model = Model(model="anthropic/claude", provider="anthropic")
    assert AgentSpec(kind="model", model=model).identity == "anthropic/claude"
    redirected = AgentSpec(kind="model", model=model.model_copy(update={"via": "proxy:4000"}))
    assert redirected.identity == "anthropic/claude at proxy:4000"


def test_invalid_rounds_have_their_own_rate(home, sections):
    imported(game(played(*BEST), played(None, {}), played(*BEST), played(*BEST)))
    assert blocks(sections("run")["ladder"], Tiles)[0].tiles[-1][:2] == ("Invalid rounds", "25.0%")


def test_a_scenario_that_was_edited_between_runs_pairs_with_nothing(home, sections):
    imported(game(played(*BEST)), out="a")
    imported(game(played(*BEST), scenario=YARD | {"max_types": 1}), out="b")
    assert "b shares no game with a" in said(sections("a", "b")["comparison"])


def test_a_fork_of_mixed_games_leaves_out_those_with_the_change_and_has_one_control(home):
    repairs = ["none", "recap", "commit-check"]
    write_yaml("s.yaml", agents=["splitter"], scenarios="mc08-006", games=1, repairs=repairs, conditions={"rounds": 1})
    negotiate("tournament", "s.yaml", "--out", "run")
    done = negotiate("fork", "run", "--label", "suboptimal", "--repair", "commit-check", "--games", 1, "--out", "fork")
    assert "Left out: 1 round of games that already have this change" in done.err
    assert sorted(stats.main_games(load("fork").rounds)["repairs"]) == ["", "recap"]


def test_runs_that_are_parts_of_one_design_fill_the_ladder_the_repairs_and_the_profile(home, sections):
    same = "--scenario", "mc08-006", "--games", 4
    runs = play("a", *same), play("b", *same, "--no-talk"), play("c", *same, "--repair", "commit-check")
    negotiate("probe", "oracle", "--agent", "drifter", "--scenario", "mc08-006", "--out", "d")
    found = sound(sections(*runs, "d"))
    assert [row["Rung"].text for row in table(found["ladder"], "ladder")] == ["No talk", "Talk", "One model alone"]
    results = {row["Run"].text: row["Efficiency"].raw[""] for row in table(found["comparison"], "runs")}
    (repair,) = table(found["repairs"], "repairs")
    assert repair["Efficiency"].raw[""] == pytest.approx(results["c"] - results["a"]) != 0
    assert table(found["comparison"], "runs-paired")[1]["Efficiency"].raw[""] == repair["Efficiency"].raw[""]
    assert "The repair “commit-check”" in said(found["finding"])
    assert not {"--repair commit-check", "--no-talk"} & {hint.command for hint in blocks(found["finding"], Hint)}
    profile = {row["Measure"].text: row["drifter†"].text for row in table(sections("a", "d")["profile"], "profile")}
    assert profile["Efficiency when bidding for both seats"] == "100.0%"
    assert profile["Efficiency of its games"] == amount(results["a"])


def test_runs_without_a_common_game_are_not_tested_against_each_other(home, sections):
    found = sound(sections(play("a", "--scenario", "mc05-012"), play("b", "--scenario", "mc08-006")))
    assert "b shares no game with a" in said(found["comparison"])


def test_a_fork_sets_its_endings_beside_the_original(home, sections):
    play("run", "--scenario", "mc08-006", "--games", 4)
    negotiate("fork", "run", "--label", "binding_failure", "--repair", "commit-check", "--games", 3, "--out", "fork")
    found = sound(sections("fork"))
    rows = table(found["forks"], "fork-endings")
    assert {tuple(len(cell.links) for cell in row.values()) for row in rows} == {(0, 1, 3, 3)}
    assert all(row["The original"].links[0].outcome != "optimal" for row in rows)
    assert "the change, commit-check, " in said(found["finding"]) and "does not measure" not in said(found["finding"])
    assert found["published"].is_empty and "picked" in said(found["published"])


def test_a_fork_that_is_partly_played_names_only_the_rounds_that_it_replayed(home, sections):
    play("run", "--scenario", "traps", "--games", 4, pair="drifter,drifter")
    negotiate("fork", "run", "--label", "binding_failure", "--games", 1, "--out", "fork")
    endings = Path("fork/games.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    Path("fork/games.jsonl").write_text(endings[0], encoding="utf-8")
    run = load("fork")
    (ending,) = run.records.values()
    original = run.manifest.forks.originals[ending.fork.game_id].rounds[ending.fork.round - 1]
    scored = f"1 recorded round, which scored {original.joint:.1f} of {original.optimum:.1f} points."
    assert len(endings) > 1 and scored in said(sections("fork")["finding"])


def test_an_invalid_original_is_no_overdraw_even_if_the_other_seat_asked_for_too_much(server):
    server.respond = lambda request: move(wood=11) if server.count == 1 else "junk"
    play("run", "--scenario", "mc05-012", "--rounds", 1, "--no-talk", pair="local,local")
    assert load("run").rounds["outcome"].tolist() == ["invalid"]
    figures = negotiate("fork", "run", "--round", 1, "--games", 1, "--out", "fork", "--json").json["fork"]
    assert figures["forked_round"]["overdrawn"]["original"]["value"] == 0


def test_many_pairs_are_all_in_the_tables_and_some_in_the_figures(home, sections):
    agents = ["planner", "splitter", "anchorer", "drifter", "greedy", "random"]
    write_yaml("many.yaml", agents=agents, scenarios="mc08-006", games=1, conditions={"rounds": 1})
    negotiate("tournament", "many.yaml", "--out", "run")
    found = sound(sections("run"))
    assert len(table(found["ladder"], "ladder")) == 1 + 21
    assert "first 10 of 21 pairs" in blocks(found["ladder"], Forest)[1].caption


@pytest.mark.parametrize(
    ("change", "corrected_p", "words"),
    [
        (Estimate(0.05, 0.01, 0.09), 0.01, "raised it by 5.0 percentage points (95% interval +1.0 to +9.0"),
        (Estimate(-0.05, -0.09, -0.01), 0.01, "lowered it by 5.0 percentage points"),
        (Estimate(0.05, 0.01, 0.09), 0.2, "had no clear effect on it: +5.0 percentage points"),
        (Estimate(0.05, -0.01, 0.11), 0, "had no clear effect"),
        (Estimate(0.5, games=1), float("nan"), "had no clear effect on it: +50.0 percentage points (no interval"),
    ],
)
def test_a_direction_is_claimed_only_if_the_corrected_interval_carries_it(change, corrected_p, words):
    assert effect("it", change, corrected_p).startswith(words)


def test_an_interval_that_the_correction_overrules_says_so():
    assert effect("it", Estimate(0.05, 0.01, 0.09), 0.2).endswith("within chance among this many comparisons")
    assert effect("it", Estimate(0.05, -0.01, 0.11), 0.2).endswith(")")


def test_the_terminal_shows_a_few_pairs_apart(home, undrawn):
    write_yaml("s.yaml", agents=["planner", "greedy"], pairs="self", scenarios="mc05-012", games=2)
    negotiate("tournament", "s.yaml", "--out", "run")
    rows = [
        line.split()[:6]
        for line in negotiate("report", "run", "--page-only").out.splitlines()
        if line.startswith(("greedy† +", "planner† +"))
    ]
    whole = f"{load('run').rounds['optimum'].sum() / 2:g}"
    assert rows == [["planner†", "+", "planner†", "2", "0", whole], ["greedy†", "+", "greedy†", "2", whole, whole]]


def test_only_a_run_at_the_ceiling_is_sent_to_the_hard_study(home, sections):
    solved = sections(play("solved", "--games", 3, pair="planner,planner"))
    assert "cannot separate" in said(solved["finding"]) and "tournament hard" in said(solved["finding"])
    assert "ceiling" not in said(sections(play("flawed", "--games", 3, pair="splitter,splitter"))["finding"])


def test_the_hard_study_splits_the_whole_loss_by_obstacle(home, sections):
    negotiate("tournament", "hard", "--agents", "planner,drifter", "--games", 3, "--out", "run")
    run, ladder = load("run"), sound(sections("run"))["ladder"]
    costs = stats.obstacles(run.rounds, run.tasks).set_index(["pair", "obstacle"])["value"]
    poorest = run.rounds[run.rounds["words"].notna() & (run.rounds["drop"] > 0)].groupby("pair")["efficiency"].mean()
    assert costs.groupby("pair").sum().to_dict() == pytest.approx((1 - poorest).to_dict())
    assert (costs["planner + planner"] > 0).to_dict() == {
        "arithmetic": False,
        "talk": False,
        "hidden information": False,
        "a poor channel": True,
    }
    assert len(table(ladder, "obstacles")) == 2 and "to hidden information" in said(ladder)
    assert all(0.6 < row["Ultimatum"].raw[""] <= 0.85 for row in table(ladder, "ladder") if row["Rung"].text == "Talk")
    contrasts = {row["Contrast"].text for row in table(ladder, "contrasts")}
    assert {"No word limit − 12 words", "None dropped − 30% dropped"} <= contrasts
