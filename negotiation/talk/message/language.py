"""Whether a message looks like English, the only language that the word lists know."""

from negotiation.talk.parsing import Terms, pattern

_FEWEST_WORDS = 6  # below this, a message with no known word may just be terse
_ENGLISH = "[^unknown alien foreign name resource times number letter pause stop line open close slash pad]"


def looks_foreign(terms: Terms) -> bool:
    """It does if foreign words outnumber English ones, or if hardly any of its words is known."""
    english, foreign, alien, unknown = (
        len(pattern(cues).findall(terms.shape)) for cues in (_ENGLISH, "foreign", "alien", "unknown")
    )
    is_a_flourish = not alien and foreign + english + unknown <= 2  # "Perfetto."
    strange = foreign + alien + unknown
    return (foreign + alien > english and not is_a_flourish) or (strange >= _FEWEST_WORDS and strange > 8 * english)
