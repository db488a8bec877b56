"""Saving a copy of everything, and opening any file. These serve our own pages, and may change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from bunco.files.any_file import read_any_file
from bunco.files.copy_file import COPY_FILE, night_for_a_copy, write_copy_file
from bunco.files.night_file import write_night_file
from bunco.files.versioned import Encoded
from bunco.refusals import Malformed, NotNow, NotYours
from bunco.service.transfer.clubs import Choice
from bunco.service.transfer.contents import Owner
from bunco.service.transfer.holdings import holdings_of
from bunco.service.transfer.opening import open_contents
from bunco.service.transfer.report import opened_view, saved_note
from bunco.store.errors import Unreadable
from bunco.store.records import Logged
from bunco.text import shown
from bunco.web.bodies import JsonBody, raw_body
from bunco.web.callers import (
    address_of,
    counted_download,
    counted_request,
    night_for,
    on_the_servers_machine,
    required_device,
)
from bunco.web.pages.listing import listing
from bunco.web.rendering import download
from bunco.web.site import Site, site_of

MAX_REMOTE_BYTES = 50_000_000
MAX_PAGE = 1_000_000
# A large file counts as several against the rate limit. So do many nights: each shows if its code was free.
_BYTES_PER_TOKEN = 5_000_000
_NIGHTS_PER_TOKEN = 60

router = APIRouter(prefix="/api/files", include_in_schema=False)


@dataclass(frozen=True)
class CopyRequest:
    cards: list[Any] = field(default_factory=list)


_COPY_REQUEST = JsonBody[CopyRequest]("CopyRequest", CopyRequest)


@router.post("")
async def open_a_file(request: Request) -> Response:
    """If the answer has `questions`, nothing has changed: send the file again with `?choice=CLUB:CHOICE`."""
    site = site_of(request)
    owner = _owner(request)
    address = address_of(request)
    choices = _choices(request)
    site.limits.imports.spend(address)
    with site.limits.uploads.held_by(address):
        data = await raw_body(request, _max_bytes(owner))
        site.limits.imports.charge(address, len(data) / _BYTES_PER_TOKEN)
        contents = await site.slow_jobs.do(lambda: read_any_file(data))
        site.limits.imports.charge(address, len(contents.nights) / _NIGHTS_PER_TOKEN)
        opened = await open_contents(site.storage, site.nights, owner, contents, choices)
    view = to_json(opened_view(opened, contents, one_device=site.one_device), inf_nan_mode="null")
    return Response(view, media_type="application/json")


@router.post("/copy", dependencies=[Depends(counted_download)])
async def save_a_copy(request: Request) -> Response:
    """It writes nothing to the database, so it still works when that is full."""
    site = site_of(request)
    owner = _owner(request)
    cards = (await _COPY_REQUEST.read(request)).cards
    with site.limits.uploads.held_by(address_of(request)):
        held = await holdings_of(site.storage, owner)
        nights, unreadable = await _night_files(site, owner, held.nights)
        left_out = [*held.left_out, *(f"night {code}" for code in unreadable)]
        note = saved_note(len(nights), len(held.clubs), len(held.rules), len(cards), left_out)
        data = await site.slow_jobs.do(lambda: write_copy_file(note, nights, held.clubs, held.rules, cards))
    _check_fits(len(data), owner)
    return download(data, f"bunco-copy-{date.today()}.json", "application/json")


@router.get("/nights", dependencies=[Depends(counted_request)])
async def list_nights_and_clubs(
    request: Request, page: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 1
) -> dict[str, object]:
    return await listing(request, page)


@router.get("/nights/{code}", dependencies=[Depends(counted_download)])
async def save_any_night(request: Request, code: str) -> Response:
    """The public route needs a host's key, which the server's own machine may not have taken."""
    live = await night_for(request, code)
    if not on_the_servers_machine(request):
        raise NotYours("Only the host can do that.")
    log = await live.log()
    data = await site_of(request).slow_jobs.do(lambda: write_night_file(live.code, log))
    return download(data, f"bunco-{live.code}.json", "application/json")


async def _night_files(site: Site, owner: Owner, codes: Sequence[str]) -> tuple[list[Encoded], list[str]]:
    """A file for each night that can be read, and the codes of the others."""
    files = []
    unreadable = []
    size = 0
    for code in codes:
        log = await _log_if_readable(site, code)
        if log and (file := await site.slow_jobs.do(partial(night_for_a_copy, code, log))):
            files.append(file)
            size += len(file.data)
            _check_fits(size, owner)
        else:
            unreadable.append(code)
    return files, unreadable


async def _log_if_readable(site: Site, code: str) -> list[Logged]:
    try:
        return await site.storage.read(lambda store: store.log(code))
    except Unreadable:
        return []


def _check_fits(size: int, owner: Owner) -> None:
    if size > _max_bytes(owner):
        raise NotNow(
            f"A copy of everything would be over {_max_bytes(owner) // 10**6} MB, which is too large to open"
            " again. Save your nights and clubs one at a time instead."
        )


def _max_bytes(owner: Owner) -> int:
    return COPY_FILE.max_bytes if owner.own_machine else MAX_REMOTE_BYTES


def _owner(request: Request) -> Owner:
    return Owner(required_device(request), on_the_servers_machine(request))


def _choices(request: Request) -> dict[str, Choice]:
    known: dict[str, Choice] = {choice: choice for choice in get_args(Choice)}
    choices = {}
    for given in request.query_params.getlist("choice"):
        club, _, choice = given.partition(":")
        if choice not in known:
            raise Malformed(f"The choice for a club must be file, here or both, not {shown(choice)}.")
        choices[club] = known[choice]
    return choices
