"""When the club meets, and at whose house."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bunco.club.club import Club, MemberId, Month, Schedule, month_of

# A night that starts late, or runs past midnight, is still “next”.
_GRACE = timedelta(hours=12)


def scheduled_day(schedule: Schedule, month: Month) -> date:
    """Returns the day in a month on which the schedule falls.

    >>> scheduled_day(Schedule(week=-1, weekday=4), month_of(date(2027, 4, 1)))
    datetime.date(2027, 4, 30)
    """
    year = month // 12
    number = month % 12 + 1
    days = [date(year, number, day) for day in range(1, monthrange(year, number)[1] + 1)]
    alike = [day for day in days if day.weekday() == schedule.weekday]
    return alike[-1 if schedule.week == -1 else schedule.week - 1]


def starts_at(club: Club, month: Month) -> datetime:
    schedule = club.terms.schedule
    local_time = club.meeting(month).moved_to or datetime.combine(scheduled_day(schedule, month), schedule.at)
    return local_time.replace(tzinfo=ZoneInfo(club.terms.zone))


def today(club: Club, now: datetime) -> date:
    return now.astimezone(ZoneInfo(club.terms.zone)).date()


def first_month_to_come(club: Club, now: datetime) -> Month:
    """Returns the month of the first meeting still to come, even if it is skipped.

    The search starts in the past, since an earlier month's meeting may have been moved into this one.
    """
    played = {night.month for night in club.nights}
    months = count(month_of(today(club, now)) - 2)
    return next(month for month in months if month not in played and starts_at(club, month) + _GRACE > now)


def next_month(club: Club, now: datetime) -> Month:
    played = {night.month for night in club.nights}
    return next(
        month
        for month in count(first_month_to_come(club, now))
        if not club.meeting(month).skipped and month not in played and starts_at(club, month) + _GRACE > now
    )


def hosts_in(club: Club, month: Month) -> tuple[MemberId, ...]:
    """Returns the host, then any co-hosts. The rota goes by month, so a skipped one moves no other turn."""
    chosen = club.meeting(month).hosts
    gone = {member.id for member in club.of_kind("former")}
    if chosen is not None and not (chosen and set(chosen) <= gone):
        return tuple(id for id in chosen if id not in gone)
    return (club.rota[(month - club.rota_month) % len(club.rota)],) if club.rota else ()


def rota_from(club: Club, month: Month) -> tuple[MemberId, ...]:
    turn = (month - club.rota_month) % len(club.rota) if club.rota else 0
    return club.rota[turn:] + club.rota[:turn]
