"""Put an export in the file that the user named."""

import os
from collections.abc import Iterable
from pathlib import Path

from negotiation.errors import BadInput
from negotiation.store.folder import CALLS, GAMES, MANIFEST, TASKS
from negotiation.store.people import LINK, PEOPLE


def check_target(out: Path) -> None:
    """Refuse to write over what a run, this one or another, is made of."""
    target = Path(os.path.realpath(out))
    if target.is_dir():
        raise BadInput(f"{out} is a folder. --out takes a file's name.")
    if target.name.casefold() in (MANIFEST, GAMES, CALLS, TASKS, PEOPLE, LINK) and (target.parent / MANIFEST).exists():
        raise BadInput(f"{out} is the name of one of a run's own files, so nothing was written. Choose another.")


def save(parts: Iterable[str | bytes], out: Path) -> int:
    """Returns the number of parts. A file appears whole or not at all."""
    if out.exists() and not out.is_file():
        return _write(parts, out)
    target = out.resolve()
    draft = target.with_name(f".export-{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            count = _write(parts, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write to {out}: {error.strerror}.") from None
    return count


def _write(parts: Iterable[str | bytes], path: Path) -> int:
    with path.open("wb") as file:
        return len([file.write(part.encode() if isinstance(part, str) else part) for part in parts])
