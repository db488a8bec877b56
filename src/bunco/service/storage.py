"""The store, called from the event loop without ever blocking it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bunco.store.store import Store

T = TypeVar("T")


class Storage:
    def __init__(self, store: Store) -> None:
        self._store, self.shared = store, store.shared
        # SQLite takes one writer at a time; queueing here is cheaper than retrying on its lock.
        self._writer = ThreadPoolExecutor(4 if store.shared else 1, thread_name_prefix="bunco-writer")

    async def read(self, query: Callable[[Store], T]) -> T:
        return await asyncio.to_thread(query, self._store)

    async def write(self, change: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, change, self._store)

    def listen(self, hear: Callable[[str | None], object]) -> None:
        """Passes on what other servers have changed."""
        if self.shared:
            loop = asyncio.get_running_loop()

            def pass_on(notice: str | None) -> None:
                loop.call_soon_threadsafe(hear, notice)

            self._store.listen(pass_on)

    def close(self) -> None:
        self._writer.shutdown()
        self._store.close()
