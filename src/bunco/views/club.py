"""What a club's page shows. Only somebody inside the club is ever sent it."""

from collections import Counter
from dataclasses import asdict
from datetime import datetime
from typing import Any

from bunco.club.attendance import attendance
from bunco.club.calendar import first_month_to_come, hosts_in, next_month, rota_from, starts_at, today
from bunco.club.club import Club, Month
from bunco.club.money import account_of, kitty_cents
from bunco.club.roles import ClubRole
from bunco.club.season import Played, best_in_a_night, finished, season_of, standings
from bunco.store.records import StoredClub
from bunco.words import club as words
from bunco.words.grammar import listed
from bunco.words.labels import night_summary

MONTHS_AHEAD = 12

_Json = dict[str, Any]


def club_view(
    stored: StoredClub,
    who: ClubRole,
    nights: list[Played],
    now: datetime,
    origin: str | None,
    season: int | None,
) -> _Json:
    """`origin` is where members reach the app; None if they cannot, and so have no links."""
    club = stored.club
    coming = first_month_to_come(stored.club, now)
    linked = {key.member for key in stored.keys}
    played = {night.month for night in club.nights}
    return {
        "name": club.name,
        "you": asdict(who),
        "today": today(club, now),
        "terms": club.terms,
        "schedule": words.schedule_text(club.terms.schedule),
        "feed": f"{origin or ''}/club/{stored.code}/calendar.ics?feed={stored.feed}",
        "members": [{**asdict(member), "has_link": member.id in linked} for member in club.members],
        "rota": rota_from(club, coming),
        "next": _next(club, nights, now, with_links=origin is not None),
        "calendar": [_meeting(club, m) for m in range(coming, coming + MONTHS_AHEAD) if m not in played],
        "tonight": _tonight(club, nights, now),
        "season": _season(club, nights, now, season),
        "money": _money(club, nights, who),
    }


def _meeting(club: Club, month: Month) -> _Json:
    starts = starts_at(club, month)
    meeting = club.meeting(month)
    return {
        "month": month,
        "starts": starts.replace(tzinfo=None),
        "when": words.when_text(starts, space="\N{NO-BREAK SPACE}"),
        "where": words.where_text(club, month),
        "hosts": hosts_in(club, month),
        "skipped": meeting.skipped,
        "moved": meeting.moved_to is not None,
    }


def _next(club: Club, nights: list[Played], now: datetime, *, with_links: bool) -> _Json:
    month = next_month(club, now)
    who = attendance(club, month, {key: played.entry.day for played in nights for key in played.records})
    return {
        **_meeting(club, month),
        "is_today": starts_at(club, month).date() <= today(club, now),
        "headcount": words.headcount_text(who),
        "answers": club.meeting(month).answers,
        **{
            group: [member.id for member in getattr(who, group)]
            for group in ("coming", "not_coming", "unanswered")
        },
        "ask_next": who.ask_next
        and {"id": who.ask_next.id, "message": words.invitation_text(club, month, who.ask_next)},
        "reminder": words.reminder(club, month, who, with_links=with_links),
    }


def _tonight(club: Club, nights: list[Played], now: datetime) -> _Json | None:
    for played in reversed(nights):
        night = played.night
        if (today(club, now) - played.entry.day).days <= 1 and night.phase != "over" and not night.on_paper:
            return {"code": played.entry.code, "playing": [person.key for person in played.people.values()]}
    return None


def _season(club: Club, nights: list[Played], now: datetime, chosen: int | None) -> _Json:
    seasons = sorted(
        {season_of(club, played.entry.day) for played in finished(club, nights, None)}, reverse=True
    )
    season = chosen if chosen in seasons else next(iter(seasons), season_of(club, today(club, now)))
    counted = finished(club, nights, season)
    records = {
        f"Most {column} in a night": best_in_a_night(counted, column)
        for column in ("wins", "buncos", "losses")
    }
    return {
        "year": season,
        "seasons": {year: words.season_text(club, year) for year in seasons},
        "days": [words.day_text(played.entry.day) for played in counted],
        "standings": standings(counted),
        "records": [
            f"{name}: {listed(best.names)} ({best.figure})" for name, best in records.items() if best
        ],
    }


def _money(club: Club, nights: list[Played], who: ClubRole) -> _Json:
    """A member sees the kitty and her own debts, but not who else is behind."""
    accounts = [account_of(club, played) for played in nights]
    debts: Counter[str] = Counter()
    lines = []
    for played, account in zip(nights, accounts, strict=True):
        dues = [due for due in account.dues if who.secretary or due.person.key == who.member]
        for due in dues:
            debts[due.person.name] += account.buy_in_cents * (due.standing == "owes")
        night = {
            "code": played.entry.code,
            "day": words.day_text(played.entry.day),
            "summary": night_summary(played.night),
        }
        lines.append({**vars(account), **night, "dues": dues})
    return {
        "kitty_cents": kitty_cents(club, accounts),
        "owed_cents": debts.total(),
        "reminder": words.reminder_text(+debts),
        "nights": lines[::-1],
        "entries": [{**vars(entry), "day": words.day_text(entry.day)} for entry in reversed(club.kitty)],
    }
