"""Work that nobody waits for."""

import asyncio
from collections.abc import Coroutine

# The event loop keeps only a weak hold on its tasks.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
