"""Saving one club as a file. It serves our own pages, and may change."""

from fastapi import APIRouter, Depends, Request, Response

from bunco.files.club_file import write_club_file
from bunco.service.transfer.archive import club_and_logs
from bunco.web.callers import club_for, counted_download, counted_request
from bunco.web.rendering import download
from bunco.web.site import site_of

router = APIRouter(prefix="/api/clubs", include_in_schema=False, dependencies=[Depends(counted_request)])


@router.get("/{code}/file", dependencies=[Depends(counted_download)])
async def download_the_club(request: Request, code: str) -> Response:
    site = site_of(request)
    stored, who = await club_for(request, code)
    who.check_secretary()
    club, logs = await site.storage.read(lambda store: club_and_logs(store, code))
    data = await site.slow_jobs.do(lambda: write_club_file(club, logs))
    return download(data, f"bunco-club-{stored.code}.json", "application/json")
