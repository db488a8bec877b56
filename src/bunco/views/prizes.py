"""The prizes and the pot."""

from typing_extensions import TypedDict

from bunco.game.night import Night
from bunco.game.prizes.awards import Method
from bunco.game.prizes.payouts import Payout
from bunco.game.rules.prize_list import PrizeKind
from bunco.words.prizes import gift_of, how_to_settle, prize_title, reason
from bunco.words.results import kept_text


class PrizeView(TypedDict):
    """`contenders` are those who may be named instead, once a roll-off has been entered.

    `method` is how a winner is found where the records cannot say, and `to_settle` says what to do meanwhile.
    `times` counts each winner's wins of an each-time prize. `pooled_into` is the earlier place whose winners
    share this one, and whose `amount_cents` includes it.
    """

    kind: PrizeKind
    place: int
    name: str
    label: str
    gift: str
    amount_cents: int
    winners: list[str]
    cents: list[int]
    times: list[int]
    pooled_into: int | None
    tied: list[str]
    decided: bool
    contenders: list[str]
    method: Method | None
    to_settle: str
    reason: str


class PotView(TypedDict):
    buy_in_cents: int
    cents: int
    charity_cents: int
    kept: str
    left_over_cents: int


def prize_views(night: Night) -> list[PrizeView]:
    return [_prize_view(payout, night) for payout in night.payouts]


def _prize_view(payout: Payout, night: Night) -> PrizeView:
    outcome = payout.outcome
    prize = outcome.prize
    return {
        "kind": prize.kind,
        "place": prize.place,
        "name": prize_title(prize),
        "label": prize.label,
        "gift": gift_of(prize),
        "amount_cents": payout.cents,
        "winners": list(outcome.winners),
        "cents": payout.each,
        "times": payout.times,
        "pooled_into": outcome.pooled_into.place if outcome.pooled_into else None,
        "tied": list(outcome.tied),
        "decided": outcome.decided,
        "contenders": list(outcome.may_be_named) if outcome.awards else [],
        "method": outcome.method,
        "to_settle": how_to_settle(outcome, night),
        "reason": reason(outcome, night.judging),
    }


def pot_view(night: Night) -> PotView:
    return {
        "buy_in_cents": night.settings.buy_in_cents,
        "cents": night.pot_cents,
        "charity_cents": night.kept_cents,
        "kept": kept_text(night),
        "left_over_cents": night.left_over_cents,
    }
