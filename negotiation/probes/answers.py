"""Read a number from a reply, strictly: nothing is picked out of prose, reasoning or a cut-off answer."""

import re
import unicodedata
from decimal import Decimal

from negotiation.agents.chat import or_null, record_schema
from negotiation.agents.near_json import objects
from negotiation.agents.replies import read_object, read_prose
from negotiation.game import Unusable
from negotiation.models import Reply

SCHEMA = record_schema({"message": {"type": "string"}, "answer": or_null({"type": "number"})})

_NUMBER = re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?|\.\d{1,30})", re.ASCII)
_FIELD = re.compile("answer|message", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?:(?<=[.!?]) |\n)\s*+")
_MARK = re.compile(r"####|(?:(?:the|my) )?(?:final )?answer(?: is:?|:)", re.IGNORECASE)


def read_number(raw: object) -> Decimal | None:
    """A JSON number, or one in text such as "$1,250.50". None for anything else, "1,5" and "12 or 13" included."""
    if isinstance(raw, float):
        number = Decimal(repr(raw))
        return number if number.is_finite() else None
    if isinstance(raw, bool) or not isinstance(raw, int | str):
        return None
    text = unicodedata.normalize("NFKC", str(raw)).replace("−", "-").replace("$", "").strip()
    return Decimal(text.replace(",", "")) if _NUMBER.fullmatch(text) else None


def read_answer(reply: Reply) -> Decimal | None:
    """The reply's attempt, or None if it makes none."""
    try:
        raw = read_object(reply, ("answer", "message")).get("answer")
    except Unusable:
        tried_json = any(_FIELD.search(reply.text, span.start, span.end) for span in objects(reply.text))
        if tried_json or reply.finish_reason == "length":
            raise
        sentences = _SENTENCE_END.split(read_prose(reply).replace("*", "").strip())
        asks = sentences[-1].endswith("?")
        last = next((sentence for sentence in reversed(sentences) if not sentence.endswith("?")), "")
        mark = _MARK.match(last)
        number = read_number(last[mark.end() if mark else 0 :].removesuffix("."))
        if number is None and not asks:
            raise
        return number
    number = read_number(raw)
    if number is None and raw is not None:
        raise Unusable('"answer" must be one plain number, or null')
    return number


def as_json(number: Decimal | None) -> int | float | None:
    if number is None:
        return None
    return int(number) if number == int(number) and abs(number) < 2**53 else float(number)
