import os
from pathlib import Path

import pytest
from tenacity import wait_none

from negotiation.match import session
from support.command import games_in, negotiate, write_yaml
from support.remote_agent import RemoteAgent

RULES = "You are one of two players"


@pytest.fixture(autouse=True)
def no_backoff(home, monkeypatch):
    monkeypatch.setattr(session, "_BACKOFF", wait_none())


def play(remote, *flags, out="run", expect=0, **settings):
    write_yaml("agents.yaml", agents={"remote": {"a2a": remote.url, **settings}})
    return negotiate("run", "--pair", "remote,planner", "--rounds", 2, "--out", out, "--json", *flags, expect=expect)


@pytest.mark.slow
def test_a_reply_counts_the_same_as_a_message_or_as_any_kind_of_task():
    for style in ("message", "artifact", "data", "question", "delay"):
        with RemoteAgent(style) as remote:
            play(remote, out=style)
        (heard,) = remote.heard.values()
        assert len(heard) > 1 and [RULES in text for text in heard] == [True] + [False] * (len(heard) - 1)
        assert games_in(style) == games_in("message")
    assert not any(entry.kind == "retry" for played in games_in("message")[0].rounds for entry in played.transcript)


@pytest.mark.slow
@pytest.mark.parametrize("server", [{"binding": "HTTP+JSON"}, {"version": "0.3"}, {"key_header": "x-api-key"}, {}])
def test_other_kinds_of_server_keep_one_context_too(server):
    os.environ["MY_PASS"] = "letmein-0123"
    with RemoteAgent("artifact", "letmein-0123", **server) as remote:
        remote.names_its_contexts = not server
        summary = play(remote, api_key_env="MY_PASS").json
    assert (summary["games"], summary["retries"], len(remote.heard)) == (1, int(not server), 1)


def test_a_wiped_memory_gets_a_new_context_with_nothing_of_the_old():
    with RemoteAgent() as remote:
        play(remote, "--partner", "strangers")
    assert len(remote.heard) == 2
    assert all(RULES in first and "[You]" not in first for first, *_ in remote.heard.values())


def test_a_fork_gets_a_new_context_with_the_history():
    with RemoteAgent() as remote:
        play(remote)
        remote.heard.clear()
        negotiate("fork", "run", "--round", 2, "--games", 2, "--out", "fork")
    said = next(entry.text for entry in games_in("run")[0].rounds[0].messages if entry.seat == 0)
    assert len(remote.heard) == 2
    assert all(RULES in first and said in first for first, *_ in remote.heard.values())


def test_a_private_question_stays_out_of_the_seats_context():
    with RemoteAgent() as remote:
        play(remote, "--repair", "partner-notes")
    asked = [texts for texts in remote.heard.values() if any("Private question" in text for text in texts)]
    assert len(remote.heard) == len(asked) + 1 > 1
    assert all(len(texts) == 1 and RULES in texts[0] for texts in asked)


@pytest.mark.slow
def test_after_a_timeout_the_same_chat_goes_to_a_new_context():
    with RemoteAgent() as remote:
        play(remote, out="steady")
        remote.heard.clear()
        remote.delays = [5, 0]
        assert play(remote, timeout=0.7).json["retries"] == 1
    assert len(remote.heard) == 2 and games_in("run") == games_in("steady")


def test_a_dead_endpoint_is_an_outage_that_resume_makes_good():
    with RemoteAgent() as remote:
        play(remote, out="steady")
    summary = play(remote, expect=3).json
    assert (summary["games"], summary["failed_games"], summary["unfinished_games"]) == (0, 0, 1)
    with RemoteAgent(port=remote.port):
        negotiate("resume", "run")
    assert games_in("run") == games_in("steady")


def test_a_failed_task_is_no_move():
    with RemoteAgent("failure") as remote:
        assert "my model is down" in play(remote, expect=3).err
    assert games_in("run") == []


def test_the_token_is_sent_and_never_recorded():
    with RemoteAgent(token="letmein-0123") as remote:
        assert "remote needs MY_PASS" in play(remote, api_key_env="MY_PASS", expect=2).err
        assert "401" in play(remote, out="without", expect=3).err
        os.environ["MY_PASS"] = "letmein-0123"
        assert play(remote, api_key_env="MY_PASS").json["games"] == 1
    assert not any(b"letmein" in path.read_bytes() for path in Path("run").iterdir())


def test_a_reported_cost_counts_against_the_cap_and_a_missing_one_is_said():
    with RemoteAgent() as remote:
        assert "the cap does not hold it" in play(remote, "--max-cost", 1, out="silent").err
        remote.usage = {"input_tokens": 5000, "output_tokens": 10, "cost": 0.25}
        assert play(remote, "--games", 9, "--max-cost", 0.6, expect=3).json["cost"] == 0.5
        remote.usage = {"input_tokens": 1, "output_tokens": 10, "cost": 0.3}
        assert negotiate("resume", "run", "--max-cost", 5, "--json", expect=3).json["warnings"] == []


def test_a_setting_that_cannot_reach_it_is_refused():
    write_yaml("agents.yaml", agents={"remote": {"a2a": "http://127.0.0.1:1", "temperature": 0}})
    assert "temperature" in negotiate("agents", "--check", "remote", expect=2).err
