"""What a prize list will pay, and what may go wrong with it, before anybody has rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Literal

from bunco.game.prizes.pot import prize_amounts, prizes_for
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, HELD_BY_ONE, Prize, PrizeKind
from bunco.game.rules.settings import Settings
from bunco.game.seats.ladder import pod_of
from bunco.game.seats.policy import policy_for
from bunco.game.seats.seating import Seats

Obstacle = Literal["no_traveler", "no_wipeouts", "below_its_head_count", "nobody_left", "one_table"]

_ROLLS_IN_AN_OPEN_ROUND = 100
"""For a round that only the host ends: about five minutes."""
_ROLLS_AFTER_THE_BELL = 3
_FASTEST_SECONDS_A_ROLL = 2
_ROLLS_TO_A_BUNCO = 216
_MINIS_TO_A_BUNCO = 5


@dataclass(frozen=True)
class ExpectedPayout:
    """What a night of so many people pays, with the usual number of buncos and minis."""

    people: int
    pot_cents: int
    kept_cents: int
    prize_cents: dict[Prize, int]
    """Without the prizes that need more people."""
    promised_cents: int
    """What the fixed amounts are sure to come to."""
    most_promised_cents: int
    """What they come to on a lucky night."""

    @property
    def left_over_cents(self) -> int:
        return max(self.pot_cents - sum(self.prize_cents.values()), 0)


def expected_payout(rules: Rules, settings: Settings, people: int, paying: int) -> ExpectedPayout:
    takings = paying * settings.buy_in_cents
    pot = takings - settings.kept_of(takings)
    prizes = prizes_for(people, rules)
    fewest, usual, most = times_won(rules, people)
    amounts = prize_amounts(pot, prizes, rules.round_to_cents, usual)
    # With no pot, fixed amounts are simply paid: that is what has been promised.
    promised, most_promised = (sum(prize_amounts(0, prizes, 1, times)) for times in (fewest, most))
    return ExpectedPayout(
        people, pot, takings - pot, dict(zip(prizes, amounts, strict=True)), promised, most_promised
    )


def times_won(rules: Rules, people: int) -> list[dict[PrizeKind, int]]:
    """How often each each-time prize is won in a night: at the fewest, usually, and generously.

    >>> [times["each_win"] for times in times_won(Rules(sets=1), 11)]
    [30, 33, 36]
    """
    margins = policy_for(rules).win_margins(people)
    fewest_wins, most_wins = (rules.rounds * (people + margin) // 2 for margin in (margins[0], margins[-1]))
    buncos = _rolls_in_a_night(rules, people) / _ROLLS_TO_A_BUNCO
    minis = buncos * _MINIS_TO_A_BUNCO
    return [
        {"each_win": fewest_wins},
        {"each_win": (fewest_wins + most_wins) // 2, "each_bunco": round(buncos), "each_mini": round(minis)},
        {"each_win": most_wins, "each_bunco": _generous(buncos), "each_mini": _generous(minis)},
    ]


def _generous(mean: float) -> int:
    """Allows a quarter for a rough mean, and three standard deviations for luck."""
    return ceil(1.25 * mean + 3 * sqrt(mean))


def _rolls_in_a_night(rules: Rules, people: int) -> float:
    """A rough figure, which needs no simulator and so holds for any rules."""
    policy = policy_for(rules)
    sizes = policy.table_sizes(people)
    limits: list[float] = []
    if rules.the_goal_rings:
        head_table: Seats = tuple(f"p{seat}" for seat in range(sizes[0]))
        points_a_roll = (
            75 + 15 * rules.pair_points + 5 * rules.mini_points + min(rules.bunco_points, rules.goal)
        ) / 216
        # More sides take longer to reach the goal, but not in proportion, as the luckiest gets there early.
        limits.append(len(policy.sides(head_table)) ** 0.6 * rules.goal / points_a_roll)
    if rules.a_bunco_rings:
        limits.append(_ROLLS_TO_A_BUNCO)
    if rules.round_seconds:
        limits.append(rules.round_seconds / _FASTEST_SECONDS_A_ROLL)
    alone = min(limits, default=_ROLLS_IN_AN_OPEN_ROUND)
    # Each further table whose bunco would stop this one is one more chance, on every roll, that it stops.
    further = max(_other_tables_that_ring(rules, len(sizes)), rules.bunco_wins and len(sizes) > 1)
    rolls = 1 / (1 / alone + further / _ROLLS_TO_A_BUNCO)
    return (rolls + _ROLLS_AFTER_THE_BELL) * len(sizes) * rules.rounds


def _other_tables_that_ring(rules: Rules, tables: int) -> int:
    if rules.any_bunco_rings:
        return len(pod_of(1, tables, rules)) - 1 if rules.bell == "pod" else tables - 1
    return tables - 1 if rules.bell == "any" and rules.a_table_rings else 0


def obstacles(rules: Rules, people: int | None) -> Iterator[tuple[Prize, Obstacle]]:
    """Each prize that nobody can win outright, and why. `people` is None until the head count is known."""
    earlier: list[Prize] = []
    for prize in rules.prizes:
        obstacle = _against_the_rules(prize, rules)
        if not obstacle and people is not None:
            obstacle = _against_the_head_count(prize, earlier, rules, people)
        if obstacle:
            yield prize, obstacle
        if obstacle in (None, "one_table"):
            earlier.append(prize)


def _against_the_rules(prize: Prize, rules: Rules) -> Obstacle | None:
    if prize.kind == "traveler" and rules.traveler == "none":
        return "no_traveler"
    ones_are_always_up = not rules.target_by_die and set(rules.targets) == {1}
    if prize.kind == "most_wipeouts" and (not rules.wipeout or ones_are_always_up):
        return "no_wipeouts"
    return None


def _against_the_head_count(prize: Prize, earlier: list[Prize], rules: Rules, people: int) -> Obstacle | None:
    if prize.from_players > people:
        return "below_its_head_count"
    if _passed_over(prize, earlier, rules) >= people:
        return "nobody_left"
    if prize.kind == "most_head_rounds" and len(policy_for(rules).table_sizes(people)) == 1:
        return "one_table"
    return None


def _passed_over(prize: Prize, earlier: list[Prize], rules: Rules) -> int:
    """The fewest people who are out of the running for this prize, because of what they have won."""
    if prize.kind in (*EACH_TIME, *HELD_BY_ONE):
        return 0
    kinds = [other.kind for other in earlier if other.kind not in (*EACH_TIME, *HELD_BY_ONE)]
    if rules.one_prize_each:
        return len(kinds)
    own_places = kinds.count(prize.kind)
    if prize.kind != "draw":
        return own_places
    return own_places + max((kinds.count(kind) for kind in kinds if kind != "draw"), default=0)
