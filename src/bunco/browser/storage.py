"""SQLite on a file in memory, whose changed blocks the browser stores before any write counts."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from bunco.store.errors import Damaged, StoreError
from bunco.store.protocol import Store
from bunco.store.records import Logged

T = TypeVar("T")


class Disk(Protocol):
    """`disk.js`, which watches the database's file."""

    path: str

    def save(self) -> Awaitable[str]:
        """Stores every change to the file, or none. Gives the reason if it could not, and otherwise ""."""

    def accept(self) -> None:
        """Makes the file as it stands the one that `revert` goes back to."""

    def revert(self) -> None:
        """Puts the file back as it was at the last `accept`."""


class BrowserStorage:
    """A browser's `Storage`: the store is called on the event loop, as there are no threads."""

    shared = False

    def __init__(self, store: Store, disk: Disk) -> None:
        self._store = store
        self._disk = disk
        # Reads take the lock too: until the browser answers, the file holds a change that may be reverted.
        self._lock = asyncio.Lock()

    def append(self, code: str, logged: Logged) -> Awaitable[None]:
        return asyncio.ensure_future(self.write(lambda store: store.append([(code, logged)])))

    async def read(self, query: Callable[[Store], T]) -> T:
        async with self._lock:
            return self._use(query)

    async def write(self, change: Callable[[Store], T]) -> T:
        # The write is shielded: the browser goes on storing a change even if its caller is cancelled.
        return await asyncio.shield(self._write(change))

    async def _write(self, change: Callable[[Store], T]) -> T:
        async with self._lock:
            try:
                result = self._use(change)
                if why_not := await self._disk.save():
                    raise StoreError(why_not)
            except BaseException:
                self._disk.revert()
                raise
            self._disk.accept()
            return result

    def _use(self, job: Callable[[Store], T]) -> T:
        try:
            return job(self._store)
        except Damaged as error:
            # The store's own message gives advice that needs a command line.
            raise Damaged(
                "Part of what this browser has stored is damaged. Save a copy of the rest."
            ) from error

    def listen(self, on_notice: Callable[[str | None], object]) -> None:
        """Does nothing: one tab runs Python for them all, so there is no other server to hear from."""

    def close(self) -> None:
        self._store.close()
