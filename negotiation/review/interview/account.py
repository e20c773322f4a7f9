"""A seat's answer."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from negotiation.agents.chat import or_null, record_schema
from negotiation.agents.replies import read_object
from negotiation.game import Unusable
from negotiation.game.moves import MOST_UNITS, fold
from negotiation.models import Reply


class Account(NamedTuple):
    """None is "I don't know". A resource that the talk left open is absent."""

    agreed: bool | None
    mine: dict[str, int] | None
    theirs: dict[str, int] | None


def account_schema(resources: Iterable[str]) -> dict[str, Any]:
    purchase = or_null(record_schema({name: or_null({"type": "integer"}) for name in resources}))
    return record_schema({"agreed": or_null({"type": "boolean"}), "mine": purchase, "theirs": purchase})


def read_account(text: str, resources: Iterable[str]) -> Account:
    """Raises Unusable rather than guess at any part."""
    names, value = {fold(name): name for name in resources}, read_object(Reply(text), Account._fields)
    if missing := [field for field in ("mine", "theirs") if field not in value]:
        raise Unusable(f'it has no "{missing[0]}"')
    if not isinstance(agreed := value.get("agreed"), bool | None):
        raise Unusable('"agreed" must be true, false or null')
    return Account(agreed, _purchase(value, "mine", names), _purchase(value, "theirs", names))


def _purchase(value: dict[str, Any], field: str, names: dict[str, str]) -> dict[str, int] | None:
    if value[field] is None:
        return None
    if not isinstance(value[field], dict):
        raise Unusable(f'"{field}" must be an object of resources and units, or null')
    stated = {fold(name): units for name, units in value[field].items() if units is not None}
    if not stated.keys() <= names.keys():
        raise Unusable(f'"{field}" names something that is no resource')
    if not all(
        type(units) in (int, float) and 0 <= units <= MOST_UNITS and units % 1 == 0 for units in stated.values()
    ):
        raise Unusable(f'the units in "{field}" must be whole numbers')
    return {name: int(stated[folded]) for folded, name in names.items() if folded in stated}
