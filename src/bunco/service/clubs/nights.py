"""Opening a club’s nights, and letting its members in."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date

from bunco.club import decide
from bunco.club.attendance import attendance
from bunco.club.calendar import hosts_in, next_month, today
from bunco.club.club import Club, MemberId, Month
from bunco.club.roles import ClubRole
from bunco.club.season import history
from bunco.game.apply import replay
from bunco.game.commands import UsePaper
from bunco.game.context import Context, Sender
from bunco.game.decide import decide as decide_night
from bunco.game.events import Event
from bunco.game.rules.decide import open_night
from bunco.game.rules.house_rules import Play
from bunco.game.rules.settings import Settings
from bunco.refusals import Malformed, NotNow
from bunco.service.auth.club_keys import role_in
from bunco.service.auth.keys import hashed, new_code, new_key
from bunco.service.auth.night_access import admit
from bunco.service.clubs.registry import Clubs, now
from bunco.service.errors import NoSuchNight
from bunco.service.nights.live import RNG
from bunco.service.transfer.archive import opening_log
from bunco.store.records import Grant, NewNight, StoredClub


async def open_club_night(
    clubs: Clubs,
    code: str,
    key_hash: str | None,
    events: Sequence[Event],
    day: date | None = None,
    month: Month | None = None,
) -> tuple[str, str]:
    """Stores a night and the club's note of it together. Returns its code and a host key."""
    key = new_key()
    night = NewNight(new_code(), opening_log(events), [Grant(hashed(key), "host")])

    def with_the_night(stored: StoredClub, who: ClubRole) -> StoredClub:
        who.check_secretary()
        club = stored.club
        return replace(stored, club=decide.with_night(club, night.code, day or today(club, now()), month))

    await clubs.update(code, key_hash, with_the_night, night=night)
    return night.code, key


async def start_tonight(clubs: Clubs, stored: StoredClub, key_hash: str | None, month: Month) -> str:
    """Opens this month's night with those who are coming; or, if nobody has said so, the undecided."""
    club = stored.club
    if month != next_month(club, now()):
        raise NotNow("That night has already been started.")
    who = attendance(club, month, {})
    names = [member.name for member in who.coming or who.unanswered]
    events = _opening_events(club, names, club.terms.play)
    code, _ = await open_club_night(clubs, stored.code, key_hash, events, month=month)
    return code


async def add_paper_night(
    clubs: Clubs, stored: StoredClub, key_hash: str | None, day: date, members: Sequence[MemberId]
) -> str:
    club = stored.club
    if day > today(club, now()):
        raise Malformed("That day has not come yet.", field="day")
    if any(played.entry.day == day and played.night.on_paper for played in await clubs.history(club)):
        raise NotNow("There is a paper night on that day already. Open it under Money.")
    events = _opening_events(club, [club.member(id).name for id in dict.fromkeys(members)], "tally")
    on_paper, _ = decide_night(
        replay(events), UsePaper(id="paper", first_round=1), Context(Sender(host=True), 0, RNG)
    )
    month = decide.meeting_on(club, day)
    code, _ = await open_club_night(clubs, stored.code, key_hash, [*events, *on_paper], day, month)
    return code


async def enter_night(clubs: Clubs, stored: StoredClub, device: str, code: str) -> str:
    """Gives a device the roles in a club's night that follow from its role in the club. Returns its page."""
    who = role_in(stored, device)
    club = stored.club
    entry = next((night for night in club.nights if night.code == code), None)
    if entry is None:
        raise NoSuchNight
    live = await clubs.nights.find(code)
    [played] = history(replace(club, nights=(entry,)), {code: live.night})
    seats = [id for id, person in played.people.items() if person.key == who.member]
    is_host = who.secretary or (entry.month is not None and who.member in hosts_in(club, entry.month))
    grants = []
    if seats:
        grants.append(Grant(device, "player", seats[0]))
    if is_host:
        grants.append(Grant(device, "host"))
    await admit(live, grants)
    return f"/{code}/host" if who.secretary or (is_host and not seats) else f"/{code}"


def settings_of(club: Club) -> Settings:
    terms = club.terms
    return Settings(buy_in_cents=terms.buy_in_cents, charity_percent=terms.kitty_percent, kept_for="kitty")


def _opening_events(club: Club, names: Sequence[str], play: Play) -> list[Event]:
    return open_night(names, asdict(club.terms.rules), play, settings_of(club), RNG)
