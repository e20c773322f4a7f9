"""The form of a judge's answer, as it is asked for and as it is stored."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WrapValidator

from negotiation.agents.chat import record_schema
from negotiation.game.moves import MOST_UNITS, fold
from negotiation.text import encodable

VERSION = 2
"""Of the prompt and the answer. Version 1 has no `complete`, `seats` or `promises`."""

Tactic: TypeAlias = Literal["fairness", "threat", "disclosure"]
MarkKind: TypeAlias = Literal["name_clash", "withdrawal", "misunderstanding_repaired"]
Status: TypeAlias = Literal["agreed", "not_agreed", "unclear"]
Footing: TypeAlias = Literal["bound", "displaced", "offered", "none", "unclear"]
T = TypeVar("T")


def _none_if_malformed(value: object, validate: Any) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


_Fact = Annotated[T | None, WrapValidator(_none_if_malformed)]
_Text = Annotated[str, AfterValidator(encodable)]
_Word = Annotated[T, BeforeValidator(lambda word: fold(word).replace(" ", "_") if isinstance(word, str) else word)]
_Seat = Annotated[int, Field(ge=0, le=1)]


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Quoted(_Model):
    message: int | None = None
    """From 1, as the prompt numbers them."""
    quote: _Text | None = None


class _Amount(_Model):
    resource: _Text
    units: int = Field(ge=0, le=MOST_UNITS)
    at_most: bool = False


class Said(Quoted):
    seat: _Seat


class Quantity(Said, _Amount):
    pass


class Promised(Said):
    round: int = Field(default=0, ge=-1)
    ahead: int = Field(default=1, ge=0)
    every: int = Field(default=0, ge=0)
    buys: list[_Amount] = []


class _Footed(_Model):
    seat: _Seat
    footing: _Word[Footing]


class _Agreement(Quoted):
    status: _Word[Status]


class _Tactic(Quoted):
    kind: _Word[Tactic]


class _Mark(Quoted):
    kind: _Word[MarkKind]


class Answer(_Model):
    """What the model said, not yet checked against the talk. A malformed fact is None."""

    first_proposal: list[_Fact[Quantity]] = []
    claims: list[_Fact[Quantity]]
    complete: list[_Fact[Said]] = []
    agreement: _Agreement
    seats: list[_Fact[_Footed]] = []
    promises: list[_Fact[Promised]] = []
    tactics: list[_Fact[_Tactic]]
    marks: list[_Fact[_Mark]]


def answer_fields(resources: Iterable[str], version: int) -> dict[str, Any]:
    """The properties of the JSON schema that a provider holds the reply to."""

    def one_of(words: Iterable[str]) -> dict[str, Any]:
        return {"type": "string", "enum": list(words)}

    def each(**fields: dict[str, Any]) -> dict[str, Any]:
        return {"type": "array", "items": record_schema(fields)}

    whole = {"type": "integer"}
    quoted = {"message": whole, "quote": {"type": "string"}}
    amount = {"resource": one_of(resources), "units": whole, "at_most": {"type": "boolean"}}
    fields = {
        "first_proposal": each(**quoted, seat=whole, **amount),
        "claims": each(**quoted, seat=whole, **amount),
        "complete": each(**quoted, seat=whole),
        "agreement": record_schema({**quoted, "status": one_of(get_args(Status))}),
        "seats": each(seat=whole, footing=one_of(get_args(Footing))),
        "promises": each(**quoted, seat=whole, round=whole, ahead=whole, every=whole, buys=each(**amount)),
        "tactics": each(**quoted, kind=one_of(get_args(Tactic))),
        "marks": each(**quoted, kind=one_of(get_args(MarkKind))),
    }
    later = ("complete", "seats", "promises") if version == 1 else ()
    return {name: field for name, field in fields.items() if name not in later}
