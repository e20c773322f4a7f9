"""JSON Schemas, with which an editor completes and checks a file as it is typed."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema


def json_schema(model: type[BaseModel], optional: Collection[str] = ()) -> dict[str, Any]:
    """The schema of a file that holds `model`. `optional` names the keys that the reader fills in."""
    schema = model.model_json_schema(schema_generator=_ForEditors)
    schema["properties"]["$schema"] = {"type": "string"}
    schema["required"] = [key for key in schema.get("required", []) if key not in optional]
    return {"$schema": _ForEditors.schema_dialect, **schema}


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """A title that repeats the key tells nothing."""
        return False
