"""Acting on a night. Nearly every request comes this way, so it takes the shortest path."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import Field
from typing_extensions import TypedDict

from bunco.game.commands import Command
from bunco.web.bodies import JsonBody
from bunco.web.callers import NEEDS_KEY, key_of, night_for
from bunco.web.problems import REFUSALS
from bunco.web.site import site_of

_ACTION = JsonBody[Command]("Action", Annotated[Command, Field(discriminator="type")])


class Accepted(TypedDict):
    seq: int


async def act(request: Request, code: str) -> Response:
    """Answers once the action is safely stored. Sent again with the same `id`, it changes nothing."""
    live, key = await night_for(request, code), key_of(request)
    if not live.sender(key).host:
        site_of(request).limits.guest_actions.spend(key)
    seq = await live.act(await _ACTION.read(request), key)
    return Response(f'{{"seq":{seq}}}', media_type="application/json")


class _DirectRoute(APIRoute):
    """Described like any other, but called without looking for dependencies or encoding its answer."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            return await act(request, request.path_params["code"])

        return handle


route = _DirectRoute(
    "/api/nights/{code}/actions",
    act,
    methods=["POST"],
    tags=["Nights"],
    response_model=Accepted,
    responses=REFUSALS,
    openapi_extra=_ACTION.openapi | NEEDS_KEY,
)
