"""From text to clauses. Each stage is one module: `terms`, `layout`, `figures`, `amounts`, `clauses`."""

from negotiation.talk.parsing.clauses import Clause, Utterance, parse
from negotiation.talk.parsing.spelling import plain_words
from negotiation.talk.parsing.terms import NO_CUES, Term, at, cues_of, scan

__all__ = ["NO_CUES", "Clause", "Term", "Utterance", "at", "cues_of", "parse", "plain_words", "scan"]
