"""Give each key and scalar of a document the meaning that its place in the model calls for."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from negotiation import limits
from negotiation.files.faults import Address, Fault, quoted
from negotiation.files.shapes import Record, Shape, spelling
from negotiation.files.syntax import TOO_DEEP, Scalar

_ANYTHING = Shape()
_NULLS = {"", "~", "null"}
_TRUTHS = {"true": True, "false": False}
_ANSWERS = _TRUTHS | {"yes": True, "no": False, "on": True, "off": False}
_WHOLE = re.compile(r"[+-]?\d{1,40}")
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?")
_WITH_COMMA = re.compile(r"[+-]?[\d. ']*,[\d.,]*\d")
_NOT_FINITE = re.compile(r"[+-]?\.?(nan|inf|infinity)")


class Conformer:
    """Turns a parsed file, or plain data, into what pydantic should see, and remembers where each part stood."""

    def __init__(self) -> None:
        self.lines: dict[Address, int | None] = {}
        self.records: dict[Address, Record] = {}

    def conform(self, value: Any, shape: Shape, address: Address = ()) -> Any:
        line = self.lines.setdefault(address, getattr(value, "line", None))
        if len(address) > limits.FILE_DEPTH:
            raise Fault(TOO_DEEP, line)
        if isinstance(value, Scalar) or type(value) is str:
            try:
                meaning = _meaning(value, shape)
            except ValueError as error:
                raise Fault(str(error), line, address) from None
            return [meaning] if shape.is_list and meaning is not None and "," not in value else meaning
        if isinstance(value, Mapping):
            return self._mapping(value, shape, address)
        if isinstance(value, list) or type(value) is tuple:
            if "number" in shape.item(0).types and (number := _split_number(value)):
                raise Fault(_comma_advice(number), line, address)
            return [self.conform(item, shape.item(index), (*address, index)) for index, item in enumerate(value)]
        return value

    def _mapping(self, mapping: Mapping[Any, Any], shape: Shape, address: Address) -> dict[Any, Any]:
        records = shape.records or shape.item(0).records or [Record({}, {}, frozenset(), _ANYTHING)]
        record = records[0] if len(records) == 1 else max(records, key=lambda option: _fit(mapping, option))
        self.records[address] = record
        conformed = {}
        for written, value in mapping.items():
            key = written.strip() if isinstance(written, str) else written
            name = record.field_for(str(key))
            if key == "$schema" and not address:
                continue
            place, line = (*address, name or key), getattr(written, "line", None)
            if place in self.lines:
                where = f"on line {self.lines[place]}" if line else "given in another spelling"
                raise Fault(f"duplicate key {quoted(key)}: it is also {where}", line, address)
            self.lines[place] = line
            inner = record.fields[name] if name else record.others or _ANYTHING
            if not (name and name not in record.required and _is_empty_section(value, inner)):
                conformed[name or key] = self.conform(value, inner, place)
        return conformed


def _fit(mapping: Mapping[Any, Any], record: Record) -> tuple[int, int, int]:
    """How well a mapping suits one member of a union: fewest strange keys, most fixed words matched, fewest gaps."""
    named = {name: value for key, value in mapping.items() if (name := record.field_for(str(key)))}
    strange = 0 if record.others else len(mapping) - len(named)
    tags = sum(isinstance(value, str) and spelling(value) in record.fields[name].words for name, value in named.items())
    return -strange, tags, -len(record.required - named.keys())


def _split_number(items: Sequence[object]) -> str | None:
    """The `0,5` of `[0,5, 0,8]` or `[0,5]`: where other commas have a space or it starts with 0, it is one number."""
    bare = [item for item in items if isinstance(item, Scalar) and item.bare]
    tight = [
        f"{whole},{rest}"
        for whole, rest in pairwise(bare)
        if (whole + rest).isdigit() and (whole.line, whole.column + len(whole) + 1) == (rest.line, rest.column)
    ]
    is_spaced = any(after.column != item.column + len(item) + 1 for item, after in pairwise(bare))
    return tight[0] if tight and (is_spaced or (len(bare) == 2 and bare[0] == "0")) else None


def _is_empty_section(value: object, shape: Shape) -> bool:
    """A heading whose entries were all deleted or commented out."""
    is_blank = isinstance(value, Scalar) and value.bare and not value
    return is_blank and "null" not in shape.types and bool(shape.types & {"array", "object"})


def _meaning(text: str, shape: Shape) -> object:
    bare = isinstance(text, Scalar) and text.bare
    word = unicodedata.normalize("NFKC", text).strip().lower().replace("−", "-")
    if bare and word in _NULLS and (not word or "null" in shape.types or "string" not in shape.single.types):
        return None
    shape = shape.single
    if shape.words and spelling(text) in shape.words:
        return shape.words[spelling(text)]
    may_be_text = not shape.types or "string" in shape.types
    if may_be_text and not bare:
        return str(text)
    truths = _ANSWERS if "boolean" in shape.types else {} if shape.types else _TRUTHS
    if word in truths:
        return truths[word]
    if not shape.types or shape.types & {"integer", "number"}:
        if _WHOLE.fullmatch(word):
            return int(word)
        if _DECIMAL.fullmatch(word) and math.isfinite(float(word)):
            return float(word)
        if shape.types and _WITH_COMMA.fullmatch(word):
            raise ValueError(_comma_advice(word))
        if shape.types and (_NOT_FINITE.fullmatch(word) or _DECIMAL.fullmatch(word)):
            raise ValueError(f"must be a finite number, not {quoted(text)}")
    return str(text)


def _comma_advice(number: str) -> str:
    if re.fullmatch(r"[+-]?\d{0,20},(\d{1,2}|\d{4,20})|0,\d{3}", number):
        return f"{quoted(number)} has a decimal comma; write {number.replace(',', '.')}"
    return f"{quoted(number)} has a comma; write a point for a decimal comma, and nothing between thousands"
