import random
import time
from pathlib import Path

import pytest
from tenacity import wait_none

from negotiation.match import session
from support.command import games_in, local_agent, negotiate, start, write_yaml
from support.server import RESET, Error, Server, steady

RUN = ("run", "--pair", "local,local", "--games", 6, "--json")


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr(session, "_BACKOFF", wait_none())


@pytest.fixture
def other(server):
    """A second provider. The study has each play itself."""
    with Server() as second:
        write_yaml("agents.yaml", agents={"local": local_agent(server), "other": local_agent(second)})
        write_yaml("s.yaml", agents=["local", "other"], pairs="self", games=6, conditions={"rounds": 1})
        yield second


def test_a_fifth_of_requests_failing_changes_no_result(server):
    negotiate(*RUN, "--out", "calm")
    calls, chance = server.count, random.Random(1)
    faults = [Error(500), Error(503), Error(429, headers={"Retry-After": "0"}), RESET]
    server.respond = lambda request: chance.choice(faults) if chance.random() < 0.2 else steady(request)
    summary = negotiate(*RUN, "--out", "stormy").json
    assert games_in("stormy") == games_in("calm")
    assert (summary["calls"], summary["retries"]) == (calls, server.count - 2 * calls)
    assert summary["retries"] > calls / 10
    assert summary["presumed"] > 0, "a reset may have been billed"


def test_retry_after_is_obeyed(server):
    server.respond = lambda request: (
        Error(429, headers={"Retry-After": "0.5"}) if server.count == 1 else steady(request)
    )
    negotiate("run", "--pair", "local,planner")
    assert server.requests[1].time - server.requests[0].time >= 0.5


@pytest.mark.parametrize(
    ("error", "most_requests"),
    [
        (Error(401, "bad key"), 2),
        (Error(429, "empty account", "insufficient_quota"), 2),
        (Error(429, "tomorrow", headers={"Retry-After": "86400"}), 2),
        (Error(400, "no such parameter"), 2),
        (Error(503, "down"), 3 * session.REQUEST_ATTEMPTS),
    ],
    ids=str,
)
def test_a_dead_provider_stops_its_own_games_resumably(server, other, error, most_requests):
    server.respond = lambda request: error
    done = negotiate("tournament", "s.yaml", "--concurrency", 2, "--json", expect=3)
    assert (done.json["games"], done.json["unfinished_games"], done.json["failed_games"]) == (6, 6, 0)
    assert (done.err.count(error.message), "negotiate resume runs/s" in done.err) == (1, True)
    assert server.count <= most_requests
    server.respond = steady
    assert negotiate("resume", "runs/s", "--json").json["games"] == 12


def test_a_context_overflow_fails_that_game_alone(server):
    server.respond = lambda request: Error(400, "maximum context length") if server.count == 9 else steady(request)
    summary = negotiate(*RUN).json
    assert (summary["games"], summary["failed_games"], summary["rounds"]) == (5, 1, 20)
    assert "context" in next(iter(summary["failures"]))


@pytest.mark.parametrize("fault", ["1 / 0", "exit(1)", "next(iter([]))", "cancelled()"])
def test_an_exception_in_a_users_agent_fails_that_game_alone(home, fault):
    Path("mine.py").write_text(
        "from sys import exit; import asyncio\nfrom negotiation import Agent\nclass Shaky(Agent):\n"
        "    def act(self, observation):\n"
        "        observation['supply'].clear()\n"
        f"        return {fault} if observation['seat'] else {{'bid': {{'buy': {{}}}}}}\n"
        "async def cancelled(): raise asyncio.CancelledError\n"
    )
    done = negotiate("run", "--pair", "mine:Shaky,planner", "--games", 4)
    assert "2 games failed" in done.out
    assert "(mine.py, line " in done.out
    assert "cost unknown" in done.out


def test_a_hopeless_agent_stops_the_run_with_a_sample(server):
    server.respond = lambda request: "I would rather write a poem."
    done = negotiate(*RUN, "--concurrency", 2, "--rounds", 1, "--out", "run", expect=3)
    assert "rather write a poem" in done.err
    assert server.count < 25
    assert negotiate("resume", "run", "--json").json["outcomes"]["invalid"] == 6


def test_games_and_simultaneous_bids_run_together(server):
    server.delay = 0.1
    negotiate(*RUN, "--no-talk", "--rounds", 2)
    assert server.most_active == 12


def test_a_slow_provider_does_not_hold_up_the_others(server, other):
    def stall_until_the_others_end(request):
        ended = len(Path("runs/s/games.jsonl").read_bytes().splitlines()) >= 6
        return steady(request) if ended else Error(429, headers={"Retry-After": "0.5"})

    server.respond = stall_until_the_others_end
    negotiate("tournament", "s.yaml", "--concurrency", 1)
    assert other.requests[-1].time < server.requests[8].time


def limited(server, **limits):
    write_yaml("agents.yaml", agents={"local": local_agent(server)}, providers={server.url[len("http://") :]: limits})


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_providers_concurrency_is_shared(server, workers):
    server.delay = 0.02
    limited(server, concurrency=3)
    negotiate(*RUN, "--no-talk", "--workers", workers)
    assert server.most_active == 3


@pytest.mark.parametrize("limits", [{"requests_per_minute": 1200}, {"tokens_per_minute": 1200 * 1100}], ids=str)
def test_rates_a_minute(server, limits):
    limited(server, **limits)
    started = time.monotonic()
    negotiate(*RUN, "--no-talk", "--rounds", 1)
    assert server.requests[-1].time - started >= 10 * 0.05


def test_429s_narrow_the_calls_in_flight(server):
    server.delay = 0.02
    server.respond = lambda request: Error(429) if server.active > 4 else steady(request)
    summary = negotiate("run", "--pair", "local,local", "--games", 16, "--no-talk", "--json").json
    assert summary["games"] == 16
    assert summary["retries"] < summary["calls"]


def test_a_run_of_refusals_stops_the_agent_and_failed_games_can_be_played_on(server):
    negotiate(*RUN, "--out", "calm")
    needed, server.count = server.count, 0
    server.respond = lambda request: Error(400, "not today") if server.count > 20 else steady(request)
    stopped = negotiate(*RUN, "--out", "run", expect=3).json
    assert (stopped["failed_games"], stopped["unfinished_games"]) == (2, 4)
    server.respond = steady
    assert negotiate("resume", "run", "--json").json["failed_games"] == 2
    assert negotiate("resume", "run", "--retry-failed", "--json").json["calls"] == needed
    assert games_in("run") == games_in("calm")


def test_the_settings_of_a_model_that_never_answered_can_be_corrected(server):
    server.respond = lambda request: Error(400, "no temperature") if "temperature" in request.body else steady(request)
    write_yaml("agents.yaml", agents={"local": local_agent(server, temperature=1)})
    negotiate(*RUN, "--out", "run", expect=3)
    write_yaml("agents.yaml", agents={"local": local_agent(server)})
    assert negotiate("resume", "run", "--json").json["games"] == 6
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=99)})
    assert "max_tokens" in negotiate("resume", "run", expect=2).err


@pytest.mark.slow
def test_a_reader_that_leaves_does_not_end_the_run(server):
    server.delay = 0.01
    process = start("run", "--pair", "local,local", "--out", "run")
    process.stdout.close()
    process.stderr.close()
    assert (process.wait(), len(games_in("run"))) == (0, 1)
