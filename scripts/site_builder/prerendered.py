"""What the app makes ahead of time, so that a browser need not wait for Python to have it."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from bunco.browser.app import browser_app
from bunco.store.sql.sqlite import open_unshared_sqlite
from site_builder.programs import BuildError

T = TypeVar("T")


def blank_database() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bunco.db"
        open_unshared_sqlite(path).dispose()
        return path.read_bytes()


def pages(paths: Sequence[str], static_url: str) -> list[str]:
    async def answers(disk: _UnusedDisk) -> list[str]:
        async with browser_app(disk, _InlineJobs(), static_url) as transport:
            answered = [await transport.request("GET", path) for path in paths]
        if any(answer.status != 200 for answer in answered):
            raise BuildError(f"The app did not make all of {', '.join(paths)}.")
        return [answer.body.decode() for answer in answered]

    return asyncio.run(answers(_UnusedDisk()))


class _InlineJobs:
    async def do(self, job: Callable[[], T]) -> T:
        return job()


class _UnusedDisk:
    path = ":memory:"

    async def save(self) -> str:
        return "Nothing is stored while the site is built."

    def accept(self) -> None: ...

    def revert(self) -> None: ...
