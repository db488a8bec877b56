"""The store, called from the event loop without ever blocking it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bunco.store.errors import Conflict
from bunco.store.store import Logged, Store

T = TypeVar("T")
_Waiting = tuple[tuple[str, Logged], "asyncio.Future[None]"]


class Storage:
    def __init__(self, store: Store) -> None:
        self._store, self.shared = store, store.shared
        self._waiting: list[_Waiting] = []
        self._appending: asyncio.Task[None] | None = None
        # SQLite takes one writer at a time; queueing here is cheaper than retrying on its lock.
        self._writer = ThreadPoolExecutor(4 if store.shared else 1, thread_name_prefix="bunco-writer")

    async def append(self, code: str, logged: Logged) -> None:
        """Rows that arrive during one write share the next, so the disk is waited for less often."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(((code, logged), stored))
        if self._appending is None or self._appending.done():
            self._appending = asyncio.create_task(self._append_those_waiting())
        await asyncio.shield(stored)

    async def _append_those_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._append(batch)

    async def _append(self, batch: list[_Waiting]) -> None:
        try:
            await self.write(lambda store: store.append([row for row, _ in batch]))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:  # find out whose it was
                    await self._append([one])
                return
            for _, stored in batch:
                stored.set_exception(error)
        else:
            for _, stored in batch:
                stored.set_result(None)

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
