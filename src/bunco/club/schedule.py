"""The days on which a schedule falls."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from bunco.club.club import Schedule

Month = int
"""Months since the year 0."""

_DAYS_APART = {"week": 7, "two_weeks": 14}


def month_of(day: date) -> Month:
    return day.year * 12 + day.month - 1


def day_in(month: Month, schedule: Schedule) -> date:
    """Returns the day in a month on which a monthly schedule falls.

    >>> day_in(month_of(date(2027, 4, 1)), Schedule(week=-1, weekday=4))
    datetime.date(2027, 4, 30)
    """
    year = month // 12
    number = month % 12 + 1
    days = [date(year, number, day) for day in range(1, monthrange(year, number)[1] + 1)]
    alike = [day for day in days if day.weekday() == schedule.weekday]
    return alike[-1 if schedule.week == -1 else schedule.week - 1]


def days_after(day: date, schedule: Schedule) -> Iterator[date]:
    """Yields the schedule's days for ever; or none, if its dates are listed by hand."""
    if schedule.every == "listed":
        return
    earliest = max(day + timedelta(1), schedule.first or date.min)
    if schedule.every == "month":
        days = (day_in(month, schedule) for month in count(month_of(earliest)))
        yield from (day for day in days if day >= earliest)
    else:
        first = _on_or_after(earliest, schedule)
        yield from (first + timedelta(gap) for gap in count(0, _DAYS_APART[schedule.every]))


def instead_of(day: date, schedule: Schedule) -> date:
    """Returns the schedule's day in the same month as this one, or for a weekly schedule the nearest.

    >>> instead_of(date(2027, 3, 1), Schedule(every="week", weekday=5))
    datetime.date(2027, 2, 27)
    """
    if schedule.every == "month":
        return day_in(month_of(day), schedule)
    return _on_or_after(day - timedelta((_DAYS_APART[schedule.every] - 1) // 2), schedule)


def _on_or_after(day: date, schedule: Schedule) -> date:
    start = schedule.first or day
    one_of_its_days = start + timedelta((schedule.weekday - start.weekday()) % 7)
    return day + timedelta((one_of_its_days - day).days % _DAYS_APART[schedule.every])
