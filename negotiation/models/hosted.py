"""Any provider, through LiteLLM."""

import gc
import logging
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

import aiohttp

from negotiation.collector import collector_paused
from negotiation.errors import BadInput
from negotiation.models.interface import Reply, Request, Transport
from negotiation.models.keys import api_key, key_variable, missing_keys
from negotiation.models.providers import NO_STATUS
from negotiation.models.registry import OPENAI_COMPATIBLE, OTHER_FORMATS
from negotiation.models.settings import Model
from negotiation.models.wire import Wire, parsed


@cache
def load_litellm() -> Any:
    """Import LiteLLM so that it fetches nothing, reads no stray .env and prints nothing."""
    os.environ.update(LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true")
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")
    with collector_paused():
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


class LiteLLMTransport(Transport):
    def __init__(self, model: Model) -> None:
        self._litellm = load_litellm()
        self._wire = Wire(model)
        bare = model.base_url and not model.model.startswith(OPENAI_COMPATIBLE + OTHER_FORMATS)
        self._options: dict[str, Any] = {
            "model": f"openai/{model.model}" if bare else model.model,
            "api_base": model.access.base_url,
            # Given no key, LiteLLM would send the provider's real one to the user's own URL.
            "api_key": api_key(model) or ("none" if model.base_url else None),
            "timeout": model.timeout,
            # Retries are ours, so that each request is journalled and counted against the cap.
            "num_retries": 0,
            "max_retries": 0,
            **({"extra_body": model.access.extra_body} if model.extra_body else {}),
        }

    async def send(self, request: Request) -> Reply:
        log: dict[str, Any] = {}
        response = failure = None
        try:
            with _no_unread_log(self._litellm):
                response = await self._litellm.acompletion(
                    **self._options, **self._wire.body(request), logger_fn=log.update
                )
        except Exception as error:
            failure = error
        if failure and (answered := _http_error(failure)):
            return self._wire.read_error(answered.status_code, answered.text or str(failure), answered.headers)
        # LiteLLM's translation loses endings, categories and parts of the bill. Its log has what the server sent.
        native = parsed(sent) if isinstance(sent := log.get("original_response"), str) else None
        if isinstance(native, dict) and ("choices" in native or failure):
            return self._wire.read(native)
        if response is not None:
            return self._wire.read(response.model_dump(warnings=False), native if isinstance(native, dict) else None)
        # LiteLLM gives a status to errors that had none, such as a reset. Only its own objections are taken as such.
        objected = isinstance(failure, self._litellm.BadRequestError | self._litellm.AuthenticationError)
        unsent = any(
            isinstance(cause, aiohttp.ClientConnectorError | ConnectionRefusedError) for cause in _causes(failure)
        )
        status = getattr(failure, "status_code", NO_STATUS) if objected else NO_STATUS
        return self._wire.read_error(status, str(failure), may_be_billed=not (objected or unsent))

    async def close(self) -> None:
        await self._litellm.close_litellm_async_clients()


def _no_unread_log(litellm: Any) -> AbstractContextManager[None]:
    """An eighth of LiteLLM's work is a record for callbacks, made even if there are none. Its switch is not public."""
    switch = getattr(sys.modules.get("litellm._internal_context"), "internal_sub_call", nullcontext)
    return nullcontext() if litellm.logging_callback_manager.get_all_callbacks() else switch()


def _http_error(error: Exception) -> Any:
    """The server's own response, if there was one."""
    causes = (cause for cause in _causes(error) if type(cause).__name__.endswith("HTTPStatusError"))
    return getattr(next(causes, None), "response", None)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
