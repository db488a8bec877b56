"""A club's dates in words, and the messages that its secretary would otherwise have to write."""

from datetime import date, datetime, time

from bunco.club.attendance import Attendance
from bunco.club.calendar import hosts_in, starts_at
from bunco.club.club import Club, Member, Month, Schedule
from bunco.words.grammar import count, listed, money

_WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", -1: "last"}


def time_text(at: time, space: str = " ") -> str:
    """Writes a time on the twelve-hour clock.

    >>> time_text(time(19)), time_text(time(0, 30))
    ('7 pm', '12:30 am')
    """
    hour = at.hour % 12 or 12
    minutes = f":{at.minute:02}" if at.minute else ""
    return f"{hour}{minutes}{space}{'am' if at.hour < 12 else 'pm'}"


def day_text(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def when_text(moment: datetime, space: str = " ") -> str:
    """`space` goes before “am” or “pm”."""
    return f"{moment:%A, %B} {moment.day} at {time_text(moment.time(), space)}"


def schedule_text(schedule: Schedule) -> str:
    weekday = date(2024, 1, 1 + schedule.weekday)  # 2024 began on a Monday
    return f"The {_WEEKS[schedule.week]} {weekday:%A} of the month, at {time_text(schedule.at)}"


def season_text(club: Club, season: int) -> str:
    return str(season) if club.terms.season_starts == 1 else f"{season}–{(season + 1) % 100:02}"


def where_text(club: Club, month: Month) -> str:
    names = [club.member(id).name for id in hosts_in(club, month)]
    if not names:
        return "No host yet"
    host, *co_hosts = names
    return f"At {host}’s, with {listed(co_hosts)}" if co_hosts else f"At {host}’s"


def headcount_text(who: Attendance) -> str:
    coming = f"{len(who.coming)} coming"
    seats = f"{count(who.seats_open, 'seat')} open"
    if who.any_number_can_play:
        return f"{coming}, {seats}, but any number can play" if who.seats_open else coming
    return f"{coming}, {seats if who.seats_open else 'tables full'}"


def reminder(club: Club, month: Month, who: Attendance, *, with_links: bool = True) -> str:
    lines = [f"🎲 {club.name}: {_occasion(club, month)}"]
    if club.terms.buy_in_cents:
        lines.append(f"Bring {money(club.terms.buy_in_cents)}.")
    lines.append(f"{headcount_text(who)}.")
    if who.unanswered:
        how = "Use your own link." if with_links else "Please let me know."
        lines.append(f"{listed(member.name for member in who.unanswered)}: can you come? {how}")
    return "\n".join(lines)


def invitation_text(club: Club, month: Month, alternate: Member) -> str:
    return f"Hi {alternate.name}, we have a seat open at {club.name}: {_occasion(club, month)} Can you play?"


def welcome(club: Club, member: Member, link: str) -> str:
    return (
        f"Hi {member.name}, this is your own link for {club.name}. Keep it: it is how you say "
        f"whether you are coming, and it takes you to your seat on the night. {link}"
    )


def reminder_text(debts: dict[str, int]) -> str:
    owed = [f"{name} ({money(cents)})" for name, cents in debts.items()]
    return f"A gentle reminder that the kitty is waiting on {listed(owed)}. Thank you!" if owed else ""


def _occasion(club: Club, month: Month) -> str:
    return f"{when_text(starts_at(club, month))}. {where_text(club, month)}."
