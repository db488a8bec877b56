"""Who a key is within a club, and what that lets her do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bunco.club.changes import ClubChange, Reply, SetContact
from bunco.club.club import Club, MemberId
from bunco.game.errors import NotNow, NotYours
from bunco.service.errors import UnknownClubKey
from bunco.store.clubs import ClubKey, StoredClub

MOST_KEYS = 3_000


@dataclass(frozen=True)
class Insider:
    """One browser can be both: the secretary plays too."""

    secretary: bool
    member: MemberId | None

    def check_secretary(self) -> None:
        if not self.secretary:
            raise NotYours("Only the secretary can do that.")

    def check_may(self, change: ClubChange) -> None:
        if not (isinstance(change, Reply | SetContact) and change.member == self.member):
            self.check_secretary()


def insider(stored: StoredClub, key_hash: str | None) -> Insider:
    held = {key.role: key for key in stored.keys if key.key_hash == key_hash}
    if not held:
        raise UnknownClubKey
    return Insider("secretary" in held, held["member"].member if "member" in held else None)


def with_keys(stored: StoredClub, given: Sequence[ClubKey]) -> StoredClub:
    replaced = {(key.key_hash, key.role) for key in given}
    keys = [*(key for key in stored.keys if (key.key_hash, key.role) not in replaced), *given]
    if len(keys) > MOST_KEYS:
        raise NotNow(f"This club has {MOST_KEYS:,} links already. Cancel some before making more.")
    return replace(stored, keys=keys)


def with_club(stored: StoredClub, club: Club) -> StoredClub:
    """A merged record's links follow it. A former member's stop working."""
    now = {old.id: club.called(old.name) for old in stored.club.members}
    keys = [
        replace(key, member=member.id) if (member := now.get(key.member)) else key
        for key in stored.keys
        if key.role == "secretary" or ((member := now.get(key.member)) and member.kind != "former")
    ]
    return replace(stored, club=club, keys=keys)
