"""Read a YAML or JSON file into a pydantic model, or say where it is wrong and why."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from negotiation.files.conforming import Conformer
from negotiation.files.decoding import read_text
from negotiation.files.faults import Fault
from negotiation.files.shapes import shape_of
from negotiation.files.syntax import parse
from negotiation.files.wording import explain

Model = TypeVar("Model", bound=BaseModel)


def read_document(path: Traversable, model: type[Model], defaults: Mapping[str, object] | None = None) -> Model:
    """`defaults` stand in for top-level keys that the file leaves out."""
    try:
        return _build(model, parse(read_text(path)), defaults)
    except Fault as fault:
        raise fault.within(str(path)) from None


def validate(model: type[Model], data: object, source: str) -> Model:
    """Check data from any source, such as flags or keyword arguments, with the same messages as a file gets."""
    try:
        return _build(model, data)
    except Fault as fault:
        raise fault.within(source) from None


def _build(model: type[Model], data: object, defaults: Mapping[str, object] | None = None) -> Model:
    document = Conformer()
    data = document.conform(data, shape_of(model))
    if defaults and isinstance(data, dict):
        data = {**defaults, **data}
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, document) from None
