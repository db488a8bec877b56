"""The door list, and labels for the prize envelopes."""

from math import ceil

from bunco.game.guests.players import Player
from bunco.game.prizes.pot import prize_amounts, prizes_for
from bunco.game.rules.prize_list import EACH_TIME, Prize
from bunco.paper.canvas import Box, Canvas
from bunco.paper.plan import Plan
from bunco.words.grammar import count, money
from bunco.words.prizes import gift_of, prize_title

_ROWS_PER_COLUMN = 26
_SPARE_ROWS = 8  # for walk-ins
_BLANK_AMOUNT = "$ ________"


def door_list(canvas: Canvas, plan: Plan) -> None:
    guests = plan.guests
    pages = ceil((max(len(guests), plan.people) + _SPARE_ROWS) / (2 * _ROWS_PER_COLUMN))
    waiting = iter(guests)
    for number in range(1, pages + 1):
        top, box = canvas.page().cut_top(36)
        canvas.write(top, "At the door", 24, bold=True)
        note = f"page {number} of {pages}"
        if guests:
            note = f"{count(len(guests), 'guest')} · {note}"
        canvas.write(top, note, 11, align="R")
        for column in box.columns(2):
            headings, *rows = column.inset(6).rows(_ROWS_PER_COLUMN + 1)
            for heading, place in zip(("Here", "Paid"), headings.cut_left(60)[0].columns(2), strict=True):
                canvas.write(place, heading, 9.5, bold=True, align="C")
            for row in rows:
                _guest_row(
                    canvas, row, next(waiting, None), ticks_paid=plan.pot_cents + plan.charity_cents > 0
                )


def _guest_row(canvas: Canvas, row: Box, guest: Player | None, *, ticks_paid: bool) -> None:
    boxes, name = row.cut_left(60)
    here, paid = (place.square(14) for place in boxes.columns(2))
    canvas.frame(here, 0.9, 2)
    canvas.frame(paid, 0.9, 2)
    canvas.underline(name, 0.3)
    if guest:
        canvas.write(name.inset(2), guest.name, 12.5)
        if guest.paid and ticks_paid:
            canvas.write(paid, "×", 14, bold=True, align="C")


def envelope_labels(canvas: Canvas, plan: Plan) -> None:
    prizes = prizes_for(plan.people + plan.gone_home, plan.rules)
    amounts = prize_amounts(plan.pot_cents, prizes, plan.rules.round_to_cents)
    shares_are_known = not any(prize.kind in EACH_TIME and prize.cents for prize in prizes)
    labels = [
        (prize_title(prize), _worth(prize, cents, shares_are_known=shares_are_known), "Won by")
        for prize, cents in zip(prizes, amounts, strict=True)
    ]
    if plan.charity_cents:
        labels.append((f"For the {plan.kept_for}", money(plan.charity_cents), "Counted by"))
    for (name, worth_words, whose), box in zip(labels, canvas.cut_outs(2, 4), strict=False):
        canvas.frame(box, 2, 10)
        star, title, worth, winner = box.inset(12).rows(4)
        canvas.star(star.inset(3))
        canvas.write(title, name, 24, bold=True, align="C")
        canvas.write(worth, worth_words, 17, align="C")
        canvas.write(winner.cut_bottom(14)[0], whose, 10)
        canvas.underline(winner)


def _worth(prize: Prize, cents: int, *, shares_are_known: bool) -> str:
    """A share is of what the each-time prizes leave, so beside them only its upper limit is known."""
    if prize.kind in EACH_TIME:
        cents = prize.cents or 0
    amount = money(cents) if cents else ""
    if amount and prize.takes_a_share and not shares_are_known:
        amount = f"{_BLANK_AMOUNT} (up to {amount})"
    worth = " and ".join(filter(None, [amount, gift_of(prize)])) or _BLANK_AMOUNT
    return f"{worth} each time" if prize.kind in EACH_TIME else worth
