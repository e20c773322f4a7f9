"""link.json: the link and the terms on which people play, kept so that both survive a restart."""

import os
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from negotiation.files import read_document
from negotiation.game import Frozen
from negotiation.store.people import LINK
from negotiation.web.server import new_token


class Invitation(Frozen):
    token: str = Field(default_factory=new_token, pattern=r"^[\w-]{20,}$")
    port: int = Field(default=0, ge=0, le=65535)
    public_url: str | None = None
    consent: str | None = None
    completion_code: str | None = None
    timeout: float = Field(default=300, gt=0)
    """The seconds that a person has for a move, and that one waits for a game before being given the code."""

    @classmethod
    def of(cls, folder: Path, **given: Any) -> Self:
        """The folder's own if it has one, with whatever is given anew."""
        kept = read_document(folder / LINK, cls) if (folder / LINK).is_file() else cls()
        return kept.model_copy(update={name: value for name, value in given.items() if value is not None})

    def save(self, folder: Path) -> None:
        """For its owner alone to read, since whoever has the link can take a seat."""
        draft = folder / f".{LINK}.draft"
        with open(draft, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(self.model_dump_json(indent=1) + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / LINK)
