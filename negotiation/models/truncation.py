"""Notice a server that drops part of a long prompt without saying so."""

from collections.abc import Hashable
from typing import NamedTuple

# Ordinary text has three to five characters a token.
_MOST_CHARACTERS_A_TOKEN = 8
# A chat that grows by this many characters gains far more than this many tokens.
_CHARACTERS_MORE, _TOKENS_MORE = 1000, 50


class _Size(NamedTuple):
    characters: int
    tokens: int
    has_grown: bool = False


class TruncationWatch:
    def __init__(self) -> None:
        self._last_growth: dict[Hashable, _Size] = {}

    def seems_cut(self, chat: Hashable, characters: int, tokens: int) -> bool:
        """Whether the server counted far too few tokens, or its count for this chat has stopped growing."""
        before = self._last_growth.get(chat)
        if before is None or characters < before.characters:
            self._last_growth[chat] = _Size(characters, tokens)
        elif tokens >= before.tokens + _TOKENS_MORE:
            self._last_growth[chat] = _Size(characters, tokens, has_grown=True)
        elif before.has_grown and characters >= before.characters + _CHARACTERS_MORE:
            return True
        return tokens * _MOST_CHARACTERS_A_TOKEN < characters
