"""What each winner is handed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco.game.prizes.judging import Judging, Outcome
from bunco.game.prizes.pot import apportion, prize_amounts, split
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, Prize


@dataclass(frozen=True)
class Payout:
    outcome: Outcome
    cents: int
    """The whole of it, with any places that were pooled into it; and so 0 for each of those."""
    each: list[int]
    """The cents of each winner, in their order."""
    times: list[int]
    """For an each-time prize, how often each winner won it."""
    pooled: list[Prize]


def pay_out(pot_cents: int, outcomes: Sequence[Outcome], judging: Judging) -> list[Payout]:
    prizes = [outcome.prize for outcome in outcomes]
    in_all = {
        prize.kind: sum(judging.figures(prize.kind).values()) for prize in prizes if prize.kind in EACH_TIME
    }
    amounts = prize_amounts(pot_cents, prizes, judging.rules.round_to_cents, in_all)
    amount_of = dict(zip(prizes, amounts, strict=True))

    def payout(outcome: Outcome) -> Payout:
        prize = outcome.prize
        pooled = [later.prize for later in outcomes if later.pooled_into == prize]
        cents = 0 if outcome.pooled_into else sum(amount_of[place] for place in (prize, *pooled))
        if prize.kind in EACH_TIME:
            times = [judging.figure(prize.kind, winner) for winner in outcome.winners]
            return Payout(outcome, cents, apportion(cents, times) if times else [], times, pooled)
        return Payout(outcome, cents, split(cents, len(outcome.winners)), [], pooled)

    return list(map(payout, outcomes))


def left_over(pot_cents: int, payouts: Sequence[Payout]) -> int:
    """What does not divide evenly, and the prizes that nobody won. An empty pot leaves nothing."""
    spoken_for = sum(payout.cents for payout in payouts if payout.each or not payout.outcome.decided)
    return pot_cents and pot_cents - spoken_for


def left_undivided(pot_cents: int, rules: Rules) -> int:
    """What would be left over if every listed prize were won, before anybody knows."""
    return pot_cents and pot_cents - sum(prize_amounts(pot_cents, rules.prizes, rules.round_to_cents))
