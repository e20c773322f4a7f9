"""The page in headless Chromium. `visit` fails any test whose page logs an error or makes a request."""

from contextlib import chdir
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import negotiation
from negotiation_analysis import load
from negotiation_analysis.report.drawing import Pictures
from negotiation_analysis.report.glossary import GLOSSARY
from support.browser import count, listed, small_text
from support.command import negotiate, write_yaml
from support.planted import CUE, SCENARIO, Provoked

MEANINGS = {term.name: term.meaning for term in GLOSSARY}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A study's `run` and `page`, and the pages of a `fork` of it and of an `explained` run."""
    home = tmp_path_factory.mktemp("small")
    with chdir(home):
        pairs = [["planner", "drifter"], ["planner", "planner"]]
        conditions = {"partner": ["stable", "shifting"]}
        scenarios = {"pool": "paper", "mc": [0.8]}
        write_yaml("study.yaml", pairs=pairs, scenarios=scenarios, conditions=conditions, games=13)
        negotiate("tournament", "study.yaml", "--out", "run")
        run = load("run")
        broken = run.rounds.query("binding_failure == True").iloc[0]
        negotiate("fork", "run", broken["game_id"], "--round", broken["round"], "--games", 1, "--out", "fork")
        with patch.object(Provoked, "cue_at", 2):
            negotiation.run(["support.planted:Literal"] * 2, SCENARIO, games=4, rounds=1, turns=2, out="cued")
        (found,) = negotiation.explain("cued", top=1, repair="none").explanations
        with patch("negotiation_analysis.report.drawing.draw", lambda *_: Pictures("", "", b"", b"")):
            page, fork, explained = (home / one.report(page_only=True) for one in (run, load("fork"), load("cued")))
    return SimpleNamespace(run=run, page=page, fork=fork, original=broken["game_id"], explained=explained, found=found)


@pytest.fixture
def chromium(shared_chromium):
    return shared_chromium


def fields(tab):
    filled = tab.evaluate("[...document.forms.filters.elements].map(field => [field.name, field.value])")
    return {name: value for name, value in filled if value}


def address(tab):
    return dict(parse_qsl(urlsplit(tab.evaluate("location.href")).fragment))


def rounds_shown(tab, selector):
    return tab.eval_on_selector_all(selector, "rounds => rounds.map(round => Number(round.dataset.round))")


def test_filters_find_the_games_that_the_tables_hold(small, visit):
    tab, rounds, messages = visit(small.page), small.run.rounds, small.run.messages
    assert count(tab) == len(small.run.games) and len(listed(tab)) == 50
    tab.click("#more")
    assert set(listed(tab)) == set(rounds["game_id"])
    for name, value, holds in [
        ("pair", "planner† + drifter†", rounds["pair"] == "planner + drifter"),
        ("condition", "partner: stable", rounds["partner"] == "stable"),
        ("label", "binding_failure", rounds["binding_failure"].fillna(False)),
        ("outcome", "overdrawn", rounds["overdrawn"]),
    ]:
        tab.select_option(f"[name={name}]", value)
        rounds = rounds[holds[rounds.index]]
        assert set(listed(tab)) == set(rounds["game_id"]) != set()
    tab.click("#clear")
    tab.fill("[name=search]", "3 GOLD")
    assert count(tab) == messages[messages["text"].str.contains("3 gold")]["game_id"].nunique() > 0
    assert tab.evaluate("[...CSS.highlights.get('found')].map(String)")[0] == "3 gold"
    tab.fill("[name=search]", ".*(")
    assert count(tab) == 0 and "No game matches" in tab.inner_text("#game")


def test_an_example_links_to_its_round_whatever_the_filters(small, visit):
    tab = visit(small.page)
    tab.select_option("[name=pair]", "planner† + planner†")
    card = tab.locator(".failures article", has=tab.get_by_role("heading", name="Broken promise"))
    link = card.locator("li a").first
    place = parse_qs(link.get_attribute("href")[1:])
    game_id, number = place["game"][0], int(place["round"][0])
    link.click()
    for page in (tab, visit(small.page, link.get_attribute("href"))):
        expect(page.locator(".round.linked h4")).to_be_in_viewport()
        assert page.inner_text("#game h3") == game_id
        assert page.inner_text(".round.linked h4 a") == f"Round {number}"
    facts = small.run.facts[game_id, number]
    cells = tab.locator(".round.linked tbody tr").evaluate_all("rows => rows.map(row => row.innerText.split('\\t'))")
    for breach in facts.breaches:
        row = next(row for row in cells if row[0] == breach.resource)
        assert row[1 + 2 * breach.seat : 3 + 2 * breach.seat] == [str(breach.promised), f"{breach.bought} !"]
    assert facts.breaches and sum(map(int, cells[-1][-1].split(" + "))) == facts.record.optimum
    shown = tab.locator(".round.linked .word").all_inner_texts()
    assert [text.split()[0] for text in shown] == list(facts.words)
    assert all(f"“{quote}”" in shown[seat] for seat in (0, 1) for quote in facts.quotes(seat))
    card.locator(".more").click()
    expect(tab.locator("[name=label]")).to_have_value("binding_failure")
    assert count(tab) == small.run.rounds.query("binding_failure == True")["game_id"].nunique()


def test_the_keyboard_reaches_every_game(small, visit):
    tab = visit(small.page)
    for key in ("/", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        tab.keyboard.press(key)
    assert tab.inner_text("#game h3") == listed(tab)[1]
    tab.keyboard.press("Enter")
    expect(tab.locator("#game")).to_be_focused()
    for stop in ("efficiency", "worse share", "Round 1"):
        tab.keyboard.press("Tab")
        assert tab.evaluate("document.activeElement.textContent") == stop
    tab.keyboard.press("Escape")
    expect(tab.locator("#list a").nth(1)).to_be_focused()


@pytest.mark.parametrize("width", [360, pytest.param(1280, marks=pytest.mark.slow)])
def test_every_way_back_from_an_example_ends_on_its_link(small, visit, width):
    tab = visit(small.page, width=width)
    link, back = tab.locator(".failures li a").first, tab.locator("#back")

    def after_browsing():
        tab.reload()
        tab.select_option("[name=outcome]", "optimal")
        tab.locator("#list a").nth(1).click()
        back.click()

    for way in (tab.go_back, back.click, lambda: tab.keyboard.press("Escape"), after_browsing):
        link.focus()
        top = link.bounding_box()["y"]
        tab.keyboard.press("Enter")
        expect(tab.locator(".round.linked")).to_be_focused()
        expect(back).to_be_in_viewport()
        assert tab.locator(".linked h4").bounding_box()["y"] > back.bounding_box()["y"] + back.bounding_box()["height"]
        way()
        expect(link).to_be_focused()
        assert link.bounding_box()["y"] == pytest.approx(top, abs=1) and back.is_hidden()


def test_the_address_and_the_filters_always_agree(small, visit):
    tab, seen = visit(small.page), [{}]
    for name, value in [("outcome", "overdrawn"), ("pair", "planner† + drifter†"), ("order", "best")]:
        tab.select_option(f"[name={name}]", value)
        seen.append(seen[-1] | {name: value})
    tab.locator("[name=search]").press_sequentially("a plan")
    seen.append(seen[-1] | {"search": "a plan"})
    games = listed(tab)
    tab.reload()
    for step, wanted in [*((tab.go_back, one) for one in seen[:0:-1]), *((tab.go_forward, one) for one in seen[:-1])]:
        assert fields(tab) == address(tab) == wanted
        step()
    assert listed(tab) == games and len(games) > 2
    tab.locator("#list a").nth(1).click()
    for key in ("Escape", "ArrowDown"):
        tab.keyboard.press(key)
    assert address(tab) == seen[-1] | {"game": games[2], "round": str(*rounds_shown(tab, ".linked"))}
    tab.click("nav a[href='#glossary']")
    expect(tab.locator("#glossary h2")).to_be_in_viewport()
    assert fields(tab) == address(tab) == {}


def test_what_is_unknown_in_the_address_is_named_and_the_rest_applies(small, visit):
    tab = visit(small.page, "#colour=red&label=<b>lies&outcome=overdrawn")
    expect(tab.locator("#notice")).to_be_in_viewport()
    assert "no filter “colour”" in tab.inner_text("#notice") and "“<b>lies” is not" in tab.inner_text("#notice")
    assert fields(tab) == address(tab) == {"outcome": "overdrawn"}
    game = listed(tab)[0]
    for asked, told in [
        (f"game={game}&round=9", "no round 9"),
        ("game=nope", "does not carry the game nope"),
        (f"game={game}&search=zzz", "does not match"),
        ("order=toString", "“toString” is not"),
    ]:
        tab.evaluate("asked => location.hash = asked", asked)
        expect(tab.locator("#notice")).to_contain_text(told)
    tab.select_option("[name=outcome]", "optimal")
    expect(tab.locator("#notice")).to_be_empty()


def test_the_link_is_copied_or_else_selected(small, visit):
    tab = visit(small.page, "#outcome=overdrawn")
    tab.locator("#list a").nth(1).click()
    link = tab.evaluate("location.href")
    tab.click("#copy")
    expect(tab.locator("#copied")).to_have_text("Copied")
    tab.locator("[name=search]").press("ControlOrMeta+v")
    assert tab.input_value("[name=search]") == link and "outcome=overdrawn&game=" in link
    tab.evaluate("delete Navigator.prototype.clipboard")
    tab.click("#copy")
    assert tab.evaluate("String(getSelection())") == tab.evaluate("location.href")
    assert tab.inner_text("#copied") == ""


def test_a_filter_leads_to_its_round_and_dims_the_others(small, visit):
    tab = visit(small.page, "#label=binding_failure")
    broken = small.run.rounds.query("binding_failure == True").groupby("game_id")["round"].agg(list)
    game = broken.map(min).idxmax()
    tab.click(f"#list [data-game='{game}']")
    expect(tab.locator(".linked")).to_be_focused()
    assert rounds_shown(tab, ".linked") == broken[game][:1] != [1]
    assert rounds_shown(tab, ".round:not(.dimmed)") == broken[game]
    expect(tab.locator(".round .chat").first).to_be_hidden()
    tab.get_by_role("button", name="Show round 1").click()
    expect(tab.locator(".round .chat").first).to_be_visible()


def test_search_finds_labels_agents_and_either_apostrophe(small, visit):
    tab, rounds, messages = visit(small.page), small.run.rounds, small.run.messages
    for text, rows in [
        ("overdraw after agreement", rounds[rounds["overdraw_after_agreement"].fillna(False)]),
        ("DRIFTER", rounds[rounds["pair"] == "planner + drifter"]),
        ("I’ll  buy 6", messages[messages["text"].str.contains("I'll buy 6")]),
    ]:
        tab.fill("[name=search]", text)
        assert count(tab) == rows["game_id"].nunique() > 0
        assert tab.evaluate("CSS.highlights.get('found').size") > 0
    assert tab.evaluate("""searchPattern(`it's "ours"`).test("It’s “ours”")""")


def test_a_forks_original_reads_as_it_does_in_its_own_report(small, visit):
    own, forked = (visit(page, f"#game={small.original}") for page in (small.page, small.fork))
    assert forked.locator(".round").all_inner_texts() == own.locator(".round").all_inner_texts()
    assert "Broken promise" in forked.inner_text("#game") and forked.locator("#game mark").count()


@pytest.mark.slow
def test_the_theme_outlasts_a_reload_with_or_without_storage(small, visit):
    tab = visit(small.page, color_scheme="dark")
    expect(tab.locator("h1")).to_have_css("color", "rgb(231, 234, 238)")
    for is_blocked in (False, True):
        if is_blocked:
            tab.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('No') } })")
            tab.reload()
        tab.get_by_role("button", name="Switch to the light theme").click()
        tab.reload()
        expect(tab.locator("h1")).to_have_css("color", "rgb(27, 32, 39)")


def test_no_text_is_under_twelve_pixels_and_nothing_overflows_a_phone(small, visit):
    for tab in (visit(small.page, width=360), visit(small.explained, f"#game={small.found.game_id}", width=360)):
        assert small_text(tab) == [] and tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_term_explains_itself_on_hover_focus_and_tap_and_tab_stops_at_it_once_a_section(small, visit):
    tab = visit(small.page, "#label=binding_failure", width=360)
    tip, term = tab.get_by_role("tooltip"), tab.locator("#finding .term", has_text="half split").first
    label = tab.locator(".linked .label", has_text="Broken promise").first
    for target, meaning in [(term, MEANINGS["Half split"]), (label, small.run.labels["binding_failure"].definition)]:
        for way in (target.focus, target.hover, target.tap):
            way()
            expect(tip).to_have_text(meaning)
            expect(tip).to_be_in_viewport(ratio=0.99)
            tab.keyboard.press("Escape")
            expect(tip).to_be_hidden()
    terms = tab.locator("#finding .term").evaluate_all(
        "all => all.map(t => [t.title || t.dataset.meaning, t.tabIndex])"
    )
    assert sorted(meaning for meaning, index in terms if index == 0) == sorted(dict(terms))
    assert len(dict(terms)) < len(terms)


def test_an_explained_round_shows_its_curve_turning_point_beliefs_and_endings(small, visit):
    tab, found = visit(small.explained), small.found
    tab.get_by_role("link", name="Read the round with its curve").click()
    assert tab.locator(".stretch span").all_inner_texts() == [f"{point.points:.1f}" for point in found.curve]
    turning = tab.locator(".step.turning")
    assert found.turning_point == 2 and turning.locator(".message .words").inner_text() == CUE
    expect(turning.locator(".flag")).to_have_text("Turning point")
    curve, talk = (turning.locator(part).bounding_box() for part in (".stretch", ".message"))
    assert curve["x"] + curve["width"] < talk["x"] and curve["y"] < talk["y"] < curve["y"] + curve["height"]
    assert sorted(turning.locator(".differs").all_inner_texts()) == ["5 stone", "6 stone"]
    assert tab.locator(".endings button").count() == len(found.endings)
    turning.locator("button.overdrawn").first.click()
    expect(turning.locator(".ending")).to_contain_text("overdrawn, 0 of 20 points")
    assert turning.locator(".ending .message").count() == 2
    assert [text[-9:] for text in tab.locator(".seats b").all_inner_texts()] == ["in seat 0", "in seat 1"]
