"""Run a user's code so that it can neither stall other games nor end the run."""

import asyncio
import sysconfig
import threading
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import cache
from pathlib import Path
from typing import Any

from negotiation.models import scrub, secrets
from negotiation.text import encodable, shorten

_LIBRARIES = ("<", str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))


def describe(error: BaseException) -> str:
    """An exception and where in the user's code it was raised, in one line that holds no key."""
    frames = traceback.extract_tb(error.__traceback__)
    # A notebook's cells have names such as <ipython-input-3>, and are the user's.
    own = (frame for frame in reversed(frames) if not frame.filename.removeprefix("<ipython").startswith(_LIBRARIES))
    frame = next(own, frames[-1])
    text = scrub(encodable(f"{type(error).__name__}: {error}"), secrets())
    return f"{shorten(text, 500)} ({Path(frame.filename).name}, line {frame.lineno})"


async def in_thread(function: Callable[[], Any]) -> Any:
    """Like asyncio.to_thread, but a call that never returns cannot keep the process from ending."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(_able_to_travel(error))

    threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
    return await asyncio.wrap_future(future)


async def in_users_loop(awaitable: Awaitable[Any]) -> Any:
    """A client or a semaphore binds itself to the first loop that uses it, and each run has a new one of its own."""

    async def work() -> Any:
        try:
            return await awaitable
        except (SystemExit, KeyboardInterrupt) as error:
            raise _able_to_travel(error) from None
        except asyncio.CancelledError as error:
            # One that the user's code raised would cancel the future, and lose the line that it came from.
            task = asyncio.current_task()
            raise error if task and task.cancelling() else _able_to_travel(error) from None

    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work(), _users_loop()))


@cache
def _users_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()

    def serve() -> None:
        while True:
            # A task that the user's code started may raise either, which stops a loop.
            try:
                loop.run_forever()
            except (SystemExit, KeyboardInterrupt):
                continue

    threading.Thread(target=serve, daemon=True, name="negotiation-agents").start()
    return loop


def _able_to_travel(error: BaseException) -> BaseException:
    """Through an asyncio future, which takes neither of these."""
    cannot = isinstance(error, StopIteration) or not isinstance(error, Exception)
    return RuntimeError(describe(error)) if cannot else error
