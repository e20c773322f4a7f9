"""Find the keys that people put into a URL or a request's fields, and give the same without them."""

import os
import re
from typing import Any
from urllib.parse import unquote

from negotiation.models.providers import KEY_SHAPES, PLAIN_PATH_WORDS

HIDDEN = "[key]"
# Shorter values are placeholders such as "EMPTY", and hiding those would damage ordinary words.
SHORTEST_SECRET = 8
_SECRET_VARIABLE = re.compile("API_?KEY|_KEY$|TOKEN$|SECRET|PASSWORD")
_SECRET_FIELD = re.compile(
    r"(?<!cache.)keys?$|(?<!stop.)(?<![eb]os.)(?<!pad.)token$|(api|access).?tokens$|secret|passw|passphrase|pwd"
    r"|auth(?!or$)|credential|bearer|signature|cookie|headers$|jwt",
    re.IGNORECASE,
)
_SECRET_VALUE = re.compile(rf"{KEY_SHAPES}|(?=[a-zA-Z]{{0,23}}\d)[a-zA-Z\d]{{24}}|^[\da-f-]{{36}}$")
_ASSIGNED = re.compile(r"""(?:key|token|secret|password)["']? ?[:=]""", re.IGNORECASE)
_URL = re.compile(r"(?P<scheme>\w+://)(?:(?P<login>[^/?#]*)@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?P<query>.*)", re.S)
_NAMES_THE_NEXT = ("deployments", "locations", "models")


def secret_variables(*named: str | None) -> set[str]:
    """The values of the `named` variables, and of all whose names suggest a secret."""
    values = {value.strip() for name, value in os.environ.items() if name in named or _SECRET_VARIABLE.search(name)}
    return {value for value in values if len(value) >= SHORTEST_SECRET}


class Redaction:
    """`found` gathers what has been taken out. `model` is a name that may stand in a path and is no key."""

    def __init__(self, model: str = "") -> None:
        self.found: set[str] = set()
        self._model = model

    def url(self, url: str) -> str:
        """Nothing marks a key in a path, so every part that could be one is taken out."""
        if not (parts := _URL.fullmatch(url)):
            return url
        steps = parts["path"].split("/")
        path = [
            self._hide(step) if self._may_be_a_key(step, before) else step
            for before, step in zip(["", *steps], steps, strict=False)
        ]
        login = f"{self._hide(parts['login'])}@" if parts["login"] else ""
        return "".join(
            [parts["scheme"], login, parts["host"], "/".join(path), parts["query"] and self._hide(parts["query"])]
        )

    def fields(self, value: Any, is_secret: bool = False) -> Any:
        if isinstance(value, dict):
            return {
                self._name(name): self.fields(item, is_secret or bool(_SECRET_FIELD.search(name)))
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [self.fields(item, is_secret) for item in value]
        if not isinstance(value, str):
            return self._hide(str(value)) if is_secret and len(str(value)) >= SHORTEST_SECRET else value
        if value and (
            is_secret or _SECRET_VALUE.search(value) or _ASSIGNED.search(value) or value in secret_variables()
        ):
            return self._hide(value)
        return self.url(value)

    def _name(self, name: str) -> str:
        """With no space after its colon, YAML makes a whole entry into a name."""
        return self._hide(name) if _ASSIGNED.search(name) else name

    def _may_be_a_key(self, step: str, before: str) -> bool:
        if step == HIDDEN or not step:
            return False
        if _SECRET_FIELD.search(before) or _SECRET_VALUE.search(step):
            return step not in ("v1", "openai")
        is_plain = step in PLAIN_PATH_WORDS.split() or before in _NAMES_THE_NEXT or step in self._model
        return len(step) >= SHORTEST_SECRET and not is_plain

    def _hide(self, secret: str) -> str:
        # A server may echo the key alone, without the "Bearer " or "key=" before it.
        self.found |= {secret, unquote(secret), re.split("[ =:]", secret.rstrip("="))[-1]} - {HIDDEN}
        return HIDDEN
