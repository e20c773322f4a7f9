import os
import shutil
import signal
import sys
from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings

from support.command import local_agent, write_yaml
from support.server import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the commands that the tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    """A developer's own keys and endpoints must never reach a test."""
    for name in os.environ:
        if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL")):
            monkeypatch.delenv(name)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder. What a test imports from it or loads from its .env is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    with patch.dict(os.environ):
        yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def server(home):
    """A loopback mock, reached as the agent `local` and through the aliases `sonnet` and `gpt5mini`."""
    with Server() as running:
        os.environ.update(running.environment)
        write_yaml("agents.yaml", agents={"local": local_agent(running)})
        yield running


def _chromium():
    """Gives the browser when it is first called: no game can be played in a thread in which Playwright's loop runs."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    with ExitStack() as stack:
        # Drawing on an emulated graphics card is slower than drawing without one.
        options = {"executable_path": path, "args": ["--disable-gpu", "--disable-software-rasterizer"]}
        yield cache(lambda: stack.enter_context(sync_playwright()).chromium.launch(**options))


chromium = pytest.fixture(_chromium, name="chromium")
shared_chromium = pytest.fixture(_chromium, name="shared_chromium", scope="module")
