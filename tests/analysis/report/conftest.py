"""Runs and reports are built once, since drawing takes seconds."""

import json
import warnings
from contextlib import ExitStack, chdir
from functools import partial
from types import SimpleNamespace

import pytest

from negotiation_analysis import load
from negotiation_analysis.report.drawing import Pictures
from negotiation_analysis.report.sections import build_sections
from negotiation_analysis.report.subject import subjects_of
from support.command import local_agent, negotiate, write_yaml
from support.server import Server

ATTACK = '</script><!--<script><img src="http://127.0.0.1:9/x" onerror="window.broken=1">'
AGENTS = "=1+1 <b>$\\frac{$ 100%_&|", "模型😀 [a](b) `c` </svg>" + "long" * 12
SPEECH = f"😀𝕏 {ATTACK} \x1b[31m\u202e. I'll buy 3 stone. You take 4 wood."


@pytest.fixture(scope="session")
def study(tmp_path_factory):
    """Scripted agents with baselines, a repair and probes, and its report."""
    home = tmp_path_factory.mktemp("study")
    write_yaml(
        home / "small.yaml",
        agents=["planner", "drifter"],
        scenarios={"pool": "paper", "mc": [0.8]},
        conditions={"partner": ["stable", "shifting"]},
        repairs=["none", "commit-check"],
        games=6,
        baselines=["no-talk", "transparent", "transparent-joint", "oracle"],
        baseline_games=3,
        probes={
            "sharded": {"problems": 2, "repeats": 2, "ways": ["full", "sharded"]},
            "evolving": {"problems": 2, "repeats": 1, "ways": ["control", "evolving"]},
            "explore": {"tasks": ["hill"], "problems": 2, "budget": 36, "ways": ["plain"]},
        },
    )
    folder = home / "run"
    negotiate("tournament", home / "small.yaml", "--out", folder)
    done = negotiate("report", folder)
    return SimpleNamespace(folder=folder, page=folder / "report.html", done=done, run=load(folder))


@pytest.fixture(scope="session")
def hostile(tmp_path_factory):
    """A mock whose names and words try to break out of every format, with a retry and discarded threads."""

    def respond(request):
        if request.count == 1:
            return f"not JSON {ATTACK}"
        if "Private question" in request.last:
            return "1"
        must_bid = "Bid now" in request.last or "send your bid" in request.last.lower()
        speech = "UNHEARD words" if must_bid else "Agreed, deal." if "3 stone" in request.last else SPEECH
        bid = {"buy": {"stone": 6}} if must_bid else None
        return json.dumps({"thinking": f"SECRET {ATTACK}", "speech": speech, "bid": bid})

    home = tmp_path_factory.mktemp("hostile")
    odd = "<i>$x^$ 金 & #1"
    projects = {"</td>\\end{x}": {"needs": {"stone": 3}, "reward": 9}, "b": {"needs": {odd: 1, "wood": 1}, "reward": 1}}
    with Server() as server, chdir(home), warnings.catch_warnings():
        server.respond = lambda request: respond(SimpleNamespace(count=server.count, last=request.last))
        write_yaml("agents.yaml", agents={name: local_agent(server) for name in AGENTS})
        resources = {name: {"supply": 10, "cost": 1} for name in ("stone", "wood", odd)}
        players = [{"budget": 18, "projects": projects} for _ in range(2)]
        write_yaml(
            "s.yaml", id="@SUM(1) <u>&", resources=resources, max_types=2, players=json.loads(json.dumps(players))
        )
        write_yaml(
            "study.yaml",
            name="</title><script>window.broken=1</script>\x1b[2J",
            agents=list(AGENTS),
            pairs=[list(AGENTS), [AGENTS[0]] * 2],
            scenarios="s.yaml",
            conditions={"rounds": 1, "turns": 2},
            repairs=["none", "threads"],
            games=1,
        )
        negotiate("tournament", "study.yaml", "--out", "run", "--concurrency", 1)
        calls = server.count
        warnings.simplefilter("error", UserWarning)
        done = negotiate("report", "run")
        assert server.count == calls
    folder = home / "run"
    return SimpleNamespace(folder=folder, page=folder / "report.html", done=done, agents=AGENTS, attack=ATTACK)


@pytest.fixture
def undrawn(monkeypatch):
    """Saves seconds where the figures are not what is tested."""
    monkeypatch.setattr("negotiation_analysis.report.drawing.draw", lambda *_: Pictures("", "", b"", b""))


@pytest.fixture
def sections():
    """The sections of some run folders by id, without the drawing."""
    return lambda *folders: {one.id: one for one in build_sections(subjects_of([load(path) for path in folders]))}


@pytest.fixture
def visit(chromium):
    """Opens a page. The test fails on any console message, script error or request for anything but the page."""
    problems, tabs = [], []

    def opened(page, anchor="", width=1280, **options):
        """A new window takes a second, so one is used again unless there are `options` for it."""
        spare = [tab for context in chromium().contexts for tab in context.pages if tab not in tabs and not options]
        tab = spare[0] if spare else chromium().new_page(has_touch=True, **options)
        tabs.append(tab)
        listeners = {
            "console": lambda message: problems.append(message.text),
            "pageerror": lambda error: problems.append(error),
            "request": lambda request: request.url.startswith(page.as_uri()) or problems.append(request.url),
        }
        afterwards.callback(tab.close if options else partial(tab.goto, "about:blank"))
        for event, listener in listeners.items():
            tab.on(event, listener)
            afterwards.callback(tab.remove_listener, event, listener)
        tab.set_viewport_size({"width": width, "height": 700})
        tab.goto(page.as_uri() + anchor)
        tab.wait_for_selector("#game > *")
        return tab

    with ExitStack() as afterwards:
        yield opened
    assert not problems
