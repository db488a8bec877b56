"""Finding a table’s headings, and which columns have the names, the tickets, the replies and the payments."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Choice, Roster, Rows
from bunco.files.roster.vocabulary import DATA, NAME_ROLES, amount_in, is_a, role_of, says, words_of
from bunco.game.guests.players import MAX_PLAYERS
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown, tidy
from bunco.words.grammar import listed

_TOP_ROWS = 30
_MAX_OF_A_KIND = 6
_WHICH_NAMES = "The players’ names could be in any of {}."


@dataclass(eq=False)
class TableColumn:
    index: int
    heading: str
    cells: list[str] = field(repr=False)
    """Those below the heading, without the empty ones."""

    def __post_init__(self) -> None:
        self.letter = ("" if self.index < 26 else chr(64 + self.index // 26)) + chr(65 + self.index % 26)
        self.name = self.heading or f"column {self.letter}"
        self.label = shown(self.heading) if self.heading else self.name
        self.role, self.rank = role_of(self.heading)
        rules = (rule for rule in DATA["cells"] if self.role in rule["roles"])
        fitting = (rule["is"] for rule in rules if self.mostly(rule["mostly"], rule.get("over", 0.5)))
        self.role = next(fitting, self.role)
        self.has_surnames_first = self.role == "name" and self.mostly("surname_first")

    def mostly(self, key: str, over: float = 0.5) -> bool:
        sample = self.cells[:MAX_PLAYERS]
        return sum(says(key, cell) for cell in sample) > len(sample) * over

    def ever(self, *keys: str) -> bool:
        return any(says(key, cell) for cell in set(self.cells) for key in keys)


Columns = list[TableColumn]


def find_headings(rows: Rows) -> tuple[int | None, int]:
    """The row near the top that reads most like headings, if any does, and the first row below the titles."""
    filled = {number: cells for number, row in enumerate(rows) if (cells := [cell for cell in row if cell])}
    widths = Counter(map(len, filled.values()))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    top = list(filled)[:_TOP_ROWS]

    def score(number: int) -> tuple[bool, int]:
        cells = filled[number]
        roles = [] if any(says("data", cell) for cell in cells) else [role_of(cell)[0] for cell in cells]
        # A lone cell must be a plain heading: “Guest list, March” is a title, and “Guest 1 of Dot” a guest.
        is_plain = len(cells) > 1 or is_a("heading", cells[0]) or " " not in cells[0] or "?" in cells[0]
        has_names = is_plain and len(cells) * 2 >= width and not set(roles).isdisjoint(NAME_ROLES)
        is_telling = len(cells) > 1 and bool(set(roles) - set(DATA["also_answers"]))
        return has_names, sum(map(bool, roles)) * is_telling

    def is_title(n: int) -> bool:
        return len(filled[n]) == 1 and ((width > 1 and n + 1 not in filled) or says("title", filled[n][0]))

    if top and any(score(best := max(top, key=score))):
        return best, best + 1
    first = next((number for number in top if not is_title(number)), 0)
    # In any language, a word above a column of numbers or addresses is a heading.
    for column in columns_of(rows[first], rows[first + 1 :]) if top else []:
        if says("no_digits", column.heading) and column.cells and not column.ever("no_digits"):
            return first, first + 1
    return None, first


def columns_of(headings: list[str], body: Rows) -> Columns:
    columns = []
    by_site = vocabulary.roles_by_site(headings)
    for index in range(max(map(len, [headings, *body]))):
        cells = [row[index] for row in body if index < len(row) and row[index]]
        column = TableColumn(index, tidy(headings[index]) if index < len(headings) else "", cells)
        column.role = by_site.get(words_of(column.heading), column.role) if _fits(column) else "other"
        columns.append(column)
    return [column for column in columns if column.heading or column.cells]


def _fits(column: TableColumn) -> bool:
    """Tells a count from a ticket's number, and a ticket's number from that of its row or its type."""
    distinct = set(column.cells)
    numbers = sorted(int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 12)
    if column.role in ("quantity", "tally"):
        return not (len(set(numbers)) == len(numbers) > 1 and (numbers[0] > 8 or len(numbers) > 8))
    if column.role == "ticket_id":
        return len(distinct) * 4 > len(column.cells) * 3 and not {"1", "2"} <= distinct
    return column.role != "method" or column.ever("unpaid")


class Layout:
    """A row may name several `people`, each in one column, or as first name, last name and whole name."""

    def __init__(self, columns: Columns, choice: Choice, roster: Roster) -> None:
        self.columns = columns
        self.of = of = defaultdict[str, Columns](list)
        for column in sorted((column for column in columns if column.cells), key=lambda column: column.rank):
            of[column.role].append(column)
        sides = Counter(cell for column in reversed(of["side"]) for cell in column.cells)
        self.owner = max(sides, key=sides.__getitem__, default=None)
        self.buyer: Columns = []
        chosen = [self._named(name) for name in choice.name]
        self.people = [chosen] if chosen else self._by_heading(roster)
        self.is_sold = bool(of["order"] or of["ticket_id"] or of["amount"])
        self.count = self._chosen(choice.quantity, (of["quantity"] + of["extras"] + of["headcount"])[:1])
        self.adds_herself = any(column.role == "extras" for column in self.count)
        self.tickets = self._chosen(choice.ticket_type, self._tickets())
        # An empty “Paid” column says that nobody has.
        marks = [column for column in columns if column.role in ("paid", "method")]
        marks += [] if any("paid" in column.heading.lower() for column in columns) else of["owed"]
        refunds = of["refund"] + [c for c in of["paid"] if "status" in c.heading.lower() or c.ever("gone")]
        self.coming = self._chosen(choice.status, of["status"] + of["reply"] + of["kind"] + refunds)
        remarks = [column for column in of[""] + of["other"] if column.ever("remark", "hint", "owes")]
        self.remarks = remarks if choice.status is None else []
        self.refunded = of["amount_refunded"] if choice.status != "" else []
        marks += [c for c in of["status"] if c.ever("paid", "unpaid") or (self.is_sold and not of["paid"])]
        self.paid = self._chosen(choice.paid, marks + [c for c in of["amount"][:1] if c.ever("nil")])
        for column in of[""]:
            if not (column.heading or self.coming) and column.mostly("yes_or_no"):
                roster.notes.append(f"Nobody was left out for a “no” in {column.label}: it has no heading.")
            if not (self.count or self.tickets) and column.mostly("few") and "1" in column.cells[1:]:
                roster.notes.append(f"If {column.label} counts tickets, choose it as the number of tickets.")
        used = {"quantity": self.count, "status": self.coming, "ticket_type": self.tickets, "paid": self.paid}
        letters: dict[str, Any] = {key: found[0].letter if found else "" for key, found in used.items()}
        roster.used = replace(roster.used, name=tuple(c.letter for c in self.people[0][:2]), **letters)

    def _chosen(self, name: str | None, otherwise: Columns) -> Columns:
        return otherwise[:_MAX_OF_A_KIND] if name is None else [self._named(name)] if name else []

    def _named(self, name: str) -> TableColumn:
        by_heading = [column for column in self.columns if column.heading.casefold() == name.casefold()]
        if found := [column for column in self.columns if column.letter == name.upper()] + by_heading:
            return found[0]
        known = [column.heading or column.letter for column in self.columns]
        raise Malformed(f"There is no column called {shown(name)}. {did_you_mean(name, known)}")

    def _tickets(self) -> Columns:
        """Where only the amount tells one purchase from another, each is asked about as a ticket type."""
        types = self.of["ticket"][:1]
        if self.count or self.of["ticket_id"] or any(column.ever("counted") for column in types):
            return types
        amounts = self.of["amount"][:1] if all(len(set(column.cells)) == 1 for column in types) else []
        differing = [c for c in amounts if len({abs(amount_in(cell)) for cell in c.cells} - {0}) > 1]
        return self.of["tally"] or differing or types

    def _by_heading(self, roster: Roster) -> list[Columns]:
        whose: dict[str, Columns] = {"buyer": [], "player": [], "anybody": [], "": []}
        for column in (c for c in self.columns if c.role in ("first", "last", "name") and c.cells):
            keys = (key for key in whose if key and says(key, words_of(column.heading)))
            whose[next(keys, "")].append(column)
        buyers, players, anybody, unknown = map(_people, whose.values())
        companions = [[column] for column in self.of["companions"]]
        if anybody and players and says("along", players[0][0].heading) and not self.of["ticket_id"]:
            players, companions = [], players + companions
        if not (best := players or anybody or buyers[:1] or unknown):
            return companions or [self.of["side"] or self._by_content(roster)]
        labels = listed(column.label for person in best for column in person)
        # Compare headings without their numbers, as “Player 1” and “Player 2” both hold players.
        if len({re.sub(r"[\d\s#]", "", person[0].heading.lower()) for person in best}) > 1:
            roster.question = _WHICH_NAMES.format(labels)
        elif best is unknown or (best[0][0].role == "last" and len(best[0]) == 1):
            roster.notes.append(f"The names are from {labels} alone. Check that they are the players’.")
        roster.notes += [f"{one[0].label} was read as people who come along." for one in companions]
        self.buyer = next((person for person in buyers + anybody if person not in best), [])
        return [[]] if roster.question else best + companions

    def _by_content(self, roster: Roster) -> Columns:
        """Finds the names' columns where no heading says: they hold words that differ from row to row."""
        rows = max(len(column.cells) for column in self.columns)
        likely = [c for c in self.of[""] if len(c.cells) * 2 > rows and c.mostly("no_digits")]
        likely = [c for c in likely if len(set(c.cells)) * 2 >= min(len(c.cells), 20)]
        likely = [c for c in likely if None in map(vocabulary.is_coming, c.cells)]
        full_names = [column for column in likely if column.mostly("two_words")]
        likely = full_names if full_names == likely[:1] else likely
        labels = listed(column.label for column in likely) if likely else ""
        is_a_pair = len(likely) == 2 and not full_names and likely[0].index + 1 == likely[1].index
        if len(likely) != 1 and not is_a_pair:
            roster.question = _WHICH_NAMES.format(labels) if likely else "No column looks like names."
        elif len(self.columns) > 1:
            roster.notes.append(f"No heading says “name”, so the names are from {labels}.")
        return [] if roster.question else likely


def _people(columns: Columns) -> list[Columns]:
    firsts, lasts, wholes = ([c for c in columns if c.role == role] for role in ("first", "last", "name"))
    if pairs := [[first, last] for first, last in zip(firsts, lasts, strict=False)]:
        return [pairs[0] + wholes[:1], *pairs[1:]]
    if len(wholes) == 1 and len(firsts + lasts) == 1 and not wholes[0].mostly("two_words"):
        return [firsts + wholes + lasts]  # “Name” and “Surname”, or “Prénom” and “Nom”
    return [[column] for column in wholes or firsts or lasts]
