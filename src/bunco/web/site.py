"""What one running server shares among its requests."""

from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from bunco.service.nights import Nights
from bunco.service.storage import Storage
from bunco.web.limits import Limits


@dataclass(frozen=True)
class Site:
    storage: Storage
    nights: Nights
    limits: Limits
    on_home_network: bool
    """Whether the server listens beyond this machine, so that links should name its network address."""
    public_origin: str | None
    """Where guests reach it, if that is through a proxy."""


def site_of(request: HTTPConnection) -> Site:
    return cast(Site, request.app.state.site)
