"""The one interface to a chat model."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

Fault: TypeAlias = Literal["transient", "rate_limit", "account", "context", "rejected"]
"""Worth a retry; worth a slower retry; a bad key, model or balance; a chat too long; any other refusal."""
MOST_TOKENS = 10**12
Tokens = Annotated[int, Field(ge=0, le=MOST_TOKENS)]


class ChatMessage(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(NamedTuple):
    """`schema` is a JSON Schema for the reply. Servers may ignore it, so replies are still checked here."""

    messages: tuple[ChatMessage, ...]
    schema: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Usage:
    """`input_tokens` includes the cached and newly cached ones; `output_tokens` includes reasoning."""

    input_tokens: Tokens = 0
    output_tokens: Tokens = 0
    cached_tokens: Tokens = 0
    cache_write_tokens: Tokens = 0


@dataclass(frozen=True, slots=True)
class Reply:
    """What a model sent. `usage` is None if the server gave none; `model` is the name that the server gave."""

    text: str = ""
    finish_reason: str | None = None
    reasoning: str = ""
    refusal: str = ""
    usage: Usage | None = None
    model: str | None = None


class ProviderError(Exception):
    """No reply came. `maybe_billed` is set when the provider may have done the work all the same."""

    def __init__(self, fault: Fault, message: str, retry_after: float | None = None, maybe_billed: bool = False):
        super().__init__(fault, message, retry_after, maybe_billed)
        self.fault = fault
        self.message = message
        self.retry_after = retry_after
        self.maybe_billed = maybe_billed

    def __str__(self) -> str:
        return self.message


class Transport(Protocol):
    async def send(self, request: Request) -> Reply:
        """Send exactly one HTTP request. An empty, cut-off or refused answer is a Reply; no answer is a ProviderError.

        Neither holds the key or a lone surrogate.
        """

    async def close(self) -> None: ...
