"""All that follows from a club's nights, added up once so that its page has only to pick from it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bunco.club.club import Club
from bunco.club.identity import Doubt, Person
from bunco.club.money import Account, Due, account_of
from bunco.club.played import Played, played
from bunco.club.season import Season, Standing, over_all, season_of, year_of
from bunco.club.summary import Summary


@dataclass(frozen=True)
class Debtor:
    person: Person
    debts: Sequence[tuple[Played, Due]]
    """Oldest first."""
    cents: int


@dataclass(frozen=True)
class Books:
    nights: Sequence[Played]
    """Oldest first."""
    not_over: Sequence[Played]
    unreadable: Sequence[date]
    """The days of the nights that could not be read, and are missing from everything here."""
    seasons: Mapping[int, Season]
    """By the year in which each starts."""
    all_time: Sequence[Standing]
    accounts: Mapping[str, Account]
    """By the night's code."""
    from_nights_cents: int
    debtors: Sequence[Debtor]
    doubts: Sequence[tuple[Played, Doubt]]
    last_played: Mapping[str, date]


def books_of(club: Club, summaries: Mapping[str, Summary]) -> Books:
    """It must use nothing of the club but its `basis`."""
    readable = (
        played(club, entry, summaries[entry.code]) for entry in club.nights if entry.code in summaries
    )
    nights = sorted(readable, key=lambda night: night.day)
    seasons = _seasons(club, nights)
    accounts = {night.entry.code: account_of(club, night) for night in nights}
    return Books(
        nights,
        [night for night in nights if night.summary.phase != "over"],
        [entry.day for entry in club.nights if entry.code not in summaries],
        seasons,
        over_all(list(seasons.values())),
        accounts,
        sum(account.kitty_cents for account in accounts.values()),
        _debtors(nights, accounts),
        [(night, doubt) for night in nights for doubt in night.doubts],
        {key: night.day for night in nights for key in night.records},
    )


def basis(club: Club) -> object:
    """Returns the parts of a club that its books depend on. A reply or a new date changes none of them."""
    return club.members, club.nights, club.terms.season_starts, club.terms.zone


def kitty_cents(club: Club, books: Books) -> int:
    return books.from_nights_cents + sum(entry.cents for entry in club.kitty)


def _seasons(club: Club, nights: Sequence[Played]) -> dict[int, Season]:
    by_year = defaultdict(list)
    for night in nights:
        if night.summary.finished:
            by_year[year_of(club, night.day)].append(night)
    return {year: season_of(own) for year, own in by_year.items()}


def _debtors(nights: Sequence[Played], accounts: Mapping[str, Account]) -> list[Debtor]:
    people = {}
    owed_for = defaultdict(list)
    for night in nights:
        for due in accounts[night.entry.code].dues:
            if due.payment == "owes":
                people[due.person.key] = due.person
                owed_for[due.person.key].append((night, due))
    debtors = [
        Debtor(people[key], own, sum(night.summary.takings.buy_in for night, _ in own))
        for key, own in owed_for.items()
    ]
    return sorted(debtors, key=lambda debtor: debtor.person.name.casefold())
