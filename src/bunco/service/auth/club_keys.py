"""Who a key is within a club, and keeping its keys in step with its members."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.club.club import Club
from bunco.club.roles import ClubRole
from bunco.refusals import NotNow
from bunco.service.errors import UnknownClubKey
from bunco.store.records import ClubKey, StoredClub

MAX_KEYS = 3_000


def role_in(stored: StoredClub, key_hash: str | None) -> ClubRole:
    held = {key.role: key for key in stored.keys if key.key_hash == key_hash}
    if not held:
        raise UnknownClubKey
    return ClubRole("secretary" in held, held["member"].member if "member" in held else None)


def with_keys(stored: StoredClub, given: Sequence[ClubKey]) -> StoredClub:
    replaced = {(key.key_hash, key.role) for key in given}
    keys = [*(key for key in stored.keys if (key.key_hash, key.role) not in replaced), *given]
    if len(keys) > MAX_KEYS:
        raise NotNow(f"This club has {MAX_KEYS:,} links already. Cancel some before making more.")
    return replace(stored, keys=keys)


def with_club(stored: StoredClub, club: Club) -> StoredClub:
    """Swaps in a changed club. A merged member's keys follow her, and a former member's are dropped."""
    if club.members is stored.club.members:
        return replace(stored, club=club)
    by_old_id = {old.id: club.called(old.name) for old in stored.club.members}
    keys = []
    for key in stored.keys:
        member = by_old_id.get(key.member)
        if key.role == "secretary":
            keys.append(key)
        elif member and member.kind != "former":
            keys.append(replace(key, member=member.id))
    return replace(stored, club=club, keys=keys)
