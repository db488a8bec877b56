"""One person’s results."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rules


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


def is_played_for_points(rules: Rules) -> bool:
    """Whether each plays for herself, and her total of points is what the first prize is for."""
    return not rules.partners and any(prize.kind == "high_score" for prize in rules.prizes[:1])


def standing(record: Record, rules: Rules) -> tuple[int, ...]:
    """A sort key that puts the best first."""
    return (-record.points if is_played_for_points(rules) else 0, -record.wins, -record.buncos)
