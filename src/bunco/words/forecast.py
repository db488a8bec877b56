"""The payout as the rules form shows it, and its warnings. A warning never stops a night."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco.game.guests.players import MAX_PLAYERS, MIN_PLAYERS
from bunco.game.prizes.forecast import ExpectedPayout, Obstacle, expected_payout, obstacles
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, Prize
from bunco.game.rules.settings import Settings
from bunco.words.grammar import count, money
from bunco.words.prizes import prize_title

USUAL_PLAYERS = 12


@dataclass(frozen=True)
class Row:
    title: str
    amounts: list[str]


@dataclass(frozen=True)
class Forecast:
    head_counts: list[int]
    """Tonight's, and one and two fewer."""
    rows: list[Row]
    """Empty if no money changes hands."""
    pays: list[str]
    """What each prize of the list pays tonight."""
    notes: list[str]
    warnings: list[str]
    """About the pot."""
    prize_warnings: list[str]
    """One for each prize of the list, and empty for most."""


def forecast(rules: Rules, settings: Settings, people: int, paying: int) -> Forecast:
    known = people >= MIN_PLAYERS
    people, paying = (min(people, MAX_PLAYERS), paying) if known else (USUAL_PLAYERS, USUAL_PLAYERS)
    payouts = [
        expected_payout(rules, settings, people - fewer, max(paying - fewer, 0))
        for fewer in range(min(3, people - MIN_PLAYERS + 1))
    ]
    tonight = payouts[0]
    has_money = any(each.pot_cents or each.kept_cents or each.most_promised_cents for each in payouts)
    blocked = dict(obstacles(rules, people if known else None))
    return Forecast(
        [each.people for each in payouts],
        _rows(rules, settings, payouts) if has_money else [],
        [_pays(prize, tonight) if has_money else "" for prize in rules.prizes],
        _notes(tonight, paying if settings.buy_in_cents else people, known=known) if has_money else [],
        _shortfall(payouts),
        [
            _obstacle(prize, blocked[prize], people) if prize in blocked else _worthless(prize, tonight)
            for prize in rules.prizes
        ],
    )


def _rows(rules: Rules, settings: Settings, payouts: Sequence[ExpectedPayout]) -> list[Row]:
    def sums(title: str, cents: list[int]) -> list[Row]:
        return [Row(title, list(map(money, cents)))] if any(cents) else []

    paid = [prize for prize in rules.prizes if prize.cents or (prize.takes_a_share and prize.share)]
    return [
        *sums(f"For the {settings.kept_for}", [each.kept_cents for each in payouts]),
        *sums("The pot", [each.pot_cents for each in payouts]),
        *(Row(prize_title(prize), [_pays(prize, each) or "–" for each in payouts]) for prize in paid),
        *sums("Left over", [each.left_over_cents for each in payouts]),
    ]


def _pays(prize: Prize, night: ExpectedPayout) -> str:
    return money(night.prize_cents[prize]) if prize in night.prize_cents else ""


def _notes(tonight: ExpectedPayout, paying: int, *, known: bool) -> list[str]:
    notes = []
    if not known:
        notes.append(f"Until there are names, this supposes {USUAL_PLAYERS} players.")
    if 0 < paying < tonight.people:
        notes.append(f"Only {paying:,} of the {tonight.people:,} have paid.")
    if any(prize.kind in EACH_TIME and prize.cents for prize in tonight.prize_cents):
        notes.append("A prize for each time shows its total on a usual night. The rest depends on it.")
    if not tonight.pot_cents and tonight.most_promised_cents:
        notes.append("With nothing in the pot, the prize money must come from you, or from a club’s kitty.")
    return notes


def _shortfall(payouts: Sequence[ExpectedPayout]) -> list[str]:
    """For the largest head count at which the pot may not cover the amounts that she has named."""
    for night in payouts:
        pot = f"With {count(night.people, 'player')}, the pot of {money(night.pot_cents)}"
        order = "Prizes are paid from the top of the list, as far as it goes."
        if 0 < night.pot_cents < night.promised_cents:
            return [f"{pot} falls short of the {money(night.promised_cents)} that you promise. {order}"]
        if 0 < night.pot_cents < night.most_promised_cents:
            return [
                f"{pot} may fall short: a lucky night could cost {money(night.most_promised_cents)}. {order}"
            ]
    return []


def _obstacle(prize: Prize, obstacle: Obstacle, people: int) -> str:
    players = count(people, "player")
    return {
        "no_traveler": "Nobody can win this, because you have no fuzzy die.",
        "no_wipeouts": "Nobody can win this, because your rules have no wipeouts.",
        "below_its_head_count": f"With only {players}, this is not given.",
        "nobody_left": f"With {players}, nobody is left to win this.",
        "one_table": f"With {players} there is only one table, so everyone will tie for this.",
    }[obstacle]


def _worthless(prize: Prize, tonight: ExpectedPayout) -> str:
    """A night with no money in it has prizes for the glory, and those need no warning."""
    if not (prize.takes_a_share and prize.share) or tonight.prize_cents.get(prize) != 0:
        return ""
    if tonight.pot_cents:
        return f"With {count(tonight.people, 'player')}, nothing is left for this."
    return "There is no pot, so there is no rest for this." if tonight.most_promised_cents else ""
