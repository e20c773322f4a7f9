"""One suite for every transport, over real HTTP."""

import asyncio
import os
import socket
from email.utils import formatdate
from time import time

import pytest
from aiohttp import web

from negotiation.models import ModelSettings, ProviderError, Request, Usage, connect, resolve_model
from negotiation.models.hosted import load_litellm
from support.server import RESET, Answer, Error

CHAT = Request(
    ({"role": "system", "content": "rules"}, {"role": "user", "content": "héllo 👋"}),
    {"type": "object", "properties": {"a": {"type": "integer"}}, "required": ["a"], "additionalProperties": False},
)
OWN_KEY = "own-key-0123456789"


@pytest.fixture(params=["direct", "litellm-own-url", "anthropic-own-url", "gpt5mini", "sonnet"])
def settings(request, server):
    return {
        "direct": {"model": "org/mock", "base_url": f"{server.url}/v1"},
        "litellm-own-url": {"model": "org/mock", "base_url": f"{server.url}/v1", "transport": "litellm"},
        "anthropic-own-url": {"model": "sonnet", "base_url": server.url},
    }.get(request.param, {"model": request.param})


def send(settings, **more):
    async def once():
        transport = connect(resolve_model(ModelSettings(**settings | more), "agent"))
        try:
            return await transport.send(CHAT)
        finally:
            await transport.close()

    return asyncio.run(once())


def fails(settings, **more):
    with pytest.raises(ProviderError) as caught:
        send(settings, **more)
    return caught.value


def test_a_reply_and_what_was_sent(server, settings):
    server.respond = lambda request: '{"a": 1} 好'
    reply = send(settings)
    (request,) = server.requests
    assert (reply.text, reply.finish_reason) == ('{"a": 1} 好', "stop")
    assert reply.usage == Usage(1000, 100, 400, 200 if request.api == "anthropic" else 0)
    assert request.messages == [("system", "rules"), ("user", "héllo 👋")]
    assert request.body["model"] in ("org/mock", "gpt-5.4-mini", "claude-sonnet-5-5")
    assert (request.body.get("max_tokens") or request.body["max_completion_tokens"]) == 8192
    assert not {"temperature", "top_p", "seed"} & request.body.keys()
    assert "'required': ['a']" in str(request.body)
    assert str(request.body).count("cache_control") == (2 if request.api == "anthropic" else 0)


def test_a_users_own_litellm_callback_still_hears_each_call(server, monkeypatch):
    heard = asyncio.Event()

    async def record(*_):
        heard.set()

    async def call():
        transport = connect(resolve_model(ModelSettings(model="gpt5mini"), "agent"))
        await transport.send(CHAT)
        await transport.close()
        return await asyncio.wait_for(heard.wait(), 10)

    monkeypatch.setattr(load_litellm(), "_async_success_callback", [record])
    assert asyncio.run(call())


def test_an_empty_cut_off_answer_is_a_reply(server, settings):
    server.respond = lambda request: Answer(None, cut_off=True)
    reply = send(settings)
    assert (reply.text, reply.finish_reason) == ("", "length")


@pytest.mark.parametrize(
    ("error", "fault"),
    [
        (Error(500), "transient"),
        (Error(529, "Overloaded"), "transient"),
        (Error(429), "rate_limit"),
        (Error(401, "invalid x-api-key"), "account"),
        (Error(404, "no such model"), "account"),
        (Error(402, "pay up"), "account"),
        (Error(429, "No money left.", "insufficient_quota"), "account"),
        (Error(400, "Your credit balance is too low to access the Anthropic API."), "account"),
        (Error(400, "prompt is too long: 210000 tokens > 200000 maximum"), "context"),
        (Error(400, "the request exceeds the available context size"), "context"),
        (Error(429, "You exceeded your current quota. Please retry in 1s."), "rate_limit"),
        (Error(403, "Your input was flagged by moderation."), "refused"),
        (Error(429, "Request too large on tokens per min. The input or output tokens must be reduced."), "rejected"),
        (Error(400, "unknown field"), "rejected"),
    ],
    ids=str,
)
def test_errors_are_classified_and_never_retried_here(server, settings, error, fault):
    server.respond = lambda request: error
    raised = fails(settings)
    assert (raised.fault, raised.maybe_billed, len(server.requests)) == (fault, False, 1)
    assert error.message in str(raised)


def test_retry_after_in_seconds_or_as_a_date(server, settings):
    for header in ("30", formatdate(time() + 31, usegmt=True)):
        server.respond = lambda request, header=header: Error(429, headers={"Retry-After": header})
        assert 15 < fails(settings).retry_after <= 31


@pytest.mark.parametrize("kind", ["reset", "timeout", "not json", "no choices"])
def test_no_proper_answer_may_have_been_billed(server, settings, kind):
    server.respond = lambda request: {
        "reset": RESET,
        "timeout": Answer("late", delay=5),
        "not json": web.Response(text="<html>a proxy</html>"),
        "no choices": web.json_response({"id": "x", "choices": []}),
    }[kind]
    raised = fails(settings, timeout=0.2 if kind == "timeout" else 30)
    assert (raised.fault, raised.maybe_billed) == ("transient", True)
    assert len(server.requests) <= 1


def test_a_refused_connection_costs_nothing(settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        raised = fails(settings, base_url=f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert (raised.fault, raised.maybe_billed) == ("transient", False)


def test_an_own_url_is_sent_only_the_key_that_it_names(server, settings):
    os.environ.update(MINE=OWN_KEY, ANTHROPIC_AUTH_TOKEN="sk-token-test-key")
    own = {"base_url": server.url if settings["model"] == "sonnet" else f"{server.url}/v1"}
    send(settings, **own)
    send(settings, **own, api_key_env="MINE")
    without, named = (str(request.headers) for request in server.requests)
    assert "test-key" not in without + named
    assert (OWN_KEY in without, OWN_KEY in named) == (False, True)


def test_an_echoed_key_is_hidden(server, settings):
    os.environ["MINE"] = OWN_KEY
    server.respond = lambda request: Error(401, f"bad key {OWN_KEY}")
    assert OWN_KEY not in repr(fails(settings, api_key_env="MINE"))
    server.respond = lambda request: f"your key is {OWN_KEY} \ud83d"
    assert send(settings, api_key_env="MINE").text == "your key is [key] \ufffd"


@pytest.mark.parametrize("transport", ["direct", "litellm"])
def test_the_settings_of_an_openai_compatible_server(server, transport):
    server.respond = lambda request: Answer(None, usage=False, extra={"reasoning_content": "hmm", "refusal": "no"})
    sampling = {"temperature": 0, "top_p": 0.5, "seed": 3, "max_tokens": 99, "reasoning_effort": "low"}
    own = {"model": "openai/mock", "base_url": f"{server.url}/v1", "transport": transport, "extra_body": {"top_k": 7}}
    reply = send(own | sampling, system_role=False, response_format="json_object_with_schema")
    assert (reply.reasoning, reply.refusal, reply.usage) == ("hmm", "no", None)
    assert server.requests[0].body == sampling | {
        "model": "mock",
        "top_k": 7,
        "messages": [{"role": "user", "content": "rules\n\nhéllo 👋"}],
        "response_format": {"type": "json_object", "schema": CHAT.schema},
    }


def test_a_placeholder_key_does_not_rewrite_what_a_model_says(server):
    os.environ["LOCAL_API_KEY"] = "anything"
    server.respond = lambda request: "I won't buy anything else."
    assert send({"model": "mock", "base_url": f"{server.url}/v1"}).text == "I won't buy anything else."


def completion(finish_reason, content=""):
    return web.json_response({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]})


@pytest.mark.parametrize("transport", ["direct", "litellm"])
@pytest.mark.parametrize("ending", ["error", "abort", "insufficient_system_resource"])
def test_a_reply_that_the_server_broke_off_is_no_move(server, transport, ending):
    server.respond = lambda request: completion(ending, '{"speech": "I')
    assert fails({"model": "mock", "base_url": f"{server.url}/v1", "transport": transport}).fault == "transient"


def test_an_answer_with_no_text_ending_or_usage_is_no_move(server):
    server.respond = lambda request: completion(None)
    assert fails({"model": "mock", "base_url": f"{server.url}/v1"}).fault == "transient"


def test_a_context_that_fills_up_during_the_reply_is_an_overflow(server):
    answer = {"type": "message", "role": "assistant", "model": "m", "content": [], "id": "msg_1"}
    ending = {"stop_reason": "model_context_window_exceeded", "usage": {"input_tokens": 9, "output_tokens": 3}}
    server.respond = lambda request: web.json_response(answer | ending)
    assert fails({"model": "sonnet"}).fault == "context"


@pytest.mark.parametrize("transport", ["direct", "litellm"])
def test_an_empty_account_in_the_body_of_a_200(server, transport):
    server.respond = lambda request: web.json_response({"error": {"code": 402, "message": "Insufficient credits"}})
    raised = fails({"model": "mock", "base_url": f"{server.url}/v1", "transport": transport})
    assert (raised.fault, raised.maybe_billed) == ("account", False)
