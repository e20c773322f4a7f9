"""Handle signals for a while."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def handling(numbers: Iterable[int], handler: Any) -> Iterator[None]:
    """Does nothing outside the main thread, where Python allows no handlers."""
    is_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, restored in previous.items():
            signal.signal(number, restored)
