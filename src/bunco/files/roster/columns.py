"""Tables: finding the headings, deciding what each column is for, and reading each row by that."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from bunco.files.roster import vocabulary as words
from bunco.files.roster.rows import Layout, lines_of_rows
from bunco.files.roster.shapes import Choice, Column, Line, Roster, Rows
from bunco.game.errors import Malformed, did_you_mean, shown
from bunco.words.labels import listed

_TOP_ROWS = 30


class _Ambiguous(Exception):
    pass


@dataclass(frozen=True)
class _Column:
    index: int
    heading: str
    role: words.Role | None
    cells: list[str] = field(repr=False)
    """Those that are not empty."""

    @property
    def letter(self) -> str:
        return ("" if self.index < 26 else chr(64 + self.index // 26)) + chr(65 + self.index % 26)

    @property
    def label(self) -> str:
        return shown(self.heading) if self.heading else f"column {self.letter}"

    def mostly(self, pattern: str) -> bool:
        return sum(bool(re.search(pattern, cell)) for cell in self.cells) * 2 > len(self.cells)


def lines_of_table(rows: Rows, choice: Choice, roster: Roster) -> list[Line]:
    top = find_headings(rows)
    start = _first_full_row(rows) if top is None else top + 1
    body = rows[start:]
    columns = _columns([] if top is None else rows[top], body)
    roster.columns = [Column(c.letter, c.heading, c.cells[0] if c.cells else "") for c in columns]
    if not any(map(any, body)):
        return []
    try:
        layout = _layout(columns, choice, roster, rows=sum(map(any, body)))
    except _Ambiguous as question:
        roster.question = str(question)
        return []
    above = enumerate(rows[: start if top is None else top], start=1)
    titles = [Line(n, " ".join(filter(None, row)), "it looks like a title") for n, row in above if any(row)]
    return titles + lines_of_rows(body, start + 1, layout, roster)


def find_headings(rows: Rows) -> int | None:
    """The row near the top that reads most like headings."""

    def score(number: int) -> tuple[bool, int, int]:
        cells = [cell for cell in rows[number] if cell]
        # “Guest 1” may head a column, but an address, a date or a lone number is data.
        if any(words.contacts_in(cell) or re.fullmatch(r"[\d\W]*\d[\d\W]*", cell) for cell in cells):
            return False, 0, 0
        roles = [role for cell in cells if (role := words.role_of(cell))]
        has_name = bool(set(roles) & set(words.NAME_ROLES))
        spans = len(cells) * 2 >= _usual_width(rows)
        telling = len([role for role in roles if role not in ("other", "reply", "refund", "paid")])
        return (
            has_name and spans and _is_heading(cells),
            len(roles) if telling and len(cells) > 1 else 0,
            -number,
        )

    best = max(range(min(len(rows), _TOP_ROWS)), key=score, default=None)
    if best is not None and any(score(best)[:2]):
        return best
    return _unknown_headings(rows)


def _is_heading(cells: list[str]) -> bool:
    """A lone cell must be a plain heading: “Guest list, March” is a title, and “Guest 1 of Dot” a guest."""
    return (
        len(cells) > 1
        or words.why_not_a_name(cells[0]) is not None
        or len(cells[0].split()) == 1
        or cells[0].endswith("?")
    )


def _unknown_headings(rows: Rows) -> int | None:
    """In any language, a word above a column of numbers or addresses is a heading."""
    first = _first_full_row(rows)
    for column in _columns([], rows[first + 1 :]):
        above = rows[first][column.index] if column.index < len(rows[first]) else ""
        if (
            above
            and not re.search(r"[\d@]", above)
            and all(re.search(r"[\d@]", cell) for cell in column.cells)
        ):
            return first
    return None


def _usual_width(rows: Rows) -> int:
    widths = Counter(sum(map(bool, row)) for row in rows[: 2 * _TOP_ROWS] if any(row))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _first_full_row(rows: Rows) -> int:
    """Passes over titles: lone cells that mention the event, or that stand apart from the table."""
    for number, row in enumerate(rows[:_TOP_ROWS]):
        cells = [cell for cell in row if cell]
        stands_apart = _usual_width(rows) > 1 and not any(rows[number + 1] if number + 1 < len(rows) else "x")
        if cells and not (len(cells) == 1 and (stands_apart or words.TITLE.search(cells[0]))):
            return number
    return 0


def _columns(headings: list[str], body: Rows) -> list[_Column]:
    columns = []
    for index in range(max(map(len, [headings, *body]))):
        heading = headings[index] if index < len(headings) else ""
        cells = [row[index] for row in body if index < len(row) and row[index]]
        column = _Column(index, heading, words.role_of(heading), cells)
        if heading or cells:
            columns.append(replace(column, role=_role_by_its_cells(column)))
    return columns


def _role_by_its_cells(column: _Column) -> words.Role | None:
    """A heading is overruled by what is under it: “Guests” may be names or a count."""
    numbers = column.mostly(r"^\d+([.,]0+)?$")
    if column.role in words.NAME_ROLES and (
        numbers or column.mostly(r"(?i)@|^[\d\W]+$|^(yes|no|true|false)$")
    ):
        return "contact" if column.mostly("@") else "other"
    if column.role in ("party", "extras", "quantity") and column.mostly(r"^\D+$"):
        return "name" if column.role == "party" else "other"
    if column.role == "refund" and column.heading.lower().strip(".") == "no" and numbers:
        return "other"
    if column.role == "quantity" and numbers and _are_ticket_numbers(column.cells):
        return "other"
    if column.role == "reply" and numbers and any(cell not in ("0", "1") for cell in column.cells):
        return "quantity"
    if (
        column.role is None
        and column.mostly("@|" + words.PHONE.pattern)
        and not column.mostly(r"^\d{4}-\d\d-")
    ):
        return "contact"
    if not column.heading and any(
        re.fullmatch(r"(?i)refunded|cancell?ed|not attending|declined", c) for c in column.cells
    ):
        return "status"
    return column.role


def _are_ticket_numbers(cells: list[str]) -> bool:
    numbers = sorted(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 12)
    return len(set(numbers)) == len(numbers) > 1 and (numbers[0] > 8 or len(numbers) > 8)


def _layout(columns: list[_Column], choice: Choice, roster: Roster, rows: int) -> Layout:
    def having(*roles: words.Role) -> list[_Column]:
        return [column for column in columns if column.role in roles]

    def chosen(name: str | None, otherwise: list[_Column]) -> list[_Column]:
        return otherwise if name is None else [_named(name, columns)] if name else []

    buyer: list[_Column]
    if choice.name:
        people, buyer = [[_named(name, columns) for name in choice.name]], []
    else:
        people, buyer = _by_heading(having(*words.NAME_ROLES), roster) or (
            _by_content(columns, roster, rows),
            [],
        )
    counts = chosen(choice.quantity, (having("quantity") or having("extras", "party"))[:1])
    answers = chosen(choice.status, having("status", "reply", "refund"))
    if choice.status is None:
        for column in columns:
            if not column.heading and column.role is None and column.mostly(r"(?i)^(yes|no)$"):
                roster.notes.append(
                    f"Nobody was left out for a “no” in {column.label}, which has no heading."
                )
    roster.used = replace(
        roster.used,
        name=tuple(column.letter for column in people[0]),
        quantity=counts[0].letter if counts else "",
        status=answers[0].letter if answers else "",
    )
    return Layout(
        people=[[column.index for column in person] for person in people],
        buyer=[column.index for column in buyer],
        count=counts[0].index if counts else None,
        count_includes_her=_includes_her(counts[0], roster) if counts else True,
        answers={column.index: column.role for column in answers},
        others={column.index: column.role for column in having("contact", "paid", "order", "ticket")},
        reads_remarks=choice.status is None,
        headings={column.index: column.heading for column in columns},
    )


def _named(name: str, columns: list[_Column]) -> _Column:
    by_name = {c.heading.casefold(): c for c in reversed(columns)} | {c.letter.casefold(): c for c in columns}
    if name.casefold() not in by_name:
        known = [column.heading or column.letter for column in columns]
        raise Malformed(f"There is no column called {shown(name)}. {did_you_mean(name, known)}")
    return by_name[name.casefold()]


def _by_heading(named: list[_Column], roster: Roster) -> tuple[list[list[_Column]], list[_Column]] | None:
    """The columns that make up each player's name, and those of the buyer's, which stands in for a blank."""
    ranked = [_people([c for c in named if words.whose(c.heading) == rank and c.cells]) for rank in (2, 1, 0)]
    best, *others = [people for people in ranked if people] or [[]]
    if not best:
        return None
    labels = listed(column.label for person in best for column in person)
    # “Player 1” and “Player 2”, or two lists side by side, are all players.
    if len({re.sub(r"[\d\s#]", "", person[0].heading.lower()) for person in best}) > 1:
        raise _Ambiguous(f"The players’ names could be in any of {labels}.")
    if best[0][0].role == "last" and len(best[0]) == 1:
        roster.notes.append(f"No first names were found, so the names are just {labels}.")
    if others:
        if words.whose(others[0][0][0].heading) == 1 and re.search("(?i)guest", labels):
            roster.notes.append(f"{labels} was read as people who come along with {others[0][0][0].label}.")
            return [others[0][0], *best], []
        roster.notes.append(
            f"The names are from {labels}, and from {others[0][0][0].label} only where that is blank."
        )
    return best, others[0][0] if others else []


def _people(columns: list[_Column]) -> list[list[_Column]]:
    firsts, lasts, wholes = ([c for c in columns if c.role == role] for role in words.NAME_ROLES)
    if firsts and lasts:
        return [[first, last] for first, last in zip(firsts, lasts, strict=False)]
    if len(wholes) == 1 and len(firsts + lasts) == 1 and not wholes[0].mostly(" "):
        return [firsts + wholes + lasts]  # “Name” and “Surname”, or “Prénom” and “Nom”
    return [[column] for column in wholes or firsts or lasts]


def _by_content(columns: list[_Column], roster: Roster, rows: int) -> list[list[_Column]]:
    """With no headings to go by, names are the words that differ from row to row."""
    likely = [
        column
        for column in columns
        if column.role is None
        and len(column.cells) * 2 > rows
        and len(set(column.cells)) * 2 >= min(len(column.cells), 20)
        and column.mostly(r"^[^\d@]{1,60}$")
        and not all(words.is_coming(cell) is not None for cell in column.cells)
    ]
    full_names = [column for column in likely if column.mostly(r"\S \S")]
    if len(likely) == 1 or (len(full_names) == 1 and full_names[0] is likely[0]):
        person = likely[:1]
    elif len(likely) == 2 and not full_names and likely[0].index + 1 == likely[1].index:
        person = likely
    elif likely:
        raise _Ambiguous(
            f"The players’ names could be in any of {listed(column.label for column in likely)}."
        )
    else:
        raise _Ambiguous("No column looks like names.")
    if len(columns) > 1:
        roster.notes.append(
            f"No heading says “name”, so the names are from {' then '.join(c.label for c in person)}."
        )
    return [person]


def _includes_her(count: _Column, roster: Roster) -> bool:
    if count.role != "party":
        return count.role != "extras"
    includes_her = "0" not in count.cells
    roster.notes.append(
        f"{count.label} was read as {'counting' if includes_her else 'not counting'} the person named."
    )
    return includes_her
