"""From a probe's problems to its trials."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.probes.base import Trial

Count = Annotated[int, Field(ge=1, le=1000)]

# Every trial is stored whole in run.json, beside those of the other probes.
_MOST_BYTES = limits.MANIFEST_BYTES // 8


def repeated(trials: Iterable[Trial], repeats: int) -> list[Trial]:
    """All trials once, then all again: more repeats only add trials, and a run that stops early is balanced."""
    once, size = [], 0
    for trial in trials:
        once.append(trial)
        size += len(json.dumps(trial))
        if size * repeats > _MOST_BYTES:
            raise BadInput(
                f"The probe's tasks would take more than the limit of {_MOST_BYTES:,} bytes. "
                "Ask for fewer problems, ways or repeats."
            )
    return [trial | {"repeat": repeat} for repeat in range(repeats) for trial in once]


def among(chosen: Sequence[str], known: Iterable[str]) -> list[str]:
    """The chosen names, each once and in their usual order."""
    return [name for name in known if name in chosen]
