"""Handing out a club’s keys and taking them away."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.club.club import MemberId
from bunco.club.roles import ClubRole
from bunco.refusals import NotNow
from bunco.service.auth.club_keys import with_keys
from bunco.service.auth.keys import hashed, new_key
from bunco.service.clubs.registry import Clubs
from bunco.store.records import ClubKey, StoredClub


async def make_keys(clubs: Clubs, code: str, asker: str | None, members: Sequence[MemberId]) -> list[str]:
    """Makes a key for each of these members; or, given none, one for a secretary."""
    keys = {new_key(): member for member in members or [""]}

    def with_new_keys(stored: StoredClub, who: ClubRole) -> StoredClub:
        who.check_secretary()
        if any(stored.club.member(member).kind == "former" for member in members):
            raise NotNow("A former member cannot have a link.")
        given = [ClubKey(hashed(key), "member" if id else "secretary", id) for key, id in keys.items()]
        return with_keys(stored, given)

    await clubs.update(code, asker, with_new_keys)
    return list(keys)


async def note_as_sent(clubs: Clubs, code: str, asker: str | None, members: Sequence[MemberId]) -> None:
    def with_links_sent(stored: StoredClub, who: ClubRole) -> StoredClub:
        who.check_secretary()
        unsent = [key for key in stored.keys if key.member in members and key.progress == "made"]
        return with_keys(stored, [replace(key, progress="sent") for key in unsent])

    await clubs.update(code, asker, with_links_sent)


async def change_feed(clubs: Clubs, code: str, asker: str | None) -> None:
    """Ends every address that the club's calendar has had."""
    feed = new_key()

    def with_a_new_feed(stored: StoredClub, who: ClubRole) -> StoredClub:
        who.check_secretary()
        return replace(stored, feed=feed)

    await clubs.update(code, asker, with_a_new_feed)


async def cancel_keys(clubs: Clubs, code: str, asker: str | None, member: MemberId | None) -> None:
    """Cancels a member's keys; or, given None, every secretary's and host's key but the asker's."""

    def without_cancelled_keys(stored: StoredClub, who: ClubRole) -> StoredClub:
        who.check_secretary()
        cancelled = [k for k in stored.keys if k.member == (member or "") and (member or k.key_hash != asker)]
        return replace(stored, keys=[key for key in stored.keys if key not in cancelled])

    await clubs.update(code, asker, without_cancelled_keys, sole_host=asker if member is None else None)


async def remember(clubs: Clubs, code: str, key_hash: str | None, device: str) -> None:
    """Lets the device do whatever the key from a link can."""

    def with_the_device(stored: StoredClub, _: ClubRole) -> StoredClub:
        return with_keys(
            stored,
            [
                replace(key, key_hash=device, progress="opened")
                for key in stored.keys
                if key.key_hash == key_hash
            ],
        )

    await clubs.update(code, key_hash, with_the_device)
