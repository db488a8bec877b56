"""Who has paid, what was paid out, and what is in the kitty."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bunco.club.club import Club
from bunco.club.season import Person, Played

Payment = Literal["in_the_pot", "owes", "paid", "let_off"]


@dataclass(frozen=True)
class Due:
    person: Person
    absent: bool
    standing: Payment


@dataclass(frozen=True)
class Account:
    """One night's money. What is paid after the prizes cannot change them, so it goes to the kitty."""

    dues: list[Due]
    buy_in_cents: int
    taken_cents: int
    paid_out_cents: int
    kitty_cents: int
    charity_cents: int = 0
    """Only a night from before the club was founded can have given any."""
    hostess_cents: int = 0


def account_of(club: Club, played: Played) -> Account:
    night = played.night
    entry = played.entry
    if not night.ending:
        return Account([], night.settings.buy_in_cents, 0, 0, 0)
    dues: dict[str, Due] = {}
    stood_in_for = (club.called(p.stands_in_for) for p in night.players.values() if p.stands_in_for)
    covered = {member.id for member in stood_in_for if member} | set(played.records)
    for id, person in played.people.items():
        player = night.players[id]
        if player.paid:
            dues[person.key] = Due(person, not night.record(id).rounds, "in_the_pot")
        elif night.record(id).rounds and not player.shares_a_buy_in:
            dues.setdefault(person.key, Due(person, False, entry.settled.get(person.key, "owes")))
    for id, alternate in entry.charged.items():
        if id not in dues and alternate not in dues and id not in covered:
            dues[id] = Due(Person(id, club.member(id).name), True, entry.settled.get(id, "owes"))

    buy_in = night.settings.buy_in_cents
    taken = night.takings_cents + buy_in * sum(due.standing == "paid" for due in dues.values())
    # With an empty pot, fixed amounts are simply paid, and so it is the kitty that pays them.
    paid_out = sum(sum(payout.each) for payout in night.payouts)
    still_to_win = max(night.pot_cents - paid_out, 0) if night.phase != "over" else 0
    charity = night.kept_cents if night.settings.kept_for == "charity" else 0
    hostess = night.kept_cents if night.settings.kept_for == "hostess" else 0
    kitty = taken - paid_out - still_to_win - charity - hostess
    return Account(list(dues.values()) if buy_in else [], buy_in, taken, paid_out, kitty, charity, hostess)


def kitty_cents(club: Club, accounts: Iterable[Account]) -> int:
    return sum(account.kitty_cents for account in accounts) + sum(entry.cents for entry in club.kitty)
