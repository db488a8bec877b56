"""Large libraries come in packs, each fetched and unpacked when a job first imports from it."""

import asyncio
import importlib
import sys
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from bunco.refusals import NotNow

T = TypeVar("T")

# Without the East Asian font a kit can still be printed, with question marks in some names.
_OPTIONAL_PACKS = {"east-asian"}
# A long run of jobs, such as a club's nights, pauses for other requests. `sleep(0)` would let no timer fire.
_MAX_BUSY_SECONDS = 1
_PAUSE_SECONDS = 0.05


class _PackNeeded(ModuleNotFoundError):
    """Interrupts a job that imports from a pack that has not been loaded.

    It is an ImportError, so that a library's optional import, such as fpdf2's of NumPy, fetches nothing.
    """

    def __init__(self, pack: str) -> None:
        super().__init__(f"The pack “{pack}” has not been loaded. Import from it inside a job.")
        self.pack = pack


class PackJobs:
    """Runs jobs inline, as there are no threads. An import cannot await a pack, so its job is restarted."""

    def __init__(self, packs: Mapping[str, str], load: Callable[[str], Awaitable[bool]]) -> None:
        """`packs` names the pack of each top-level module. `load` says whether it could be had."""
        self._packs = packs
        self._load = load
        self._unreachable: set[str] = set()
        self._busy_seconds = 0.0
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Raises `_PackNeeded` for a module in a pack. Python calls it when every other finder has failed."""
        if name in self._packs and self._packs[name] not in self._unreachable:
            raise _PackNeeded(self._packs[name])

    async def do(self, job: Callable[[], T]) -> T:
        if self._busy_seconds > _MAX_BUSY_SECONDS:
            self._busy_seconds = 0
            await asyncio.sleep(_PAUSE_SECONDS)
        began = time.monotonic()
        result = await self._with_its_packs(job)
        self._busy_seconds += time.monotonic() - began
        return result

    async def _with_its_packs(self, job: Callable[[], T]) -> T:
        unreachable: set[str] = set()
        while True:
            self._unreachable = unreachable
            try:
                return job()
            except _PackNeeded as needed:
                pack = needed.pack
            if await self._load(pack):
                importlib.invalidate_caches()
            elif pack in _OPTIONAL_PACKS:
                unreachable.add(pack)
            else:
                raise NotNow("That part of Bunco is not on this device yet. Go online, and try again.")
