"""How fast people play: as assumed before a night, and as measured during one."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median

from bunco.game.night import Night
from bunco.refusals import Malformed
from bunco.text import shown

_MIN_GAPS = 2


@dataclass(frozen=True)
class Pace:
    """The defaults are guesses for real dice among people who came to talk."""

    seconds_a_roll: float = 4
    seconds_to_move: float = 90
    dessert_minutes: float = 20

    def checked(self) -> "Pace":
        limits = {"Seconds a roll": (0.5, 60), "Seconds to move": (0, 1800), "Minutes for dessert": (0, 240)}
        for (name, (low, high)), value in zip(limits.items(), vars(self).values(), strict=True):
            if not low <= value <= high:
                raise Malformed(f"{name} must be from {low} to {high:,}, not {shown(value)}.")
        return self


def finishes_at(night: Night) -> float | None:
    """When the last round should end, going by the time from each round's start to the next.

    The pace is measured rather than modelled, so this holds under any house rules.
    """
    rules = night.rules
    starts = [(round.number, round.started_at) for round in night.rounds if round.started_at is not None]
    gaps = [
        later - earlier
        for (_, earlier), (number, later) in pairwise(starts)
        if not rules.break_before(number)
    ]
    if len(gaps) < _MIN_GAPS or night.ending or night.on_paper or min(gaps) < 0:
        return None
    # Leave out unusually long gaps: one long chat says little about the rounds to come.
    usual = fmean(gap for gap in gaps if gap <= 3 * median(gaps))
    number, started_at = starts[-1]
    rounds_left = rules.rounds - number + 1
    # Where only winners are tapped in, a round “starts” with its first result, when it is as good as over.
    winners_only = not any(table.counts_points for round in night.rounds[-3:] for table in round.tables)
    if winners_only and night.round_numbered(number).started_by_an_entry:
        rounds_left -= 1
    finish = started_at + rounds_left * usual
    if any(map(rules.break_before, range(number + 1, rules.rounds + 1))):
        finish += Pace().dessert_minutes * 60
    return finish
