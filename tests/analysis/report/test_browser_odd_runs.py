"""Hostile, huge, failed and combined runs in headless Chromium. Each test builds a report of its own."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from negotiation_analysis import load
from negotiation_analysis.report import embedding
from support.browser import count, listed, small_text
from support.command import negotiate
from support.server import Error, steady

pytestmark = pytest.mark.slow


def test_figures_follow_the_theme_and_can_be_read_at_every_width(study, hostile, visit):
    for report in (hostile, study):
        tab = visit(report.page, color_scheme="dark")
        for width in (1140, 905, 700, 360):
            tab.set_viewport_size({"width": width, "height": 700})
            assert small_text(tab) == [] and tab.evaluate("document.documentElement.scrollWidth") == width
    label = tab.locator("#figure-ladder .narrow text", has_text="No talk")
    expect(label).to_be_visible()
    expect(tab.locator("#figure-ladder .wide")).to_be_hidden()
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
    tab.get_by_text("Private note").first.click()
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
    negotiate("report", "a/run", "b/run", "fork", "--out", "out", "--page-only")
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
    printed = negotiate("report", "run", "--page-only").out
    assert "In 40 games" in printed and "carries 12 of 40 transcripts" in printed
    tab = visit(Path("run/report.html").resolve())
    assert tab.get_attribute("#games", "data-encoding") == "deflate" and "12 of the 40" in tab.inner_text("#sampled")
    assert tab.inner_text("#sampled code") == "negotiate show run GAME"
    efficiency = load("run").games.set_index("game_id")["efficiency"]
    carried = efficiency[listed(tab)]
    assert list(carried[:5]) == sorted(efficiency)[:5] and carried.max() > efficiency.median()
    left_out = efficiency.index.difference(carried.index)[0]
    tab.evaluate("id => location.hash = 'game=' + id", left_out)
    expect(tab.locator("#notice")).to_contain_text(f"does not carry the game {left_out}")


def test_a_failed_game_shows_how_far_it_got_and_counts_for_nothing(server, visit, undrawn):
    overflow = Error(400, "maximum context length exceeded", "context_length_exceeded")
    server.respond = lambda request: overflow if "Round 2" in request.text else steady(request)
    negotiate("run", "--pair", "local,planner", "--out", "run", expect=3)
    printed = negotiate("report", "run", "--page-only").out
    assert "no finding" in printed and "1 failed game" in printed and "--retry-failed" in printed
    tab = visit(Path("run/report.html").resolve(), "#outcome=failed")
    assert count(tab) == 1 and tab.locator("#game .round").count() == 1
    assert "in no statistic" in tab.inner_text("#game") and "context length" in tab.inner_text("#game")
