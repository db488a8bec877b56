"""Dividing the pot. Everything is in whole cents, and the parts always add up."""

from collections.abc import Mapping, Sequence

from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, Prize, PrizeKind


def prizes_for(people: int, rules: Rules) -> tuple[Prize, ...]:
    """The prizes that are given when so many people have played."""
    return tuple(prize for prize in rules.prizes if people >= prize.from_players)


def prize_amounts(
    pot_cents: int, prizes: Sequence[Prize], unit: int, times: Mapping[PrizeKind, int] | None = None
) -> list[int]:
    """What each prize pays in all. `times` says how often each each-time prize was won.

    Fixed amounts come first, as far as the pot goes; with no pot, they are simply paid. The rest is
    divided by the shares, in whole `unit`s of cents, by largest remainder.

    >>> prize_amounts(6500, Rules().prizes, 100)
    [2200, 1600, 1100, 600, 500, 500]
    >>> prize_amounts(1000, [Prize("most_wins"), Prize("each_bunco", cents=100)], 100, {"each_bunco": 3})
    [700, 300]
    """
    fixed = []
    rest = pot_cents
    for prize in prizes:
        owed = (prize.cents or 0) * ((times or {}).get(prize.kind, 0) if prize.kind in EACH_TIME else 1)
        fixed.append(min(owed, rest) if pot_cents else owed)
        rest = max(rest - owed, 0)
    shares = [prize.share if prize.takes_a_share else 0 for prize in prizes]
    units = apportion(rest // unit, shares) if any(shares) else shares
    return [cents + count * unit for cents, count in zip(fixed, units, strict=True)]


def split(cents: int, winners: int) -> list[int]:
    """
    >>> split(1000, 3)
    [334, 333, 333]
    """
    return apportion(cents, [1] * winners) if winners else []


def apportion(units: int, shares: Sequence[int]) -> list[int]:
    """By largest remainder, the earlier first.

    >>> apportion(500, [3, 1, 2])
    [250, 83, 167]
    """
    total = sum(shares)
    parts = [units * share // total for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda place: -(units * shares[place] % total))
    for place in by_remainder[: units - sum(parts)]:
        parts[place] += 1
    return parts
