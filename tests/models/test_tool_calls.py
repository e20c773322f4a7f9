"""`response_format: tool`."""

import pytest

from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import Error, steady

FORCED = {"type": "function", "function": {"name": "reply"}}


def play(entry, *flags, out="run"):
    write_yaml("agents.yaml", agents={"it": entry})
    return negotiate("run", "--pair", "it,planner", "--rounds", 2, "--out", out, "--json", *flags).json


@pytest.mark.parametrize(
    ("settings", "choice"),
    [
        ({"transport": "direct"}, FORCED),
        ({"transport": "litellm"}, FORCED),
        ({"model": "anthropic/claude-sonnet-4-5"}, {"type": "tool", "name": "reply"}),
        ({"model": "anthropic/claude-sonnet-4-5", "reasoning_effort": "low"}, {"type": "auto"}),
        ({"model": "sonnet"}, {"type": "auto"}),
    ],
)
def test_the_call_is_the_move_and_the_text_beside_it_is_not(server, settings, choice):
    play(local_agent(server), out="as-text")
    server.requests.clear()
    play({**(settings if "model" in settings else local_agent(server, **settings)), "response_format": "tool"})
    assert games_in("run") == games_in("as-text")
    for body in (request.body for request in server.requests):
        (tool,) = body["tools"]
        assert body["tool_choice"] == choice and "response_format" not in body
        assert {"speech", "bid"} <= (tool.get("input_schema") or tool["function"]["parameters"])["properties"].keys()


def test_a_question_in_plain_words_offers_no_tool(server):
    play(local_agent(server, response_format="tool"), "--repair", "partner-notes")
    assert {("tools" in it.body, "Private question" in it.last) for it in server.requests} == {
        (True, False),
        (False, True),
    }


@pytest.mark.parametrize(
    "refusal",
    [
        Error(400, "The tool_choice parameter does not support being set to required or object in thinking mode"),
        Error(404, "No endpoints found that support the provided 'tool_choice' value."),
    ],
)
def test_a_server_that_cannot_be_made_to_call_is_only_offered_the_tool(server, refusal):
    server.respond = lambda request: steady(request) if request.body["tool_choice"] == "auto" else refusal
    summary = play(local_agent(server, response_format="tool"))
    assert (summary["games"], summary["retries"]) == (1, 1)
