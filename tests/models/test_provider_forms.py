"""Further forms of errors, refusals, bills and requests, on both transports. The wording is ours, after providers'."""

import asyncio

import pytest
from aiohttp import web

from negotiation.models import ModelSettings, ProviderError, Request, Usage, connect, resolve_model
from negotiation.models.redaction import Redaction
from support.server import Server

CHAT = Request(({"role": "user", "content": "hello"},))
ANSWER = '{"speech": "Six."}'


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture(params=["direct", "litellm"])
def send(request, server):
    """What each of the bodies gives, as a Reply or a ProviderError, from one transport."""

    async def each(bodies, status, headers, model):
        settings = ModelSettings(model=model, base_url=f"{server.url}/v1", transport=request.param)
        transport, results = connect(resolve_model(settings, "agent")), []
        for body in bodies:
            server.respond = lambda _, body=body: web.json_response(body, status=status, headers=headers)
            results += await asyncio.gather(transport.send(CHAT), return_exceptions=True)
        await transport.close()
        return results[-1]

    return lambda *bodies, status=200, headers=None, model="mock": asyncio.run(each(bodies, status, headers, model))


def completion(message=None, ending="stop", usage=None, **more):
    choice = {"index": 0, "message": message or {"content": ANSWER}, "finish_reason": ending, **more}
    return {"choices": [choice], "usage": {"prompt_tokens": 900, "completion_tokens": 40} | (usage or {})}


def error(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize(
    ("status", "message", "fault", "wait"),
    [
        (429, "Limit on tokens per min (TPM). Please try again in 1m2.5s. See /account/billing.", "rate_limit", 62.5),
        (429, "Rate limit reached. Try again in 250ms.", "rate_limit", 0.25),
        (429, "Token rate limit of your tier exceeded. Please retry after 6 seconds.", "rate_limit", 6),
        (429, "Quota exceeded for generate_content_requests_per_minute.", "rate_limit", None),
        (429, "insufficient_quota: Allocated quota exceeded, please increase your quota limit.", "rate_limit", None),
        (429, "Requests per minute exceeded. Upgrade for higher daily limits.", "rate_limit", None),
        (403, "Too many requests; wait 2 minutes.", "rate_limit", 120),
        (429, "A trial key is limited to 40 API calls / minute.", "rate_limit", None),
        (429, "You exceeded your current quota. Try again in 20s.", "rate_limit", 20),
        (400, "Failed to deserialize the JSON body: EOF while parsing a string", "transient", None),
        (503, 'Busy. {"retry_after_ms": 1500}', "transient", 1.5),
        (498, "The flex tier is at capacity.", "transient", None),
        (502, "The moderation service is down.", "transient", None),
        (400, "We could not parse the JSON body of your request.", "transient", None),
        (400, "Failed to read request body: unexpected EOF", "transient", None),
        (400, "Invalid JSON schema for response_format.", "rejected", None),
        (400, 'Invalid JSON payload received. Unknown name "seed".', "rejected", None),
        (400, "Unsupported parameter: 'temperature'.", "rejected", None),
        (429, "Limit on tokens per day (TPD). Please try again in 7m12s.", "account", None),
        (429, "Rate limit exceeded: free-models-per-day.", "account", None),
        (429, "You have used up your daily request quota.", "account", None),
        (429, "Your team has used all available credits or reached its monthly spending limit.", "account", None),
        (429, "Insufficient balance or no resource package.", "account", None),
        (429, "Free allocated quota exceeded.", "account", None),
        (400, "Budget has been exceeded! Current cost: 10.2", "account", None),
        (429, "A trial key is limited to 1000 API calls / month.", "account", None),
        (429, "Weekly limit reached. The limit per minute is not the cause.", "account", None),
        (400, "Access denied, please make sure your account is in good standing.", "account", None),
        (403, "Your account was suspended under our usage policy.", "account", None),
        (429, "您的账户已欠费", "account", None),
        (403, "Key limit exceeded.", "account", None),
        (402, "This request requires more credits, or fewer max_tokens.", "account", None),
        (400, "Maximum context length is 8192 tokens. You asked for 9092 (8192 in the completion).", "length", None),
        (400, "'max_tokens' or 'max_completion_tokens' is too large: 8192.", "length", None),
        (400, "max_tokens: 8192 > 4096, which is the most that this model allows.", "length", None),
        (400, "Range of max_tokens should be [1, 2000]", "length", None),
        (422, "`inputs` tokens + `max_new_tokens` must be <= 8192.", "length", None),
        (413, "Request too large on tokens per minute (TPM): Limit 6000, Requested 9000.", "length", None),
        (400, "data_inspection_failed: Input data may contain inappropriate content.", "refused", None),
        (451, "censorship_blocked", "refused", None),
        (400, "Your request exceeded model token limit: 8192", "context", None),
        (400, "Please reduce the length of the messages.", "context", None),
        (400, "Content Exists Risk", "refused", None),
        (400, "Invalid prompt: it was flagged as potentially violating our usage policy.", "refused", None),
        (400, "Output blocked by content filtering policy", "refused", None),
        (403, "Content violates usage guidelines.", "refused", None),
    ],
)
def test_errors(send, status, message, fault, wait):
    raised = send(error(message), status=status)
    assert (raised.fault, raised.retry_after, raised.maybe_billed) == (fault, wait, False)


def test_an_error_that_means_a_cut_reply_is_the_models_to_mend(send):
    reply = send(error("Could not finish the message because the model output limit was reached."), status=400)
    assert reply.finish_reason == "invalid_output"


def test_a_header_outranks_the_body(send):
    assert send(error("Try again in 9s."), status=429, headers={"retry-after-ms": "200"}).retry_after == 0.2


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (error("Slow down.", code=429), "rate_limit"),
        (error("Flagged.", code=403, metadata={"reasons": ["violence"]}), "refused"),
        (completion(ending="error", error={"code": 502, "message": "Upstream went away."}), "transient"),
        (completion(native_finish_reason="network_error"), "transient"),
        ({"choices": None, "base_resp": {"status_code": 1008, "status_msg": "insufficient balance"}}, "account"),
    ],
)
def test_errors_inside_a_200(send, body, fault):
    raised = send(body)
    assert (type(raised), raised.fault) == (ProviderError, fault)


@pytest.mark.parametrize(
    ("body", "category"),
    [
        (completion({"content": None, "refusal": "I cannot."}), "refusal"),
        (completion({"content": [{"type": "refusal", "refusal": "I cannot."}]}), "refusal"),
        (completion(ending="content_filter", content_filter_results={"hate": {"filtered": True}}), "hate"),
        (completion(native_finish_reason="RECITATION"), "recitation"),
        (completion(ending="guardrail_intervened"), "guardrail_intervened"),
        ({"choices": [{"index": 0, "finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, "prohibited_content"),
        (completion() | {"output_sensitive": True}, "refusal"),
        (completion(content_filter_results={"hate": {"filtered": False}}) | {"output_sensitive": False}, ""),
    ],
)
def test_refusals(send, body, category):
    assert send(body).category == category


@pytest.mark.parametrize(
    ("usage", "read"),
    [
        ({"total_tokens": 1440}, Usage(900, 540)),
        ({"reasoning_tokens": 2000}, Usage(900, 2040)),
        ({"reasoning_tokens": 30, "total_tokens": 940}, Usage(900, 40)),
        ({"reasoning_tokens": 30, "total_tokens": 970}, Usage(900, 70)),
        ({"prompt_cache_hit_tokens": 800, "prompt_tokens_details": {"cached_tokens": 800}}, Usage(900, 40, 800)),
        ({"prompt_cache_hit_tokens": 800, "prompt_cache_miss_tokens": 100}, Usage(900, 40, 800)),
        ({"cached_tokens": 500, "total_tokens": 940}, Usage(900, 40, 500)),
        ({"cache_read_input_tokens": 5000}, Usage(5900, 40, 5000)),
        ({"cache_read_input_tokens": 500, "total_tokens": 1440}, Usage(1400, 40, 500)),
        ({"cached_tokens": 500, "reasoning_tokens": 500, "total_tokens": 1440}, Usage(900, 540, 500)),
        ({"cost": 0.25}, Usage(900, 40, stated_cost=0.25)),
        ({"cost": 0}, Usage(900, 40, stated_cost=0)),
        ({"cost": {"total_cost": 0.25}}, Usage(900, 40, stated_cost=0.25)),
        ({"cost_in_usd_ticks": 2_500_000_000}, Usage(900, 40, stated_cost=0.25)),
        ({"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 5}}, Usage(900, 40, 0, 0, 5.25)),
        ({"cost": 0.25, "is_byok": False, "cost_details": {"upstream_inference_cost": 5}}, Usage(900, 40, 0, 0, 0.25)),
        ({"cost": -1, "total_tokens": None}, Usage(900, 40)),
    ],
    ids=str,
)
def test_bills(send, usage, read):
    assert send(completion(usage=usage)).usage == read


def test_a_stated_cost_outranks_the_prices():
    assert resolve_model(ModelSettings(), "sonnet").cost(Usage(900, 40, stated_cost=0.25)) == 0.25


@pytest.mark.parametrize(
    "message",
    [
        {"content": None, "function_call": {"name": "move", "arguments": ANSWER}},
        {
            "content": "",
            "tool_calls": [{"type": "function", "function": {"name": "a", "arguments": {"speech": "Six."}}}],
        },
        {"content": [{"type": "thinking", "thinking": "SECRET"}, {"type": "text", "text": ANSWER}]},
    ],
)
def test_places_of_an_answer(send, message):
    assert send(completion(message)).text == ANSWER


@pytest.mark.parametrize(
    ("model", "field"),
    [
        ("gpt-5.4-mini", "max_completion_tokens"),
        ("o3-mini", "max_completion_tokens"),
        ("qwen3.8-flash", "max_completion_tokens"),
        ("qwen3:8b", "max_tokens"),
        ("gpt-oss-20b", "max_tokens"),
    ],
)
def test_the_length_limit_that_is_sent(send, server, model, field):
    send(completion(), model=model)
    assert {name: value for name, value in server.requests[-1].body.items() if "max" in name} == {field: 8192}


@pytest.mark.parametrize(
    ("model", "message", "field"),
    [
        ("mine", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", "max_completion_tokens"),
        ("qwen-plus", "Unrecognized request argument supplied: max_completion_tokens", "max_tokens"),
    ],
)
def test_a_server_that_wants_the_other_limit_gets_it(send, server, model, message, field):
    assert send(error(message), error(message), status=400, model=model).fault == "transient"
    assert [field in request.body for request in server.requests[-2:]] == [False, True]


@pytest.mark.parametrize(
    ("given", "recorded"),
    [
        ("https://a.example/v1/0123456789abcdef/openai", "https://a.example/v1/[key]/openai"),
        ("https://a.example/key/abc/v1", "https://a.example/key/[key]/v1"),
        ("https://me:pw@a.example/v1?k=1", "https://[key]@a.example/v1[key]"),
        ("https://a.example/compatible-mode/v1", None),
        ("https://a.example/openai/deployments/my-deployment", None),
        ({"auth": {"id": "x"}, "accessToken": 123456789}, {"auth": {"id": "[key]"}, "accessToken": "[key]"}),
        ({"api_key:hunter2": None, "x": '{"token": "hunter2"}'}, {"[key]": None, "x": "[key]"}),
        ({"user": "a1b2c3d4e5f6a7b8c9d0e1f2a3b4"}, {"user": "[key]"}),
        ({"thinking_budget": 100, "stop_token": "<|im_end|>", "prompt_cache_key": "study", "stop": ["User:"]}, None),
    ],
)
def test_what_is_taken_for_a_key(given, recorded):
    assert Redaction().fields(given) == (recorded or given)
    assert Redaction().fields(recorded or given) == (recorded or given)
