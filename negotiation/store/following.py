"""Read a run's file as it grows, a whole line at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from negotiation import limits
from negotiation.errors import BadInput

Line = TypeVar("Line")


class Tail(Generic[Line]):
    """A file that does not exist yet is empty."""

    def __init__(self, path: Path, kind: type[Line]) -> None:
        self._path = path
        self._adapter = TypeAdapter(kind)
        self._offset = self._lines = 0
        self._inode: int | None = None

    @property
    def was_rewritten(self) -> bool:
        """Whether what has been read may no longer be there, as after `resume --retry-failed`."""
        if not self._offset:
            return False
        facts = self._path.stat() if self._path.exists() else None
        return facts is None or facts.st_ino != self._inode or facts.st_size < self._offset

    def new(self) -> Iterator[tuple[int, Line]]:
        """The lines that have been completed since the last call, each with its offset."""
        if not self._path.exists():
            return
        self._inode = self._path.stat().st_ino
        with self._path.open("rb") as file:
            file.seek(self._offset)
            while (line := file.readline(limits.JOURNAL_LINE_BYTES)).endswith(b"\n"):
                found = [(self._offset, self._read(line, f", line {self._lines + 1},"))] if line.strip() else []
                self._offset, self._lines = self._offset + len(line), self._lines + 1
                yield from found
            if len(line) == limits.JOURNAL_LINE_BYTES:
                raise BadInput(f"{self._path}, line {self._lines + 1}, is over the limit of {len(line)} bytes.")

    def at(self, offset: int) -> Line:
        with self._path.open("rb") as file:
            file.seek(offset)
            return self._read(file.readline(limits.JOURNAL_LINE_BYTES), "")

    def _read(self, line: bytes, where: str) -> Line:
        try:
            return self._adapter.validate_json(line)
        except ValidationError as error:
            raise BadInput(f"{self._path}{where} is damaged: {error.errors()[0]['msg']}.") from None
