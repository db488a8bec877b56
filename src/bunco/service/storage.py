"""The store, called from the event loop without ever blocking it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from bunco.store.errors import Conflict, Damaged
from bunco.store.sqlite import MOST_ROWS
from bunco.store.store import Logged, Store

T = TypeVar("T")
_Waiting = tuple[tuple[str, Logged], "asyncio.Future[None]"]


class Storage:
    def __init__(self, store: Store) -> None:
        self._store, self.shared = store, store.shared
        self._waiting: SimpleQueue[_Waiting] = SimpleQueue()
        self._writer_called = False
        self._damage: str | None = None
        # SQLite takes one writer at a time; queueing here is cheaper than retrying on its lock.
        self._writer = ThreadPoolExecutor(4 if store.shared else 1, thread_name_prefix="bunco-writer")

    def append(self, code: str, logged: Logged) -> "asyncio.Future[None]":
        """Begins at once. Rows that arrive during one write share the next, to wait for the disk less."""
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[None] = loop.create_future()
        self._waiting.put(((code, logged), stored))
        if not self._writer_called:
            self._writer_called = True
            self._writer.submit(self._append_those_waiting, loop)
        return stored

    def _append_those_waiting(self, loop: asyncio.AbstractEventLoop) -> None:
        self._writer_called = False  # first, so that no row is left without a writer
        rows: list[_Waiting] = []
        with suppress(Empty):
            while True:
                rows.append(self._waiting.get_nowait())
        for start in range(0, len(rows), MOST_ROWS):
            self._append(rows[start : start + MOST_ROWS], loop)

    def _append(self, batch: list[_Waiting], loop: asyncio.AbstractEventLoop) -> None:
        try:
            self._change(lambda store: store.append([row for row, _ in batch]))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:  # find out whose it was
                    self._append([one], loop)
            else:
                loop.call_soon_threadsafe(_answer, batch, error)
        else:
            loop.call_soon_threadsafe(_answer, batch, None)

    async def read(self, query: Callable[[Store], T]) -> T:
        return await asyncio.to_thread(self._use, query)

    async def write(self, change: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._change, change)

    def _change(self, change: Callable[[Store], T]) -> T:
        """Writing to a damaged file could spoil more of it. What can still be read may be exported."""
        if self._damage:
            raise Damaged(self._damage)
        return self._use(change)

    def _use(self, job: Callable[[Store], T]) -> T:
        try:
            return job(self._store)
        except Damaged as error:
            self._damage = str(error)
            raise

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


def _answer(batch: list[_Waiting], error: Exception | None) -> None:
    for _, stored in batch:
        if stored.cancelled():
            continue
        if error:
            stored.set_exception(error)
        else:
            stored.set_result(None)
