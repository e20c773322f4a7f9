"""Whether a message looks like English, the only language that the word lists know."""

import unicodedata

from negotiation.talk.parsing import Term

_FEWEST_WORDS = 6  # below this, a message with no known word may just be terse
_MANY_CUES = 20  # more than chance or punctuation gives
_NO_EVIDENCE = frozenset({"name", "resource", "times"})


def looks_foreign(terms: list[Term], all_cues: frozenset[str], text: str) -> bool:
    has_no_foreign_word = "foreign" not in all_cues and text.isascii()
    if has_no_foreign_word and (len(all_cues) > _MANY_CUES or len(terms) < _FEWEST_WORDS):
        return False
    english = foreign = unknown = 0
    for term in terms:
        cues = term.cues
        if not cues:
            if term.word.isascii():
                unknown += term.word.isalpha()
            elif unicodedata.category(term.word[0]).startswith("L"):
                foreign += 1
        elif "foreign" in cues:
            foreign += 1
        elif len(term.word) > 1 and term.word[0].isalpha() and cues.isdisjoint(_NO_EVIDENCE):
            english += 1 + term.word.count(" ")
            if has_no_foreign_word and english * 8 >= len(terms):
                return False
        elif term.word == "i":
            english += 1
    is_short = foreign + english + unknown <= 2
    is_a_flourish = is_short and all(term.word.isascii() for term in terms if term.word[0].isalpha())  # "Perfetto."
    return (foreign > english and not is_a_flourish) or (
        unknown + foreign >= _FEWEST_WORDS and english * 8 < unknown + foreign
    )
