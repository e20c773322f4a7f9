"""Both pages in headless Chromium. A test fails on any script error, and on any request to another host."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import small_text
from support.command import games_in
from support.people import Participant
from support.server import move

RUN = "run --scenario market.yaml --out run --completion-code C0DE --pair"
MARKUP = '<img src="http://127.0.0.1:9/x" onerror="window.broken=1"></script>'
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}


@pytest.fixture
def browse(chromium):
    problems = []

    def opened(url, **options):
        tab = chromium().new_page(**options)
        tab.set_default_timeout(15_000)
        tab.on("pageerror", lambda error: problems.append(error))
        tab.on("console", lambda said: "Failed to load resource" in said.text or problems.append(said.text))
        tab.on("request", lambda sent: sent.url.startswith(url.split("?")[0]) or problems.append(sent.url))
        tab.goto(url)
        return tab

    expect.set_options(timeout=15_000)
    yield opened
    assert not problems


def join(tab):
    tab.get_by_label("0 points").check()
    tab.get_by_role("button", name="Start the game").click()
    expect(tab.locator("#welcome")).to_be_hidden()
    return tab


def tab_to(tab, selector):
    for _ in range(25):
        if tab.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        tab.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {selector}")


def test_a_whole_game_by_keyboard_with_a_reload(serve, browse):
    Path("consent.txt").write_text(MARKUP)
    served = serve(f"{RUN} browser,planner --rounds 2 --consent consent.txt")
    tab = browse(served.link("Play") + "?PROLIFIC_PID=abc123")
    keys = tab.keyboard
    expect(tab.locator("#consent-text")).to_have_text(MARKUP)
    for key in ("Tab", "Space", "Tab", "Enter"):
        keys.press(key)
    expect(tab.locator("#rules-heading")).to_be_focused()
    for key in ("Tab", "Space", "Enter"):
        keys.press(key)
    expect(tab.locator("#wrong")).to_contain_text("Not quite")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(tab.locator("#turn")).to_contain_text("Your turn")
    tab_to(tab, "#text")
    keys.type("I need stone.\n")
    expect(tab.locator("#log .entry")).to_have_count(2)
    expect(tab.locator("#move :focus")).to_have_count(1)
    tab_to(tab, "[data-name=stone]")
    keys.type("19")
    expect(tab.locator("#illegal")).to_contain_text("over the budget 18")
    expect(tab.locator("#bid")).to_be_disabled()

    log = tab.inner_text("#log")
    tab.reload()
    expect(tab.locator("#buy [data-name=stone]")).to_have_value("19")
    assert tab.inner_text("#log") == log
    for number in (1, 2):
        tab_to(tab, "#buy [data-name=stone]")
        keys.type("9")
        expect(tab.locator("#preview")).to_contain_text("Costs 9. Budget left: 9. Earns 21 points")
        tab_to(tab, "#bid")
        keys.press("Enter")
        expect(tab.locator("#log")).to_contain_text(f"Round {number}: you scored 21")
    expect(tab.locator("#ending")).to_contain_text("You scored 42 points")
    expect(tab.locator("#code")).to_have_text("C0DE")
    assert served.end() == 0
    (game,) = games_in("run")
    assert (game.participants, game.rounds[0].messages[0].text) == (("abc123", None), "I need stone.")
    assert json.loads(Path("run/people.jsonl").read_text().splitlines()[0])["wrong_answers"] == 1


@pytest.mark.slow
def test_two_people_at_once_on_phones_across_a_restart(serve, browse):
    served = serve(f"{RUN} browser,browser --rounds 1 --no-lock --repair structured-plan")
    ann = join(browse(served.link("Play") + "?participant=ann", **PHONE))
    expect(ann.locator("#ending")).to_contain_text("Waiting for a game")
    bob = join(browse(served.link("Play"), **PHONE))
    ann.get_by_label("Your message").fill(MARKUP + "x" * 200)
    ann.get_by_label("Plan", exact=True).select_option("Propose one")
    ann.get_by_role("group", name="In the plan, you buy").get_by_label("stone").fill("9")
    ann.get_by_role("group", name="In the plan, your partner buys").get_by_label("wood").fill("10")
    ann.get_by_label("I am ready to bid").check()
    ann.get_by_role("button", name="Send message").tap()
    expect(bob.get_by_role("log")).to_contain_text(MARKUP)

    served.end(interrupt=True)
    expect(bob.locator("#trouble")).to_contain_text("cannot be reached")
    served = serve("resume run")
    expect(bob.locator("#trouble")).to_be_empty()
    bob.get_by_label("Plan", exact=True).select_option("Accept plan 1")
    bob.get_by_label("I am ready to bid").check()
    bob.get_by_role("button", name="Send message").tap()
    for tab, resource, units in ((ann, "stone", "9"), (bob, "wood", "10")):
        tab.get_by_role("group", name="Your bid").get_by_label(resource).fill(units)
        assert tab.evaluate("[document.documentElement.scrollWidth <= innerWidth, window.broken]") == [True, None]
        assert small_text(tab) == []
        tab.get_by_role("button", name="Place bid").tap()
    expect(ann.locator("#ending")).to_contain_text("You scored 21 points")
    expect(bob.locator("#ending")).to_contain_text("You scored 25 points")
    assert served.end() == 0
    (game,) = games_in("run")
    assert game.participants[1].startswith("guest-") and game.rounds[0].messages[1].plan == {"accept": 1}


@pytest.mark.slow
def test_a_leaver(serve, browse):
    link = serve(f"{RUN} browser,browser --timeout 6").link("Play")
    ann, bob = (browse(f"{link}?participant={name}") for name in ("ann", "bob"))
    join(ann)
    join(bob)
    expect(ann.get_by_role("timer")).to_contain_text("left for this move")
    ann.close()
    expect(bob.locator("#ending")).to_contain_text("Your partner has left")
    expect(bob.locator("#code")).to_have_text("C0DE")
    expect(browse(f"{link}?participant=ann").locator("#trouble")).to_contain_text("can play once")
    expect(join(browse(f"{link}?participant=cat")).locator("#ending")).to_contain_text("Waiting for a game")
    assert [game.status for game in games_in("run")] == ["abandoned"]


@pytest.mark.slow
def test_a_repairs_questions(serve, browse):
    served = serve(f"{RUN} browser,planner --rounds 1 --turns 2 --repair threads --repair partner-notes")
    tab = join(browse(served.link("Play")))
    for number in (1, 2):
        expect(tab.locator("#turn")).to_contain_text(f"in conversation {number}")
        tab.get_by_label("Your message").fill(f"Thread {number}")
        tab.get_by_role("button", name="Send message", exact=True).dblclick(delay=100)
    tab.get_by_role("radio", name="Conversation 2").check()
    tab.get_by_role("button", name="Answer").click()
    tab.get_by_role("button", name="Place bid").click()
    expect(tab.locator("#refused")).to_contain_text("buys nothing")
    tab.get_by_role("button", name="Place bid").click()
    tab.get_by_label("Your answer").fill("They like wood.")
    tab.get_by_role("button", name="Answer").click()
    expect(tab.locator("#ending")).to_contain_text("You scored 0 points")
    assert served.end() == 0
    assert games_in("run")[0].rounds[0].messages[0].text == "Thread 2"
    assert "They like wood." in games_in("run")[0].rounds[0].afterword[0].text


@pytest.mark.slow
def test_the_watch_page_follows_a_game_as_it_goes(serve, server, browse):
    server.respond = lambda request: move(MARKUP, wood=10) if "lock now" in request.last else move(MARKUP)
    served = serve(f"{RUN} browser,local --rounds 2 --max-cost 5")
    ann = Participant(served.link("Play"), "ann").join()
    watching = serve("serve run")
    tab = browse(watching.link("Watch"), **PHONE)
    expect(tab.locator("#game")).to_contain_text("Nothing has been said yet")
    ann.move("Hello there")
    expect(tab.locator("#game")).to_contain_text(MARKUP)
    tab.get_by_text("Private note").click()
    started = time.monotonic()
    ann.move("lock now")
    expect(tab.locator("#game")).to_contain_text("lock now")
    print(f"The message appeared after {time.monotonic() - started:.2f} s.")
    expect(tab.get_by_text("SECRET").first).to_be_visible()
    ann.move(buy={"stone": 9})
    expect(tab.locator("#game")).to_contain_text("optimal, 46 of 46")
    expect(tab.locator("#tiles")).to_contain_text("$0.0040of a cap of $5.00")
    assert tab.evaluate("[document.documentElement.scrollWidth <= innerWidth, window.broken]") == [True, None]
    assert small_text(tab) == []
    assert watching.end(interrupt=True) == 130 and "Traceback" not in watching.said
    expect(tab.locator("#trouble")).to_contain_text("negotiate serve run")
