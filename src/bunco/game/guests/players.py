"""The people on a night's list."""

from dataclasses import dataclass, replace
from typing import Self

from bunco.refusals import Malformed

PlayerId = str

MIN_PLAYERS = 2
MAX_PLAYERS = 1_000


@dataclass(frozen=True)
class Booking:
    """What a guest list says of one seat. It is kept, so that a later list shows only what has changed."""

    name: str = ""
    """As the list has it, before any numbering or correction. Empty for a seat with no name."""
    ticket: str = ""
    order: str = ""
    email: str = ""
    """It is only ever compared, so the list reader gives a digest: a night file may be passed around."""
    paid: bool | None = None
    """None where the list does not say."""
    coming: bool = True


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
    party: str | None = None
    """People who share it start at one table. It is empty if the host has taken her out of one."""
    booking: Booking | None = None
    list_number: int = 0
    """Which of the night's guest lists her booking is on. A newer export of a list keeps its number."""
    member: str | None = None
    """Her id in the night's club. Empty if she is not the person first listed; None if nobody has said."""
    listed_member: str | None = None
    """The member whose seat it was at first, once that may have changed. Empty if none is known."""
    on_her_word: bool = False
    """Nobody has said whether she has paid, so `paid` follows whether she plays."""
    paid_in_the_end: bool | None = None
    """Whether she has paid, if that was learnt after the prizes. Only `paid` counts towards the pot."""

    @property
    def has_paid(self) -> bool:
        return self.paid if self.paid_in_the_end is None else self.paid_in_the_end

    def marked_paid(self, paid: bool, *, keep_prizes: bool = False) -> Self:
        """The player once somebody has said whether she has paid. `keep_prizes` leaves the pot alone."""
        in_the_pot = self.paid if keep_prizes else paid
        in_the_end = None if paid == in_the_pot else paid
        return replace(self, paid=in_the_pot, paid_in_the_end=in_the_end, on_her_word=False)

    @property
    def present(self) -> bool:
        return self.arrived and not self.left

    @property
    def is_unnamed(self) -> bool:
        """Whether she is still just somebody's guest."""
        return self.booking is not None and not self.booking.name and self.listed_as is None


@dataclass(frozen=True)
class Guest:
    """A line of a guest list. One who is not `coming` was refunded, said no, or was struck by the host."""

    name: str
    paid: bool = True
    party: str | None = None
    booking: Booking | None = None
    coming: bool = True
    listed_as: str | None = None
    """The name that the list gave her, if the host has corrected it."""

    @property
    def paid_without_coming(self) -> bool:
        return self.paid and self.booking is not None and bool(self.booking.paid) and not self.booking.coming

    @property
    def struck_by_the_host(self) -> bool:
        return not self.coming and self.booking is not None and self.booking.coming


def check_head_count(people: int) -> None:
    if people > MAX_PLAYERS:
        raise Malformed(f"A night can have {MAX_PLAYERS:,} players at most; this list has {people:,}.")


def person_id(number: int) -> PlayerId:
    return f"p{number}"


def booking_of(person: Player | Guest) -> Booking:
    """A plain list gives only a name."""
    return person.booking or Booking(person.listed_as or person.name)
