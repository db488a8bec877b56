"""The prizes that a group may list, and reading such a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from bunco.game.guests.players import MAX_PLAYERS
from bunco.game.rules.values import UnknownWord, Whole, WholeOrNone, read_table
from bunco.refusals import Malformed, in_field
from bunco.text import did_you_mean, shown, tidy

PrizeKind = Literal[
    "most_buncos",
    "most_minis",
    "most_wipeouts",
    "most_wins",
    "most_losses",
    "high_score",
    "low_score",
    "even_split",
    "champion",
    "traveler",
    "draw",
    "first_bunco",
    "last_bunco",
    "most_head_rounds",
    "host_choice",
    "each_bunco",
    "each_mini",
    "each_win",
]
PRIZE_KINDS: tuple[PrizeKind, ...] = get_args(PrizeKind)
EACH_TIME: tuple[PrizeKind, ...] = ("each_bunco", "each_mini", "each_win")
HELD_BY_ONE: tuple[PrizeKind, ...] = ("traveler", "first_bunco", "last_bunco")
"""These belong to one person, whatever else she has won."""
HAS_PLACES: tuple[PrizeKind, ...] = tuple(k for k in PRIZE_KINDS if k not in (*EACH_TIME, *HELD_BY_ONE))

MAX_PRIZES = 40
MAX_PLACE = 10
MAX_SHARE = 10_000
MAX_CENTS = 10_000_000
MAX_LABEL = 60


@dataclass(frozen=True)
class Prize:
    kind: PrizeKind
    share: int = 1
    label: str = ""
    place: int = 1
    cents: int | None = None
    """A fixed amount, in place of the share. For an each-time prize, the amount each time."""
    from_players: int = 0
    """It is given only if at least so many people played."""

    @property
    def takes_a_share(self) -> bool:
        return self.cents is None and self.kind not in EACH_TIME


_NUMBERS = {
    "share": Whole(0, MAX_SHARE),
    "place": Whole(1, MAX_PLACE),
    "cents": WholeOrNone(0, MAX_CENTS),
    "from_players": Whole(0, MAX_PLAYERS),
}


class PrizeList:
    control: ClassVar[str] = "prizes"

    def read(self, name: str, raw: object) -> tuple[Prize, ...]:
        if not isinstance(raw, list | tuple):
            raise Malformed(f'{name} must be a list such as [{{kind = "most_wins", share = 10}}].')
        if len(raw) > MAX_PRIZES:
            raise Malformed(f"{name} can list {MAX_PRIZES} prizes at most, and lists {len(raw):,}.")
        prizes: list[Prize] = []
        for index, item in enumerate(raw):
            with in_field(str(index)):
                prizes.append(_read_prize(f"Prize {index + 1}", item))
            _check_follows(name, prizes[-1], prizes[:-1])
        return tuple(prizes)


def _read_prize(name: str, raw: object) -> Prize:
    given = read_table(name, raw, Prize, '{kind = "most_wins", share = 10}')
    kind = given.get("kind")
    label = given.get("label", "")
    if kind not in PRIZE_KINDS:
        raise UnknownWord(
            f"{name}’s kind cannot be {shown(kind)}. {did_you_mean(kind, PRIZE_KINDS)}", field="kind"
        )
    if not isinstance(label, str) or len(label) > MAX_LABEL:
        raise Malformed(f"{name}’s label must be text of at most {MAX_LABEL} characters.", field="label")
    numbers = {}
    for key in filter(given.__contains__, _NUMBERS):
        with in_field(key):
            numbers[key] = _NUMBERS[key].read(f"{name}’s {key}", given[key])
    prize = Prize(kind, label=tidy(label), **numbers)
    if prize.place > 1 and kind not in HAS_PLACES:
        raise Malformed(f"{name} is of a kind that has no second place.", field="place")
    if kind == "host_choice" and not prize.label:
        raise Malformed(f"{name} needs a label that says what it is for, such as “Best hat”.", field="label")
    if kind in EACH_TIME and prize.cents is None and not prize.label:
        raise Malformed(f"{name} is given each time, so it needs an amount or a gift.", field="cents")
    return prize


def _check_follows(name: str, prize: Prize, earlier: Sequence[Prize]) -> None:
    due = 1 + sum(other.kind == prize.kind for other in earlier)
    if prize.place < due:
        advice = f"Keep one of them, or give the later one place {due}." if prize.kind in HAS_PLACES else ""
        raise Malformed(f"{name} has “{prize.kind}” twice. {advice or 'Keep one of them.'}")
    if prize.place > due:
        raise Malformed(f"{name} has place {prize.place} of “{prize.kind}” before its place {due}.")
    if earlier and earlier[-1].kind == "draw" and prize.kind != "draw":
        raise Malformed(f"“draw” is for those who have won nothing, so move it to the end of {name}.")
