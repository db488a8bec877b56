"""Dividing the pot. Everything is in whole cents, and the parts always add up."""

from collections.abc import Sequence

from bunco.game.rules.house_rules import Rules


def prize_amounts(pot_cents: int, rules: Rules) -> list[int]:
    """Each prize's part of the pot, by largest remainder.

    >>> prize_amounts(6500, Rules())
    [2200, 1600, 1100, 600, 500, 500]
    """
    shares = [prize.share for prize in rules.prizes]
    units = _apportion(pot_cents // rules.round_to_cents, shares) if any(shares) else shares
    return [count * rules.round_to_cents for count in units]


def split(cents: int, winners: int) -> list[int]:
    """
    >>> split(1000, 3)
    [334, 333, 333]
    """
    return _apportion(cents, [1] * winners) if winners else []


def _apportion(units: int, shares: Sequence[int]) -> list[int]:
    total = sum(shares)
    parts = [units * share // total for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda place: -(units * shares[place] % total))
    for place in by_remainder[: units - sum(parts)]:
        parts[place] += 1
    return parts
