"""A player as others see her, and her own score sheet."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, Self, cast

from typing_extensions import TypedDict

from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import BLANK
from bunco.game.seats.seating import everyone, is_ghost
from bunco.words.labels import name_of

Phone = Literal["none", "joined", "online"]


class RecordView(TypedDict, total=False):
    """Absent from guests' views while the standings are hidden."""

    wins: int
    losses: int
    penalties: int
    buncos: int
    minis: int
    wipeouts: int
    points: int


class PlayerView(RecordView):
    id: str
    name: str
    ghost: bool
    left: bool
    paid: NotRequired[bool]
    keeps_chair: NotRequired[bool]
    arrived: NotRequired[bool]
    computer: NotRequired[bool]
    away: NotRequired[bool]
    phone: NotRequired[Phone]


class SheetLine(RecordView):
    round: int
    set: int
    target: int


class NameToPick(TypedDict):
    id: str
    name: str
    taken: bool


class Visibility(NamedTuple):
    """How much of the players a key may see. Keys with the same visibility can share a view."""

    money: bool
    records: bool
    own_record: PlayerId | None

    @classmethod
    def of(cls, sender: Sender, night: Night) -> Self:
        records = sender.host or not night.settings.hide_standings or night.ending is not None
        return cls(sender.host or sender.door, records, None if records else sender.player)

    def shows_record_of(self, player: PlayerId) -> bool:
        return self.records or self.own_record == player


@dataclass(frozen=True)
class Presence:
    """Who has picked her name on a phone, and whose phone is connected now."""

    joined: Collection[PlayerId]
    online: Collection[PlayerId]

    def phone_of(self, player: PlayerId, *, live: bool) -> Phone:
        return "online" if live and player in self.online else "joined" if player in self.joined else "none"


def player_view(night: Night, id: PlayerId, *, money: bool, record: bool, phone: Phone | None) -> PlayerView:
    person = night.players.get(id)
    view: PlayerView = {
        "id": id,
        "name": name_of(id, night.players),
        "ghost": person is None,
        "left": person is not None and person.left,
    }
    if person and night.play == "virtual":
        view["computer"] = person.computer
        view["away"] = id in night.away
    if person and not person.arrived:
        view["arrived"] = False
    if person and money:
        view["paid"] = person.paid
        view["keeps_chair"] = person.keeps_chair
    if record:
        view.update(cast(PlayerView, vars(night.record(id))))
    if phone:
        view["phone"] = phone
    return view


def score_sheet(night: Night, player: PlayerId) -> list[SheetLine]:
    lines = []
    rounds = night.rounds_in_the_app
    rules = night.rules
    for number in range(1, (len(rounds) if night.ending else rules.rounds) + 1):
        round = rounds[number - 1] if number <= len(rounds) else None
        record = round.records.get(player, BLANK) if round else BLANK
        target = round.terms.target if round else rules.target(number)
        line = {"round": number, "set": rules.set_of(number), "target": target}
        if record is not BLANK:
            line |= {key: value for key, value in vars(record).items() if value}
        lines.append(cast(SheetLine, line))
    return lines


def listed(night: Night) -> list[PlayerId]:
    """Everybody on the list, and this round's ghosts."""
    return [*night.players, *filter(is_ghost, everyone(night.round.seating if night.round else ()))]
