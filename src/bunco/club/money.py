"""Who has paid for a night, and what it left in the kitty."""

from dataclasses import dataclass
from typing import Literal

from bunco.club.club import Club
from bunco.club.identity import Person
from bunco.club.played import Played
from bunco.game.guests.players import PlayerId

Payment = Literal["in_the_pot", "paid_at_the_night", "owes", "paid", "let_off"]
"""The first two are the night's own record. The others are debts, which the secretary settles."""


@dataclass(frozen=True)
class Due:
    person: Person
    absent: bool
    payment: Payment
    player: PlayerId | None = None
    """Her id at the night, if she was on its list."""


@dataclass(frozen=True)
class Account:
    """One night's money. What is paid after the prizes cannot change them, so it goes to the kitty."""

    dues: list[Due]
    taken_cents: int = 0
    kitty_cents: int = 0


def account_of(club: Club, night: Played) -> Account:
    takings = night.summary.takings
    if not night.summary.finished:
        return Account([])
    dues = _dues(club, night) if takings.buy_in else []
    taken = takings.buy_ins_paid + takings.buy_in * sum(due.payment == "paid" for due in dues)
    # With too little in the pot, fixed amounts are still paid, and so it is the kitty that pays them.
    spent = takings.paid_out + takings.still_to_win + takings.to_charity + takings.to_hostess + takings.costs
    return Account(dues, taken, taken + takings.income - spent)


def debt_key(person: str, player: PlayerId | None) -> str:
    """A player's debt goes with her seat, so it stays settled when her name at the night is corrected."""
    return f"player {player}" if player else person


def _dues(club: Club, night: Played) -> list[Due]:
    def debt(person: Person, player: PlayerId | None, *, absent: bool) -> Due:
        settled = night.entry.settled
        how = settled.get(debt_key(person.key, player)) or settled.get(person.key)
        return Due(person, absent, how or "owes", player)

    dues: dict[str, Due] = {}
    for entrant in night.summary.entrants:
        person = night.people[entrant.id]
        if entrant.has_paid:
            payment: Payment = "in_the_pot" if entrant.in_the_pot else "paid_at_the_night"
            dues[person.key] = Due(person, not entrant.record.rounds, payment, entrant.id)
        elif entrant.record.rounds and not entrant.shares_a_buy_in:
            dues.setdefault(person.key, debt(person, entrant.id, absent=False))
    # A member whose seat is in doubt was there, or else somebody played for her.
    covered = night.records.keys() | _stood_in_for(club, night) | {doubt.member.key for doubt in night.doubts}
    players = {person.key: id for id, person in night.people.items()}
    for id, alternate in night.entry.charged.items():
        due = debt(Person(id, club.member(id).name), players.get(id), absent=True)
        is_let_off = id in covered or alternate in dues or alternate in night.records
        if due.payment == "paid" or not is_let_off:  # what she has handed over stays in the kitty
            dues.setdefault(id, due)
    return list(dues.values())


def _stood_in_for(club: Club, night: Played) -> set[str]:
    entrants = night.summary.entrants
    listed = {entrant.name: night.people[entrant.id].key for entrant in entrants}
    replaced = [entrant.stands_in_for for entrant in entrants if entrant.stands_in_for]
    by_name = {member.id for member in map(club.called, replaced) if member}
    return by_name | {listed[name] for name in replaced if name in listed}
