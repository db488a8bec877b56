"""A club's code, calendar address and links: what a file carries of them, and what it keeps on arrival."""

from collections.abc import Iterable
from dataclasses import replace

from bunco.club.club import Club
from bunco.service.auth.club_keys import MAX_KEYS
from bunco.service.auth.keys import ONE_DEVICE_KEY, hashed, new_code, new_key
from bunco.store.records import ClubIdentity, ClubKey, StoredClub


def identity_of(stored: StoredClub) -> ClubIdentity:
    keys = sorted(_secret(stored.keys), key=lambda key: (key.role, key.member, key.key_hash))
    return ClubIdentity(stored.code, stored.version, stored.feed, tuple(keys))


def has_members_links(identity: ClubIdentity) -> bool:
    return any(key.role == "member" for key in identity.keys)


def afresh(club: Club, secretary: str) -> StoredClub:
    """`secretary`, here and below, is the hash of the key that opened the file."""
    return StoredClub(new_code(), 1, club, new_key(), [ClubKey(secretary, "secretary")])


def under_its_own_code(club: Club, identity: ClubIdentity, secretary: str) -> StoredClub:
    """The club with its calendar as it was, but none of its old keys."""
    return StoredClub(
        identity.code, identity.version + 1, club, identity.feed, [ClubKey(secretary, "secretary")]
    )


def with_its_links(club: Club, identity: ClubIdentity, secretary: str) -> StoredClub:
    stored = under_its_own_code(club, identity, secretary)
    # A key for anybody else could pass to a later member, or outlast the cancelling of secretaries' links.
    holders = {("secretary", ""), *(("member", one.id) for one in club.members if one.kind != "former")}
    sound = [key for key in _secret(identity.keys) if (key.role, key.member) in holders]
    keys = {(key.key_hash, key.role): key for key in (*stored.keys, *sound)}
    return replace(stored, keys=list(keys.values())[:MAX_KEYS])


def with_later_links(here: StoredClub, identity: ClubIdentity | None) -> StoredClub:
    """A club that comes back brings the members' links that were made while it was away.

    Links here stay, as they may be new too, except a member's whose links were all replaced there.
    """
    if identity is None or identity.code != here.code or identity.version <= here.version:
        return here
    brought = [key for key in with_its_links(here.club, identity, "").keys if key.role == "member"]
    hashes = {key.key_hash for key in here.keys}
    replaced = {key.member for key in brought} - {key.member for key in brought if key.key_hash in hashes}
    keys = {(key.key_hash, key.role): key for key in here.keys if key.member not in replaced}
    keys |= {(key.key_hash, key.role): key for key in brought}
    # Calendars may have had later versions of the same events from there.
    return replace(here, version=identity.version, feed=identity.feed, keys=list(keys.values())[:MAX_KEYS])


def _secret(keys: Iterable[ClubKey]) -> list[ClubKey]:
    """Leaves out the browser edition's key, which anybody could use on a server."""
    public = hashed(ONE_DEVICE_KEY)
    return [key for key in keys if key.key_hash != public]
