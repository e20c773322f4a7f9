"""Keeps Python's cycle collector away from millions of new objects that are no garbage: a run's rows, or an import."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_others_froze = False
"""Remembered, since counting what is frozen walks all of it: a tenth of a second beside LiteLLM."""


@contextmanager
def collector_paused() -> Iterator[None]:
    global _others_froze
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        # This makes the new objects old at once, where each generation would walk them. It must not thaw anyone else's.
        _others_froze = _others_froze or gc.get_freeze_count() > 0
        if not _others_froze:
            gc.freeze()
            gc.unfreeze()
        gc.enable()
