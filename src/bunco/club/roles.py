"""What somebody is in a club, and what that lets her do."""

from dataclasses import dataclass

from bunco.club.changes import ClubChange, Reply, SetContact
from bunco.club.club import Club, Meeting, MemberId
from bunco.refusals import NotYours


@dataclass(frozen=True)
class ClubRole:
    """What one key is in a club. It can be both secretary and member, since the secretary plays too."""

    secretary: bool
    member: MemberId | None

    def runs(self, meeting: Meeting | None) -> bool:
        """Says whether she may note its replies, and start, run and correct its night."""
        return self.secretary or (meeting is not None and self.member in meeting.hosts)

    def check_secretary(self) -> None:
        if not self.secretary:
            raise NotYours("Only the secretary can do that.")

    def check_runs(self, meeting: Meeting | None) -> None:
        if not self.runs(meeting):
            raise NotYours("Only the secretary or that night’s host can do that.")

    def check_may(self, change: ClubChange, club: Club) -> None:
        if isinstance(change, Reply | SetContact) and change.member == self.member:
            return
        if isinstance(change, Reply):
            self.check_runs(club.meeting(change.meeting))
        else:
            self.check_secretary()
