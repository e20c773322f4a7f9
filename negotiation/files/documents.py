"""Read a YAML or JSON file into a pydantic model, or say where it is wrong and why."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from negotiation.files.conforming import Conformer
from negotiation.files.decoding import decoded_text
from negotiation.files.faults import Fault
from negotiation.files.shapes import shape_of
from negotiation.files.syntax import parse
from negotiation.files.wording import explain

Model = TypeVar("Model", bound=BaseModel)


def read_document(path: Traversable, model: type[Model], defaults: Mapping[str, object] | None = None) -> Model:
    """`defaults` stand in for top-level keys that the file leaves out."""
    with _blaming(str(path)):
        return _build(model, parse(decoded_text(path)), defaults)


def read_text(path: Traversable) -> str:
    """A text file in any usual encoding, with its line ends as `\\n`."""
    with _blaming(str(path)):
        return decoded_text(path)


def validate(model: type[Model], data: object, source: str) -> Model:
    """Check data from any source, such as flags or keyword arguments, with the same messages as a file gets."""
    with _blaming(source):
        return _build(model, data)


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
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
