"""Rounds that were played on paper, and typed in afterwards as each sheet's totals."""

from collections.abc import Mapping
from dataclasses import dataclass

from bunco.game.guests.players import PlayerId
from bunco.game.play.record import Record
from bunco.game.rules.house_rules import Rules


@dataclass(frozen=True)
class OnPaper:
    """The sheets stand in for whatever the app has of these rounds."""

    first_round: int
    last_round: int

    @property
    def rounds(self) -> int:
        return self.last_round - self.first_round + 1

    def rounds_astray(self, sheet: Record) -> int:
        """Not an error in itself: she may have come late."""
        return sheet.rounds - self.rounds

    def wins_astray(self, sheets: Mapping[PlayerId, Record]) -> int:
        """Every win is somebody's loss. Only ghosts, who hand in no sheet, can explain a difference."""
        gap = sum(sheet.wins - sheet.losses for sheet in sheets.values())
        ghost_rounds = -len(sheets) % 4 * self.rounds + sum(
            abs(self.rounds_astray(s)) for s in sheets.values()
        )
        return gap if abs(gap) > ghost_rounds else 0


def points_fall_short(sheet: Record, rules: Rules) -> bool:
    least = sheet.buncos * rules.bunco_points + sheet.minis * rules.mini_points
    return rules.needs_points and not rules.wipeout and sheet.points < least
