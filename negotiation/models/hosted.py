"""Any provider, through LiteLLM."""

import gc
import logging
import os
import re
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

import aiohttp

from negotiation.errors import BadInput
from negotiation.models import wire
from negotiation.models.interface import ProviderError, Reply, Request
from negotiation.models.keys import api_key, key_variable, missing_keys, secrets
from negotiation.models.registry import OPENAI_COMPATIBLE, OTHER_FORMATS
from negotiation.models.settings import Model

_STOP = re.compile(r'"stop_reason":\s*"(\w+)"')


@cache
def load_litellm() -> Any:
    """Import LiteLLM so that it fetches nothing, reads no stray .env and prints nothing."""
    os.environ.update(LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true")
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")
    import litellm

    litellm.suppress_debug_info = True
    litellm.telemetry = False
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    # The import leaves nearly half a million objects, which every full garbage collection would walk again.
    gc.freeze()
    return litellm


def check_hosted(model: Model, agent: str) -> None:
    """Refuse a provider that LiteLLM does not know, or whose credentials it cannot find."""
    litellm = load_litellm()
    if model.base_url:
        return
    if "/" in model.model and model.provider not in litellm.provider_list:
        raise BadInput(
            f"{agent}: LiteLLM knows no provider {model.provider!r}. For an own server, give a base_url in agents.yaml."
        )
    if not key_variable(model):
        missing = litellm.validate_environment(model.model)["missing_keys"]
        # Cloud credentials may come from a profile or a role, so only plain keys are insisted on.
        keys = [name for name in missing if name.endswith("API_KEY") and not name.startswith("AZURE")]
        if keys:
            raise missing_keys(dict.fromkeys(keys, agent))


class LiteLLMTransport:
    def __init__(self, model: Model) -> None:
        self._litellm = load_litellm()
        self._model = model
        self._hidden = secrets(model.api_key_env)
        bare = model.base_url and not model.model.startswith(OPENAI_COMPATIBLE + OTHER_FORMATS)
        self._options: dict[str, Any] = {
            "model": f"openai/{model.model}" if bare else model.model,
            "api_base": model.base_url,
            # Given no key, LiteLLM would send the provider's real one to the user's own URL.
            "api_key": api_key(model) or ("none" if model.base_url else None),
            "timeout": model.timeout,
            # Retries are ours, so that each request is journalled and counted against the cap.
            "num_retries": 0,
            "max_retries": 0,
            **({"extra_body": model.extra_body} if model.extra_body else {}),
        }

    async def send(self, request: Request) -> Reply:
        log: dict[str, Any] = {}
        body = wire.request_body(self._model, request)
        try:
            response = await self._litellm.acompletion(**self._options, **body, logger_fn=log.update)
        except Exception as error:
            raise self._failure(error) from None
        completion = response.model_dump(warnings=False)
        for choice in completion.get("choices") or ():
            # LiteLLM maps every ending to one of OpenAI's, and keeps Anthropic's own only in its log.
            native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
            if choice.get("finish_reason") == "length" and (raw := _STOP.search(str(log.get("original_response")))):
                native = raw[1]
            choice["finish_reason"] = native if native in wire.BROKEN_OFF else choice.get("finish_reason")
        return wire.read_reply(completion, self._hidden)

    async def close(self) -> None:
        await self._litellm.close_litellm_async_clients()

    def _failure(self, error: Exception) -> ProviderError:
        causes = list(_causes(error))
        message = f"{error} {getattr(error, 'body', None) or ''}"
        # LiteLLM gives a status to errors that had none, such as a reset. Only a real response shows a real status.
        for cause in causes:
            if type(cause).__name__.endswith("HTTPStatusError"):
                response = cause.response  # type: ignore[attr-defined]
                return wire.failure(response.status_code, message, response.headers, self._hidden)
        if isinstance(error, self._litellm.BadRequestError | self._litellm.AuthenticationError):
            return wire.failure(error.status_code, message, {}, self._hidden)
        sent = not any(isinstance(cause, aiohttp.ClientConnectorError | ConnectionRefusedError) for cause in causes)
        return wire.failure(None, message, {}, self._hidden, sent=sent)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
