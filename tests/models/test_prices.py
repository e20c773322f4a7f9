import pytest
from hypothesis import given
from hypothesis import strategies as st

from negotiation.models import ALIASES, ModelSettings, Usage, resolve_model
from negotiation.models.hosted import load_litellm


def model(name, **settings):
    return resolve_model(ModelSettings(**settings), name)


@pytest.mark.parametrize(
    "name", [*sorted(ALIASES.keys() - {"paper-qwen"}), "gemini/gemini-2.5-pro", "dashscope/qwen-flash"]
)
@pytest.mark.parametrize("tokens", [5_000, 300_000])
def test_costs_agree_with_litellms(name, tokens):
    litellm, ours = load_litellm(), model(name)
    usage = litellm.Usage(prompt_tokens=tokens, completion_tokens=700, prompt_tokens_details={"cached_tokens": 1000})
    theirs = sum(litellm.cost_per_token(ours.model, prompt_tokens=tokens, completion_tokens=700, usage_object=usage))
    assert ours.cost(Usage(tokens, 700, 1000)) == pytest.approx(theirs)


@pytest.mark.parametrize("name", ["paper-qwen", "anthropic/claude-not-yet-made"])
def test_an_unknown_price_is_not_free(name):
    assert model(name).cost(Usage(1000, 100)) is None


def test_an_own_server_does_not_borrow_a_famous_models_price():
    assert model("gpt5mini", base_url="http://127.0.0.1:1/v1").prices is None


@given(st.integers(0, 10**6), st.floats(0, 1), st.floats(0, 1), st.integers(0, 8192))
def test_no_call_costs_more_than_its_worst_case(tokens, cached, written, output):
    prices, from_cache = model("sonnet").prices, int(tokens * cached)
    usage = Usage(tokens, output, from_cache, int((tokens - from_cache) * written))
    assert prices.cost(usage) <= prices.worst_cost(tokens, 8192)
