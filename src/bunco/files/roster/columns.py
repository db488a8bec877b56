"""Choosing which of a table’s columns have the names, the tickets, the replies and the payments."""

import re
from dataclasses import dataclass, replace

from bunco.files.roster.headings import TableColumn
from bunco.files.roster.models import Choice, Role, Roster
from bunco.files.roster.vocabulary import COUNTED, amount_in, is_coming, ranked_role, says, words_of
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown
from bunco.words.grammar import listed

Columns = list[TableColumn]
_MAX_OF_A_KIND = 6


class Ambiguous(Exception):
    """The names' column cannot be chosen without the host. The message is the question for her."""


@dataclass(frozen=True)
class Layout:
    """A row may name several `people`, each in one column, or as first name, last name and whole name."""

    columns: Columns
    people: list[Columns]
    buyer: Columns
    count: Columns
    tickets: Columns
    coming: Columns
    paid: Columns
    remarks: Columns
    is_sold: bool


def having(columns: Columns, *roles: Role | None) -> Columns:
    """The filled columns with one of these roles, the likeliest first."""
    found = [column for column in columns if column.role in roles and column.cells]
    return sorted(found, key=lambda column: (roles.index(column.role), ranked_role(column.heading)[0]))


def layout_of(columns: Columns, choice: Choice, roster: Roster, rows: int) -> Layout:
    def chosen(name: str | None, otherwise: Columns) -> Columns:
        return otherwise[:_MAX_OF_A_KIND] if name is None else [_named(name, columns)] if name else []

    people, buyer = _by_heading(columns, roster) if not choice.name else ([], [])
    if choice.name:
        people = [[_named(name, columns) for name in choice.name]]
    people = people or [_by_content(columns, roster, rows)]
    is_sold = bool(having(columns, "order", "ticket_id", "amount"))
    count = chosen(choice.quantity, having(columns, "quantity", "extras", "headcount")[:1])
    tickets = chosen(choice.ticket_type, _tickets(columns, is_counted=bool(count) or choice.quantity == ""))
    # An empty “Paid” column says that nobody has.
    marks = [column for column in columns if column.role in ("paid", "owed")]
    refunds = [c for c in marks if "status" in c.heading.lower() or any(says("gone", x) for x in c.cells)]
    coming = chosen(choice.status, having(columns, "status", "reply", "kind", "refund") + refunds)
    for column in coming:
        speaks = column.role == "status" and any(says("paid", x) or says("unpaid", x) for x in column.cells)
        if column.role == "status" and (is_sold or speaks) and (speaks or not marks):
            marks.append(column)
    amounts = having(columns, "amount")[:1]
    paid = chosen(choice.paid, marks + [c for c in amounts if not all(map(amount_in, c.cells))])
    for column in having(columns, None):
        if not column.heading and choice.status is None and column.mostly(r"(?i)^(yes|no)$"):
            roster.notes.append(f"Nobody was left out for a “no” in {column.label}, which has no heading.")
    quantity, ticket_type, status, pay = (
        one[0].letter if one else "" for one in (count, tickets, coming, paid)
    )
    name = tuple(column.letter for column in people[0][:2])
    roster.used = replace(
        roster.used, name=name, quantity=quantity, status=status, ticket_type=ticket_type, paid=pay
    )
    remarks = having(columns, None, "other") if choice.status is None else []
    return Layout(columns, people, buyer, count, tickets, coming, paid, remarks, is_sold)


def _named(name: str, columns: Columns) -> TableColumn:
    by_name = {c.heading.casefold(): c for c in reversed(columns)} | {c.letter.casefold(): c for c in columns}
    if name.casefold() not in by_name:
        known = [column.heading or column.letter for column in columns]
        raise Malformed(f"There is no column called {shown(name)}. {did_you_mean(name, known)}")
    return by_name[name.casefold()]


def _tickets(columns: Columns, *, is_counted: bool) -> Columns:
    """Where only the amount tells one purchase from another, each amount is asked about as a ticket type."""
    types, amounts = having(columns, "ticket")[:1], having(columns, "amount")[:1]
    if is_counted or having(columns, "ticket_id") or any(c.mostly(COUNTED.pattern) for c in types):
        return types
    alike = all(len(set(column.cells)) == 1 for column in types)
    differing = [c for c in amounts if alike and len({abs(amount_in(x) or 0) for x in c.cells} - {0}) > 1]
    return having(columns, "tally") or differing or types


def _by_heading(columns: Columns, roster: Roster) -> tuple[list[Columns], Columns]:
    """The columns that make up each player's name, and those of the buyer's, which stands in for a blank."""
    if sides := having(columns, "side"):
        return [sides], []
    whose: dict[str, Columns] = {"player": [], "anybody": [], "buyer": [], "": []}
    for column in (c for c in columns if c.role in ("first", "last", "name") and c.cells):
        keys = (key for key in ("buyer", "player", "anybody") if says(key, words_of(column.heading)))
        whose[next(keys, "")].append(column)
    players, anybody, buyers, unknown = map(_people, whose.values())
    companions = [[column] for column in having(columns, "companions")]
    if anybody and players and says("along", players[0][0].heading) and not having(columns, "ticket_id"):
        players, companions = [], players + companions
    if not (best := players or anybody or buyers[:1] or unknown):
        return companions, []
    labels = listed(column.label for person in best for column in person)
    # Compare headings without their numbers, as “Player 1” and “Player 2” both hold players.
    if len({re.sub(r"[\d\s#]", "", person[0].heading.lower()) for person in best}) > 1:
        raise Ambiguous(f"The players’ names could be in any of {labels}.")
    if best is unknown or (best[0][0].role == "last" and len(best[0]) == 1):
        roster.notes.append(f"The names are from {labels} alone. Check that they are the players’.")
    for person in companions:
        roster.notes.append(f"{person[0].label} was read as people who come along with {best[0][0].label}.")
    buyer = next((person for person in buyers + anybody if person not in best), [])
    return best + companions, buyer


def _people(columns: Columns) -> list[Columns]:
    firsts, lasts, wholes = ([c for c in columns if c.role == role] for role in ("first", "last", "name"))
    if firsts and lasts:
        pairs = [[first, last] for first, last in zip(firsts, lasts, strict=False)]
        return [pairs[0] + wholes[:1], *pairs[1:]]
    if len(wholes) == 1 and len(firsts + lasts) == 1 and not wholes[0].mostly(" "):
        return [firsts + wholes + lasts]  # “Name” and “Surname”, or “Prénom” and “Nom”
    return [[column] for column in wholes or firsts or lasts]


def _by_content(columns: Columns, roster: Roster, rows: int) -> Columns:
    """Finds the names' columns where no heading says: they hold words that differ from row to row."""
    likely = [
        column
        for column in having(columns, None)
        if len(column.cells) * 2 > rows
        and len(set(column.cells)) * 2 >= min(len(column.cells), 20)
        and column.mostly(r"^[^\d@]{1,60}$")
        and any(is_coming(cell) is None for cell in column.cells)
    ]
    labels = [column.label for column in likely]
    full_names = [column for column in likely if column.mostly(r"\S \S")]
    if not likely:
        raise Ambiguous("No column looks like names.")
    if len(likely) == 1 or full_names == likely[:1]:
        likely = likely[:1]
    elif len(likely) > 2 or full_names or likely[0].index + 1 != likely[1].index:
        raise Ambiguous(f"The players’ names could be in any of {listed(labels)}.")
    if len(columns) > 1:
        sources = " then ".join(labels[: len(likely)])
        roster.notes.append(f"No heading says “name”, so the names are from {sources}.")
    return likely
