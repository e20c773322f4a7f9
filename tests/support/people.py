"""A `negotiate` that serves a page, and a participant who reaches it over HTTP as the page's script would."""

import json
import re
import secrets
import signal
import time
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from support.command import start


class Response(NamedTuple):
    status: int
    text: str
    headers: dict

    @property
    def json(self):
        assert self.status == 200, self
        return json.loads(self.text)


def fetch(url, body=None, **headers):
    """With a body it is a POST. An underscore in a header's name is a hyphen."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    sent = {"Content-Type": "application/json"} | {name.replace("_", "-"): value for name, value in headers.items()}
    content = body if body is None or isinstance(body, bytes) else json.dumps(body)
    try:
        connection.request("GET" if body is None else "POST", f"{parts.path}?{parts.query}", content, sent)
        response = connection.getresponse()
        return Response(response.status, response.read().decode(), dict(response.headers))
    finally:
        connection.close()


def eventually(look, seconds=20):
    until = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < until, "it did not happen"
        time.sleep(0.05)
    return found


class Served:
    def __init__(self, *arguments):
        self.process = start(*arguments)
        self.said = ""

    def link(self, label):
        while not (found := re.search(rf"^{label} at (\S+)$", self.said, re.MULTILINE)):
            line = self.process.stderr.readline()
            assert line, self.said
            self.said += line
        return found[1]

    def end(self, interrupt=False):
        """Its exit status. `said` then has all that it printed."""
        if interrupt:
            self.process.send_signal(signal.SIGINT)
        self.process.wait(30)
        self.said += self.process.stderr.read() + self.process.stdout.read()
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Participant:
    def __init__(self, link, name):
        self.link, self.name, self.key = link, name, secrets.token_hex(24)
        self.received = []

    def send(self, path, body=None, seen="", **headers):
        query = urlencode({"participant": self.name, "seen": seen})
        response = fetch(f"{self.link}{path}?{query}", body, **{"X_Seat_Key": self.key} | headers)
        self.received.append(response.text)
        return response

    def join(self):
        assert self.send("join", {"consent": True, "answer": 2}).status == 200
        return self

    def page(self, is_wanted=lambda page: True):
        page = self.send("state").json
        while not is_wanted(page):
            assert page["stage"] in ("playing", "waiting"), page
            page = self.send("state", seen=page["version"]).json
        return page

    def turn(self):
        """The page once this seat is asked for something, or its game has ended."""
        return self.page(lambda page: page["stage"] not in ("playing", "waiting") or (page["game"] or {}).get("ask"))

    def move(self, text="", buy=None, **more):
        ask = self.turn()["game"]["ask"]["name"]
        return self.send("move", {"ask": ask, "text": text, "bid": None if buy is None else {"buy": buy}, **more})

    def play(self, buy=None, lock=True):
        """To the end, which is returned. By default it buys one of the first resource."""
        page = self.turn()
        while page["stage"] == "playing":
            ask, first = page["game"]["ask"], page["game"]["market"]["resources"][0]["name"]
            bids = ask["kind"] == "bid" or (lock and ask.get("lock"))
            text = "2" if ask["kind"] == "question" else f"I'll buy 1 {first}."
            page = self.move(text, (buy or {first: 1}) if bids else None).json
            page = self.turn() if page["stage"] == "playing" else page
        return page
