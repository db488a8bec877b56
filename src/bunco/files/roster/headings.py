"""Finding a table’s headings, and what each column holds."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Rows
from bunco.text import shown

_TOP_ROWS = 30


@dataclass(frozen=True)
class TableColumn:
    index: int
    heading: str
    role: vocabulary.Role | None
    cells: list[str] = field(repr=False)
    """The column's cells below the heading, without the empty ones."""

    @property
    def letter(self) -> str:
        return ("" if self.index < 26 else chr(64 + self.index // 26)) + chr(65 + self.index % 26)

    @property
    def label(self) -> str:
        return shown(self.heading) if self.heading else f"column {self.letter}"

    def mostly(self, pattern: str) -> bool:
        return sum(bool(re.search(pattern, cell)) for cell in self.cells) * 2 > len(self.cells)


def find_headings(rows: Rows) -> int | None:
    """The row near the top that reads most like headings."""

    def score(number: int) -> tuple[bool, int, int]:
        cells = [cell for cell in rows[number] if cell]
        # Rule out a row with an address, a date or a lone number: those are data, unlike “Guest 1”.
        if any(vocabulary.contacts_in(cell) or re.fullmatch(r"[\d\W]*\d[\d\W]*", cell) for cell in cells):
            return False, 0, 0
        roles = [role for cell in cells if (role := vocabulary.role_of(cell))]
        has_name = bool(set(roles) & set(vocabulary.NAME_ROLES))
        spans_the_table = len(cells) * 2 >= _usual_width(rows)
        has_distinctive_role = any(role not in ("other", "reply", "refund", "paid") for role in roles)
        return (
            has_name and spans_the_table and _is_heading(cells),
            len(roles) if has_distinctive_role and len(cells) > 1 else 0,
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
        or vocabulary.why_not_a_name(cells[0]) is not None
        or len(cells[0].split()) == 1
        or cells[0].endswith("?")
    )


def _unknown_headings(rows: Rows) -> int | None:
    """Finds headings in any language: a word above a column of numbers or addresses is one."""
    first = first_full_row(rows)
    for column in columns_of([], rows[first + 1 :]):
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


def first_full_row(rows: Rows) -> int:
    """The first row below any titles: lone cells that mention the event, or stand apart from the table."""
    for number, row in enumerate(rows[:_TOP_ROWS]):
        cells = [cell for cell in row if cell]
        is_above_a_blank_row = number + 1 < len(rows) and not any(rows[number + 1])
        stands_apart = _usual_width(rows) > 1 and is_above_a_blank_row
        if cells and not (len(cells) == 1 and (stands_apart or vocabulary.TITLE.search(cells[0]))):
            return number
    return 0


def columns_of(headings: list[str], body: Rows) -> list[TableColumn]:
    columns = []
    for index in range(max(map(len, [headings, *body]))):
        heading = headings[index] if index < len(headings) else ""
        cells = [row[index] for row in body if index < len(row) and row[index]]
        column = TableColumn(index, heading, vocabulary.role_of(heading), cells)
        if heading or cells:
            columns.append(replace(column, role=_role_by_its_cells(column)))
    return columns


def _role_by_its_cells(column: TableColumn) -> vocabulary.Role | None:
    """The column's role, with its cells overruling its heading: “Guests” may be names or a count."""
    numbers = column.mostly(r"^\d+([.,]0+)?$")
    if column.role in vocabulary.NAME_ROLES and (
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
        and column.mostly("@|" + vocabulary.PHONE.pattern)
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
