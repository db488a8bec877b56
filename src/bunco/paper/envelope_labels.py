"""Labels for the prize envelopes."""

from functools import partial
from typing import NamedTuple

from bunco.game.prizes.pot import prize_amounts, prizes_for
from bunco.game.rules.prize_list import EACH_TIME, Prize
from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.plan import Plan
from bunco.paper.typesetter import READABLE
from bunco.words.grammar import money
from bunco.words.prizes import gift_of, prize_title

_BLANK_AMOUNT = "$ ________"
_ROW_HEIGHT = 32
_MIN_STAR = 14


class _Label(NamedTuple):
    title: str
    worth: str
    whose: str


def envelope_labels(canvas: Canvas, plan: Plan) -> list[Page]:
    prizes = prizes_for(plan.people + plan.gone_home, plan.rules)
    amounts = prize_amounts(plan.pot_cents, prizes, plan.rules.round_to_cents)
    shares_are_known = not any(prize.kind in EACH_TIME and prize.cents for prize in prizes)
    labels = [
        _Label(prize_title(prize), _worth(prize, cents, shares_are_known=shares_are_known), "Won by")
        for prize, cents in zip(prizes, amounts, strict=True)
    ]
    if plan.charity_cents:
        labels.append(_Label(f"For the {plan.kept_for}", money(plan.charity_cents), "Counted by"))
    return canvas.cut_outs(2, 4, labels, partial(_draw, canvas))


def _draw(canvas: Canvas, box: Box, label: _Label) -> None:
    canvas.frame(box, 2, 10)
    winner, box = box.inset(12).cut_bottom(_ROW_HEIGHT - 6)
    worth, box = box.cut_bottom(max(_ROW_HEIGHT, canvas.least_height(label.worth, box.width)))
    title, star = box.cut_bottom(max(_ROW_HEIGHT, canvas.least_height(label.title, box.width, bold=True)))
    if star.height >= _MIN_STAR:
        canvas.star(star.square(min(star.height - 2, 30)))
    canvas.write(title, label.title, 24, bold=True, align="C")
    canvas.write(worth, label.worth, 17, align="C")
    canvas.write(winner.cut_bottom(16)[0], label.whose, READABLE)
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
