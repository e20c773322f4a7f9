"""Keeps Python's cycle collector away from millions of new objects that are no garbage: a run's rows, or an import."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        # This makes the new objects old at once, where each generation would walk them. It must not thaw anyone else's.
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        gc.enable()
