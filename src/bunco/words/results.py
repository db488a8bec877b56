"""A night's results, ready to be set out as a spreadsheet, a page or a message."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco.game.events import DoorPrizeDrawn
from bunco.game.money.accounts import accounts_of, raises_money
from bunco.game.night import Night
from bunco.game.play.record import standing
from bunco.game.prizes.payouts import Payout
from bunco.words.accounts import Statement, Subtotal, after_the_prizes, signed, statement_of
from bunco.words.grammar import alphabetical, count, listed, money
from bunco.words.prizes import COUNTED, pooled_name, reason

_MAX_NAMED = 6


@dataclass(frozen=True)
class Won:
    prize: str
    winner: str
    cents: int = 0
    note: str = ""
    times: int = 0
    """How often she won it, if it is an each-time prize."""

    @property
    def prize_and_times(self) -> str:
        return f"{self.prize}, {self.times} times" if self.times > 1 else self.prize


@dataclass(frozen=True)
class Standing:
    name: str
    totals: list[int]
    prizes: str
    cents: int
    paid: bool


@dataclass(frozen=True)
class Results:
    headline: str
    money: str
    won: list[Won]
    columns: list[str]
    standings: list[Standing]
    statement: Statement | None = None
    """Only a night that raises money has one."""
    paid_without_playing: Sequence[str] = ()
    """With a statement, the names that its buy-ins count and the standings lack."""


def results_of(night: Night) -> Results:
    won = _won(night)
    columns = night.rules.columns(every_roll_known=night.play != "tally")
    by_winner: dict[str, list[Won]] = {}
    for line in won:
        by_winner.setdefault(line.winner, []).append(line)
    played = [player for player in night.players.values() if player.id in night.records]
    played.sort(key=lambda p: (standing(night.record(p.id), night.rules), alphabetical(p.name)))
    standings = [
        Standing(
            player.name,
            [getattr(night.record(player.id), column) for column in columns],
            ", ".join(line.prize_and_times for line in by_winner.get(player.name, ())),
            sum(line.cents for line in by_winner.get(player.name, ())),
            player.has_paid,
        )
        for player in played
    ]
    buncos = sum(record.buncos for record in night.records.values())
    figures = [count(len(played), "player"), count(night.rounds_played, "round"), count(buncos, "bunco")]
    headline = listed(figures) + ("" if night.phase == "over" else " so far")
    headings = [column.capitalize() for column in columns]
    statement = statement_of(night) if raises_money(night) else None
    absent = _paid_without_playing(night) if statement else []
    return Results(headline, _money(night, statement), won, headings, standings, statement, absent)


def _paid_without_playing(night: Night) -> list[str]:
    if not (night.settings.buy_in_cents and night.records):
        return []
    playing = {*night.records, *(() if night.ending else night.present)}
    payers = (player for player in night.players.values() if player.has_paid and player.id not in playing)
    return sorted((player.name for player in payers), key=alphabetical)


def summary(results: Results) -> str:
    """Returns the results as a message, short enough to paste into a group chat."""
    prizes: dict[tuple[str, str], list[Won]] = {}
    for won in results.won:
        prizes.setdefault((won.prize, "" if won.times else won.note), []).append(won)
    lines = [f"🎲 Bunco night: {results.headline}!"]
    for (prize, note), winners in prizes.items():
        lines.append(f"{prize}: {_who_won(winners)}" + (f" – {note}" if note else ""))
    if statement := results.statement:
        total = f"{statement.total.label}: {signed(statement.total.cents)}"
        lines += ["", results.money, *map(_itemised, statement.subtotals), total, *statement.notes]
    else:
        lines.append(results.money)
    return "\n".join(lines).strip() + "\n"


def _who_won(winners: Sequence[Won]) -> str:
    if len(winners) > _MAX_NAMED:
        cents = sum(won.cents for won in winners)
        return f"{len(winners)} winners" + (f" ({money(cents)} in all)" if cents else "")
    names = []
    for won in winners:
        often = f"{won.times} times" if won.times > 1 else ""
        extra = money(won.cents) if won.cents else often
        names.append(f"{won.winner} ({extra})" if extra else won.winner)
    return listed(names)


def _itemised(subtotal: Subtotal) -> str:
    items = "; ".join(f"{item.label}: {money(item.cents)}" for item in subtotal.items)
    return f"{subtotal.label}: {money(subtotal.cents)}" + (f" ({items})" if items else "")


def kept_text(night: Night) -> str:
    amount = money(night.kept_cents)
    kept_for = night.settings.kept_for
    return (
        f"We raised {amount} for the charity."
        if kept_for == "charity"
        else f"{amount} goes to the {kept_for}."
    )


def door_prize_winner(drawn: DoorPrizeDrawn, night: Night) -> str:
    return (
        night.players[drawn.player].name
        if drawn.player
        else f"Ticket {str(drawn.ticket).zfill(drawn.digits)}"
    )


def door_prize_name(drawn: DoorPrizeDrawn) -> str:
    return drawn.label or ("Door prize" if drawn.player else "Raffle")


def _won(night: Night) -> list[Won]:
    won = [line for payout in night.payouts for line in _lines_of(payout, night)]
    drawn = night.standing_door_prizes
    return won + [Won(door_prize_name(prize), door_prize_winner(prize, night)) for prize in drawn]


def _lines_of(payout: Payout, night: Night) -> list[Won]:
    outcome = payout.outcome
    name = pooled_name([outcome.prize, *payout.pooled])
    paid = list(zip((night.players[id].name for id in outcome.winners), payout.each, strict=True))
    if payout.times:
        return [
            Won(name, winner, cents, count(times, COUNTED[outcome.prize.kind]), times)
            for (winner, cents), times in zip(paid, payout.times, strict=True)
        ]
    why = reason(outcome, night.judging)
    return [Won(name, winner, cents, why) for winner, cents in paid]


def _money(night: Night, statement: Statement | None) -> str:
    pot = f"The pot was {money(night.pot_cents)}."
    if statement:  # its notes give the part kept back and what is left over, as parts of the total
        return f"{statement.verdict} {pot}" if night.pot_cents else statement.verdict
    left_over = night.left_over_cents if night.phase == "over" else 0
    sentences = [
        (night.kept_cents, kept_text(night)),
        (night.pot_cents, pot),
        (left_over, f"{money(left_over)} is left over."),
    ]
    said = [sentence for cents, sentence in sentences if cents]
    return " ".join([*said, *after_the_prizes(accounts_of(night))])
