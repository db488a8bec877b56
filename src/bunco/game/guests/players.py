"""The people on a night's list."""

from dataclasses import dataclass

from bunco.refusals import Malformed

PlayerId = str

MIN_PLAYERS = 2
MAX_PLAYERS = 1_000


@dataclass(frozen=True)
class Player:
    id: PlayerId
    name: str
    paid: bool = True
    left: bool = False
    computer: bool = False
    arrived: bool = True
    keeps_chair: bool = False
    stands_in_for: str | None = None
    """The name of the person whose seat she took."""
    shares_a_buy_in: bool = False
    """She took over a seat that had been paid for, so she has not paid and owes nothing."""
    listed_as: str | None = None
    """Her name before it was corrected, so that importing the list again still finds her."""

    @property
    def present(self) -> bool:
        return self.arrived and not self.left


@dataclass(frozen=True)
class Guest:
    """A line of a guest list."""

    name: str
    paid: bool = True


def check_head_count(people: int) -> None:
    if people > MAX_PLAYERS:
        raise Malformed(f"A night can have {MAX_PLAYERS:,} players at most; this list has {people:,}.")


def person_id(number: int) -> PlayerId:
    return f"p{number}"
