"""Where a file's nights wait between being checked and being stored, so that only one is in memory."""

import pickle
import weakref
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import SEEK_END
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from bunco.club.summary import Summary
from bunco.store.errors import StoreError
from bunco.store.records import Logged

_MAX_BYTES_IN_MEMORY = 2_000_000


def scratch_file() -> SpooledTemporaryFile[bytes]:
    """A private file that goes when it is closed. A small one never touches the disk."""
    return SpooledTemporaryFile(_MAX_BYTES_IN_MEMORY)


@contextmanager
def using_scratch_space() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"There is no room here to work on that file ({error.strerror}). Nothing has been changed."
        ) from error


class _Entry(NamedTuple):
    offset: int
    size: int
    length: int
    opened_at: float


class NightSpool(Mapping[str, Sequence[Logged]]):
    """Logs by their nights' codes. Each look-up reads the disk. It is for one thread at a time."""

    def __init__(self) -> None:
        self._file = scratch_file()
        self._entries: dict[str, _Entry] = {}
        weakref.finalize(self, self._file.close)

    def add(self, code: str, log: Sequence[Logged], summary: Summary) -> None:
        # Pickle is safe here: the only bytes that are ever loaded are these, from a file that has no name.
        data = zlib.compress(pickle.dumps((log, summary)), level=1)
        with using_scratch_space():
            offset = self._file.seek(0, SEEK_END)
            self._file.write(data)
            self._file.flush()
        self._entries[code] = _Entry(offset, len(data), len(log), log[0].at)

    def with_summary(self, code: str) -> tuple[Sequence[Logged], Summary]:
        entry = self._entries[code]
        self._file.seek(entry.offset)
        log, summary = pickle.loads(zlib.decompress(self._file.read(entry.size)))
        return log, summary

    def length(self, code: str) -> int:
        return self._entries[code].length

    def opened_at(self, code: str) -> float:
        return self._entries[code].opened_at

    def __getitem__(self, code: str) -> Sequence[Logged]:
        return self.with_summary(code)[0]

    def __contains__(self, code: object) -> bool:
        return code in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
