"""How the event loop reaches the store. Each edition has its own way of knowing when a write is safe."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from bunco.store.protocol import Store
from bunco.store.records import Logged

T = TypeVar("T")


class Storage(Protocol):
    shared: bool
    """Whether other servers may be changing the same nights."""

    def append(self, code: str, logged: Logged) -> Awaitable[None]:
        """Adds a row to a night's log. It begins without being awaited, and ends when the row is safe."""

    async def read(self, query: Callable[[Store], T]) -> T:
        """Sees only what is safely stored."""

    async def write(self, change: Callable[[Store], T]) -> T:
        """Returns when the change is safe."""

    def listen(self, on_notice: Callable[[str | None], object]) -> None:
        """Passes on what other servers have changed."""

    def close(self) -> None: ...
