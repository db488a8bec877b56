"""The app as a server runs it: with threads for the database and for slow work, and its own static files."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import FastAPI

from bunco.service.threaded_storage import ThreadedStorage
from bunco.store.protocol import Store
from bunco.web.app import create_app
from bunco.web.server.limits import Limits
from bunco.web.site import Site
from bunco.web.static_files import static_files, static_version

T = TypeVar("T")


class ThreadedJobs:
    """Does jobs one at a time off the event loop, so that live nights keep moving."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bunco-worker")

    async def do(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


def served_app(
    store: Store, *, rate_limits: bool = True, on_home_network: bool = False, public_origin: str | None = None
) -> FastAPI:
    site = Site(
        ThreadedStorage(store),
        slow_jobs=ThreadedJobs(),
        quick_jobs=ThreadedJobs(),
        limits=Limits(on=rate_limits),
        static_url=f"/static/{static_version()}",
        on_home_network=on_home_network,
        public_origin=public_origin,
    )
    app = create_app(site)
    app.mount(site.static_url, static_files())
    return app
