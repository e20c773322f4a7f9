"""Stage 4: sentences are cut into clauses, so that each holds at most one list of amounts for one buyer."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from re import Match

from negotiation.talk.meaning import Amount, Buyer, Stance
from negotiation.talk.parsing.amounts import find_amounts
from negotiation.talk.parsing.figures import mask_figures
from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.shapes import cues_in, masked, pattern
from negotiation.talk.parsing.terms import Terms

_BRACKETS = "open [^open close line]{1,60} close"
_SENTENCE = "[^stop line]+ stop*"
_JOINT = "pause and or slash stop item open close"
_OPENER = "link if otherwise exchange label mark"
_OWNER = "for_me for_you for_both"
# Every part has a greatest length, which keeps the time linear whatever the later patterns do with a clause.
_LEAD = f"""(
    [^{_JOINT} {_OPENER} amount]
  | (?<=goods) [comma and or slash]{{1,2}} (?=the? goods)      # wood, stone and gold
  | (?<=is) ([leave making] | (?=filler) link)                 # I am leaving, I will therefore
){{0,48}}"""
_LIST = """amount pad* (
    ([comma and slash]{1,2} pad* | with ((?=me) possessive)?)?
    ((?![possessive link]) [filler unit ceiling all rest]){0,3} amount pad*
){0,24}"""
_ENDS = f"{_JOINT} {_OPENER} me you we both amount"
_TAIL = f"""(
    [dash arrow colon]? [pronoun owned] pad* (?= $ | [comma slash and stop amount])    # 7 me / 3 you
  | ((?! [not for] unit? amount) [^{_ENDS} {_OWNER}] | (?<=[is with of]) [me you]){{0,48}}
    ([{_OWNER}] [^{_ENDS}]{{0,24}})?
)"""
_CLAUSE = f"""
    if [^{_JOINT} amount]{{2,12}}? (?= (?=me) pronoun is)      # if it helps | I will
  | [filler unit all]{{0,4}} {_LIST} (and [the any]? goods){{1,8}} for_you    # 4 wood and the gold for you
  | (?=[^{_JOINT} pad]) [{_OPENER}]? {_LEAD} ({_LIST} {_TAIL})?
"""
# Of "I take 6 stone and 2 gold, 8 wood for you", what is the speaker's.
_OWN_PART = """
    (?= .* [for_you for_both]) [^amount you]* me [^amount you]* [take want] [filler unit all]* amount
    (.* (?= comma .* amount) | .* (?= and .* amount))
"""


@dataclass(slots=True, eq=False)
class Form:
    """The shape of a clause, which it shares with every clause that is worded alike.

    `lead` is what stands before the first amount (or else before the first resource), and `tail` what follows the last.
    """

    shape: str
    lead: str
    tail: str
    cues: frozenset[str]
    lead_cues: frozenset[str]
    opener: frozenset[str]  # the cues of its first term

    def has(self, source: str) -> bool:
        return pattern(source).search(self.shape) is not None


@dataclass(slots=True, eq=False)
class Clause:
    form: Form
    sentence: "Sentence"
    start: int
    end: int
    joint: frozenset[str]  # the cues of the marks and conjunctions before it
    amounts: list[Amount]
    goods: list[Amount]  # the resources that it names with no quantity
    bracketed: bool
    # The next stage fills these in.
    before: "Clause | None" = None  # the clause or heading that it goes on from
    actor: Buyer | None = None
    buyer: Buyer | None = None
    named: bool = False  # it names its buyer itself
    stance: Stance = "firm"
    elsewhen: bool = False
    option: str | None = None

    def find(self, source: str) -> Match[str] | None:
        """Searches the message's own shape, where each term is at its index."""
        return pattern(source).search(self.sentence.terms.shape, self.start, self.end)

    def value(self, cue: str) -> int | float | None:
        """The number in the first term with this cue."""
        found = self.find(f"{cue} pad*")
        phrases = self.sentence.terms.phrases[found.start() : found.end()] if found else []
        return next((phrase.value for phrase in phrases if phrase.value is not None), None)


@dataclass(slots=True, eq=False)
class Sentence:
    terms: Terms
    span: tuple[int, int]
    clauses: list[Clause]
    cues: frozenset[str]  # of its marks too, so a question has "query"
    opens_line: bool
    item: bool  # its line is an item of a list or a row of a table


def parse(terms: Terms, speaker: int) -> list[Sentence]:
    mask_figures(terms, speaker)
    amounts = find_amounts(terms)
    brackets = {found.start(): found.end() for found in pattern(_BRACKETS).finditer(terms.shape)}
    outer = masked(terms.shape, [(start, end, "") for start, end in brackets.items()])
    cues_of, sentences, item = lexicon().cues, [], False
    for found in pattern(_SENTENCE).finditer(outer):
        start, end = found.span()
        opens_line = not start or "line" in cues_of[outer[start - 1]]
        item = not cues_of[outer[start]].isdisjoint(("item", "mark", "bar")) if opens_line else item
        sentence = Sentence(terms, (start, end), [], cues_in(terms.shape[start:end]), opens_line, item)
        _add_clauses(sentence, outer, start, end, amounts, bracketed=False)
        if "open" in sentence.cues:  # what stood in brackets follows the clause that it interrupted
            for opening in filter(brackets.__contains__, range(start, end)):
                _add_clauses(sentence, terms.shape, opening, brackets[opening], amounts, bracketed=True)
            sentence.clauses.sort(key=lambda clause: clause.start)
        if sentence.clauses:
            sentences.append(sentence)
    return sentences


def _add_clauses(
    sentence: Sentence, shape: str, start: int, end: int, amounts: dict[int, list[Amount]], *, bracketed: bool
) -> None:
    done, pad = start, lexicon().made["pad"]
    for found in pattern(_CLAUSE).finditer(shape, start, end):
        places = [place for place in filter(amounts.__contains__, range(*found.span())) if shape[place] != pad]
        for first, last in _lists(found, places, amounts) if len(places) > 1 else (found.span(),):
            form, joint = _form(shape[first:last].replace(pad, "")), _joint(shape[done:first])
            clause = Clause(form, sentence, first, last, joint, [], [], bracketed)
            for place in places[bisect_left(places, first) : bisect_left(places, last)] if places else ():
                (clause.goods if amounts[place][0].kind == "named" else clause.amounts).extend(amounts[place])
            sentence.clauses.append(clause)
            done = last


def _lists(found: Match[str], places: list[int], amounts: dict[int, list[Amount]]) -> Iterator[tuple[int, int]]:
    """A list ends where a resource comes up again, or a number has none: "8 wood, 2 wood spare"."""
    start, end = found.span()
    own = pattern(_OWN_PART).match(found.string, start, end)
    counted: set[str | None] = set()
    last = start
    for place in (place for place in places if amounts[place][0].kind != "named"):
        resource = amounts[place][0].resource
        if counted and (resource is None or counted & {resource, None} or (own and last < own.end() < place)):
            yield start, last + 1
            start, counted = place, set()
        counted.add(resource)
        last = place
    yield start, end


_joint = lru_cache(maxsize=256)(cues_in)


@lru_cache(maxsize=8192)
def _form(shape: str) -> Form:
    cues = cues_in(shape)
    goods = pattern("amount (.* amount)?" if "amount" in cues else "goods (.* goods)?").search(shape)
    if not goods:
        return Form(shape, shape, "", cues, cues, _joint(shape[:1]))
    lead = shape[: goods.start()]
    return Form(shape, lead, shape[goods.end() :], cues, cues_in(lead), _joint(shape[:1]))
