"""A response's `usage` as tokens that are each counted once, and the cost that it states."""

import math
from collections.abc import Iterable
from typing import Any

from negotiation.models import providers
from negotiation.models.interface import MOST_TOKENS, Usage
from negotiation.models.paths import at


def read_usage(usage: Any) -> Usage | None:
    """None if the server gave neither counts nor a cost."""
    stated = _stated_cost(usage)
    prompt, output = _count(usage, providers.INPUT_TOKENS), _count(usage, providers.OUTPUT_TOKENS)
    cached, written = _count(usage, providers.CACHED_TOKENS), _count(usage, providers.CACHE_WRITE_TOKENS)
    # LiteLLM turns a missing count into zeros, and no real prompt has none.
    if not (prompt or cached) and stated is None:
        return None
    reasoning = _count(usage, providers.REASONING_TOKENS)
    # Some servers count the cache or the reasoning apart. Then the part exceeds its whole, or the total shows it.
    apart = max(0, _count(usage, ["total_tokens"]) - prompt - output)
    if cached + written > prompt or (apart != reasoning and cached + written in (apart, apart - reasoning)):
        prompt, apart = prompt + cached + written, max(0, apart - cached - written)
    output += apart or (reasoning if reasoning > output else 0)
    return Usage(min(prompt, MOST_TOKENS), min(output, MOST_TOKENS), cached, written, stated)


def _stated_cost(usage: Any) -> float | None:
    for path, dollars in providers.STATED_COSTS.items():
        if (amount := _number(at(usage, path))) is not None:
            more = [_number(at(usage, part)) for flag, part in providers.BILLED_ELSEWHERE.items() if at(usage, flag)]
            return None if None in more else amount * dollars + sum(filter(None, more))
    return None


def _count(usage: Any, paths: Iterable[str]) -> int:
    return next((int(count) for path in paths if (count := _number(at(usage, path)))), 0)


def _number(value: Any) -> float | None:
    if type(value) not in (int, float, str):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return min(number, MOST_TOKENS) if math.isfinite(number) and number >= 0 else None
