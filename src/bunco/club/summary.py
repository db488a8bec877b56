"""All that a club needs of one night. It is kept, so that a finished night is not replayed for each page."""

from dataclasses import dataclass

from bunco.game.guests.players import Player, PlayerId
from bunco.game.night import Night, Phase
from bunco.game.play.record import Record


@dataclass(frozen=True)
class Entrant:
    """One person on a night's list. A field that a `Player` has means the same here."""

    id: PlayerId
    name: str
    member: str | None
    listed_as: str | None
    stands_in_for: str | None
    record: Record
    in_the_pot: bool
    has_paid: bool
    shares_a_buy_in: bool


@dataclass(frozen=True)
class Takings:
    """A night's money, in cents."""

    buy_in: int
    buy_ins_paid: int
    paid_out: int
    still_to_win: int
    to_charity: int
    to_hostess: int
    income: int
    costs: int


@dataclass(frozen=True)
class Summary:
    seq: int
    """How much of the night's log it sums up. A correction lengthens the log, and so outdates it."""
    phase: Phase
    round: int
    rounds: int
    head_count: int
    on_paper: bool
    began_at: float | None
    entrants: tuple[Entrant, ...]
    takings: Takings

    @property
    def finished(self) -> bool:
        return self.phase in ("prizes", "over")


def summary_of(night: Night, seq: int) -> Summary:
    """A change to what this gives for a stored night needs a migration that empties `night_summaries`."""
    return Summary(
        seq,
        night.phase,
        night.round_number,
        night.rules.rounds,
        len(night.expected),
        night.on_paper is not None,
        next((round.started_at for round in night.rounds if round.started_at), None),
        tuple(_entrant(player, night) for player in night.players.values() if not player.computer),
        _takings(night),
    )


def _entrant(player: Player, night: Night) -> Entrant:
    return Entrant(
        player.id,
        player.name,
        player.member,
        player.listed_as,
        player.stands_in_for,
        night.record(player.id),
        player.paid,
        player.has_paid,
        player.shares_a_buy_in,
    )


def _takings(night: Night) -> Takings:
    buy_in = night.settings.buy_in_cents
    kept_for = night.settings.kept_for
    paid_out = sum(sum(payout.each) for payout in night.payouts)
    # A charity night's raffle and costs are part of what it raises, and not the kitty's.
    lines = () if kept_for == "charity" else night.money_lines
    return Takings(
        buy_in,
        buy_ins_paid=buy_in * sum(player.has_paid for player in night.players.values()),
        paid_out=paid_out,
        still_to_win=0 if night.phase == "over" else max(night.pot_cents - paid_out, 0),
        to_charity=night.kept_cents if kept_for == "charity" else 0,
        to_hostess=night.kept_cents if kept_for == "hostess" else 0,
        income=sum(line.cents for line in lines if line.kind == "income"),
        costs=sum(line.cents for line in lines if line.kind == "cost"),
    )
