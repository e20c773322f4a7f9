"""All that is particular to one provider or family of models, as data. No other module names their words or fields.

The facts are from providers' documentation and public bug reports. Patterns ignore case. A path is dotted.
"""

from collections.abc import Container
from typing import Literal, NamedTuple

from negotiation.models.interface import Fault

# Requests

LimitField = Literal["max_tokens", "max_completion_tokens"]


class LimitRule(NamedTuple):
    """Where `max_tokens` is refused or leaves reasoning unbounded. `server` is a base_url, or else a provider."""

    server: str
    model: str = ""


BOUNDED_BY_MAX_COMPLETION_TOKENS = (
    LimitRule(r"^dashscope$|\.aliyuncs\.com|api\.openai\.com"),
    LimitRule("^http", r"\b(gpt-?[5-9]|o[1-9]\b)"),
    # Names that only DashScope serves, whatever gateway stands in front of it.
    LimitRule("^http", r"\bqw(en|q)[\d.]*(-[a-z]+)?-(flash|plus|max|turbo)"),
)
CACHES_UP_TO_A_MARK = "claude|^anthropic/"
CHOOSES_ITS_TOOL_WHILE_THINKING = "claude|^anthropic/"

# Replies

ENDING_PATHS = ("native_finish_reason", "provider_specific_fields.native_finish_reason", "finish_reason")
"""In a choice. The first whose value is in ENDINGS counts, since gateways flatten the others to "stop"."""
ENDINGS: dict[str, str] = {
    word: meaning
    for meaning, words in {
        "stop": "stop end_turn eos eos_token stop_sequence complete completed",
        "length": "length max_tokens max_output_tokens model_length token_limit",
        "content_filter": "content_filter content_filtered refusal sensitive safety recitation blocklist spii "
        "prohibited_content guardrail_intervened error_toxic moderation blocked",
        "invalid_output": "malformed_function_call malformed_model_output malformed_tool_use",
        "transient": "error network_error server_error internal_error abort aborted cancelled timeout "
        "insufficient_system_resource engine_overloaded",
        "context": "model_context_window_exceeded",
    }.items()
    for word in words.split()
}
NATIVE_ENDING_PATHS = ("stop_reason", "stopReason", "candidates.0.finishReason", "promptFeedback.blockReason")
"""In a response of another format, which LiteLLM translates."""
REASONING_PATHS = ("reasoning_content", "reasoning", "reasoning_text", "thinking", "reasoning_details.0.text")
REFUSAL_PATHS = ("refusal", "provider_specific_fields.refusal", "content.0.refusal")
EXPLANATION_PATHS = ("stop_details.explanation",)
FILTERED_FLAGS = ("input_sensitive", "output_sensitive", "promptFeedback.blockReason")
ASKED_FOR_REASONING = "reasoning_extraction"
"""The category of a refusal to write out reasoning."""
CATEGORIES = (
    r'"stop_details":\s*\{[^{}]*?"category":\s*"([\w -]+)"',
    r'"(\w+)":\s*\{[^{}]*?"filtered":\s*true',
    r'"category":\s*"(\w+)"[^{}]*?"blocked":\s*true',
    r'"reasons":\s*\[\s*"([\w /-]+)"',
    r'"blockReason":\s*"(\w+)"',
    r'"content_filter:\s*(\w+)"',
)
"""Where the JSON of a refusal names its category, most exact first."""

REASONING_TAGS = (
    "think|thought|reason|reflect|scratch|analysis|monologue|deliberat|private|internal|note|draft|hidden|secret"
)
"""An XML tag holds reasoning if its name contains one of these, as `seed:think` and `inner_thoughts` do."""
_THOUGHT = "(?:think|thinking|thoughts?|reasoning)"
REASONING_MARKERS = (
    (rf"\[(?i:{_THOUGHT})\]", rf"\[/(?i:{_THOUGHT})\]"),  # Mistral
    ("◁think▷", "◁/think▷"),  # Kimi
    (  # OpenThinker, Command, Solar
        rf"<[|｜](?i:(?:(?:begin|start)[_▁](?:of[_▁])?)?{_THOUGHT}|{_THOUGHT}[_▁](?:begin|start))[|｜]>",
        rf"<[|｜](?i:(?:/|end[_▁](?:of[_▁])?){_THOUGHT}|{_THOUGHT}[_▁]end|content)[|｜]>",
    ),
    (r"<details[^<>]{0,80}>\s{0,9}<summary>(?i:think|thought|reason)", "</details>"),  # Open WebUI
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>", r"<channel\|>"),  # Gemma
    ("<unused94>", "<unused95>"),  # MedGemma
    (r"<\|channel\|>analysis", r"<\|channel\|>final[^\n{]{0,40}?<\|message\|>"),  # gpt-oss
    (r"\A\s{0,9}(?:assistant)?analysis(?=[A-Z{])", "assistantfinal"),  # gpt-oss, its special tokens dropped
    ("Here are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]"),  # Apriel
    (r"\AHere is my thought process:", r"\nHere is my response:"),  # Granite
    (r"\AThinking\.\.\.\n", r"\.\.\.done thinking\."),  # Ollama
)
"""Other pairs that open and close it. In these, case counts."""
NEXT_TURN = r"<\|(?:im_)?start(?:_header_id)?\|>|<start_of_turn>|\[INST\]|<[|｜](?:user|User|eot_id)[|｜]>"
"""What a chat template puts before the next speaker, and a model that runs on writes itself."""

# Bills. Paths are in `usage`, and the first that holds a count is taken.

INPUT_TOKENS = ("prompt_tokens", "input_tokens")
OUTPUT_TOKENS = ("completion_tokens", "output_tokens")
REASONING_TOKENS = (
    "completion_tokens_details.reasoning_tokens",
    "output_tokens_details.reasoning_tokens",
    "reasoning_tokens",
    "thoughts_token_count",
    "thoughtsTokenCount",
)
CACHED_TOKENS = (
    "prompt_tokens_details.cached_tokens",
    "input_tokens_details.cached_tokens",
    "prompt_cache_hit_tokens",
    "cache_read_input_tokens",
    "cached_tokens",
    "num_cached_tokens",
    "cachedContentTokenCount",
)
CACHE_WRITE_TOKENS = (
    "cache_creation_input_tokens",
    "prompt_tokens_details.cache_write_tokens",
    "prompt_tokens_details.cache_creation_input_tokens",
)
STATED_COSTS = {
    "cost": 1.0,
    "cost.total_cost": 1.0,
    "total_cost": 1.0,
    "cost_in_usd_ticks": 1e-10,
    "estimated_cost": 1.0,
}
"""With the dollars in one unit."""
BILLED_ELSEWHERE = {"is_byok": "cost_details.upstream_inference_cost"}
"""If the flag is set, the stated cost is a gateway's fee, and this comes on top."""

# Errors

_CLIENT = range(400, 500)
_MALFORMED = (400, 422)
_ANY = range(600)
NO_STATUS = 0


class ErrorRule(NamedTuple):
    """The first rule that an error meets decides what it is."""

    fault: Fault | Literal["invalid_output"]
    statuses: Container[int]
    pattern: str = ""
    unless: str | None = None
    cause: str = ""
    """Said before the provider's own words."""
    needs_wait: bool = False
    switch_to: LimitField | None = None
    frees_tool: bool = False
    """It applies only while the tool call is insisted on, which then stops."""


_UNKNOWN = r"(unsupported|unrecognized|unknown|unexpected|not (supported|permitted|allowed)|extra_forbidden)"
_LONG = r"\b(daily|weekly|monthly|24.hour)"
_REFUSED = "The key, the model or the account is refused."
_DAILY = "The quota for the day or month is used up. Resume when it is renewed, or raise it."
_SPEND_LIMIT = "A spend limit has been reached. Raise it, or resume when it is renewed."
_NO_BALANCE = "The account's balance or quota is used up. Add credit."
ERRORS = (
    ErrorRule(
        "transient",
        _MALFORMED,
        r"(use|takes|requires|expects) \W{0,2}max_completion_tokens|replaced (by|with) \W{0,2}max_completion_tokens"
        rf"|{_UNKNOWN}[\w ]{{0,30}}\W{{1,4}}max_tokens|max_tokens\W{{1,3}}(is )?{_UNKNOWN}",
        switch_to="max_completion_tokens",
    ),
    ErrorRule(
        "transient",
        _MALFORMED,
        rf"{_UNKNOWN}.{{0,40}}max_completion_tokens|max_completion_tokens.{{0,40}}{_UNKNOWN}",
        switch_to="max_tokens",
    ),
    ErrorRule("transient", (*_MALFORMED, 404), "tool.choice", unless="failed_generation", frees_tool=True),
    ErrorRule(
        "invalid_output",
        (NO_STATUS, *_MALFORMED, 500),
        "json_validate_failed|tool_use_failed|output_parse_failed|failed_generation|error parsing tool call"
        "|(failed|unable) to generate (valid )?json|model produced invalid|output limit was reached",
    ),
    ErrorRule("account", (400, 403), r"account.{0,40}(suspended|deactivated|banned)", cause=_REFUSED),
    ErrorRule(
        "refused",
        (NO_STATUS, 400, 403, 422, 451),
        "content.?(filter|policy|management)|ResponsibleAIPolicy|data.?inspection.?failed|inappropriate content"
        "|content exists risk|moderation|flagged|usage (polic|guideline)|prohibited.content|guardrail|censorship"
        "|safety (polic|guideline|system|filter|reason|check)|(unsafe|sensitive).?content|considered high risk"
        r'|(cyber|bio)_policy|"code":\s*"?1301\b|敏感',
    ),
    ErrorRule("refused", _ANY, r"new_sensitive|output blocked by content filter"),
    ErrorRule("rejected", (429,), "request too large.*must be reduced"),
    ErrorRule("length", (413, 429), "request too large.*tokens per min"),
    ErrorRule(
        "account",
        (NO_STATUS, *_CLIENT),
        r"per.?(day|week|month)|(calls|requests|tokens) ?(/|a) ?(day|week|month)|\b[RT]PD\b|per 86400|limit: 0\b"
        rf"|{_LONG}[\w -]{{0,20}}(quota|limit) (is |was |has been )?(exceeded|reached|exhausted)|使用上限",
        unless="spend",
        cause=_DAILY,
    ),
    ErrorRule("account", _CLIENT, "free.?(allocated quota|tier.?only)", cause=_NO_BALANCE),
    ErrorRule(
        "rate_limit",
        (NO_STATUS, 400, 402, 403, 429),
        r"(per.?|/ ?|(requests|tokens|calls) a |this )(min|sec)(ute|ond)?(?-i:(?![a-z]))|\b([RT]PM|QP[SM])\b"
        r"|[#/](token|rate)-limit\b|throttling|allocated quota|in.flight|concurren",
        unless=r"\$[\d.]+ per|insufficient (credit|balance|funds)(?!.*in.flight)",
    ),
    ErrorRule("rate_limit", (402,), needs_wait=True),
    ErrorRule(
        "account",
        _ANY,
        r"spend(ing)?.?(limit|cap)|usage.limit|billing.hard.limit|budget.{0,12}exceeded|exceeded.{0,12}budget"
        r"|(key|credit|cost) limit",
        cause=_SPEND_LIMIT,
    ),
    ErrorRule(
        "account",
        (NO_STATUS, *_CLIENT),
        rf"{_LONG}[\w -]{{0,30}}(quota|limit|alloc)|(quota|limit) for (today|the day|th(e|is) month)",
        cause=_DAILY,
    ),
    ErrorRule("rate_limit", (429,), r"quota.*(again|retry) (in|after) [\d.]+ ?m?s", unless="credit|balance"),
    ErrorRule(
        "account",
        _ANY,
        r"insufficient.(user.|account.)?(quota|credit|balance|funds)|arrearage|good standing|exceeded_current_quota"
        r"|(balance|credits?)[ _](is |are |has been )?(too low|insufficient|not enough|empty|negative|exhausted"
        r"|depleted)"
        "|(out of|no|not enough|all available) (credits|funds)|billing.(is )?not.(active|enabled)|payment is past due"
        "|(package|plan|subscription) has expired|余额不足|欠费",
        cause=_NO_BALANCE,
    ),
    ErrorRule("account", _CLIENT, "credit balance|please (recharge|top up|add funds)", cause=_NO_BALANCE),
    ErrorRule("account", (402,), cause=_NO_BALANCE),
    ErrorRule(
        "account",
        (NO_STATUS, *_CLIENT),
        r"(organization|account).{0,40}(disabled|suspended|deactivated)|api key (not valid|expired)"
        "|(invalid|incorrect).api.key|model_not_found",
        cause=_REFUSED,
    ),
    ErrorRule("rate_limit", (429,), needs_wait=True),
    # OpenAI's words for an empty account, which others borrow for a limit that passes.
    ErrorRule("account", (429,), "exceeded your current quota", "resource_exhausted|retry|rate.limits", _NO_BALANCE),
    ErrorRule("rate_limit", (429,)),
    ErrorRule("rate_limit", (NO_STATUS, 400, 403), "rate.?limit|too many requests"),
    ErrorRule("account", (*range(1, 400), 401, 403, 404), cause=_REFUSED),
    ErrorRule(
        "length",
        (*_MALFORMED, 500),
        r"max_(new_|completion_|output_)?tokens.{0,120}(too large|exceed|must be (<|less|at |between)|should be"
        r"|context|> ?\d|(less|greater|more) than|valid range)"
        r"|context.{0,160}(max_\w*tokens|(in|for) the (completion|output)|output tokens)",
    ),
    ErrorRule(
        "context",
        (NO_STATUS, *_MALFORMED, 500),
        "context.?(length|window|size|limit)|(prompt|input).{0,30} is too long|range of input length"
        "|maximum (model|prompt) length|(input (token|length)|prompt).{0,30}exceed|model token limit"
        "|too many input tokens|reduce the length of the messages",
    ),
    ErrorRule("context", (413,)),
    # What is sent is always whole JSON, so a server that could not read it lost a part on the way.
    ErrorRule(
        "transient",
        (400,),
        r"(not valid|invalid|malformed) json|(pars|read)\w* (the |of )?(json |request )*body|unexpected (end|eof)"
        r"|body.{0,30}(incomplete|truncated|empty|not (be |fully )?(read|parsed|received)|content.length)"
        "|(incomplete|truncated|empty) (request )?body|eof while parsing|json.?decode.?error|unterminated string",
        unless="schema|unknown (name|field)|response_format|deserializ(?!.*eof while)",
    ),
    ErrorRule("transient", (400,), "overloaded|temporarily unavailable|model is (still |currently )?loading"),
    ErrorRule("transient", (NO_STATUS, 408, 409, 424, 425, 498, 499, *range(500, 600))),
    ErrorRule("rejected", range(1000)),
)
ERROR_PATHS = ("error", "0.error", "choices.0.error", "base_resp.status_code")
"""Where a 200 carries an error."""
WAIT_HEADERS = {"retry-after-ms": 0.001, "x-ms-retry-after-ms": 0.001, "retry-after": 1.0}
"""With the seconds in one unit."""
WAIT_WORDS = r"retry.?(?:delay|after|in)|(?:again|resets?) (?:in|after)|wait(?: for)?"
"""What stands before a wait in an error's body."""

# Keys

KEY_VARIABLES = {
    "anthropic": "ANTHROPIC_API_KEY",
    "dashscope": "DASHSCOPE_API_KEY",
    "openai": "OPENAI_API_KEY",
    "openrouter": "OPENROUTER_API_KEY",
}
KEY_SHAPES = r"\b(?:(?:[spr]k|[cg]sk|xai|pplx|nvapi|hf|fw|r8|key|tok)[-_][\w.-]{8}|AIza|AKIA|eyJ|Bearer \S)"
PLAIN_PATH_WORDS = (
    "accounts anthropic chat-completions compatible-mode completions deployments endpoints inference locations "
    "projects publishers serving-endpoints"
)
"""The longer words in the paths of providers' URLs. Any other might be a key."""
