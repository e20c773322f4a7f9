"""One interface to a chat model: its settings, prices, transports and faults."""

from negotiation.models.interface import (
    FILTERED,
    INVALID_OUTPUT,
    PASSING,
    ChatMessage,
    Fault,
    ProviderError,
    Reply,
    Request,
    Transport,
    Usage,
)
from negotiation.models.keys import api_key, key_variable, require_keys, scrub, secrets
from negotiation.models.registry import ALIASES, is_model_id, resolve_model
from negotiation.models.settings import Limits, Model, ModelSettings, Prices
from negotiation.models.transports import check_ready, connect

__all__ = [
    "ALIASES",
    "FILTERED",
    "INVALID_OUTPUT",
    "PASSING",
    "ChatMessage",
    "Fault",
    "Limits",
    "Model",
    "ModelSettings",
    "Prices",
    "ProviderError",
    "Reply",
    "Request",
    "Transport",
    "Usage",
    "api_key",
    "check_ready",
    "connect",
    "is_model_id",
    "key_variable",
    "require_keys",
    "resolve_model",
    "scrub",
    "secrets",
]
