from pathlib import Path
from typing import Any

from pydantic import RootModel

from negotiation.agents import Question
from negotiation.files import read_document
from negotiation.repairs.base import Desk, Repair, has_told, words


class SavedNotes(RootModel[dict[str, dict[str, str | tuple[str, str]]]]):
    """By writer, then by partner, then by seat: notes may tell of the projects of the seat that wrote them."""


class PartnerNotes(Repair):
    """A seat writes notes on its partner after each round. They outlive a memory wipe, and can start a later run."""

    extra_calls = 1

    @classmethod
    def prepare(cls, argument: str | None) -> Any:
        return None if argument is None else read_document(Path(argument), SavedNotes).model_dump(mode="json")

    async def before_move(self, desk: Desk) -> None:
        writer, partner = desk.names
        saved = (self.setting or {}).get(writer, {}).get(partner, "")
        saved = saved if isinstance(saved, str) else saved[desk.observation["seat"]]
        if saved and not has_told(desk, "partner-notes"):
            desk.tell(words("notes_saved", notes=saved))

    async def after_round(self, desk: Desk) -> None:
        if notes := await desk.ask(Question("notes", words("notes_question"))):
            desk.tell(f"{words('notes_heading')}\n{notes}")
