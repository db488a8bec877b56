"""Puts the web application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response

from bunco.service.clubs import Clubs
from bunco.service.nights import Nights
from bunco.service.storage import Storage
from bunco.store.store import Store
from bunco.web import club_pages, odds_page, pages, problems
from bunco.web.api import actions, clubs, keys, live, nights, odds, printing, setup
from bunco.web.bodies import JsonBody
from bunco.web.limits import Limits
from bunco.web.rendering import STATIC_URL, render, static_files
from bunco.web.site import Site
from bunco.web.wrapping import Wrapping

NO_TELEMETRY: Any = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


class _App(FastAPI):
    site: Site

    def openapi(self) -> dict[str, Any]:
        spec = super().openapi()
        spec["components"]["schemas"].update(JsonBody.described)
        spec["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        return spec


def create_app(
    store: Store, *, rate_limits: bool = True, on_home_network: bool = False, public_origin: str | None = None
) -> FastAPI:
    storage = Storage(store)
    held = Nights(storage)
    site = Site(storage, held, Clubs(storage, held), Limits(on=rate_limits), on_home_network, public_origin)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        storage.listen(held.hear)
        tidying = asyncio.create_task(held.let_idle_nights_go())
        yield
        tidying.cancel()
        held.close()
        storage.close()

    app = _App(
        title="Bunco",
        version=version("bunco"),
        lifespan=lifespan,
        responses=problems.REFUSALS,
        docs_url=None,  # both documentation pages load from a CDN
        redoc_url=None,
        telemetry=NO_TELEMETRY,
    )
    app.site = site
    app.router.routes.insert(0, actions.shortcut)
    app.add_api_route("/healthz", _health, tags=["Server"], name="Health")
    for router in (
        nights.router,
        actions.router,
        live.router,
        keys.router,
        printing.router,
        setup.router,
        clubs.router,
        clubs.ours,
        club_pages.router,
        odds.router,
        odds_page.router,
        pages.router,
    ):
        app.include_router(router)
    app.mount(STATIC_URL, static_files())
    for error in problems.HANDLED:
        app.add_exception_handler(error, _refuse)
    app.add_middleware(Wrapping)
    return app


async def _health() -> dict[str, bool]:
    """200 when the server is ready."""
    return {"ready": True}


async def _refuse(request: Request, error: Exception) -> Response:
    if request.url.path.startswith(("/api/", "/static/")):
        return problems.problem_response(error)
    problem = problems.problem_of(error)
    return render(request, "problem.html", problem["status"], problem=problem)
