"""Finding a table’s headings, and what each column holds."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Role, Rows
from bunco.text import shown, tidy

_TOP_ROWS = 30
_ALSO_ANSWERS = ("other", "reply", "refund", "paid", "tally", "owed")
_COUNT = r"(?i)^[+-]?\d+([.,]0+)?$"


@dataclass(frozen=True, eq=False)
class TableColumn:
    index: int
    heading: str
    role: Role | None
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
        has_distinctive_role = any(role not in _ALSO_ANSWERS for role in roles)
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
    first, *others = cells
    return bool(others or vocabulary.why_not_a_name(first) or " " not in first or first.endswith("?"))


def _unknown_headings(rows: Rows) -> int | None:
    """Finds headings in any language: a word above a column of numbers or addresses is one."""
    first = first_full_row(rows)
    for column in columns_of([], rows[first + 1 :]):
        above = rows[first][column.index] if column.index < len(rows[first]) else ""
        if re.fullmatch(r"[^\d@]+", above) and all(re.search(r"[\d@]", cell) for cell in column.cells):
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
        if cells and not (len(cells) == 1 and (stands_apart or vocabulary.says("title", cells[0]))):
            return number
    return 0


def columns_of(headings: list[str], body: Rows) -> list[TableColumn]:
    columns = []
    by_site = vocabulary.roles_by_site(headings)
    for index in range(max(map(len, [headings, *body]))):
        heading = tidy(headings[index]) if index < len(headings) else ""
        cells = [row[index] for row in body if index < len(row) and row[index]]
        column = TableColumn(index, heading, vocabulary.role_of(heading), cells)
        if heading or cells:
            columns.append(replace(column, role=by_site.get(index) or _role_by_its_cells(column)))
    return columns


def _role_by_its_cells(column: TableColumn) -> Role | None:
    """The column's role, with its cells overruling its heading: “Guests” may be names or a count."""
    numbers, cells = column.mostly(_COUNT), column.cells
    are_words = column.mostly(r"^\D+$") and all(vocabulary.count_in(cell) is None for cell in cells[:1])
    match column.role:
        case "first" | "last" | "name" | "companions" if column.mostly(
            r"(?i)@|^[\d\W]+$|^(yes|no|true|false)$"
        ):
            return "email" if column.mostly("@") else "other"
        case "headcount" | "extras" if are_words:
            return "companions"
        case "quantity" if are_words or column.mostly(vocabulary.COUNTED.pattern):
            return "ticket"
        case "quantity" | "ticket" | "tally" if numbers and _are_ticket_numbers(cells):
            return "other"
        case "ticket" | "tally":
            return "tally" if numbers else "ticket"
        case "refund" if numbers and column.heading.lower().strip(".") == "no":
            return "other"
        case "refund" if any((vocabulary.amount_in(cell) or 0) not in (0, 1) for cell in cells):
            return "amount_refunded"
        case "reply" if numbers and set(cells) - {"0", "1"}:
            return "quantity"
        case "ticket_id" if len(set(cells)) * 4 <= len(cells) * 3 or {"1", str(len(cells))} <= set(cells):
            return "other"  # the number of a ticket type, or of a row
        case "method":
            return "paid" if any(vocabulary.says("unpaid", cell) for cell in cells) else "other"
        case None if column.mostly("@|" + vocabulary.PHONE.pattern) and not column.mostly(r"^\d{4}-\d\d-"):
            return "email" if column.mostly("@") else "contact"
    return column.role


def _are_ticket_numbers(cells: list[str]) -> bool:
    numbers = sorted(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 12)
    return len(set(numbers)) == len(numbers) > 1 and (numbers[0] > 8 or len(numbers) > 8)
