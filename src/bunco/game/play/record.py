"""One person’s results."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bunco.game.guests.players import PlayerId


@dataclass(frozen=True)
class Record:
    """One round of a score sheet, or the sum of many."""

    wins: int = 0
    losses: int = 0
    penalties: int = 0
    buncos: int = 0
    minis: int = 0
    wipeouts: int = 0
    points: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.losses

    def __add__(self, other: "Record") -> "Record":
        return Record(*map(int.__add__, vars(self).values(), vars(other).values()))


Records = Mapping[PlayerId, Record]
BLANK = Record()


def added_up(parts: Iterable[Records]) -> Records:
    totals: dict[PlayerId, Record] = {}
    for part in parts:
        for player, record in part.items():
            totals[player] = totals[player] + record if player in totals else record
    return totals
