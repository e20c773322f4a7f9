"""The model reader."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from negotiation.talk import Reading

MarkKind: TypeAlias = Literal["name_clash", "withdrawal", "misunderstanding_repaired"]


class Heard(NamedTuple):
    """The public side of one round, as `read_talk` takes it."""

    talk: tuple[tuple[int, str], ...]
    supply: dict[str, int]
    previous: tuple[dict[str, int], dict[str, int]] | None
    locked: bool


class Mark(NamedTuple):
    kind: MarkKind
    message: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class JudgedReading(Reading):
    marks: tuple[Mark, ...] = ()
