"""What is known about models: aliases, prices and retirement dates.

The facts come from LiteLLM's bundled price map, read as a file because importing LiteLLM takes seconds.
"""

import json
import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from negotiation.models import providers
from negotiation.models.settings import Model, ModelSettings, Prices

ALIASES = {
    "sonnet": "anthropic/claude-sonnet-5-5",
    "gpt5mini": "openai/gpt-5.4-mini",
    "qwen": "dashscope/qwen3.8-flash",
    "paper-sonnet": "anthropic/claude-sonnet-4-5-20250929",
    "paper-gpt5mini": "openai/gpt-5-mini-2025-08-07",
    "paper-qwen": "openrouter/qwen/qwen3.5-flash-02-23",
}
OPENAI_COMPATIBLE = ("openai/", "hosted_vllm/")
# With an own URL, these prefixes mean another wire format. Any other is part of the served model's name.
OTHER_FORMATS = ("anthropic/", "azure/", "azure_ai/", "bedrock/", "gemini/", "ollama/", "ollama_chat/", "vertex_ai/")
_RATES = {
    "input": "input_cost_per_token",
    "output": "output_cost_per_token",
    "cached_input": "cache_read_input_token_cost",
    "cache_write": "cache_creation_input_token_cost",
}


def is_model_id(name: str) -> bool:
    """Whether `name` can only mean a model: an alias, `provider/model`, or a bare id in the price map."""
    return name in ALIASES or "/" in name or _price_map().get(name, {}).get("mode") in ("chat", "responses")


def resolve_model(settings: ModelSettings, name: str) -> Model:
    """Decide every default. The model is `settings.model`, or else the agent's `name`."""
    model = settings.model or name
    model = ALIASES.get(model, model)
    if settings.base_url:
        # An own server says nothing of its prices, even if it serves a model with a famous name.
        decided: dict[str, Any] = {
            "provider": urlsplit(settings.base_url).netloc,
            "transport": "litellm" if model.startswith(OTHER_FORMATS) else "direct",
            "response_format": "json_schema",
        }
    else:
        facts = _facts(model)
        decided = {
            "provider": model.partition("/")[0] if "/" in model else facts.get("litellm_provider", model),
            "transport": "litellm",
            "response_format": "json_schema" if facts.get("supports_response_schema") else "text",
            "prices": _prices(facts),
            "retires": facts.get("deprecation_date"),
            "max_tokens": min(settings.max_tokens, facts.get("max_output_tokens") or settings.max_tokens),
        }
        decided["via"] = _redirection(decided["provider"])
    given = settings.model_dump(include=set(ModelSettings.model_fields), exclude_unset=True, exclude_none=True)
    return Model.model_validate(decided | given | {"model": model})


def resolve_remote(settings: ModelSettings, url: str) -> Model:
    """An agent that is reached over A2A, which chooses its own model and settings."""
    given = settings.model_dump(include={"api_key_env", "timeout", "prices"})
    return Model(model="A2A agent", base_url=url, provider=urlsplit(url).netloc, transport="a2a", **given)


def can_be_made_to_call(model: Model) -> bool:
    """Whether a request may insist on a tool call. Some models always refuse that, and Claude does while it thinks."""
    thinks = model.reasoning_effort not in (None, "none") or "thinking" in model.extra_body
    if thinks and re.search(providers.CHOOSES_ITS_TOOL_WHILE_THINKING, model.model):
        return False
    return not (model.transport == "litellm" and _facts(model.model).get("supports_forced_tool_use") is False)


def _redirection(provider: str) -> str | None:
    url = os.environ.get(f"{provider.upper()}_BASE_URL") or os.environ.get(f"{provider.upper()}_API_BASE") or ""
    return url.partition("://")[2].partition("/")[0].rpartition("@")[2] or None


def _facts(model: str) -> dict[str, Any]:
    provider, _, bare = model.partition("/")
    known = _price_map()
    if model in known:
        return known[model]
    facts = known.get(bare, {})
    return facts if str(facts.get("litellm_provider")).startswith(provider) else {}


def _prices(facts: dict[str, Any]) -> Prices | None:
    """The first tier's prices, with each later tier chained above it."""
    tiers = [(int(tier["range"][0]), _rates(tier)) for tier in facts.get("tiered_pricing", ()) if "range" in tier]
    if not tiers:
        steps = [re.fullmatch(r"input_cost_per_token(_above_(\d+)k_tokens)", key) for key in facts]
        tiers = [
            (0, _rates(facts)),
            *((int(step[2]) * 1000, _rates(facts) | _rates(facts, step[1])) for step in steps if step),
        ]
    prices, floor = None, None
    for start, rates in sorted(tiers, key=lambda tier: -tier[0]):
        if not {"input", "output"} <= rates.keys():
            return None
        prices, floor = Prices.model_validate(rates | {"above": prices, "above_tokens": floor}), start
    return prices


def _rates(facts: dict[str, Any], suffix: str = "") -> dict[str, Any]:
    return {
        ours: round(facts[key + suffix] * 1e6, 9) for ours, key in _RATES.items() if facts.get(key + suffix) is not None
    }


@cache
def _price_map() -> dict[str, dict[str, Any]]:
    package = find_spec("litellm")
    assert package is not None and package.origin is not None
    path = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
    known: dict[str, dict[str, Any]] = json.loads(path.read_bytes())
    return known
