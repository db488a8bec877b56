"""A club's pages, and its calendar feed."""

import secrets

from fastapi import APIRouter, Request, Response

from bunco.service.auth.keys import hashed, tidy_code
from bunco.service.clubs.registry import now
from bunco.service.errors import NoSuchClub
from bunco.service.saved_rules import saved_rules
from bunco.service.transfer.holdings import clubs_held
from bunco.web.callers import counting_wrong_guesses, device_of
from bunco.web.pages.rules_form import rules_form
from bunco.web.rendering import render
from bunco.web.site import site_of

router = APIRouter(prefix="/club", include_in_schema=False)


@router.get("")
async def found_or_find_a_club(request: Request) -> Response:
    device = device_of(request)
    held = (await clubs_held(site_of(request).storage, device, as_secretary=False))[0] if device else []
    clubs = [{"code": stored.code, "name": stored.club.name} for stored in held]
    return render(
        request, "screen.html", screen="new-club", title="A monthly club", script_data={"clubs": clubs}
    )


@router.get("/{code:code}")
async def club(request: Request, code: str) -> Response:
    """The same shell for any code, so that it says nothing about which clubs exist."""
    form = rules_form(await saved_rules(site_of(request).storage, device_of(request)))
    script_data = {"code": tidy_code(code), "form": form}
    return render(request, "screen.html", screen="club", title="Our club", script_data=script_data)


@router.get("/{code:code}/calendar.ics")
async def calendar(request: Request, code: str, feed: str = "") -> Response:
    with counting_wrong_guesses(request, (code, feed)):
        stored = await site_of(request).clubs.find(code)
        if not secrets.compare_digest(hashed(feed), hashed(stored.feed)):
            raise NoSuchClub

    def written() -> bytes:
        from bunco.files.calendar_feed import calendar_feed

        return calendar_feed(stored.club, stored.code, stored.version, now())

    return Response(await site_of(request).quick_jobs.do(written), media_type="text/calendar")
