"""A player as others see her, and her own score sheet."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import BLANK, Record
from bunco.game.play.round import Round
from bunco.game.seats.seating import everyone, is_ghost
from bunco.words.labels import EMPTY_CHAIR, GHOST, name_of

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
    target: int | None


class NameToPick(TypedDict):
    id: str
    name: str
    taken: bool


@dataclass(frozen=True)
class Presence:
    """Who has picked her name on a phone, and whose phone is connected now."""

    joined: Collection[PlayerId]
    online: Collection[PlayerId]

    def phone_of(self, player: PlayerId, *, live: bool) -> Phone:
        return "online" if live and player in self.online else "joined" if player in self.joined else "none"


def player_view(
    night: Night, id: PlayerId, *, money: bool, record: Record | None, phone: Phone | None
) -> PlayerView:
    person = night.players.get(id)
    view: PlayerView = {
        "id": id,
        "name": name_of(id, night.players) if person or not night.round else _name_in_chair(night.round),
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
        view.update(cast(PlayerView, vars(record)))
    if phone:
        view["phone"] = phone
    return view


def _name_in_chair(round: Round) -> str:
    return GHOST if round.terms.rules.partners else EMPTY_CHAIR


def score_sheet(night: Night, player: PlayerId, *, with_this_round: bool) -> list[SheetLine]:
    lines = []
    rounds = night.rounds_in_the_app
    rules = night.rules
    for number in range(1, (len(rounds) if night.ending else rules.rounds) + 1):
        round = rounds[number - 1] if number <= len(rounds) else None
        shown = with_this_round or round is not night.round
        record = round.records.get(player, BLANK) if round and shown else BLANK
        target = round.terms.target if round else rules.target(number)
        line = {"round": number, "set": rules.set_of(number), "target": target}
        if record is not BLANK:
            line |= {key: value for key, value in vars(record).items() if value}
        lines.append(cast(SheetLine, line))
    return lines


def listed(night: Night) -> list[PlayerId]:
    """Everybody on the list, and this round's ghosts."""
    return [*night.players, *filter(is_ghost, everyone(night.round.seating if night.round else ()))]
