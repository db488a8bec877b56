"""Large libraries come in packs, each fetched and unpacked when a job first imports from it."""

import importlib
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from bunco.refusals import NotNow

T = TypeVar("T")

# A name that needs this font is printed with question marks, rather than the kit not at all.
_OPTIONAL = {"east-asian"}


class _PackNeeded(ModuleNotFoundError):
    """An ImportError, so that a library which can do without another, as fpdf2 can NumPy, fetches nothing."""

    def __init__(self, pack: str) -> None:
        super().__init__(f"The pack “{pack}” has not been loaded. Import from it inside a job.")
        self.pack = pack


class PackJobs:
    """Does jobs on the spot, as there are no threads. An import cannot wait, so the job is begun again."""

    def __init__(self, packs: Mapping[str, str], load: Callable[[str], Awaitable[bool]]) -> None:
        """`packs` names the pack of each top-level module. `load` says whether it could be had."""
        self._packs, self._load = packs, load
        self._unreachable: set[str] = set()
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Python asks this last, about a module that it has found nowhere else."""
        if name in self._packs and self._packs[name] not in self._unreachable:
            raise _PackNeeded(self._packs[name])

    async def do(self, job: Callable[[], T]) -> T:
        unreachable: set[str] = set()
        while True:
            self._unreachable = unreachable
            try:
                return job()
            except _PackNeeded as needed:
                pack = needed.pack
            if await self._load(pack):
                importlib.invalidate_caches()
            elif pack in _OPTIONAL:
                unreachable.add(pack)
            else:
                raise NotNow("That part of Bunco is not on this device yet. Go online, and try again.")
