"""Stage 5: a sentence is cut into clauses, so that each holds at most one list of amounts for one buyer."""

from dataclasses import dataclass
from itertools import pairwise

from negotiation.talk.meaning import Amount
from negotiation.talk.parsing.amounts import AMOUNT_STARTS, fold_amounts
from negotiation.talk.parsing.figures import FIGURE_STARTS, fold_figures
from negotiation.talk.parsing.layout import Sentence, split_sentences
from negotiation.talk.parsing.quantities import OWNER_AFTER
from negotiation.talk.parsing.terms import NO_CUES, Term, at, cues_of

_OPENS_A_CLAUSE = frozenset({"link", "if", "otherwise", "exchange", "label", "mark"})
_JOINS = frozenset({"pause", "and", "or"})
_INSIDE_A_LIST = frozenset({"filler", "unit", "ceiling", "and", "all", "rest", "with"})
_CUTS = _OPENS_A_CLAUSE | _JOINS | OWNER_AFTER | {"me", "you", "we", "both", "amount", "open", "for", "not", "slash"}


@dataclass(slots=True)
class Clause:
    """`lead` is what stands before the first quantity (everything, if there is none), `tail` what follows the last."""

    terms: list[Term]
    joint: str  # the mark or conjunction that was dropped before it
    bracketed: bool
    opener: frozenset[str]  # the cues of its first term
    cues: frozenset[str]
    amounts: list[Amount]
    quantities: list[Amount]  # the amounts that are more than a resource's name
    lead: list[Term]
    lead_cues: frozenset[str]
    tail: list[Term]
    verb: Term  # the term just before the goods


@dataclass(slots=True)
class Utterance:
    """A sentence with its clauses."""

    sentence: Sentence
    clauses: list[Clause]
    cues: frozenset[str]
    question: bool


def parse(terms: list[Term], cues: frozenset[str], text: str, speaker: int) -> list[Utterance]:
    """The sentences of a message. `cues` are those of all its terms."""
    # Seats count from 0, unless the message speaks of a player 2.
    speaker += "player" in cues and any("player" in one.cues and other.value == 2 for one, other in pairwise(terms))
    utterances = []
    for sentence in split_sentences(terms, cues):
        words, listed = sentence.terms, cues_of(sentence.terms)
        if not listed.isdisjoint(FIGURE_STARTS):
            words = fold_figures(words, text, speaker)
        if not listed.isdisjoint(AMOUNT_STARTS):
            words = fold_amounts(words)
        if clauses := _Splitter(words).split():
            heard = clauses[0].cues if len(clauses) == 1 else NO_CUES.union(*[clause.cues for clause in clauses])
            utterances.append(Utterance(sentence, clauses, heard, sentence.ending == "?"))
    return utterances


class _Splitter:
    def __init__(self, terms: list[Term], *, bracketed: bool = False) -> None:
        self.terms = terms
        self.bracketed = bracketed
        self.clauses: list[Clause] = []
        self.asides: list[Clause] = []  # what stood in brackets follows the clause that it interrupted
        self.current: list[Term] = []
        self.counted: set[str | None] = set()  # the resources that the current clause has given a quantity
        self.joint = ""

    def split(self) -> list[Clause]:
        resume = 0
        for index, term in enumerate(self.terms):
            if index < resume:
                continue
            if term.cues.isdisjoint(_CUTS):
                self.current.append(term)
            elif term.amount:
                self._add_amount(term, term.amount)
            elif "open" in term.cues:
                resume = self._add_bracket(index + 1)
            else:
                self._add_word(term, index)
        self._cut()
        return self.clauses

    def _cut(self, joint: str = "") -> None:
        if self.current:
            self.clauses.append(_clause(self.current, self.joint, bracketed=self.bracketed))
            self.current, self.joint = [], joint
            self.counted.clear()
        elif joint and self.joint not in (":", "or"):
            self.joint = joint
        self.clauses += self.asides
        self.asides.clear()

    def _add_amount(self, term: Term, amount: Amount) -> None:
        if amount.kind != "named":
            if self.counted and (amount.resource in self.counted or amount.resource is None):
                has_lead = amount.resource is None or "tally" in self.current[-1].cues
                lead = self._words_since_goods() if has_lead else []
                self._cut(",")
                self.current = lead
            self.counted.add(amount.resource)
        self.current.append(term)

    def _words_since_goods(self) -> list[Term]:
        """Takes off the clause the words that lead to a bare number: "13 stone | against a supply of 10"."""
        words: list[Term] = []
        while not self.current[-1].amount and self.current[-1].cues.isdisjoint(_JOINS | OWNER_AFTER):
            words.append(self.current.pop())
        return words[::-1]

    def _add_bracket(self, start: int) -> int:
        end = start
        while end < len(self.terms) and "bracket" not in self.terms[end].cues:
            end += 1
        inside = self.terms[start:end]
        if len(inside) == 1 and inside[0].word in ("me", "mine", "you", "yours") and self.counted:
            self._close_with_owner(inside[0])
        else:
            self.asides += _Splitter(inside, bracketed=True).split()
        return end + (at(self.terms, end).word == ")")

    def _close_with_owner(self, pronoun: Term) -> None:
        cue = "for_me" if "me" in pronoun.cues else "for_you"
        self.current.append(Term(pronoun.word, frozenset({cue}), pronoun.start, pronoun.end))
        self._cut()

    def _add_word(self, term: Term, index: int) -> None:
        cues, after = term.cues, at(self.terms, index + 1)
        if not self.current and cues.isdisjoint(_JOINS) and "slash" not in cues:
            self.current.append(term)
            return
        if term.word in ("→", "-", "—") and self.counted and self._is_owner(index + 1):
            return  # "6 stone → me"
        if not cues.isdisjoint(_JOINS) or "slash" in cues:
            if self._continues_list(index):
                self.current.append(term)
            else:
                self._cut(term.word)
        elif not cues.isdisjoint(OWNER_AFTER):
            self.current.append(term)
            if self.counted and self._amount_at(index + 1 + bool(after.cues & _JOINS)):
                self._cut()
        elif self._is_owner(index):
            self._close_with_owner(term)  # "7 me / 3 you"
        elif "for" in cues and self.counted and self._is_exchange(index):
            self._cut()
            self.current.append(Term("for", frozenset({"exchange"}), term.start, term.end))
        else:
            if self._opens_clause(term, after):
                self._cut()
            self.current.append(term)

    def _is_owner(self, index: int) -> bool:
        """Whether a pronoun follows goods and ends their clause."""
        return (
            bool(self.current and self.current[-1].amount)
            and at(self.terms, index).word in ("me", "you", "mine", "yours")
            and not at(self.terms, index + 1).cues.isdisjoint(("edge", "comma", "slash", "and"))
        )

    def _opens_clause(self, term: Term, after: Term) -> bool:
        current = self.current
        if not current:
            return False
        if not term.cues.isdisjoint(_OPENS_A_CLAUSE):
            # The "leaving" of "I am leaving you 4" is the main verb.
            return not (term.word.endswith("ing") and any(word.word in ("am", "are", "be") for word in current[-2:]))
        if not self.counted:
            if current[-1].amount and len(current) > 2 and after.cues & {"take", "want", "abstain"}:
                return term.word in ("i", "you")
            return term.word in ("i", "we") and len(current) > 2 and bool(current[0].cues & {"if", "otherwise"})
        if "not" in term.cues:
            return bool(after.amount) or "number" in after.cues  # "6 stone not 8"
        if (
            "possessive" in term.cues
            and after.amount
            and after.amount.kind == "units"
            and cues_of(current[-4:]) & {"not", "proceed", "doubt"}
        ):
            return True  # "your 6 stone do not clash with | my 10 wood"
        is_object = current[-1].cues & {"is", "with", "of", "all"} or current[-1].word in ("what", "in", "which")
        return "for" not in term.cues and not is_object and not after.cues & {"edge", "comma"}

    def _is_exchange(self, index: int) -> bool:
        """Whether the "for" at `index` trades goods for goods."""
        price = self._amount_at(index + 1)
        return price is not None and price.kind != "named" and price.resource is not None

    def _amount_at(self, index: int) -> Amount | None:
        for term in self.terms[index : index + 4]:
            if term.amount or term.cues.isdisjoint(_INSIDE_A_LIST) or "possessive" in term.cues:
                return term.amount
        return None

    def _continues_list(self, index: int) -> bool:
        """Whether the comma or "and" at `index` stands between two amounts of one list."""
        cues = self.terms[index].cues
        following = None if cues.isdisjoint(("comma", "and", "or", "slash")) else self._amount_at(index + 1)
        previous = following and next((term.amount for term in reversed(self.current[-6:]) if term.amount), None)
        if not following or not previous or self.current[-1].cues & {"now", "later", "earlier", "round_number"}:
            return False
        if len(self.counted) > 1 and at(self.terms, index + 1).word == "with":
            return cues_of(self.terms[index : index + 7]).isdisjoint(OWNER_AFTER)  # ", with 6 soy on your side"
        if following.kind != "named":
            return previous.kind != "named" and "or" not in cues
        has_own_verb = at(self.terms, index + 2).cues & {"is", "for_me", "for_you", "abstain", "unchanged"}
        return previous.kind == "named" and (not has_own_verb or len(self.current) <= 3)


def _clause(terms: list[Term], joint: str, *, bracketed: bool) -> Clause:
    opener, cues = terms[0].cues, cues_of(terms)
    if "amount" not in cues:
        return Clause(terms, joint, bracketed, opener, cues, [], [], terms, cues, [], terms[-1])
    amounts, quantities, places, counted = [], [], [], []
    for place, term in enumerate(terms):
        if term.amount:
            amounts.append(term.amount)
            places.append(place)
            if term.amount.kind != "named":
                quantities.append(term.amount)
                counted.append(place)
    places = counted or places
    lead, tail, verb = terms[: places[0]], terms[places[-1] + 1 :], at(terms, places[0] - 1)
    return Clause(terms, joint, bracketed, opener, cues, amounts, quantities, lead, cues_of(lead), tail, verb)
