"""How to reach a model, what to send it, and what it costs."""

from datetime import date
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from negotiation.game import Frozen
from negotiation.models.interface import Request, Usage
from negotiation.models.redaction import Redaction

Rate = Annotated[float, Field(ge=0, allow_inf_nan=False)]
# Room for the tokens that a provider wraps around each message, and around a schema or tool.
_TOKENS_A_MESSAGE = 16
_TOKENS_A_REQUEST = 1024


class Prices(Frozen):
    """US dollars per million tokens. Prompts longer than `above_tokens` are charged at the prices in `above`."""

    input: Rate
    output: Rate
    cached_input: Rate | None = None
    cache_write: Rate | None = None
    above_tokens: int | None = None
    above: "Prices | None" = None

    def cost(self, usage: Usage) -> float:
        if self.above and usage.input_tokens > (self.above_tokens or 0):
            return self.above.cost(usage)
        fresh = max(0, usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens)
        return (
            fresh * self.input
            + usage.cached_tokens * (self.input if self.cached_input is None else self.cached_input)
            + usage.cache_write_tokens * (self.input if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        ) / 1e6

    def worst_cost(self, input_tokens: int, output_tokens: int) -> float:
        """With nothing read from the cache, and all written to it if that costs more."""
        written = Usage(input_tokens, output_tokens, cache_write_tokens=input_tokens)
        return max(self.cost(Usage(input_tokens, output_tokens)), self.cost(written))


class Limits(Frozen):
    """One provider's limits, shared by all its agents and all workers."""

    concurrency: int | None = Field(default=None, ge=1)
    requests_per_minute: int | None = Field(default=None, ge=1)
    tokens_per_minute: int | None = Field(default=None, ge=1)


def _plain_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        # Its message would quote the URL, which may hold a key.
        is_url = False
    if not is_url:
        raise ValueError("must be a URL such as http://localhost:8000/v1")
    if "@" in parts.netloc or parts.query:
        raise ValueError("must hold no password or query, because it is recorded; name the key in api_key_env")
    return url.rstrip("/")


PlainUrl = Annotated[str, AfterValidator(_plain_url)]


def _variable_name(name: str) -> str:
    if not name.isidentifier() or len(name) > 40 or (len(name) > 24 and name != name.upper()):
        raise ValueError("must be the name of an environment variable, such as MY_API_KEY, and not the key itself")
    return name


def _mapping(body: object) -> object:
    """The usual message would quote the value, which may hold a key."""
    if not isinstance(body, dict):
        raise ValueError("must be a mapping of `key: value` entries")
    return body


def _within_the_cap(body: dict[str, JsonValue]) -> dict[str, JsonValue]:
    """A call's worst case is worked out from one reply of `max_tokens`, so nothing else may set its size."""
    for key in body:
        if key in ("max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"):
            raise ValueError(f"must not hold {key}; set the agent's max_tokens")
        if key in ("n", "best_of", "model", "messages", "stream"):
            raise ValueError(f"must not hold {key}, which would change what a call costs or returns")
    return body


class ModelSettings(Frozen):
    """Sampling settings that are None are not sent: several current models refuse them."""

    model: str | None = None
    base_url: PlainUrl | None = None
    api_key_env: Annotated[str, AfterValidator(_variable_name)] | None = None
    temperature: Rate | None = None
    top_p: float | None = Field(default=None, gt=0, le=1)
    seed: int | None = None
    reasoning_effort: str | None = None
    max_tokens: int = Field(default=8192, ge=1)
    response_format: Literal["json_schema", "json_object", "json_object_with_schema", "tool", "text"] | None = None
    system_role: bool = True
    extra_body: Annotated[dict[str, JsonValue], BeforeValidator(_mapping), AfterValidator(_within_the_cap)] = Field(
        default_factory=dict
    )
    transport: Literal["litellm", "direct"] | None = None
    timeout: float = Field(default=300, gt=0, allow_inf_nan=False)
    prices: Prices | None = None


class Access(NamedTuple):
    """The settings that may hold keys, as they are sent, and the keys in them."""

    base_url: str | None
    extra_body: dict[str, Any]
    keys: frozenset[str]


class Model(ModelSettings):
    """Settings with every default decided. Limits and faults are shared among the models of one `provider`.

    `base_url` and `extra_body` have their keys taken out, so a Model is safe to record and print.
    """

    model: str
    provider: str
    transport: Literal["litellm", "direct", "a2a"] | None = None  # type: ignore[assignment]
    retires: str | None = None
    via: str | None = None
    """The host to which the environment redirects a hosted model."""
    access: Access = Field(default=Access(None, {}, frozenset()), exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _set_keys_aside(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        url, body, redaction = given.get("base_url"), given.get("extra_body", {}), Redaction(str(given.get("model")))
        safe = {"base_url": redaction.url(url) if isinstance(url, str) else url, "extra_body": redaction.fields(body)}
        return given | safe | {"access": Access(url, body, frozenset(redaction.found))}

    @property
    def is_retired(self) -> bool:
        return self.retires is not None and self.retires <= date.today().isoformat()

    def cost(self, usage: Usage | None) -> float | None:
        if usage and usage.stated_cost is not None:
            return usage.stated_cost
        return self.prices.cost(usage) if self.prices and usage else None

    def worst_cost(self, request: Request) -> float | None:
        return self.prices.worst_cost(most_tokens(request), self.max_tokens) if self.prices else None


def most_tokens(request: Request) -> int:
    """An upper bound for any tokenizer: no token is shorter than a byte."""
    text = sum(len(message["content"].encode()) + _TOKENS_A_MESSAGE for message in request.messages)
    return text + len(str(request.schema).encode()) + _TOKENS_A_REQUEST
