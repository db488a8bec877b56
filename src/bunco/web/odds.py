"""The odds page, the planner and the recap. NumPy is loaded only when one of them is first asked for."""

from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import from_json

from bunco.game.errors import Malformed, NotNow
from bunco.game.presets import read_rules
from bunco.game.rules import Rules
from bunco.odds.pace import Pace
from bunco.web.bodies import JsonBody
from bunco.web.callers import counted_write, night_for
from bunco.web.rendering import render
from bunco.web.site import site_of

router = APIRouter(include_in_schema=False, dependencies=[Depends(counted_write)])


@dataclass(frozen=True)
class Evening:
    rules: dict[str, Any]
    players: int
    minutes: int
    pace: Pace = field(default_factory=Pace)


_EVENING = JsonBody[Evening]("Evening", Evening)


@router.get("/odds")
async def odds_for(request: Request, rules: str = "{}") -> Response:
    """`rules` is JSON, as the start page has them."""
    try:
        options = dict(from_json(rules))
    except (ValueError, TypeError) as error:
        raise Malformed("That link’s rules are damaged.") from error
    return await _odds_page(request, read_rules(options), code=None)


@router.get("/{code:code}/odds")
async def odds_tonight(request: Request, code: str) -> Response:
    live = await night_for(request, code)
    return await _odds_page(request, live.night.rules, live.code)


@router.post("/api/setup/duration")
async def plan_the_evening(request: Request) -> dict[str, str]:
    evening = await _EVENING.read(request)
    rules, pace = read_rules(evening.rules), evening.pace.checked()
    if not 15 <= evening.minutes <= 1440:
        raise Malformed("The hours that you have must be from 0.25 to 24.")

    def planned() -> str:
        from bunco.odds.exact import endless
        from bunco.odds.planner import durations
        from bunco.words.odds import plan_text

        unplannable = None if rules.round_seconds else endless(rules)
        return unplannable or plan_text(durations(rules, evening.players, pace), rules.sets, evening.minutes)

    return {"text": await site_of(request).quick_jobs.do(planned)}


@router.get("/api/nights/{code}/recap/{player}")
async def look_back(request: Request, code: str, player: str) -> list[str]:
    night = (await night_for(request, code)).night
    night.person(player)
    if not night.ending:
        raise NotNow("The recap comes after the last round.")

    def recapped() -> list[str]:
        from bunco.odds.recap import recap_of
        from bunco.words.odds import recap_text

        return recap_text(recap_of(night, player), night)

    return await site_of(request).quick_jobs.do(recapped)


async def _odds_page(request: Request, rules: Rules, code: str | None) -> Response:
    def worked_out() -> dict[str, Any]:
        from bunco.odds.exact import caveats, exact_odds
        from bunco.service.views.odds import odds_view

        return {"each": [odds_view(odds, rules) for odds in exact_odds(rules)], "notes": caveats(rules)}

    return render(request, "odds.html", code=code, **await site_of(request).quick_jobs.do(worked_out))
