"""Keeps to each service's limits across every event loop and thread of the process.

The locks of asyncio belong to one loop, so a request that has to wait here sleeps and asks again.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tools.sources.failures import Reason

_POLL_SECONDS = 0.01
_MINUTE = 60


class Spent(Exception):
    """The minute's allowance has no room for a request that can be done without."""


class Gate:
    """Admits so many requests at once and so many a minute, and remembers why a service should be left alone."""

    def __init__(self, at_once: int, per_minute: int, apart_seconds: float = 0) -> None:
        self._per_minute = per_minute
        self._apart_seconds = apart_seconds
        self._lock = threading.Lock()
        self._free = at_once
        self._starts: deque[float] = deque()
        self._paused_until = 0.0
        self._shut: tuple[float, Reason] | None = None
        self._wanted: set[str] = set()

    @property
    def shut_for(self) -> Reason | None:
        """The recent failure that would only happen again."""
        return self._shut[1] if self._shut and time.monotonic() < self._shut[0] else None

    def shut(self, reason: Reason, seconds: float) -> None:
        """Turns requests away for a while, unless they already are for longer."""
        shut = (time.monotonic() + seconds, reason)
        with self._lock:
            self._shut = max(self._shut or shut, shut)

    def pause(self, seconds: float) -> None:
        """Holds every request back, as `Retry-After` asks."""
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    @asynccontextmanager
    async def turn(self, spare: int | None = None) -> AsyncIterator[None]:
        """Waits until a request may start.

        Raises:
            Spent: `spare` is given, and the request would leave less than that of the minute's allowance.
        """
        while not self._enter(spare):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            with self._lock:
                self._free += 1

    @asynccontextmanager
    async def alone(self, request: str) -> AsyncIterator[None]:
        """Waits for an identical request to end, whose reply is then in the cache."""
        while not self._claim(request):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            self._wanted.discard(request)

    def _enter(self, spare: int | None) -> bool:
        with self._lock:
            now = time.monotonic()
            while self._starts and now - self._starts[0] >= _MINUTE:
                self._starts.popleft()
            left = self._per_minute - len(self._starts)
            if spare is not None and left <= spare:
                raise Spent
            if not self._free or not left or now < self._paused_until:
                return False
            self._paused_until = now + self._apart_seconds
            self._free -= 1
            self._starts.append(now)
            return True

    def _claim(self, request: str) -> bool:
        with self._lock:
            free = request not in self._wanted
            self._wanted.add(request)
            return free
