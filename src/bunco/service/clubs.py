"""Runs what is asked of a club: read it, decide, and store it unless somebody else was quicker."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from functools import partial

from bunco.club import decide
from bunco.club.attendance import attendance
from bunco.club.calendar import hosts_in, next_month, today
from bunco.club.changes import ClubChange
from bunco.club.club import Club, MemberId, Month
from bunco.club.season import Played, history
from bunco.game.apply import replay
from bunco.game.commands import UsePaper
from bunco.game.context import Context, Sender
from bunco.game.decide import decide as decide_night
from bunco.game.decide import open_night
from bunco.game.errors import Malformed, NotNow
from bunco.game.events import Event
from bunco.game.settings import Settings
from bunco.service.access import admit
from bunco.service.club_keys import Insider, insider, with_club, with_keys
from bunco.service.errors import NoSuchClub, NoSuchNight
from bunco.service.keys import hashed, new_code, new_key, tidy_code
from bunco.service.live import HAT
from bunco.service.nights import Nights
from bunco.service.storage import Storage
from bunco.store.clubs import ClubKey, StoredClub, add_club, clubs_of, read_club, update_club
from bunco.store.errors import Conflict, StoreError
from bunco.store.store import Grant, Logged, NewNight, Store


def now() -> datetime:
    return datetime.now(UTC)


def store_new_club(
    store: Store, club: Club, device: str | None, nights: Sequence[NewNight] = ()
) -> tuple[str, str]:
    """Returns its code and its secretary's key.

    Its nights get new codes too: with the old ones, a file could lay claim to a night that is already here.
    """
    key, code, codes = new_key(), new_code(), {night.code: new_code() for night in nights}
    renamed = replace(club, nights=tuple(replace(night, code=codes[night.code]) for night in club.nights))
    keys = [ClubKey(key_hash, "secretary") for key_hash in (hashed(key), device) if key_hash]
    try:
        add_club(
            store,
            StoredClub(code, 1, renamed, new_key(), keys),
            [replace(n, code=codes[n.code]) for n in nights],
        )
    except Conflict:
        return store_new_club(store, club, device, nights)
    return code, key


class Clubs:
    def __init__(self, storage: Storage, nights: Nights) -> None:
        self._storage, self._nights = storage, nights

    async def add(self, club: Club, device: str | None, nights: Sequence[NewNight] = ()) -> tuple[str, str]:
        return await self._storage.write(lambda store: store_new_club(store, club, device, nights))

    async def find(self, code: str) -> StoredClub:
        stored = await self._storage.read(lambda store: read_club(store, tidy_code(code)))
        if stored is None:
            raise NoSuchClub
        return stored

    async def of(self, device: str | None) -> list[StoredClub]:
        return await self._storage.read(lambda store: clubs_of(store, device)) if device else []

    async def history(self, club: Club) -> list[Played]:
        nights = {}
        for entry in club.nights:
            with suppress(StoreError, NoSuchNight):  # one damaged night must not close the club
                nights[entry.code] = (await self._nights.find(entry.code)).night
        return history(club, nights)

    async def change(self, code: str, key_hash: str | None, change: ClubChange) -> None:
        def changed(stored: StoredClub, who: Insider) -> StoredClub:
            if not who.secretary:
                decide.authorize(change, who.member)
            return with_club(stored, decide.changed(stored.club, change, now()))

        await self._update(code, key_hash, changed)

    # Keys

    async def make_keys(self, code: str, asker: str | None, members: Sequence[MemberId]) -> list[str]:
        """A key for each of these members; with none, one for a secretary."""
        keys = {new_key(): member for member in members or [""]}

        def with_them(stored: StoredClub, who: Insider) -> StoredClub:
            who.check_secretary()
            if any(stored.club.member(member).kind == "former" for member in members):
                raise NotNow("A former member cannot have a link.")
            given = [ClubKey(hashed(key), "member" if id else "secretary", id) for key, id in keys.items()]
            return with_keys(stored, given)

        await self._update(code, asker, with_them)
        return list(keys)

    async def cancel_keys(self, code: str, asker: str | None, member: MemberId | None) -> None:
        """A member's; or with None, every other secretary's, and every other host key to its nights."""

        def without_them(stored: StoredClub, who: Insider) -> StoredClub:
            who.check_secretary()
            theirs = [
                k for k in stored.keys if k.member == (member or "") and (member or k.key_hash != asker)
            ]
            return replace(stored, keys=[key for key in stored.keys if key not in theirs])

        club = (await self._update(code, asker, without_them)).club
        if member is None:
            await self._revoke_in_nights(club, lambda grant: grant.role == "host" and grant.key_hash != asker)

    async def remember(self, code: str, key_hash: str | None, device: str) -> None:
        """Lets the device do whatever the key from a link can."""

        def with_the_device(stored: StoredClub, _: Insider) -> StoredClub:
            return with_keys(
                stored, [replace(key, key_hash=device) for key in stored.keys if key.key_hash == key_hash]
            )

        await self._update(code, key_hash, with_the_device)

    # Nights

    async def open_night(
        self,
        code: str,
        key_hash: str | None,
        events: Sequence[Event],
        day: date | None = None,
        month: Month | None = None,
    ) -> tuple[str, str]:
        """Stores a night and the club's note of it together. Returns its code and a host key."""
        key = new_key()
        night = NewNight(new_code(), [Logged(1, "", "", time.time(), events)], [Grant(hashed(key), "host")])

        def with_it(stored: StoredClub, who: Insider) -> StoredClub:
            who.check_secretary()
            club = stored.club
            return replace(stored, club=decide.with_night(club, night.code, day or today(club, now()), month))

        await self._update(code, key_hash, with_it, night)
        return night.code, key

    async def start(self, stored: StoredClub, key_hash: str | None, month: Month) -> str:
        """Tonight, with those who are coming; or, in a club that does not answer, with everyone."""
        club = stored.club
        if month != next_month(club, now()):
            raise NotNow("That night has already been started.")
        who = attendance(club, month, {})
        names = [member.name for member in who.coming or who.unanswered]
        return (await self.open_night(stored.code, key_hash, _opening(club, names), month=month))[0]

    async def add_paper_night(
        self, stored: StoredClub, key_hash: str | None, day: date, members: Sequence[MemberId]
    ) -> str:
        club = stored.club
        if day > today(club, now()):
            raise Malformed("That day has not come yet.")
        if any(played.entry.day == day and played.night.on_paper for played in await self.history(club)):
            raise NotNow("There is a paper night on that day already. Open it under Money.")
        events = _opening(club, [club.member(id).name for id in dict.fromkeys(members)])
        on_paper, _ = decide_night(
            replay(events), UsePaper(id="paper", first_round=1), Context(Sender(host=True), 0, HAT)
        )
        month = decide.meeting_on(club, day)
        return (await self.open_night(stored.code, key_hash, [*events, *on_paper], day, month))[0]

    async def enter(self, stored: StoredClub, device: str, code: str) -> str:
        """Lets a browser into one of the club's nights as what it is in the club, and names its page."""
        who, club = insider(stored, device), stored.club
        entry = next((night for night in club.nights if night.code == code), None)
        if entry is None:
            raise NoSuchNight
        live = await self._nights.find(code)
        [played] = history(replace(club, nights=(entry,)), {code: live.night})
        seats = [id for id, person in played.people.items() if person.key == who.member]
        hosts = who.secretary or (entry.month is not None and who.member in hosts_in(club, entry.month))
        await admit(live, [Grant(device, "player", id) for id in seats[:1]] + [Grant(device, "host")] * hosts)
        return f"/{code}/host" if who.secretary or (hosts and not seats) else f"/{code}"

    async def _update(
        self,
        code: str,
        key_hash: str | None,
        change: Callable[[StoredClub, Insider], StoredClub],
        night: NewNight | None = None,
    ) -> StoredClub:
        while True:
            before = await self.find(code)
            after = change(before, insider(before, key_hash))
            try:
                await self._storage.write(partial(update_club, before=before, after=after, night=night))
            except Conflict as error:
                if (await self.find(code)).version == before.version:
                    raise StoreError("That night’s code was taken just now. Try again.") from error
            else:
                if gone := {key.key_hash for key in before.keys} - {key.key_hash for key in after.keys}:
                    await self._revoke_in_nights(after.club, lambda grant: grant.key_hash in gone)
                return after

    async def _revoke_in_nights(self, club: Club, revoked: Callable[[Grant], bool]) -> None:
        for entry in club.nights:
            live = await self._nights.find(entry.code)
            async with live.lock:
                await live.change_grants(list(filter(revoked, live.keyring.grants)), [])


def with_the_clubs_money(settings: Settings, club: Club) -> Settings:
    terms = club.terms
    return replace(
        settings, buy_in_cents=terms.buy_in_cents, charity_percent=terms.kitty_percent, kept_for="kitty"
    )


def _opening(club: Club, names: Sequence[str]) -> list[Event]:
    return open_night(names, asdict(club.terms.rules), "tally", with_the_clubs_money(Settings(), club), HAT)
