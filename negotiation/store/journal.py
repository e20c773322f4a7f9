"""Write a run folder: one process at a time, and only by appending whole lines."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.store.folder import CALLS, GAMES, MANIFEST, TASKS, is_torn
from negotiation.store.manifest import Manifest
from negotiation.store.people import PEOPLE

_BLOCK = 1 << 16


def check_vacant(path: Path) -> None:
    """Refuse a place where a new run would be mixed with the remains of another."""
    if path.exists() and not path.is_dir():
        raise BadInput(f"{path} is a file, not a folder.")
    for name in (MANIFEST, GAMES, TASKS, CALLS, PEOPLE):
        if (path / name).exists() and (path / name).stat().st_size:
            raise BadInput(f"{path} already holds another run's {name}. Choose another folder with --out.")


class Journal:
    """Entering takes the folder's lock, which the system frees however the process ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: dict[str, FileIO] = {}
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._stack.enter_context(FileLock(self.path / ".lock", timeout=0, thread_local=False))
        except Timeout:
            raise BadInput(f"Another process is writing to {self.path}. Wait for it, or stop it first.") from None
        except OSError as error:
            raise BadInput(f"Cannot write to {self.path}: {error.strerror}.") from None
        return self

    def __exit__(self, *exception: object) -> None:
        with self._stack, suppress(OSError):
            self.sync()

    def begin(self, manifest: Manifest) -> None:
        """Write run.json in one step, and drop any torn last lines."""
        for name in [GAMES, CALLS, *[TASKS] * bool(manifest.planned_tasks), *[PEOPLE] * manifest.seats_browsers]:
            self._files[name] = self._stack.enter_context(FileIO(self.path / name, "a+"))
            _mend_tail(self._files[name])
        content = manifest.model_dump_json(indent=1).encode() + b"\n"
        if len(content) > limits.MANIFEST_BYTES:
            raise BadInput(f"The run's description is over the limit of {limits.MANIFEST_BYTES} bytes. Split the run.")
        self._replace(MANIFEST, [content])

    def drop_failed(self) -> None:
        """Forget that games and tasks failed, so that they go on from their journals. Call it before `begin`."""
        for name in (GAMES, TASKS):
            if (self.path / name).exists():
                self._replace(name, _unfailed_lines(self.path / name))

    def append(self, name: str, line: bytes) -> None:
        """Once this returns, the line survives the process. If it raises OSError, none of the line is left."""
        file = self._files[name]
        end = file.seek(0, os.SEEK_END)
        try:
            _write_all(file, line)
        except OSError:
            file.truncate(end)
            raise

    def sync(self) -> None:
        """Make what has been appended survive a power cut too."""
        for file in self._files.values():
            os.fsync(file.fileno())

    def _replace(self, name: str, parts: Iterable[bytes]) -> None:
        draft = self.path / f".{name}.draft"
        with FileIO(draft, "w") as file:
            for part in parts:
                _write_all(file, part)
            os.fsync(file.fileno())
        draft.replace(self.path / name)


def _unfailed_lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        for line in (line for line in file if line.strip() and not is_torn(line)):
            record = json.loads(line)
            # An abandoned game's place has been given to another.
            if not record.get("error") or record.get("abandoned"):
                yield line


def _write_all(file: FileIO, content: bytes) -> None:
    rest = memoryview(content)
    while rest:
        rest = rest[file.write(rest) :]


def _mend_tail(file: FileIO) -> None:
    start = file.seek(0, os.SEEK_END)
    while start:
        begin = file.seek(max(0, start - _BLOCK))
        newline = file.read(start - begin).rfind(b"\n")
        start = begin + newline + 1
        if newline >= 0:
            break
    file.seek(start)
    if tail := file.readall():
        if is_torn(tail):
            file.truncate(start)
        else:
            _write_all(file, b"\n")
