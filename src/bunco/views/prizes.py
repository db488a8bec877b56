"""The prizes and the pot."""

from typing_extensions import TypedDict

from bunco.game.night import Night
from bunco.game.prizes.pot import split
from bunco.game.rules.prize_list import PrizeKind
from bunco.words.prizes import PRIZES, reason
from bunco.words.results import kept_text


class PrizeView(TypedDict):
    """`contenders` are those who may be named instead, once a roll-off has been entered."""

    kind: PrizeKind
    name: str
    label: str
    amount_cents: int
    winners: list[str]
    cents: list[int]
    tied: list[str]
    decided: bool
    contenders: list[str]
    reason: str


class PotView(TypedDict):
    buy_in_cents: int
    cents: int
    charity_cents: int
    kept: str
    left_over_cents: int


def prize_views(night: Night) -> list[PrizeView]:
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
        for outcome, amount in night.payouts
    ]


def pot_view(night: Night) -> PotView:
    return {
        "buy_in_cents": night.settings.buy_in_cents,
        "cents": night.pot_cents,
        "charity_cents": night.kept_cents,
        "kept": kept_text(night),
        "left_over_cents": night.left_over_cents,
    }
