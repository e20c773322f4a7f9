"""The one interface to a chat model."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, NamedTuple, Protocol, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

Fault: TypeAlias = Literal["transient", "rate_limit", "account", "context", "length", "refused", "rejected"]
"""Worth a retry; worth a slower retry; a bad key, model or balance; a chat too long; no room for `max_tokens`; refused
or filtered for its content; turned down for any other cause."""
PASSING = ("transient", "rate_limit")
# Two finish reasons: the provider refused or filtered; the server found the model's output malformed, and withheld it.
FILTERED: Final = "content_filter"
INVALID_OUTPUT: Final = "invalid_output"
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
    stated_cost: float | None = None
    """In dollars, if the server gave it."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What a model sent. `usage` is None if the server gave none; `model` is the name that the server gave."""

    text: str = ""
    finish_reason: str | None = None
    reasoning: str = ""
    refusal: str = ""
    usage: Usage | None = None
    model: str | None = None
    category: str = ""
    """Of a refusal, in the provider's words. It is empty for any other reply."""

    @property
    def lacks_an_answer(self) -> bool:
        """Cut off or empty. A finished reply may have its answer in the reasoning."""
        finished_in_reasoning = self.finish_reason == "stop" and self.reasoning.rstrip("` \n").endswith("}")
        return self.finish_reason == "length" or not (self.text.strip() or finished_in_reasoning)


@dataclass(eq=False)
class ProviderError(Exception):
    """No reply came. `maybe_billed` says that the provider may have done the work, and `usage` how much."""

    fault: Fault
    message: str
    retry_after: float | None = None
    maybe_billed: bool = False
    usage: Usage | None = None
    category: str = ""

    def __str__(self) -> str:
        return self.message


class Transport(Protocol):
    async def send(self, request: Request) -> Reply:
        """Ask exactly once. An empty, cut-off or refused answer is a Reply; no answer is a ProviderError.

        Neither holds the key or a lone surrogate.
        """

    def conversation(self) -> "Transport":
        """For the requests of one chat, each of which extends the last. Only a server that remembers needs to know."""
        return self

    async def close(self) -> None: ...
