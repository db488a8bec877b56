"""What somebody is in a club, and what that lets her do."""

from dataclasses import dataclass

from bunco.club.changes import ClubChange, Reply, SetContact
from bunco.club.club import MemberId
from bunco.refusals import NotYours


@dataclass(frozen=True)
class ClubRole:
    """What one key is in a club. It can be both secretary and member, since the secretary plays too."""

    secretary: bool
    member: MemberId | None

    def check_secretary(self) -> None:
        if not self.secretary:
            raise NotYours("Only the secretary can do that.")

    def check_may(self, change: ClubChange) -> None:
        if not (isinstance(change, Reply | SetContact) and change.member == self.member):
            self.check_secretary()
