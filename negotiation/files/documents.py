"""Read a YAML or JSON file into a pydantic model, or say what is wrong with it."""

from importlib.resources.abc import Traversable
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from negotiation.errors import BadInput

Model = TypeVar("Model", bound=BaseModel)


def read_document(path: Traversable, model: type[Model]) -> Model:
    try:
        data = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise BadInput(f"{path}: {error}") from None
    return validate(model, data, str(path))


def validate(model: type[Model], data: object, source: str) -> Model:
    """Check data from any source, such as flags or keyword arguments, with the same messages as a file gets."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{source}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
