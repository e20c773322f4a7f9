"""From text to clauses. Each stage is one module: `terms`, `figures`, `amounts`, `clauses`."""

from negotiation.talk.parsing.clauses import Clause, Form, Sentence, parse
from negotiation.talk.parsing.shapes import cues_in, pattern
from negotiation.talk.parsing.spelling import plain_words
from negotiation.talk.parsing.terms import Terms, scan

__all__ = ["Clause", "Form", "Sentence", "Terms", "cues_in", "parse", "pattern", "plain_words", "scan"]
