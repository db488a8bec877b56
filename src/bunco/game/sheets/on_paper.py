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

    def wins_possible(self, sheets: Mapping[PlayerId, Record], rules: Rules, lost_sheets: int) -> range:
        """How many wins these sheets can have between them, when each played for herself.

        A round that somebody missed was played at other tables, which may have had more winners or fewer.
        Each of the `lost_sheets` went home with its owner, who may have won every round or played none.
        """
        missed = [self.rounds - sheet.rounds for sheet in sheets.values() if sheet.rounds < self.rounds]
        missed += [self.rounds] * lost_sheets
        short_rounds = min(sum(missed), self.rounds)
        everyone = len(sheets) + lost_sheets
        policy = policy_for(rules)
        head_counts = range(everyone - len(missed), everyone + 1)
        winners = [(people + policy.win_margins(people)[0]) // 2 for people in head_counts]
        with_everyone = (self.rounds - short_rounds) * winners[-1]
        fewest, most = (with_everyone + short_rounds * pick(winners) for pick in (min, max))
        return range(max(fewest - lost_sheets * self.rounds, 0), most + 1)


def points_fall_short(sheet: Record, rules: Rules) -> bool:
    least_for_a_mini = min(rules.mini_points, rules.points_for_a_low_mini)
    least = sheet.buncos * rules.bunco_points + sheet.minis * least_for_a_mini
    return rules.needs_points and not rules.wipeout and sheet.points < least
