"""The chat-completions format, shared by both transports."""

import json
import re
from collections.abc import Mapping
from typing import Any

from negotiation import limits
from negotiation.models import providers
from negotiation.models.bills import read_usage
from negotiation.models.faults import category_in, rule_for, wait_asked
from negotiation.models.interface import FILTERED, INVALID_OUTPUT, PASSING, ProviderError, Reply, Request, Usage
from negotiation.models.keys import hidden_for, scrub
from negotiation.models.paths import at, first
from negotiation.models.providers import NO_STATUS, LimitField
from negotiation.models.registry import can_be_made_to_call
from negotiation.models.settings import Model
from negotiation.text import encodable, shorten

_SAMPLING = ("temperature", "top_p", "seed", "reasoning_effort")
_TOOL = "reply"
_TOOL_USE = "Send your reply. Always call this, once, with the JSON object that you are asked for as its arguments."
# An error says what it is early on. The rest may be the request, echoed.
_READ_OF_AN_ERROR = 8000


class Wire:
    """Writes one model's requests and reads what comes back. Nothing that it returns or raises holds a key."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._hidden = hidden_for(model)
        self._limit_field = _limit_field(model)
        self._by_tool = model.response_format == "tool"
        self._forces_tool = self._by_tool and can_be_made_to_call(model)
        self._may_have_forced = self._forces_tool
        self._marks_cache = model.transport == "litellm" and re.search(providers.CACHES_UP_TO_A_MARK, model.model)

    def body(self, request: Request) -> dict[str, Any]:
        model = self._model
        messages: list[dict[str, Any]] = [dict(message) for message in request.messages]
        if not model.system_role and messages[0]["role"] == "system":
            messages[:2] = [{"role": "user", "content": f"{messages[0]['content']}\n\n{messages[1]['content']}"}]
        # One mark for the rules that games share, and one for the chat so far.
        for index in {0, len(messages) - 1} if self._marks_cache else ():
            block = {"type": "text", "text": messages[index]["content"], "cache_control": {"type": "ephemeral"}}
            messages[index]["content"] = [block]
        sampling = {name: value for name in _SAMPLING if (value := getattr(model, name)) is not None}
        body = {"messages": messages, self._limit_field: model.max_tokens, **sampling}
        if request.schema and self._by_tool:
            function = {"name": _TOOL, "description": _TOOL_USE, "strict": True, "parameters": request.schema}
            body["tools"] = [{"type": "function", "function": function}]
            body["tool_choice"] = {"type": "function", "function": {"name": _TOOL}} if self._forces_tool else "auto"
        elif request.schema and model.response_format != "text":
            body["response_format"] = {
                "json_schema": {
                    "type": "json_schema",
                    "json_schema": {"name": "reply", "strict": True, "schema": request.schema},
                },
                "json_object": {"type": "json_object"},
                "json_object_with_schema": {"type": "json_object", "schema": request.schema},
            }[model.response_format or "json_schema"]
        return body

    def read(self, response: Any, native: Any = None) -> Reply:
        """Read the JSON of a 200. `native` is what the server sent, if `response` is a translation of it."""
        choice, usage, native = at(response, "choices.0"), read_usage(at(response, "usage")), native or response
        message = at(choice, "message")
        word, ending = _ending(choice, native)
        refusal = self._text(first(message, providers.REFUSAL_PATHS))
        category = ""
        if refusal or ending == FILTERED or first(native, providers.FILTERED_FLAGS):
            category = category_in(_as_text(native)) or (word if ending == FILTERED else "refusal")
            ending, refusal = FILTERED, refusal or self._text(first(native, providers.EXPLANATION_PATHS))
        elif error := first(native, providers.ERROR_PATHS):
            code = at(error, "code")
            status = code if isinstance(code, int) and 400 <= code < 600 else NO_STATUS
            said = _as_text(error if isinstance(error, dict) else native)
            return self.read_error(status, said, usage=usage, may_be_billed=True)
        elif ending in ("transient", "context"):
            cause = f"the server broke off the reply: {word}"
            raise ProviderError("context" if ending == "context" else "transient", cause, None, True, usage)
        content, *calls = map(self._text, [at(message, "content"), *_tool_arguments(message)])
        # What a model writes beside the call that it was asked for is no part of its answer.
        aside = content if self._by_tool and any(calls) else ""
        text = "\n".join(filter(None, calls if aside else [content, *calls]))
        if not category and not (isinstance(message, dict) and (ending or text or usage)):
            return self.read_error(NO_STATUS, f"the answer is not a chat completion: {native}", may_be_billed=True)
        return Reply(
            # One character past the limit is kept, so that the reader can tell that the reply was too long.
            text=text[: limits.REPLY_CHARACTERS + 1],
            finish_reason=self._text(ending) or None,
            reasoning=(self._text(first(message, providers.REASONING_PATHS)) or aside)[: limits.REPLY_CHARACTERS + 1],
            refusal=refusal[: limits.MESSAGE_CHARACTERS],
            usage=usage,
            model=self._text(at(response, "model"))[: limits.MESSAGE_CHARACTERS] or None,
            category=self._text(category),
        )

    def read_error(
        self,
        status: int,
        body: str,
        headers: Mapping[str, str] | None = None,
        *,
        usage: Usage | None = None,
        may_be_billed: bool = False,
    ) -> Reply:
        """Raise the ProviderError, unless the error is only the server's word for a reply that cannot be used."""
        # Written out afresh, so that words which the server escaped can be read, by the rules and by the user.
        body = scrub(encodable(_as_text(parsed(body))), self._hidden)[:_READ_OF_AN_ERROR]
        wait = wait_asked(headers or {}, body)
        rule = rule_for(status, body, wait, self._may_have_forced)
        if rule.fault == INVALID_OUTPUT:
            return Reply(finish_reason=INVALID_OUTPUT, reasoning=body, usage=usage)
        self._limit_field = rule.switch_to or self._limit_field
        self._forces_tool &= not rule.frees_tool
        words = shorten(" ".join(body.split()), 500)
        category = (category_in(body) or FILTERED) if rule.fault == "refused" else ""
        cause = f"the provider refused ({category})." if category else rule.cause
        raise ProviderError(
            rule.fault,
            " ".join(filter(None, [cause, f"HTTP {status}:" if status else "", words])),
            wait if rule.fault in PASSING else None,
            # A gateway that gave up waiting does not know whether the model went on.
            rule.fault == "transient" and (may_be_billed or status in (504, 524)),
            usage,
            category,
        )

    def _text(self, value: Any) -> str:
        if isinstance(value, list):
            value = "".join(
                str(at(part, "text") or "") for part in value if at(part, "type") in ("text", "output_text")
            )
        return scrub(encodable(_as_text(value)), self._hidden, spare_words=True) if value else ""


def parsed(body: str) -> Any:
    """As JSON, or as it is."""
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return body


def _limit_field(model: Model) -> LimitField:
    server = model.base_url or model.provider
    applies = any(
        re.search(rule.server, server, re.IGNORECASE) and re.search(rule.model, model.model, re.IGNORECASE)
        for rule in providers.BOUNDED_BY_MAX_COMPLETION_TOKENS
    )
    return "max_completion_tokens" if applies else "max_tokens"


def _ending(choice: Any, native: Any) -> tuple[str, str]:
    """The server's word for how a reply ended, and what it means. Any trouble outranks a plain stop."""
    given = [first(native, providers.NATIVE_ENDING_PATHS), *(at(choice, path) for path in providers.ENDING_PATHS)]
    words = [word.partition(":")[0].lower() for word in given if word and isinstance(word, str)]
    word = next((word for word in words if providers.ENDINGS.get(word, "stop") != "stop"), words[-1] if words else "")
    return word, providers.ENDINGS.get(word, word[:60])


def _tool_arguments(message: Any) -> list[Any]:
    calls = at(message, "tool_calls")
    functions = [at(call, "function") for call in calls] if calls and isinstance(calls, list) else []
    return [at(function, "arguments") for function in functions or [at(message, "function_call")]]


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
