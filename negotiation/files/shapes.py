"""What a model expects at each place in a document, read from its fields' annotations."""

from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, RootModel

from negotiation.game.names import fold

_KINDS = {str: "string", Path: "string", bool: "boolean", int: "integer", float: "number", Decimal: "number"}
_KINDS |= {NoneType: "null", list: "array", tuple: "array", dict: "object"}


class Record(NamedTuple):
    """One kind of mapping: a model's fields by their `spelling`, or the user's own names."""

    names: dict[str, str]
    fields: dict[str, "Shape"]
    required: frozenset[str]
    others: "Shape | None"
    """The shape under the user's own names, if any are allowed."""

    def field_for(self, key: str) -> str | None:
        return key if key in self.fields else self.names.get(spelling(key))


class Shape:
    """All that the members of a union allow. With no `types`, anything goes."""

    def __init__(self, *annotations: Any) -> None:
        self._members = [member for annotation in annotations for member in _members(annotation)]
        choices = [word for member in self._members if get_origin(member) is Literal for word in get_args(member)]
        self.words = {spelling(word): word for word in choices if isinstance(word, str)}
        kinds = [dict if _is_model(member) else get_origin(member) or member for member in self._members]
        self.types = {_KINDS[kind] for kind in [*kinds, *map(type, choices)] if kind in _KINDS}
        lists = [get_args(member) for member in self._members if get_origin(member) in (list, tuple)]
        self._positions = [Shape(item) for items in lists if items[1:] not in ((), (...,)) for item in items]
        items = [items[0] for items in lists if items[1:] in ((), (...,))]
        self._items = Shape(*items) if items else None

    @cached_property
    def records(self) -> list[Record]:
        """Made on demand, so that a model may contain itself."""
        return [_record(member) for member in self._members if _is_model(member) or get_origin(member) is dict]

    def item(self, index: int) -> "Shape":
        """The shape of a list's item. Where no list is expected, a validator may still take a list of the same."""
        return self._positions[index] if index < len(self._positions) else self._items or self

    @property
    def is_list(self) -> bool:
        """A list of any length and nothing else, so that a lone value can only mean a list of one."""
        return self.types - {"null"} == {"array"} and not self._positions

    @property
    def single(self) -> "Shape":
        """The shape of a lone value."""
        return self.item(0) if self.is_list else self


shape_of = cache(Shape)


def spelling(key: str) -> str:
    """`Max Types`, `max-types`, `maxTypes` and `max_types` are one spelling."""
    return fold(key).replace("-", "").replace(" ", "")


def _members(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _members(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [member for option in get_args(annotation) for member in _members(option)]
    is_root = _is_model(annotation) and issubclass(annotation, RootModel)
    return _members(annotation.model_fields["root"].annotation) if is_root else [annotation]


def _is_model(member: Any) -> bool:
    return isinstance(member, type) and issubclass(member, BaseModel)


def _record(member: Any) -> Record:
    if not _is_model(member):
        return Record({}, {}, frozenset(), Shape(get_args(member)[1]))
    member.model_rebuild()
    fields = {field.alias or name: field for name, field in member.model_fields.items()}
    return Record(
        names={spelling(name): name for name in fields},
        fields={name: Shape(field.annotation) for name, field in fields.items()},
        required=frozenset(name for name, field in fields.items() if field.is_required()),
        others=Shape() if member.model_config.get("extra") == "allow" else None,
    )
