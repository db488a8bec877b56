"""The paper kit, and the results as files."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from bunco.files.spreadsheets import results_csv, results_xlsx
from bunco.paper.parts import FOR_EACH_TABLE, WHOLE_KIT, check_printable, checked_parts, for_tables
from bunco.paper.plan import plan_for
from bunco.service.auth.night_access import check_host, issue_keys
from bunco.service.nights.live import LiveNight
from bunco.web.callers import NEEDS_KEY, counted_download, key_of, night_for
from bunco.web.links import guest_origins, link_with_key
from bunco.web.print_queue import Document, Progress
from bunco.web.rendering import download
from bunco.web.site import site_of
from bunco.words.results import results_of, summary

# The PDF modules are imported inside their jobs: most nights never print, and they are slow to load.
router = APIRouter(prefix="/api/nights/{code}", tags=["Paper"])
_COUNTED = [Depends(counted_download)]

Paper = Literal["letter", "a4"]
_MEDIA_TYPES = {
    "csv": "text/csv",
    "txt": "text/plain",
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def _gives(*kinds: str) -> dict[str, Any]:
    content: dict[str, object] = {_MEDIA_TYPES[kind]: {} for kind in kinds}
    return {"response_class": Response, "responses": {200: {"content": content}}, "openapi_extra": NEEDS_KEY}


@router.post("/kit", dependencies=_COUNTED, **_gives("pdf"))
async def print_the_kit(
    request: Request,
    code: str,
    paper: Paper = "letter",
    only: Annotated[list[str] | None, Query()] = None,
    table: Annotated[list[int] | None, Query()] = None,
) -> Response:
    """A PDF. Each tent card's QR code holds a new key to its table, and older cards go on working.

    `table` prints only those tables' tent cards and tallies, and the sheets of those who start there.
    """
    site = site_of(request)
    live = await _hosted(request, code)
    plan = for_tables(plan_for(live.night), table or ())
    parts = checked_parts(only, FOR_EACH_TABLE if table else WHOLE_KIT)
    check_printable(plan, parts)
    if "tent-cards" in parts and not site.one_device:
        tables = plan.tables_to_print
        origin = guest_origins(request)[0]
        keys = zip(tables, await issue_keys(live, key_of(request), "table", tables), strict=True)
        plan = replace(
            plan, table_links={n: link_with_key(origin, f"/{live.code}/table/{n}", key) for n, key in keys}
        )

    def lay_out() -> Document:
        from bunco.paper.kit import Kit

        return Kit(plan, paper, parts)

    pdf = await site.print_queue.make(live.code, lay_out)
    return download(pdf, f"bunco-kit-{live.code}.pdf", _MEDIA_TYPES["pdf"])


@router.get("/kit/progress", include_in_schema=False)
async def show_the_kits_progress(request: Request, code: str) -> Progress | None:
    return site_of(request).print_queue.progress((await _hosted(request, code)).code)


@router.get("/unprintable", dependencies=_COUNTED, include_in_schema=False)
async def list_unprintable_names(request: Request, code: str) -> list[str]:
    night = (await _hosted(request, code)).night
    names = [player.name for player in night.players.values()]
    listed = set(names)  # a party is usually called after somebody in it
    names += [f"“{text}”" for text in plan_for(night).typed_words if text not in listed]

    def checked() -> list[str]:
        from bunco.paper.fonts import unprintable

        return unprintable(names)

    return await site_of(request).slow_jobs.do(checked)


@router.get("/results.{kind}", dependencies=_COUNTED, **_gives(*_MEDIA_TYPES))
async def download_the_results(
    request: Request, code: str, kind: Literal["csv", "xlsx", "pdf", "txt"], paper: Paper = "letter"
) -> Response:
    """`txt` is a summary for a group chat."""
    live = await _hosted(request, code)
    night = live.night

    def written() -> bytes:
        results = results_of(night)
        if kind == "pdf":
            from bunco.paper.results import results_pdf

            return results_pdf(results, paper)
        return (
            summary(results).encode()
            if kind == "txt"
            else (results_csv if kind == "csv" else results_xlsx)(results)
        )

    data = await site_of(request).slow_jobs.do(written)
    return download(data, f"bunco-results-{live.code}.{kind}", _MEDIA_TYPES[kind])


async def _hosted(request: Request, code: str) -> LiveNight:
    live = await night_for(request, code)
    check_host(live, key_of(request))
    return live
