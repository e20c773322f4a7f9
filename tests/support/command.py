"""Run `negotiate` as a user would."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import typer.main
import yaml

from negotiation.cli import main
from negotiation.store.folder import RunFolder

# Typer builds every command afresh at each call, which takes longer than most of them do.
typer.main.get_command = cache(typer.main.get_command)


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def negotiate(*arguments, expect=0):
    """The real entry point, in this process. Fails unless the exit status is `expect` (None allows any)."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with patch.object(sys, "argv", ["negotiate", *map(str, arguments)]), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    assert expect in (None, status), f"exit {status}\n{out.getvalue()}\n{err.getvalue()}"
    return Done(status, out.getvalue(), err.getvalue())


def start(*arguments, **options):
    """In a process of its own, for tests that signal or kill it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-m", "negotiation", *map(str, arguments)], **pipes | options)


def write_yaml(path, **content):
    Path(path).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return path


def local_agent(server, **settings):
    """An entry for agents.yaml, at $1 and $10 a million tokens: $0.002 a call on the loopback server."""
    return {"model": "mock", "base_url": f"{server.url}/v1", "prices": {"input": 1, "output": 10}, **settings}


def games_in(folder):
    return sorted(RunFolder(folder).games(), key=lambda game: game.game_id)


def rounds_in(folder):
    return [played for game in games_in(folder) for played in game.rounds]
