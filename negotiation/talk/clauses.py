"""Stage 5: a sentence is cut into clauses, so that each holds at most one list of amounts for one buyer."""

from dataclasses import dataclass

from negotiation.talk.amounts import fold_amounts
from negotiation.talk.layout import Sentence
from negotiation.talk.meaning import Amount
from negotiation.talk.terms import NO_CUES, Term, at, cues_of

_OPENS_A_CLAUSE = frozenset({"link", "if", "otherwise", "exchange", "label", "mark"})
_JOINS = frozenset({"pause", "and", "or"})
_OWNER_AFTER = frozenset({"for_me", "for_you", "for_both"})
_SUBJECTS = frozenset({"me", "you", "we", "both"})
_INSIDE_A_LIST = frozenset({"filler", "unit", "ceiling", "and", "all", "rest"})
_CUTS = _OPENS_A_CLAUSE | _JOINS | _OWNER_AFTER | _SUBJECTS | {"amount", "open", "for", "not"}


@dataclass(slots=True)
class Clause:
    """`lead` is what stands before the first amount (everything, if there is none) and `tail` what follows the last."""

    terms: list[Term]
    joint: str  # the mark or conjunction that was dropped before it
    bracketed: bool
    cues: frozenset[str]
    amounts: list[Amount]
    lead: list[Term]
    tail: list[Term]

    @property
    def opener(self) -> frozenset[str]:
        return self.terms[0].cues


@dataclass(slots=True)
class Utterance:
    """A sentence with its clauses."""

    sentence: Sentence
    clauses: list[Clause]
    cues: frozenset[str]

    @property
    def question(self) -> bool:
        return self.sentence.ending == "?"


def parse(sentence: Sentence) -> Utterance:
    clauses = _split_clauses(fold_amounts(sentence.terms))
    return Utterance(sentence, clauses, NO_CUES.union(*[clause.cues for clause in clauses]))


def _split_clauses(terms: list[Term], *, bracketed: bool = False) -> list[Clause]:
    clauses: list[Clause] = []
    asides: list[Clause] = []  # what stood in brackets follows the clause that it interrupted
    current: list[Term] = []
    listed: set[str | None] = set()  # the resources of the current clause
    joint = ""

    def cut(next_joint: str = "") -> None:
        nonlocal current, joint
        if current:
            clauses.append(_clause(current, joint, bracketed=bracketed))
        clauses.extend(asides)
        joint = next_joint if current or joint != ":" else joint
        current = []
        asides.clear()
        listed.clear()

    index = 0
    while index < len(terms):
        term, cues = terms[index], terms[index].cues
        index += 1
        if cues.isdisjoint(_CUTS):
            current.append(term)
        elif term.amount:
            if term.amount.kind != "named":
                if listed and (term.resource in listed or term.resource is None):
                    cut(",")
                listed.add(term.resource)
            current.append(term)
        elif "open" in cues:
            inside, index = _bracket(terms, index)
            if len(inside) == 1 and inside[0].word in ("me", "mine", "you", "yours") and listed:
                current.append(Term("", frozenset({"for_me" if "me" in inside[0].cues else "for_you"}), 0, 0))
                cut()
            else:
                asides += _split_clauses(inside, bracketed=True)
        elif cues & _JOINS:
            if _continues_list(current, terms, index):
                current.append(term)
            else:
                cut(term.word)
        elif cues & _OWNER_AFTER:
            current.append(term)
            if listed and _amount_follows(terms, index + bool(at(terms, index).cues & _JOINS)):
                cut()
        elif "for" in cues:
            if listed and _amount_follows(terms, index) and "give" in cues_of(current[:8]):
                cut()
                term = Term("for", frozenset({"exchange"}), term.start, term.end)
            current.append(term)
        else:
            if (cues & _OPENS_A_CLAUSE and not _is_main_verb(term, current)) or _starts_afresh(current, terms, index, listed=bool(listed)):
                cut(joint if not current else "")
            current.append(term)
    cut()
    return clauses


def _clause(terms: list[Term], joint: str, *, bracketed: bool) -> Clause:
    cues = cues_of(terms)
    if "amount" not in cues:
        return Clause(terms, joint, bracketed, cues, [], terms, [])
    places = [place for place, term in enumerate(terms) if term.amount]
    places = [place for place in places if (a := terms[place].amount) and a.kind != "named"] or places
    amounts = [term.amount for term in terms if term.amount]
    return Clause(terms, joint, bracketed, cues, amounts, terms[: places[0]], terms[places[-1] + 1 :])


def _bracket(terms: list[Term], start: int) -> tuple[list[Term], int]:
    """What stands in the bracket that opened before `start`, up to the next bracket of either kind."""
    end = start
    while end < len(terms) and terms[end].word not in ("(", ")"):
        end += 1
    return terms[start:end], end + (at(terms, end).word == ")")


def _amount_follows(terms: list[Term], index: int) -> Amount | None:
    for term in terms[index : index + 4]:
        if term.amount or term.cues.isdisjoint(_INSIDE_A_LIST) or "possessive" in term.cues:
            return term.amount
    return None


def _continues_list(current: list[Term], terms: list[Term], index: int) -> bool:
    """Whether the comma or "and" before `index` stands between two amounts of one list."""
    joint, following = terms[index - 1], _amount_follows(terms, index)
    if not following or not joint.cues & {"comma", "and", "or"}:
        return False
    previous = next((term.amount for term in reversed(current[-6:]) if term.amount), None)
    if previous is None:
        return False
    if following.kind == "named" and at(terms, index + 1).cues & {"is", "for_me", "for_you", "abstain", "unchanged"}:
        return previous.kind == "named" and len(current) <= 3
    return (previous.kind == "named") == (following.kind == "named") and (
        "or" not in joint.cues or following.kind == "named"
    )


def _is_main_verb(term: Term, before: list[Term]) -> bool:
    """The "leaving" of "I am leaving you 4" starts no clause."""
    return term.word.endswith("ing") and any(word.word in ("am", "are", "be") for word in before[-2:])


def _starts_afresh(current: list[Term], terms: list[Term], index: int, *, listed: bool) -> bool:
    """After an amount or a condition, a new subject starts a clause. So does the "not" of "6 stone not 8"."""
    term = terms[index - 1]
    if not listed:
        return term.word in ("i", "we") and len(current) > 2 and not current[0].cues.isdisjoint({"if", "otherwise"})
    if "not" in term.cues:
        return bool(at(terms, index).amount)
    return at(terms, index - 2).cues.isdisjoint({"is", "with", "of"}) and not at(terms, index).cues & {"edge", "comma"}
