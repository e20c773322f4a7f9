"""What a model expects at each place in a document, read from its JSON Schema."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, JsonSchemaWarningKind

from negotiation.game.names import fold


@dataclass
class Record:
    """One kind of mapping: a model's fields, the user's own names, or both."""

    fields: dict[str, "Shape"]
    required: frozenset[str]
    others: "Shape | None"
    """The shape under the user's own names, if any are allowed."""

    def __post_init__(self) -> None:
        self._by_spelling = {spelling(name): name for name in self.fields}

    def field_for(self, key: str) -> str | None:
        return key if key in self.fields else self._by_spelling.get(spelling(key))


@dataclass
class Shape:
    """All that the members of a union allow. With no `types`, anything goes."""

    types: set[str] = field(default_factory=set)
    words: dict[str, str] = field(default_factory=dict)
    """The fixed choices, by their `spelling`."""
    records: list[Record] = field(default_factory=list)
    positions: list["Shape"] = field(default_factory=list)
    items: "Shape | None" = None

    def item(self, index: int) -> "Shape":
        """The shape of a list's item. Where no list is expected, a validator may still take a list of the same."""
        return self.positions[index] if index < len(self.positions) else self.items or self

    @property
    def is_list(self) -> bool:
        """A list of any length and nothing else, so that a lone value can only mean a list of one."""
        return self.types - {"null"} == {"array"} and not self.positions

    @property
    def single(self) -> "Shape":
        """The shape of a lone value."""
        return self.item(0) if self.is_list else self


def spelling(key: str) -> str:
    """`Max Types`, `max-types`, `maxTypes` and `max_types` are one spelling."""
    return fold(key).replace("-", "").replace(" ", "")


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    schema = model.model_json_schema(schema_generator=_Lenient)
    return _Reader(schema.get("$defs", {})).shape([schema])


class _Lenient(GenerateJsonSchema):
    """A type that JSON Schema cannot describe is left to its validator."""

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> JsonSchemaValue:
        return {}

    def emit_warning(self, kind: JsonSchemaWarningKind, detail: str) -> None:
        pass


class _Reader:
    def __init__(self, definitions: dict[str, Any]) -> None:
        self.definitions = definitions
        self.seen: dict[tuple[int, ...], Shape] = {}

    def shape(self, schemas: list[Any]) -> Shape:
        members = [member for schema in schemas for member in self.members(schema)]
        key = tuple(map(id, members))
        if key not in self.seen:
            # Registered before it is filled, so that a model may contain itself.
            self.seen[key] = Shape()
            self.fill(self.seen[key], members)
        return self.seen[key]

    def members(self, schema: Any) -> list[dict[str, Any]]:
        if not isinstance(schema, dict):
            return []
        if "$ref" in schema:
            return self.members(self.definitions[schema["$ref"].rpartition("/")[2]])
        if union := schema.get("anyOf") or schema.get("oneOf"):
            return [member for option in union for member in self.members(option)]
        return [schema]

    def fill(self, shape: Shape, members: list[dict[str, Any]]) -> None:
        for member in members:
            choices = member.get("enum", [member["const"]] if "const" in member else [])
            shape.words |= {spelling(word): word for word in choices if isinstance(word, str)}
            kinds = member.get("type", [_TYPES[type(choice)] for choice in choices])
            shape.types.update([kinds] if isinstance(kinds, str) else kinds)
            shape.positions += [self.shape([item]) for item in member.get("prefixItems", [])]
            if kinds == "object":
                shape.records.append(self.record(member))
        if items := [member["items"] for member in members if "items" in member]:
            shape.items = self.shape(items)

    def record(self, schema: dict[str, Any]) -> Record:
        fields = {name: self.shape([part]) for name, part in schema.get("properties", {}).items()}
        others = [*schema.get("patternProperties", {}).values(), schema.get("additionalProperties", not fields)]
        is_open = any(other is not False for other in others)
        return Record(fields, frozenset(schema.get("required", ())), self.shape(others) if is_open else None)


_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
