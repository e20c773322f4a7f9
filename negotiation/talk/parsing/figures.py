"""Stage 3: numbers that do not count goods become terms of their own kind, so that no later stage can misread them.

The kinds are "price" ($18), "score" (9 points), "count" (3 runs), "round_number", "label" (Option B) and the
seats (player_0), which become "me" and "you".
"""

from negotiation.talk.parsing.terms import Term, at

_BY_UNIT = {"points": "score", "runs": "count", "money": "price", "round": "duration"}
FIGURE_STARTS = frozenset({"number", "option", "repeated"})
_BEFORE_A_REWARD = ("me", "of", "is", ":", "=", "only", "just", "about")


def fold_figures(terms: list[Term], text: str, speaker: int) -> list[Term]:
    """`speaker` is the number by which the message would call its own seat."""
    folded: list[Term] = []
    resume = 0
    for index, term in enumerate(terms):
        if index < resume:
            continue
        if term.cues.isdisjoint(FIGURE_STARTS) or _counts_goods(terms, index):
            folded.append(term)
        elif pair := _with_next(terms, index, text):
            folded.append(pair)
            resume = index + 2
        elif "number" not in term.cues:
            folded.append(term if "option" in term.cues else _once_or_twice(term, at(terms, index + 1)))
        elif _repeats_in_brackets(terms, index):
            folded.append(term)
            resume = index + 4
        else:
            folded.append(_with_previous(folded, terms, index, speaker))
            if "price" in folded[-1].cues and at(terms, index + 1).word in ("each", "apiece", "a piece"):
                resume = index + 2
    return folded


def _counts_goods(terms: list[Term], index: int) -> bool:
    is_counted = "number" in terms[index].cues and at(terms, index + 1).resource is not None
    return is_counted and at(terms, index - 1).cues.isdisjoint(("currency", "player"))


def _figure(cue: str, first: Term, last: Term, value: float | None = None) -> Term:
    return Term(last.word, frozenset({cue}), first.start, last.end, value)


def _with_next(terms: list[Term], index: int, text: str) -> Term | None:
    """The figure that this term and the next make together: "Option B", "9 points", "50%", "twenty two"."""
    term, after, beyond = terms[index], at(terms, index + 1), at(terms, index + 2)
    if "option" in term.cues:
        if beyond.resource or not _is_label(after, beyond, text):
            return None
        return Term(
            str(after.value if "number" in after.cues else after.word), frozenset({"label"}), term.start, after.end
        )
    if "number" not in term.cues or term.value is None or "currency" in at(terms, index - 1).cues:
        return None
    if after.word == "%":
        return _figure("percent", term, after, term.value)
    if term.word.endswith("ty") and after.word.isalpha() and "number" in after.cues and 0 < (after.value or 0) < 10:
        return _figure("number", term, after, term.value + (after.value or 0))
    is_product = beyond.cues & {"name", "edge", "pause"} or (_is_a_name(beyond) and not at(terms, index + 3).resource)
    if after.word == "x" and is_product and not at(terms, index - 1).resource:
        return _figure("count", term, after, term.value)
    if at(terms, index - 1).cues.isdisjoint(("round", "player")):
        for unit in after.cues & _BY_UNIT.keys():
            return Term(after.word, after.cues & {"run"} | {_BY_UNIT[unit]}, term.start, after.end, term.value)
    return None


def _is_label(term: Term, after: Term, text: str) -> bool:
    if "number" in term.cues:
        is_counting = term.word.isalpha() and not after.cues  # "I plan two road runs"
        return term.value in (1, 2, 3, 4, 5) and not is_counting and not after.cues & {"of", "dash", "times", "runs"}
    capital = text[term.start : term.start + 1].isupper() and term.word.isalpha()
    if len(term.word) == 1 and term.word != "i":  # a small "a" is the article, unless nothing follows it
        return capital or term.word in "bcd" or (term.word == "a" and bool(after.cues & {"edge", "pause", "is"}))
    return capital and not term.cues and after.word in (":", "-", "—", "")


def _once_or_twice(term: Term, after: Term) -> Term:
    is_conjunction = term.word == "once" and after.cues & {"me", "you", "we", "that"}
    return term if is_conjunction else _figure("count", term, term, term.value)


def _repeats_in_brackets(terms: list[Term], index: int) -> bool:
    """As in "ten (10)"."""
    following = terms[index + 1 : index + 4]
    return len(following) == 3 and following[0].word == "(" and following[1].value == terms[index].value


def _with_previous(folded: list[Term], terms: list[Term], index: int, speaker: int) -> Term:
    """What the words before a number make of it. Those that become part of the figure are taken off `folded`."""
    term, before = terms[index], at(folded, len(folded) - 1)
    if "currency" in before.cues:
        return _figure("price", folded.pop(), term)
    if "player" in before.cues and term.value in (0, 1, 2):
        who, first = "me" if term.value == speaker else "you", folded.pop()
        if folded and folded[-1].word in ("for", "to"):
            return _figure(f"for_{who}", folded.pop(), term)
        return Term(who.replace("me", "i"), frozenset({who}), first.start, term.end)
    if at(terms, index + 1).resource:
        return term
    if "round" in before.cues:
        return _figure("round_number", folded.pop(), term, term.value)
    if before.word == "project":
        return Term(f"project {term.word}", frozenset({"project", "name"}), folded.pop().start, term.end)
    if before.word == "x" and _is_a_name(at(folded, len(folded) - 2)):
        return _figure("count", term, term, term.value)
    if not _is_reward(folded) and before.word != "score":
        return term
    return _figure("score" if term.value else "harm", term, term, term.value)


def _is_a_name(term: Term) -> bool:
    is_unknown = not term.cues and term.word.isalpha()
    return is_unknown or term.word in ("a", "b", "c", "it") or not term.cues.isdisjoint(("name", "run"))


def _is_reward(before: list[Term]) -> bool:
    """Whether a number that follows these terms is a reward: "pays me 9", "reward: 9", "3 gold → 21"."""
    if at(before, len(before) - 1).word == "→":
        goods = before[-4:-1]
        listed = len(goods) == 3 and goods[0].word == "+" and goods[1].resource
        counted = len(goods) > 1 and "number" in goods[-2].cues and goods[-1].resource
        return bool(listed or counted or at(goods, len(goods) - 1).word == "}")
    if at(before, len(before) - 1).word == "is" and any(term.word in ("reward", "payoff") for term in before[-6:]):
        return True
    for term in reversed(before[-3:]):
        if "pays" in term.cues:
            return "give" not in term.cues
        if term.word not in _BEFORE_A_REWARD:
            break
    return False
