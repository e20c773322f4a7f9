"""Cuts text into words and spells each one the way the word lists do."""

import re
import unicodedata
from functools import lru_cache

from negotiation.talk.parsing.lexicon import lexicon

# A branch that fails after a long match is followed by one that takes it whole, so scanning takes linear time.
TOKEN = re.compile(
    r"""(
      [a-zA-Z]++(?![\w\u0300-\u036f'’])                                         # most words
    | [0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9]) | [0-9]{1,9}\.[0-9]+               # 1,000 and 4.5
    | [^\W_][\w\u0300-\u036f]*(?:['’][^\W\d_]+)?                               # a word, with its 'll or 's
    | -> | => | <= | := | \n
    | (?<![^\W\d_])- | -(?![^\W\d_])                                           # a dash, but not a hyphen
    | [^\s\-*_`"'’‘“”\#~\\\ufe0f\ufeff\u200b-\u200f\U0001f3fb-\U0001f3ff]      # any other mark but markup
    )""",
    re.VERBOSE,
)
FIGURE = re.compile(r"[0-9]{1,9}(\.[0-9]+)?")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@lru_cache(maxsize=8192)
def spell(token: str) -> tuple[str, ...]:
    """Lower case, no accents and no contractions."""
    word = unicodedata.normalize("NFKD", token).translate(_ACCENTS).casefold().replace("’", "'").rstrip("_")
    known = lexicon()
    if word in known.spellings:
        return tuple(known.spellings[word].split())
    if word.endswith("n't") and len(word) > 3:
        return word[:-3], "not"
    stem, _, ending = word.partition("'")
    if stem and ending in known.endings:
        return stem, known.endings[ending]
    return (word.replace(",", "") or word,) if word else ()


def plain_words(text: str) -> list[str]:
    return [word for token in TOKEN.findall(text) for word in spell(token)]
