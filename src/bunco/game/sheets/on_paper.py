"""Rounds that were played on paper, and typed in afterwards as each sheet's totals."""

from collections.abc import Mapping
from dataclasses import dataclass

from bunco.game.guests.players import PlayerId
from bunco.game.play.record import Record
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.policy import policy_for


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

    def wins_astray(self, sheets: Mapping[PlayerId, Record], rules: Rules) -> int:
        """The sheets' wins less their losses, if the seating cannot explain that; and otherwise 0."""
        gap = sum(sheet.wins - sheet.losses for sheet in sheets.values())
        margins = policy_for(rules).win_margins(len(sheets))
        missed = sum(abs(self.rounds_astray(sheet)) for sheet in sheets.values())
        return 0 if margins[0] * self.rounds - missed <= gap <= margins[-1] * self.rounds + missed else gap


def points_fall_short(sheet: Record, rules: Rules) -> bool:
    least = sheet.buncos * rules.bunco_points + sheet.minis * rules.mini_points
    return rules.needs_points and not rules.wipeout and sheet.points < least
