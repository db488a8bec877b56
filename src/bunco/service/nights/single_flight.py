"""Reading something from the database again, once for all who ask at about the same time."""

import asyncio
from collections.abc import Awaitable, Callable


class SingleFlight:
    def __init__(self, read: Callable[[], Awaitable[None]]) -> None:
        self._read = read
        self._lock = asyncio.Lock()
        self._next: asyncio.Task[None] | None = None

    async def __call__(self) -> None:
        """Waits for a reading that begins after this call. One already under way may have missed the news."""
        self._next = self._next or asyncio.create_task(self._run())
        await asyncio.shield(self._next)

    async def _run(self) -> None:
        async with self._lock:
            self._next = None
            await self._read()
