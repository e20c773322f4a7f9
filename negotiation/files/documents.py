"""Read a YAML or JSON file into a pydantic model, or say where it is wrong and why."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from negotiation.errors import BadInput
from negotiation.files.conforming import Conformer
from negotiation.files.decoding import decoded_text
from negotiation.files.faults import Address, Fault
from negotiation.files.shapes import shape_of
from negotiation.files.syntax import Node, Scalar, parse
from negotiation.files.wording import explain

Model = TypeVar("Model", bound=BaseModel)
# One value may hold several names, as `mediator=sonnet@0` does.
_PARTS = re.compile("[=@]")


def read_document(path: Traversable, model: type[Model], defaults: Mapping[str, object] | None = None) -> Model:
    """`defaults` stand in for top-level keys that the file leaves out."""
    with _blaming(str(path)):
        return _build(model, parse(decoded_text(path)), defaults)


def read_text(path: Traversable) -> str:
    """A text file in any usual encoding, with its line ends as `\\n`."""
    with _blaming(str(path)):
        return decoded_text(path)


def validate(model: type[Model], data: object, source: str) -> Model:
    """Check data from any source, such as a dict, with the same messages as a file gets."""
    with _blaming(source):
        return _build(model, data)


def validate_flags(model: type[Model], flags: Mapping[str, object], command: str) -> Model:
    """For a command's flags, or the same as keyword arguments. A fault names the flag as it is typed."""
    try:
        return _build(model, dict(flags))
    except Fault as fault:
        flag = [f"--{name}".replace("_", "-") for name in fault.address[:1]]
        raise Fault(fault.cause, address=(*flag, *fault.address[1:])).within(command) from None


@contextmanager
def placing_errors(path: Traversable) -> Iterator[None]:
    """For a fault that shows only when a file's values are used: add where in the file the value stands."""
    try:
        yield
    except BadInput as error:
        if error.about is not None:
            for address, value in _scalars(parse(read_text(path))):
                if error.about in (value, *_PARTS.split(value)):
                    raise Fault(str(error), value.line, address).within(str(path)) from None
        raise


def _scalars(node: Node, address: Address = ()) -> Iterator[tuple[Address, Scalar]]:
    if isinstance(node, Scalar):
        yield address, node
        return
    for step, inner in node.items() if isinstance(node, dict) else enumerate(node):
        yield from _scalars(inner, (*address, step))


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
