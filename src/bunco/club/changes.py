"""What can be asked of a club. The web's changes are these classes, field for field."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from bunco.club.club import Contact, MemberId, Month, Schedule
from bunco.game.rules.house_rules import Play


@dataclass(frozen=True, kw_only=True)
class Reply:
    """`coming` None takes an answer back. An `alternate` who is not in the club yet is added to it."""

    type: Literal["reply"] = "reply"
    month: Month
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
    kind: Literal["member", "alternate", "former"] | None = None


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
class Move:
    """With neither, the meeting is back on its usual day."""

    type: Literal["move"] = "move"
    month: Month
    to: datetime | None = None
    skipped: bool = False


@dataclass(frozen=True, kw_only=True)
class SetHosts:
    type: Literal["set_hosts"] = "set_hosts"
    month: Month
    hosts: tuple[MemberId, ...]


@dataclass(frozen=True, kw_only=True)
class SwapHosts:
    type: Literal["swap_hosts"] = "swap_hosts"
    months: tuple[Month, Month]


@dataclass(frozen=True, kw_only=True)
class SetRota:
    """From the coming meeting on."""

    type: Literal["set_rota"] = "set_rota"
    rota: tuple[MemberId, ...]


@dataclass(frozen=True, kw_only=True)
class Settle:
    type: Literal["settle"] = "settle"
    night: str
    person: str
    how: Literal["paid", "let_off"] | None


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


ClubChange = (
    Reply
    | AddMembers
    | EditMember
    | SetContact
    | Merge
    | SetTerms
    | Move
    | SetHosts
    | SwapHosts
    | SetRota
    | Settle
    | NoteInKitty
    | DropNight
)
