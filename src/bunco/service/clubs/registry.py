"""Runs what is asked of a club: read it, decide, and store it unless somebody else was quicker."""

from collections.abc import Callable
from datetime import UTC, datetime

from bunco.club import decide
from bunco.club.changes import ClubChange
from bunco.club.club import Club
from bunco.club.roles import ClubRole
from bunco.club.season import Played, history
from bunco.service.auth.club_keys import role_in, with_club
from bunco.service.auth.keys import tidy_code
from bunco.service.errors import NoSuchClub, NoSuchNight
from bunco.service.nights.registry import Nights
from bunco.service.storage import Storage
from bunco.service.transfer.archive import store_new_club
from bunco.store.errors import Conflict, FromNewerRelease, StoreError, Unreadable
from bunco.store.records import NewNight, StoredClub


def now() -> datetime:
    return datetime.now(UTC)


class Clubs:
    def __init__(self, storage: Storage, nights: Nights) -> None:
        self._storage = storage
        self.nights = nights

    async def add(self, club: Club, device: str | None) -> tuple[str, str]:
        return await self._storage.write(lambda store: store_new_club(store, club, device))

    async def find(self, code: str) -> StoredClub:
        stored = await self._storage.read(lambda store: store.club(tidy_code(code)))
        if stored is None:
            raise NoSuchClub
        return stored

    async def history(self, club: Club) -> list[Played]:
        nights = {}
        for entry in club.nights:
            try:
                nights[entry.code] = (await self.nights.find(entry.code)).night
            except FromNewerRelease:
                raise  # the night is sound, so the kitty and the season would be wrong without it
            except (Unreadable, NoSuchNight):
                continue  # one damaged night must not close the club
        return history(club, nights)

    async def change(self, code: str, key_hash: str | None, change: ClubChange) -> None:
        def changed(stored: StoredClub, who: ClubRole) -> StoredClub:
            who.check_may(change)
            return with_club(stored, decide.changed(stored.club, change, now()))

        await self.update(code, key_hash, changed)

    async def update(
        self,
        code: str,
        key_hash: str | None,
        change: Callable[[StoredClub, ClubRole], StoredClub],
        *,
        night: NewNight | None = None,
        sole_host: str | None = None,
    ) -> None:
        """Applies `change` to the club and stores the result, starting again if somebody else was first.

        A new `night` is stored with it. A `sole_host` becomes the only host key to the club's nights.
        """
        while True:
            before = await self.find(code)
            after = change(before, role_in(before, key_hash))
            try:
                return await self.nights.reload_keys(
                    await self._store_update(before, after, night, sole_host)
                )
            except Conflict as error:
                if (await self.find(code)).version == before.version:
                    raise StoreError("That night’s code was taken just now. Try again.") from error

    async def _store_update(
        self, before: StoredClub, after: StoredClub, night: NewNight | None, sole_host: str | None
    ) -> list[str]:
        return await self._storage.write(
            lambda store: store.update_club(before, after, night=night, sole_host=sole_host)
        )
