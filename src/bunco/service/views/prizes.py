"""The prizes and the pot."""

from bunco.game.night import Night
from bunco.game.pot import prize_amounts, split
from bunco.service.views.shapes import PotView, PrizeView
from bunco.words.labels import PRIZES
from bunco.words.prizes import reason
from bunco.words.results import kept_text


def prize_views(night: Night) -> list[PrizeView]:
    if not night.ending:
        return []
    return [
        {
            "kind": outcome.prize.kind,
            "name": PRIZES[outcome.prize.kind],
            "label": outcome.prize.label,
            "amount_cents": amount,
            "winners": list(outcome.winners),
            "cents": split(amount, len(outcome.winners)),
            "tied": list(outcome.tied),
            "decided": outcome.decided,
            "contenders": list(outcome.contenders) if night.judging.rolled_off(outcome) else [],
            "reason": reason(outcome, night.judging),
        }
        for outcome, amount in zip(night.prizes, prize_amounts(night.pot_cents, night.rules), strict=True)
    ]


def pot_view(night: Night, prizes: list[PrizeView]) -> PotView:
    pot = night.pot_cents
    unclaimed = sum(prize["amount_cents"] for prize in prizes if prize["decided"] and not prize["winners"])
    left_over = pot - sum(prize_amounts(pot, night.rules)) + unclaimed
    return {
        "buy_in_cents": night.settings.buy_in_cents,
        "cents": pot,
        "charity_cents": night.kept_cents,
        "kept": kept_text(night),
        "left_over_cents": left_over,
    }
