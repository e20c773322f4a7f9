"""The page in headless Chromium. `visit` fails any test whose page logs an error or makes a request."""

import shutil
from pathlib import Path
from urllib.parse import parse_qs

from playwright.sync_api import expect

from negotiation_analysis import load
from negotiation_analysis.report import embedding
from support.command import negotiate
from support.server import Error, steady


def count(tab):
    return int(tab.inner_text("#count").split()[0])


def listed(tab):
    return tab.eval_on_selector_all("#list a", "links => links.map(link => link.dataset.game)")


def test_filters_find_the_games_that_the_tables_hold(study, visit):
    tab, rounds, messages = visit(study.page), study.run.rounds, study.run.messages
    assert count(tab) == len(study.run.games) and len(listed(tab)) == 50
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


def test_an_example_links_to_its_round_whatever_the_filters(study, visit):
    tab = visit(study.page)
    tab.select_option("[name=pair]", "planner† + planner†")
    card = tab.locator(".failures article", has=tab.get_by_role("heading", name="Binding failure"))
    link = card.locator("li a").first
    place = parse_qs(link.get_attribute("href")[1:])
    game_id, number = place["game"][0], int(place["round"][0])
    link.click()
    for page in (tab, visit(study.page, link.get_attribute("href"))):
        expect(page.locator(".round.linked h4")).to_be_in_viewport()
        assert page.inner_text("#game h3") == game_id
        assert page.inner_text(".round.linked h4 a") == f"Round {number}"
    facts = study.run.facts[game_id, number]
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
    assert count(tab) == study.run.rounds.query("binding_failure == True")["game_id"].nunique()


def test_the_keyboard_reaches_every_game(study, visit):
    tab = visit(study.page)
    for key in ("/", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        tab.keyboard.press(key)
    assert tab.inner_text("#game h3") == listed(tab)[1]
    tab.keyboard.press("Enter")
    expect(tab.locator("#game")).to_be_focused()
    tab.keyboard.press("Tab")
    assert tab.evaluate("document.activeElement.textContent") == "Round 1"
    tab.keyboard.press("Escape")
    expect(tab.locator("#list a").nth(1)).to_be_focused()


def test_figures_follow_the_theme_and_nothing_overflows_a_phone(study, hostile, visit):
    for report in (hostile, study):
        tab = visit(report.page, viewport={"width": 360, "height": 700}, color_scheme="dark")
        tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
    label = tab.locator("#figure-ladder .narrow text", has_text="No talk")
    expect(label).to_be_visible()
    expect(tab.locator("#figure-ladder .wide")).to_be_hidden()
    assert label.bounding_box()["height"] >= 11
    expect(label).to_have_css("fill", "rgb(231, 234, 238)")
    tab.click("#theme")
    expect(label).to_have_css("fill", "rgb(27, 32, 39)")


def test_hostile_talk_is_shown_as_written_with_its_claims_marked(hostile, visit):
    tab = visit(hostile.page, "#condition=no+repair")
    assert hostile.attack in tab.inner_text("#game") and r"\x1b[31m\u202e" in tab.inner_text("#game")
    assert tab.evaluate("[window.broken, document.images.length]") == [None, 0]
    run = load(hostile.folder)
    facts = run.facts[tab.inner_text("#game h3"), 1]
    quotes = {facts.messages[one.message].text[one.start : one.end] for one in facts.reading.evidence}
    assert set(tab.locator("#game mark").all_inner_texts()) == quotes and "3 stone" in quotes
    assert "SECRET" not in tab.inner_text("#game") and "heard by nobody" in tab.inner_text("#game")
    tab.get_by_text("Private thinking").first.click()
    assert "SECRET" in tab.inner_text("#game")
    tab.click("#clear")
    tab.fill("[name=search]", "not JSON")
    assert count(tab) == 1 and f"not JSON {hostile.attack}" in tab.inner_text("#game")
    tab.fill("[name=search]", "")
    tab.select_option("[name=condition]", "threads")
    assert "Discarded thread 1" in tab.inner_text("#game") and "Referee to" in tab.inner_text("#game")


def test_runs_with_one_name_and_the_same_ids_stay_apart_and_a_fork_links_to_its_original(home, visit, undrawn):
    negotiate("run", "--pair", "planner,drifter", "--scenario", "mc08-006", "--out", "a/run")
    shutil.copytree("a/run", "b/run")
    negotiate("fork", "a/run", 1, "--round", 2, "--games", 2, "--out", "fork")
    negotiate("report", "a/run", "b/run", "fork", "--out", "out")
    tab = visit(Path("out/report.html").resolve())
    assert len(set(listed(tab))) == 5
    assert tab.locator("[name=run] option").all_inner_texts() == ["Any", "a/run", "b/run", "fork"]
    tab.locator("#forks a.chip").last.click()
    expect(tab.locator(".round.replayed h4")).to_contain_text("replayed, in no statistic")
    tab.locator("#game .facts a").click()
    expect(tab.locator("#game .facts").first).to_contain_text("original")
    assert tab.inner_text(".round.linked h4 a") == "Round 2"


def test_a_large_run_is_packed_and_sampled_and_says_so(home, visit, undrawn, monkeypatch):
    negotiate("run", "--pair", "drifter,drifter", "--scenario", "mc08-006", "--games", 40, "--out", "run")
    monkeypatch.setattr(embedding, "MOST_GAMES", 12)
    monkeypatch.setattr(embedding, "MOST_BYTES", 20_000)
    printed = negotiate("report", "run").out
    assert "In 40 games" in printed and "carries 12 of 40 transcripts" in printed
    tab = visit(Path("run/report.html").resolve())
    assert tab.get_attribute("#games", "data-encoding") == "deflate" and "12 of the 40" in tab.inner_text("#sampled")
    efficiency = load("run").games.set_index("game_id")["efficiency"]
    carried = efficiency[listed(tab)]
    assert list(carried[:5]) == sorted(efficiency)[:5] and carried.max() > efficiency.median()
    left_out = efficiency.index.difference(carried.index)[0]
    tab.evaluate("id => location.hash = 'game=' + id", left_out)
    expect(tab.locator("#game")).to_contain_text(f"does not carry the game {left_out}")


def test_a_failed_game_shows_how_far_it_got_and_counts_for_nothing(server, visit, undrawn):
    overflow = Error(400, "maximum context length exceeded", "context_length_exceeded")
    server.respond = lambda request: overflow if "Round 2" in request.text else steady(request)
    negotiate("run", "--pair", "local,planner", "--out", "run", expect=3)
    printed = negotiate("report", "run").out
    assert "no finding" in printed and "1 failed game" in printed and "--retry-failed" in printed
    tab = visit(Path("run/report.html").resolve(), "#outcome=failed")
    assert count(tab) == 1 and tab.locator("#game .round").count() == 1
    assert "in no statistic" in tab.inner_text("#game") and "context length" in tab.inner_text("#game")
