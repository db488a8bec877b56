"""A night's accounts, in whole cents: the takings, less the prizes, less the costs, is the total raised."""

from dataclasses import dataclass

from bunco.game.events import MoneyAdded
from bunco.game.guests.players import Player, booking_of
from bunco.game.night import Night
from bunco.game.prizes.pot import prize_amounts, prizes_for
from bunco.game.rules.prize_list import EACH_TIME


@dataclass(frozen=True)
class Accounts:
    paying: int
    buy_ins_cents: int
    paid_late_cents: int
    """Buy-ins that were paid after the prizes. They are in the takings, but not in the pot."""
    never_paid_cents: int
    """Buy-ins that the prizes were worked out from, and that turned out not to have been paid."""
    income: tuple[MoneyAdded, ...]
    costs: tuple[MoneyAdded, ...]
    won_cents: int
    set_aside_cents: int
    """For prizes that have yet to be decided."""
    owed_cents: int
    """Buy-ins that guests who came have not paid. It is no part of any total."""
    so_far: bool
    """Whether any prize has yet to be decided."""

    @property
    def takings_cents(self) -> int:
        return self.buy_ins_cents + sum(line.cents for line in self.income)

    @property
    def prizes_cents(self) -> int:
        return self.won_cents + self.set_aside_cents

    @property
    def costs_cents(self) -> int:
        return sum(line.cents for line in self.costs)

    @property
    def raised_cents(self) -> int:
        """Negative for a loss. The part kept back and what is left of the pot are both in it."""
        return self.takings_cents - self.prizes_cents - self.costs_cents


def raises_money(night: Night) -> bool:
    """Whether the results give accounts. Friends who only play for a pot, or feed a kitty, need none."""
    return bool(night.money_lines) or (night.settings.kept_for == "charity" and night.kept_cents > 0)


def accounts_of(night: Night) -> Accounts:
    buy_in = night.settings.buy_in_cents
    players = night.players.values() if buy_in else ()
    paying = sum(player.has_paid for player in players)
    return Accounts(
        paying=paying,
        buy_ins_cents=buy_in * paying,
        paid_late_cents=buy_in * sum(player.has_paid and not player.paid for player in players),
        never_paid_cents=buy_in * sum(player.paid and not player.has_paid for player in players),
        income=tuple(line for line in night.money_lines if line.kind == "income"),
        costs=tuple(line for line in night.money_lines if line.kind == "cost"),
        won_cents=sum(sum(payout.each) for payout in night.payouts),
        set_aside_cents=_set_aside(night),
        owed_cents=buy_in * sum(_owes(player, night) for player in players),
        so_far=night.phase != "over",
    )


def _set_aside(night: Night) -> int:
    if night.ending:
        return sum(payout.cents - sum(payout.each) for payout in night.payouts if not payout.outcome.decided)
    # Until play ends, every prize is taken to be won, and an each-time prize as often as it has been.
    prizes = prizes_for(len(night.expected), night.rules)
    each_time = {prize.kind for prize in prizes if prize.kind in EACH_TIME and prize.cents}
    times = {kind: sum(night.judging.figures(kind).values()) for kind in each_time}
    return sum(prize_amounts(night.pot_cents, prizes, night.rules.round_to_cents, times))


def _owes(player: Player, night: Night) -> bool:
    was_refunded = player.left and not booking_of(player).coming
    if player.has_paid or player.computer or player.shares_a_buy_in or was_refunded:
        return False
    # Somebody who was only expected, and has no score or sheet, never came.
    return (player.present and not player.on_her_word) or night.record(player.id).rounds > 0
