"""Gymnasium spaces for observations and actions that hold free text."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, get_type_hints

import numpy as np
from gymnasium import Space, spaces
from pydantic import TypeAdapter, ValidationError

from negotiation.game import Action, Menu, Observation

T = TypeVar("T")
_SAMPLE_WORDS = ("deal", "no deal", "half each", "it’s yours", "好的", "👍", "\n", "")


class TypedSpace(Space[T]):
    """All values of a Python type, checked strictly. Gymnasium's `Text` cannot hold the whole of Unicode."""

    def __init__(self, shape: Any, sampler: Callable[[np.random.Generator], T]) -> None:
        super().__init__()
        self._type = shape
        self._sampler = sampler

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> T:
        return self._sampler(self.np_random)

    def contains(self, x: Any) -> bool:
        try:
            # Validation drops keys that the type does not have, so the comparison catches those.
            return bool(_adapter(self._type).validate_python(x, strict=True) == x)
        except ValidationError:
            return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TypedSpace) and other._type == self._type

    def __repr__(self) -> str:
        return f"TypedSpace({getattr(self._type, '__name__', self._type)})"


def observation_space(sampler: Callable[[np.random.Generator], Any]) -> spaces.Dict:
    """One space for each field of `Observation`, so that the type is the only description of it."""
    fields = get_type_hints(Observation, include_extras=True)
    return spaces.Dict({name: TypedSpace(shape, partial(_field, sampler, name)) for name, shape in fields.items()})


def _field(sampler: Callable[[np.random.Generator], Any], name: str, rng: np.random.Generator) -> Any:
    return sampler(rng)[name]


def random_action(menu: Menu, rng: np.random.Generator) -> Action:
    """A few words and, half of the time, a legal bid."""
    speech = " ".join(_SAMPLE_WORDS[index] for index in rng.integers(len(_SAMPLE_WORDS), size=rng.integers(4)))
    if rng.random() < 0.5:
        return {"speech": speech, "bid": None}
    buy: dict[str, int] = {}
    for index in rng.permutation(len(menu.resources)):
        larger = buy | {menu.resources[index]: int(rng.integers(menu.supply[index] + 1))}
        if menu.can_buy(menu.units(larger)):
            buy = larger
    return {"speech": speech, "bid": {"buy": buy}}


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
