"""Turns every refusal into an `application/problem+json` answer with a reason that a host can act on."""

from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from bunco.refusals import Malformed, NotNow, NotYours, TooFast
from bunco.service.errors import NoSuchClub, NoSuchNight, UnknownClubKey, UnknownKey
from bunco.store.errors import StoreError
from bunco.web.bodies import TooLarge, explain

MEDIA_TYPE = "application/problem+json"

STATUSES: dict[type[Exception], int] = {
    UnknownKey: 401,
    UnknownClubKey: 401,
    NotYours: 403,
    NoSuchClub: 404,
    NoSuchNight: 404,
    NotNow: 409,
    TooLarge: 413,
    Malformed: 422,
    TooFast: 429,
    StoreError: 503,
}
HANDLED = (*STATUSES, HTTPException, RequestValidationError)

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


class Problem(TypedDict):
    title: str
    status: int
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {MEDIA_TYPE: {"schema": TypeAdapter(Problem).json_schema()}}}
    for status, meaning in (
        ("4XX", "Refused; nothing changed"),
        (503, "The database cannot be used; try again"),
    )
}


def problem_of(error: Exception) -> Problem:
    if isinstance(error, HTTPException):
        status = error.status_code
        detail = "There is nothing at this address." if status == 404 else str(error.detail)
    elif isinstance(error, RequestValidationError):
        status, detail = 422, explain(error.errors()[0], skip=1)
    else:
        status, detail = next(STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES), str(error)
    return {"title": HTTPStatus(status).phrase, "status": status, "detail": detail}


def problem_response(error: Exception) -> JSONResponse:
    problem = problem_of(error)
    headers = error.headers if isinstance(error, HTTPException) else _HEADERS.get(problem["status"])
    return JSONResponse(problem, problem["status"], headers, media_type=MEDIA_TYPE)
