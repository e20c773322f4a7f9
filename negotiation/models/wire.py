"""The chat-completions format and its errors, shared by both transports."""

import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from negotiation import limits
from negotiation.models.interface import MOST_TOKENS, Fault, ProviderError, Reply, Request, Usage
from negotiation.models.keys import scrub
from negotiation.models.settings import Model
from negotiation.text import encodable, shorten

_SAMPLING = ("max_tokens", "temperature", "top_p", "seed", "reasoning_effort")
_NO_ACCOUNT = re.compile(
    "insufficient_quota|credit balance|insufficient (credit|balance|funds)|arrearage|billing_hard_limit"
    "|specified api usage limits|organization has been disabled|api key not valid|invalid.api.key|model_not_found",
    re.IGNORECASE,
)
# OpenAI's words for an empty account, which other providers borrow for a limit that passes within the minute.
_QUOTA = re.compile("exceeded your current quota", re.IGNORECASE)
_PASSING = re.compile("resource_exhausted|retry|rate.limits|token-limit", re.IGNORECASE)
_MODERATED = re.compile("moderation|flagged", re.IGNORECASE)
# A 429 for one request that is larger than the account's whole limit, so that no wait will help.
_NEVER_FITS = re.compile("request too large.*must be reduced", re.IGNORECASE)
# Finish reasons by which the server, not the model, ended a reply.
BROKEN_OFF: dict[str, Fault] = {
    "error": "transient",
    "abort": "transient",
    "insufficient_system_resource": "transient",
    "model_context_window_exceeded": "context",
}
_TOO_LONG = re.compile("context.?(length|window|size)|prompt is too long|input is too long|range of input length", re.I)


def parameters(model: Model) -> dict[str, Any]:
    """The sampling settings that are sent."""
    return {name: value for name in _SAMPLING if (value := getattr(model, name)) is not None}


def request_body(model: Model, request: Request) -> dict[str, Any]:
    messages: list[dict[str, Any]] = [dict(message) for message in request.messages]
    if not model.system_role and messages[0]["role"] == "system":
        messages[:2] = [{"role": "user", "content": f"{messages[0]['content']}\n\n{messages[1]['content']}"}]
    if model.transport == "litellm" and ("claude" in model.model or model.provider == "anthropic"):
        # Anthropic caches only up to a mark: one for the rules that games share, one for the chat so far.
        for index in {0, len(messages) - 1}:
            block = {"type": "text", "text": messages[index]["content"], "cache_control": {"type": "ephemeral"}}
            messages[index]["content"] = [block]
    body = {"messages": messages, **parameters(model)}
    if request.schema and model.response_format != "text":
        body["response_format"] = {
            "json_schema": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": request.schema},
            },
            "json_object": {"type": "json_object"},
            "json_object_with_schema": {"type": "json_object", "schema": request.schema},
        }[model.response_format or "json_schema"]
    return body


def read_reply(response: Any, hidden: tuple[str, ...]) -> Reply:
    """A Reply from a response that is indexed like the JSON of a chat completion."""

    def text(value: object) -> str:
        if isinstance(value, list):
            value = "".join(part["text"] for part in value if part.get("type") == "text")
        # One character past the limit is kept, so that the reader can tell that the reply was too long.
        return scrub(encodable(str(value or "")), hidden, spare_words=True)[: limits.REPLY_CHARACTERS + 1]

    try:
        choice = response["choices"][0]
        message = choice["message"]
        refusal = message.get("refusal") or (message.get("provider_specific_fields") or {}).get("refusal")
        ending = choice.get("finish_reason")
        if ending in BROKEN_OFF:
            raise ProviderError(BROKEN_OFF[ending], f"the server broke off the reply: {ending}", maybe_billed=True)
        if not (ending or message.get("content") or refusal or _usage(response.get("usage"))):
            raise LookupError
        return Reply(
            text=text(message.get("content")),
            finish_reason=text(ending) or None,
            reasoning=text(message.get("reasoning_content") or message.get("reasoning")),
            refusal=text(refusal),
            usage=_usage(response.get("usage")),
            model=text(response.get("model")) or None,
        )
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError):
        raise failure(None, f"the answer is not a chat completion: {response}", {}, hidden) from None


def failure(
    status: int | None, message: str, headers: Mapping[str, str], hidden: tuple[str, ...], *, sent: bool = True
) -> ProviderError:
    """Classify an HTTP error, or (with no status) a request that got no proper answer."""
    words = shorten(" ".join(scrub(encodable(message), hidden).split()), 500)
    wait = _retry_after(headers)
    fault = _fault(status, message, wait)
    # A gateway that gave up waiting does not know whether the model went on.
    billed = fault == "transient" and (sent if status is None else status in (504, 524))
    return ProviderError(fault, f"HTTP {status}: {words}" if status else words, wait, billed)


def _fault(status: int | None, message: str, wait: float | None) -> Fault:
    if status is None:
        # Some gateways send an error as the body of a 200.
        return "account" if _NO_ACCOUNT.search(message) else "transient"
    if status >= 500 or status in (408, 409):
        return "context" if status == 500 and _TOO_LONG.search(message) else "transient"
    if (status == 403 and _MODERATED.search(message)) or (status == 429 and _NEVER_FITS.search(message)):
        return "rejected"
    if status in (401, 402, 403, 404) or status < 400 or _NO_ACCOUNT.search(message):
        return "account"
    if status == 429:
        return "account" if wait is None and _QUOTA.search(message) and not _PASSING.search(message) else "rate_limit"
    return "context" if status == 413 or _TOO_LONG.search(message) else "rejected"


def _usage(usage: Any) -> Usage | None:
    # LiteLLM turns a missing count into zeros, and no real prompt has none.
    if not usage or not usage.get("prompt_tokens"):
        return None
    details = usage.get("prompt_tokens_details") or {}
    counts = (
        usage["prompt_tokens"],
        usage.get("completion_tokens"),
        details.get("cached_tokens"),
        usage.get("cache_creation_input_tokens") or details.get("cache_write_tokens"),
    )
    return Usage(*(min(max(0, int(count or 0)), MOST_TOKENS) for count in counts))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = next((value for name, value in headers.items() if name.lower() == "retry-after"), "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None
