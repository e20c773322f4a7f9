"""Which key a model needs, and keeping keys out of everything that is recorded."""

import json
import os
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from negotiation.errors import BadInput
from negotiation.models.providers import KEY_VARIABLES
from negotiation.models.redaction import HIDDEN, SHORTEST_SECRET, Redaction, secret_variables
from negotiation.models.settings import Model

_LONGEST_WORD = 16


def key_variable(model: Model) -> str | None:
    """The variable that holds the model's key. An own URL gets only the one that its agent names."""
    return model.api_key_env or (None if model.base_url else KEY_VARIABLES.get(model.provider))


def api_key(model: Model) -> str | None:
    return os.environ.get(key_variable(model) or "", "").strip() or None


def require_keys(models: Mapping[str, Model]) -> None:
    """`models` is by agent. Every missing key is named in one message."""
    missing = {}
    for agent, model in models.items():
        if HIDDEN in f"{model.access.base_url} {model.access.extra_body}":
            raise BadInput(
                f"{agent} has a key in its base_url or extra_body, which a run folder does not hold. "
                "Run this where agents.yaml has its entry."
            )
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


def secrets(*named: str | None, more: Iterable[str] = ()) -> tuple[str, ...]:
    """The values of the `named` variables, of all whose names suggest a secret, and the keys in a proxy's URL."""
    redaction = Redaction()
    for name, value in os.environ.items():
        if name.endswith(("_API_BASE", "_BASE_URL")):
            redaction.url(value)
    values = {value for value in (*secret_variables(*named), *redaction.found, *more) if len(value) >= SHORTEST_SECRET}
    spellings = {
        spelt for value in values for spelt in (value, quote(value, safe="", errors="replace"), json.dumps(value)[1:-1])
    }
    return tuple(sorted(spellings, key=len, reverse=True))


def hidden_for(model: Model) -> tuple[str, ...]:
    return secrets(model.api_key_env, more=model.access.keys)


def scrub(text: str, hidden: Iterable[str], *, spare_words: bool = False) -> str:
    """`spare_words` is for what an agent says, which a placeholder such as `anything` must not rewrite."""
    for secret in hidden:
        if not (spare_words and secret.isalpha() and len(secret) < _LONGEST_WORD):
            text = text.replace(secret, HIDDEN)
    return text
