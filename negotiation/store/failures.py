"""Why games and tasks fail, and what to change when most of them do."""

import shlex
from collections import Counter
from typing import NamedTuple

from negotiation.models import Fault
from negotiation.models.providers import ASKED_FOR_REASONING
from negotiation.store.folder import RunFolder
from negotiation.store.records import GameRecord, TaskRecord
from negotiation.text import shorten


class Cause(NamedTuple):
    words: str
    advice: str


_LARGER_CONTEXT = "give the server a larger context, or play fewer rounds or turns"
CAUSES: dict[Fault, Cause] = {
    "context": Cause("the chat outgrew the model's context", f"Lower its max_tokens, {_LARGER_CONTEXT}."),
    "length": Cause("the chat left no room for max_tokens", f"Lower its max_tokens, {_LARGER_CONTEXT}."),
    "rejected": Cause(
        "a request was turned down", "Check its settings in agents.yaml with `negotiate agents --check`."
    ),
}


def refusal_advice(category: str) -> str:
    if category == ASKED_FOR_REASONING:
        return 'Change the prompts to ask for a short "note" and not for reasoning, as a new run\'s bundled prompts do.'
    return "Change the wording of the prompts or the theme, relax the provider's filter, or use another model."


def what_to_change(folder: RunFolder) -> str | None:
    """One line, if most of the recorded games or most of the recorded tasks failed or were refused."""
    games = (game for game in folder.games() if not game.abandoned)
    retry = f"To try them again: {shlex.join(['negotiate', 'resume', str(folder.path), '--retry-failed'])}"
    for noun, records in (("games", games), ("tasks", folder.tasks())):
        advice = Counter(_advice(record, retry) for record in records)
        recorded = advice.total()
        lost = recorded - advice.pop(None, 0)
        if 2 * lost > recorded:
            return f"{lost:,} of {recorded:,} {noun} failed or were refused. {advice.most_common(1)[0][0]}"
    return None


def _advice(record: GameRecord | TaskRecord, retry: str) -> str | None:
    if not record.error:
        return None
    agent = record.error.partition(": ")[0]
    if record.refusal:
        return f"The provider of {agent} refused ({record.refusal}). {refusal_advice(record.refusal)} {retry}"
    for cause in CAUSES.values():
        if record.error.startswith(f"{agent}: {cause.words}"):
            return f"For {agent}, {cause.words}. {cause.advice} {retry}"
    return f"Correct this, and start a new run: {shorten(' '.join(record.error.split()), 300)}"
