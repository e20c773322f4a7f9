"""One provider's limits: calls in flight, requests and tokens a minute, and backing off after a 429."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from negotiation.models import Limits


class Signal:
    """Wakes whoever is waiting for something to change."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def notify(self) -> None:
        self._event.set()
        self._event.clear()

    async def wait(self, seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()


class Throttle:
    """Requests are spaced evenly, because providers enforce a minute's limit over shorter spans too."""

    def __init__(self, limits: Limits, changed: Signal) -> None:
        self._limits = limits
        self._changed = changed
        self._queue = asyncio.Lock()
        self._active = 0
        self._window = float(limits.concurrency or math.inf)
        self._narrowed_at = -math.inf
        self._requests_due = self._tokens_due = -math.inf

    async def acquire(self, tokens: int, check: Callable[[], None]) -> float:
        """Wait for a slot, first come first served, and return the time. `check` raises to stop waiting."""
        async with self._queue:
            while True:
                check()
                now = time.monotonic()
                early = max(self._requests_due, self._tokens_due) - now
                if early <= 0 and self._active + 1 <= self._window:
                    break
                await self._changed.wait(early if early > 0 else None)
            self._active += 1
            self._requests_due = now + 60 / (self._limits.requests_per_minute or math.inf)
            self._tokens_due = now
            self.charge(tokens)
            return now

    def release(self) -> None:
        self._active -= 1

    def charge(self, tokens: int) -> None:
        self._tokens_due += 60 * tokens / (self._limits.tokens_per_minute or math.inf)

    def widen(self) -> None:
        self._window = min(self._window + 0.5, self._limits.concurrency or math.inf)

    def narrow(self, started: float) -> None:
        """Halve the calls in flight, once for all the refusals of requests that were out together."""
        if started > self._narrowed_at:
            self._window = max(1.0, min(self._window, self._active) / 2)
            self._narrowed_at = time.monotonic()

    def pause(self, seconds: float) -> None:
        self._requests_due = max(self._requests_due, time.monotonic() + seconds)
