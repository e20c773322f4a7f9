"""What is wrong with a document, and where."""

from typing import TypeAlias

from negotiation.errors import BadInput
from negotiation.text import printable, shorten

Address: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Fault(Exception):
    def __init__(self, cause: str, line: int | None = None, address: Address = ()) -> None:
        super().__init__(cause)
        self.cause, self.line, self.address = cause, line, address

    def within(self, source: str) -> BadInput:
        """The message for the user: `tiny.yaml, line 3: resources.wood.cost: the cause.`"""
        place = source if self.line is None else f"{source}, line {self.line}"
        steps = (f"[{step}]" if isinstance(step, int) else f".{shorten(step, 80)}" for step in self.address)
        field = "".join(steps).removeprefix(".").replace("\n", "\\n")
        cause = shorten(self.cause if self.cause.endswith((".", "?")) else f"{self.cause}.", 500)
        return BadInput(printable(": ".join(filter(None, [place, field, cause]))))


def quoted(value: object) -> str:
    return repr(shorten(str(value), 60))
