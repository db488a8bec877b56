"""A club's dates in words, and the messages that its secretary would otherwise have to write."""

from datetime import date, datetime, time, timedelta

from bunco.club.attendance import Attendance
from bunco.club.club import Club, Meeting, Member, Schedule
from bunco.club.money import Account
from bunco.club.summary import Takings
from bunco.words.grammar import count, listed, money

_WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", -1: "last"}
_NEEDS_A_YEAR = timedelta(days=60)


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


def when_text(moment: datetime, space: str = " ", today: date | None = None) -> str:
    """`space` goes before “am” or “pm”. Another year than `today`'s is named, unless the day is near.

    >>> when_text(datetime(2028, 3, 6, 19), today=date(2027, 3, 1))
    'Monday, March 6, 2028, at 7 pm'
    """
    is_far = today and today.year != moment.year and abs(moment.date() - today) > _NEEDS_A_YEAR
    year = f", {moment.year}," if is_far else ""
    return f"{moment:%A, %B} {moment.day}{year} at {time_text(moment.time(), space)}"


def zone_text(zone: str) -> str:
    """
    >>> zone_text("America/Los_Angeles"), zone_text("UTC"), zone_text("Etc/GMT+5")
    ('Los Angeles time', 'UTC', 'UTC-5')
    """
    name = zone.rpartition("/")[2].replace("_", " ")
    if name.startswith(("GMT+", "GMT-")):  # these names have their sign the wrong way round
        return f"UTC{-int(name[3:]):+}"
    return name if name.isupper() else f"{name} time"


def schedule_text(schedule: Schedule) -> str:
    weekday = f"{date(2024, 1, 1 + schedule.weekday):%A}"  # 2024 began on a Monday
    days = {
        "month": f"The {_WEEKS[schedule.week]} {weekday} of the month",
        "week": f"Every {weekday}",
        "two_weeks": f"Every other {weekday}",
        "listed": "On the dates below",
    }[schedule.every]
    return days if schedule.every == "listed" else f"{days}, at {time_text(schedule.at)}"


def season_text(club: Club, season: int) -> str:
    return str(season) if club.terms.season_starts == 1 else f"{season}–{(season + 1) % 100:02}"


def where_text(club: Club, meeting: Meeting) -> str:
    names = [club.member(id).name for id in meeting.hosts]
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


def reminder(club: Club, meeting: Meeting, who: Attendance, *, with_links: bool = True) -> str:
    lines = [f"🎲 {club.name}: {_occasion(club, meeting)}"]
    if club.terms.buy_in_cents:
        lines.append(f"Bring {money(club.terms.buy_in_cents)}.")
    lines.append(f"{headcount_text(who)}.")
    if who.unanswered:
        how = "Use your own link." if with_links else "Please let me know."
        lines.append(f"{listed(member.name for member in who.unanswered)}: can you come? {how}")
    return "\n".join(lines)


def invitation_text(club: Club, meeting: Meeting, alternate: Member) -> str:
    return (
        f"Hi {alternate.name}, we have a seat open at {club.name}: {_occasion(club, meeting)} Can you play?"
    )


def welcome(club: Club, member: Member, link: str) -> str:
    return (
        f"Hi {member.name}, this is your own link for {club.name}. Keep it: it is how you say "
        f"whether you are coming, and it takes you to your seat on the night. {link}"
    )


def reminder_text(debts: dict[str, int]) -> str:
    owed = [f"{name} ({money(cents)})" for name, cents in debts.items()]
    return f"A gentle reminder that the kitty is waiting on {listed(owed)}. Thank you!" if owed else ""


def account_text(takings: Takings, account: Account) -> str:
    """Says where a night's money went; or nothing, if there was none."""
    kitty = account.kitty_cents
    parts = [
        (account.taken_cents, "taken"),
        (takings.income, "of other income"),
        (takings.paid_out, "in prizes"),
        (takings.still_to_win, "still to be won"),
        (takings.costs, "in costs"),
        (takings.to_charity, "to charity"),
        (takings.to_hostess, "to the hostess"),
    ]
    said = [f"{money(cents)} {where}" for cents, where in parts if cents]
    rest = f"{money(-kitty)} from the kitty" if kitty < 0 else f"{money(kitty)} to the kitty"
    return ", ".join([*said, rest]) if said else ""


def _occasion(club: Club, meeting: Meeting) -> str:
    # Only a club that plays with virtual dice is likely to span time zones.
    zone = f" {zone_text(meeting.zone)}" if club.terms.play == "virtual" else ""
    return f"{when_text(meeting.starts)}{zone}. {where_text(club, meeting)}."
