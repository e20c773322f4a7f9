"""Stage 2: numbers that are not quantities of goods become single terms, so that no later stage can misread them.

These are money ("$18"), points ("9 pts"), runs ("3 runs"), rounds ("round 2"), seats ("player_0"), the labels of
options ("Option B") and the names in a list of projects.
"""

from negotiation.talk.terms import Term, at

_FOLLOWS_ITS_NUMBER = (("points", "score"), ("runs", "count"), ("money", "price"), ("round", "duration"))
_LONGEST_NAME = 12
_OF_INTEREST = frozenset({"number", "option", "twice", "once"})


def fold_figures(terms: list[Term], text: str, speaker: int) -> list[Term]:
    terms = _fold_project_names(terms)
    # Seats count from 0, unless the message speaks of a player 2.
    first_seat = any("player" in term.cues and at(terms, i + 1).value == 2 for i, term in enumerate(terms))
    folded: list[Term] = []
    index = 0
    while index < len(terms):
        term = terms[index]
        index += 1
        if term.cues.isdisjoint(_OF_INTEREST):
            folded.append(term)
            continue
        before, after = at(folded, len(folded) - 1), at(terms, index)
        if "option" in term.cues:
            if _is_label(after, text) and not at(terms, index + 1).resource:
                label = str(after.value or after.word)
                term, index = Term(label, frozenset({"label"}), term.start, after.end), index + 1
        elif "number" not in term.cues:
            if "twice" in term.cues or not at(terms, index).cues & {"me", "you", "we", "that"}:
                term = _figure("count", term, term, 2 if "twice" in term.cues else 1)
        elif "currency" in before.cues:
            term = _figure("price", folded.pop(), term, term.value)
        elif "player" in before.cues and term.value in (0, 1, 2):
            term = _seat(folded, term, "me" if term.value == speaker + first_seat else "you")
        elif before.word in ("round", "rounds", "r") and not after.resource:
            term = _figure("round_number", folded.pop(), term, term.value)
        elif before.word == "project" and not after.resource:
            term = Term(f"project {term.word}", frozenset({"project", "name"}), folded.pop().start, term.end)
        elif after.word == "%":
            share = {50: "half", 100: "all"}.get(int(term.value or 0), "percent")
            term, index = _figure(share, term, after, None), index + 1
        elif cue := next((cue for unit, cue in _FOLLOWS_ITS_NUMBER if unit in after.cues), None):
            term = Term(after.word, frozenset({cue}) | (after.cues & {"run"}), term.start, after.end, term.value)
            index += 1
        elif _multiplies_project(folded, terms, index):
            term = _figure("count", term, term, term.value)
        elif not after.resource and _is_reward(folded):
            term = _figure("score", term, term, term.value)
        elif _are_tens_and_units(term, after):
            term, index = _figure("number", term, after, (term.value or 0) + (after.value or 0)), index + 1
        folded.append(term)
    return folded


def _figure(cue: str, first: Term, last: Term, value: float | None) -> Term:
    return Term(first.word, frozenset({cue}), first.start, last.end, value)


def _seat(folded: list[Term], number: Term, who: str) -> Term:
    first = folded.pop()
    if folded and folded[-1].word in ("for", "to"):
        return _figure(f"for_{who}", folded.pop(), number, None)
    return _figure(who, first, number, None)


def _is_label(term: Term, text: str) -> bool:
    if "number" in term.cues:
        return term.value in (1, 2, 3, 4, 5)
    # A small "a" is the article, unless nothing follows it.
    return term.word in ("b", "c", "d") or (
        term.word == "a" and (text[term.start] == "A" or not text[term.end + 1 : term.end + 2].isalpha())
    )


def _multiplies_project(before: list[Term], terms: list[Term], index: int) -> bool:
    """As in "project_a x2" and "2 x project_a"."""
    if at(before, len(before) - 1).word == "x":
        return "name" in at(before, len(before) - 2).cues
    return at(terms, index).word == "x" and "name" in at(terms, index + 1).cues


def _is_reward(before: list[Term]) -> bool:
    """Whether a number that follows these terms is a reward: "pays me 9", "reward: 9", "3 gold → 21"."""
    if at(before, len(before) - 1).word == "→":
        goods = at(before, len(before) - 2)
        return goods.word == "}" or (bool(goods.resource) and "number" in at(before, len(before) - 3).cues)
    for term in reversed(before[-3:]):
        if "pays" in term.cues:
            return term.word != "gives"
        if term.word not in ("me", "of", "is", ":", "=", "only", "just", "about"):
            break
    return False


def _are_tens_and_units(tens: Term, units: Term) -> bool:
    return tens.word.endswith("ty") and "number" in units.cues and units.word.isalpha() and 0 < (units.value or 0) < 10


def _fold_project_names(terms: list[Term]) -> list[Term]:
    """In "My projects: NAME needs 3 stone and pays 9; NAME needs ...", a name may be made of any words at all."""
    folded: list[Term] = []
    listing, index = False, 0
    while index < len(terms):
        term = terms[index]
        folded.append(term)
        index += 1
        if term.word == ":" and "project" in at(terms, index - 2).cues:
            listing = True
        elif term.word == "\n":
            listing = False
        elif term.word != ";":
            continue
        if listing and (verb := _recipe_verb(terms, index)):
            name = terms[index:verb]
            words = " ".join(part.word for part in name)
            folded.append(Term(words, frozenset({"project", "name", "title"}), name[0].start, name[-1].end))
            index = verb
    return folded


def _recipe_verb(terms: list[Term], start: int) -> int | None:
    for index in range(start + 1, min(start + _LONGEST_NAME, len(terms))):
        if terms[index - 1].word in ("\n", ";"):
            break
        if terms[index].word in ("needs", "requires") and "number" in at(terms, index + 1).cues:
            return index
    return None
