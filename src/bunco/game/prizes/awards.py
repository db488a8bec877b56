"""Roll-offs, draws and choices that have been held, and which of them still count after a correction."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from bunco.game.guests.players import PlayerId
from bunco.game.rules.prize_list import Prize, PrizeKind

People = tuple[PlayerId, ...]
Method = Literal["roll_off", "play_off", "draw", "split", "countback", "host"]
"""How a prize finds its winner when the records cannot: by a `prize_tie`, or by the host's word."""

_NEED_NOBODY: tuple[Method, ...] = ("split", "countback")
_SEPARATE_PRIZES: tuple[PrizeKind, ...] = ("draw", "host_choice")


class Slot(NamedTuple):
    """Which of its kind a prize is. The host's choice goes by its label, wherever that is in the list."""

    label: str
    place: int

    @classmethod
    def of(cls, prize: Prize, listed: Sequence[Prize]) -> Self:
        if prize.kind != "host_choice":
            return cls("", prize.place)
        label = prize.label.casefold()
        alike = (other for other in listed if (other.kind, other.label.casefold()) == (prize.kind, label))
        return cls(label, sum(other.place <= prize.place for other in alike))


class Award(NamedTuple):
    kind: PrizeKind
    winners: People
    place: int
    order: int
    """When it was held, by the night's clock."""
    method: Method | None
    """What the rules asked for then."""
    drawn: bool
    among: frozenset[PlayerId]
    replaces: frozenset[int]
    """The `order` of each award that it overruled."""
    slot: Slot


def needs_an_award(method: Method) -> bool:
    return method not in _NEED_NOBODY


def still_standing(
    awards: Sequence[Award], prize: Prize, slot: Slot, level: People, method: Method
) -> list[Award]:
    """The awards that can settle this prize among these people, the one that does so first.

    A place's latest award stands while its winner qualifies. When a correction shifts the places, an award
    moves with its winner, but only against people whom she has already beaten.
    """
    overruled = {order for award in awards for order in award.replaces}
    of_the_kind = [award for award in awards if award.kind == prize.kind]
    latest = max((award.order for award in of_the_kind if award.slot == slot), default=None)
    people = frozenset(level)

    def counts(award: Award) -> bool:
        if award.order in overruled or people.isdisjoint(award.winners):
            return False
        if not (needs_an_award(method) or award.method == method):
            return False  # the host has since changed how ties are settled
        if award.slot == slot:
            return award.order == latest
        return prize.kind not in _SEPARATE_PRIZES and people <= award.among

    return sorted(filter(counts, of_the_kind), key=lambda award: (award.place, -award.order))
