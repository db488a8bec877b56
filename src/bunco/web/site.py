"""What one running server shares among its requests."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar, cast

from starlette.requests import HTTPConnection

from bunco.service.clubs import Clubs
from bunco.service.nights import Nights
from bunco.service.storage import Storage
from bunco.web.limits import Limits

T = TypeVar("T")


class Worker:
    """Does jobs one at a time off the event loop, so that live nights keep moving."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bunco-worker")

    async def do(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


@dataclass(frozen=True)
class Site:
    storage: Storage
    nights: Nights
    clubs: Clubs
    limits: Limits
    on_home_network: bool
    """Whether the server listens beyond this machine, so that links should name its network address."""
    public_origin: str | None
    """Where guests reach it, if that is through a proxy."""
    slow_jobs: Worker = field(default_factory=Worker)
    quick_jobs: Worker = field(default_factory=Worker)


def site_of(request: HTTPConnection) -> Site:
    return cast(Site, request.scope["app"].site)
