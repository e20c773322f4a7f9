"""Run an event loop to its end from anywhere, and hear Ctrl-C meanwhile."""

import asyncio
import signal
import threading
from collections.abc import Callable, Coroutine, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any, TypeVar

T = TypeVar("T")


def run_to_end(work: Coroutine[Any, Any, T], on_interrupt: Callable[[], None]) -> T:
    """`on_interrupt` is called inside the loop, for each SIGINT and SIGTERM."""
    loop = asyncio.new_event_loop()

    def run() -> T:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(work)

    with handling(
        [signal.SIGINT, signal.SIGTERM], lambda *_: loop.is_closed() or loop.call_soon_threadsafe(on_interrupt)
    ):
        if not _is_in_a_loop():
            return run()
        # A notebook's own loop is busy with this very call, so ours needs another thread.
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(copy_context().run, run)
            # Waking up lets the handler run on systems where a signal does not end a wait.
            while not wait([result], timeout=0.1).done:
                pass
            return result.result()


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


def _is_in_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
