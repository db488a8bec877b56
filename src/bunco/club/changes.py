"""What can be asked of a club. The web's changes are these classes, field for field."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from bunco.club.club import Contact, Kind, MeetingId, MemberId, Schedule, Settlement
from bunco.game.rules.house_rules import Play


@dataclass(frozen=True, kw_only=True)
class Reply:
    """`coming` None takes an answer back. An `alternate` who is not in the club yet is added to it."""

    type: Literal["reply"] = "reply"
    meeting: MeetingId
    member: MemberId
    coming: bool | None
    alternate: str | None = None


@dataclass(frozen=True)
class Newcomer:
    name: str
    contact: Contact | None = None


@dataclass(frozen=True, kw_only=True)
class AddMembers:
    type: Literal["add_members"] = "add_members"
    people: tuple[Newcomer, ...]
    kind: Literal["member", "alternate"] = "member"


@dataclass(frozen=True, kw_only=True)
class EditMember:
    type: Literal["edit_member"] = "edit_member"
    member: MemberId
    name: str | None = None
    kind: Kind | None = None


@dataclass(frozen=True, kw_only=True)
class ReplaceMember:
    """`member` leaves, and a newcomer called `name` takes her place."""

    type: Literal["replace_member"] = "replace_member"
    member: MemberId
    name: str


@dataclass(frozen=True, kw_only=True)
class SetContact:
    type: Literal["set_contact"] = "set_contact"
    member: MemberId
    contact: Contact


@dataclass(frozen=True, kw_only=True)
class Merge:
    """`name` is another member's or a guest's. Everything under it becomes `into`'s."""

    type: Literal["merge"] = "merge"
    name: str
    into: MemberId


@dataclass(frozen=True, kw_only=True)
class SetTerms:
    type: Literal["set_terms"] = "set_terms"
    name: str | None = None
    zone: str | None = None
    schedule: Schedule | None = None
    rules: dict[str, Any] | None = None
    buy_in_cents: int | None = None
    kitty_percent: int | None = None
    charges_absent: bool | None = None
    season_starts: int | None = None
    play: Play | None = None


@dataclass(frozen=True, kw_only=True)
class AddMeetings:
    type: Literal["add_meetings"] = "add_meetings"
    starts: tuple[datetime, ...]


@dataclass(frozen=True, kw_only=True)
class Move:
    """Without `to`, the meeting is back on its usual day. `ask_again` forgets its answers."""

    type: Literal["move"] = "move"
    meeting: MeetingId
    to: datetime | None = None
    ask_again: bool = False


@dataclass(frozen=True, kw_only=True)
class Skip:
    type: Literal["skip"] = "skip"
    meeting: MeetingId
    skipped: bool = True


@dataclass(frozen=True, kw_only=True)
class DropMeeting:
    """Only for one that was added by hand."""

    type: Literal["drop_meeting"] = "drop_meeting"
    meeting: MeetingId


@dataclass(frozen=True, kw_only=True)
class SetHosts:
    type: Literal["set_hosts"] = "set_hosts"
    meeting: MeetingId
    hosts: tuple[MemberId, ...]


@dataclass(frozen=True, kw_only=True)
class SwapHosts:
    type: Literal["swap_hosts"] = "swap_hosts"
    meetings: tuple[MeetingId, MeetingId]


@dataclass(frozen=True, kw_only=True)
class SetRota:
    """From the coming meeting on. None is a turn that is left open."""

    type: Literal["set_rota"] = "set_rota"
    rota: tuple[MemberId | None, ...]


@dataclass(frozen=True, kw_only=True)
class Settle:
    type: Literal["settle"] = "settle"
    night: str
    person: str
    player: str | None = None
    """Her id at that night, if she was on its list."""
    how: Settlement | None


@dataclass(frozen=True, kw_only=True)
class NoteInKitty:
    """Money in, or with negative `cents` out. 0 takes the entry away."""

    type: Literal["note_in_kitty"] = "note_in_kitty"
    id: str
    cents: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class DropNight:
    type: Literal["drop_night"] = "drop_night"
    night: str


MeetingChange = AddMeetings | Move | Skip | DropMeeting | SetHosts | SwapHosts
MemberChange = AddMembers | EditMember | ReplaceMember | SetContact | Merge
ClubChange = Reply | MemberChange | SetTerms | MeetingChange | SetRota | Settle | NoteInKitty | DropNight
