"""Which key a model needs, and keeping keys out of everything that is recorded."""

import os
import re
from collections.abc import Iterable, Mapping

from negotiation.errors import BadInput
from negotiation.models.settings import Model

_USUAL_VARIABLES = {
    "anthropic": "ANTHROPIC_API_KEY",
    "dashscope": "DASHSCOPE_API_KEY",
    "openai": "OPENAI_API_KEY",
    "openrouter": "OPENROUTER_API_KEY",
}
_SECRET_NAME = re.compile("API_?KEY|_KEY$|TOKEN$|SECRET|PASSWORD")
# Shorter values are placeholders such as "EMPTY", and hiding those would damage ordinary words.
_SHORTEST_SECRET = 8
_LONGEST_WORD = 16


def key_variable(model: Model) -> str | None:
    """The variable that holds the model's key. An own URL gets only the one that its agent names."""
    return model.api_key_env or (None if model.base_url else _USUAL_VARIABLES.get(model.provider))


def api_key(model: Model) -> str | None:
    return os.environ.get(key_variable(model) or "", "").strip() or None


def require_keys(models: Mapping[str, Model]) -> None:
    """`models` is by agent. Every missing key is named in one message."""
    missing = {}
    for agent, model in models.items():
        variable, key = key_variable(model), api_key(model)
        if variable and not key:
            missing[variable] = agent
        elif key and not (key.isascii() and key.isprintable()):
            raise BadInput(f"{variable} holds a character that no key has, such as a line break or a curly quote.")
    if missing:
        raise missing_keys(missing)


def missing_keys(agents_by_variable: Mapping[str, str]) -> BadInput:
    needs = " and ".join(f"{agent} needs {variable}" for variable, agent in agents_by_variable.items())
    return BadInput(f"{needs}. Keys are read from the environment, or from a .env file here.")


def secrets(*named: str | None) -> tuple[str, ...]:
    """The values of the `named` variables, and of all whose names suggest a secret."""
    values = {value.strip() for name, value in os.environ.items() if name in named or _SECRET_NAME.search(name)}
    return tuple(sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len, reverse=True))


def scrub(text: str, hidden: Iterable[str], *, spare_words: bool = False) -> str:
    """`spare_words` is for what an agent says, which a placeholder such as `anything` must not rewrite."""
    for secret in hidden:
        if not (spare_words and secret.isalpha() and len(secret) < _LONGEST_WORD):
            text = text.replace(secret, "[key]")
    return text
