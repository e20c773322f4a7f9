"""Exact money and points: three units at 0.1 cost 0.3."""

from decimal import Decimal, InvalidOperation
from typing import Annotated, TypeAlias

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

Amount: TypeAlias = int | Decimal
Number: TypeAlias = int | float

LARGEST = 1_000_000
DECIMALS = 4


def exact(value: object) -> Amount:
    """The amount that a number or its text spells; an int when it is whole."""
    try:
        amount = Decimal(str(value).strip())
    except InvalidOperation:
        amount = Decimal("NaN")
    if not amount.is_finite():
        raise ValueError("must be a number")
    if not 0 <= amount <= LARGEST:
        raise ValueError(f"must be between 0 and {LARGEST}")
    if amount != round(amount, DECIMALS):
        raise ValueError(f"may have at most {DECIMALS} decimal places")
    return int(amount) if amount == int(amount) else amount.normalize()


def plain(amount: Amount) -> Number:
    """An amount as JSON and observations hold it. `exact` reads it back unchanged."""
    return int(amount) if amount == int(amount) else float(amount)


AmountField = Annotated[
    Amount, PlainValidator(exact), PlainSerializer(plain), WithJsonSchema({"type": "number", "minimum": 0})
]
