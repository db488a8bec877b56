"""Choosing which of a table’s columns have the names, the quantity and the replies."""

import re
from dataclasses import replace

from bunco.files.roster import vocabulary
from bunco.files.roster.headings import TableColumn, columns_of, find_headings, first_full_row
from bunco.files.roster.models import Choice, Column, Line, Roster, Rows
from bunco.files.roster.rows import Layout, lines_of_rows
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown
from bunco.words.grammar import listed


class _Ambiguous(Exception):
    """The names' column cannot be chosen without the host. The message is the question for her."""


def lines_of_table(rows: Rows, choice: Choice, roster: Roster) -> list[Line]:
    top = find_headings(rows)
    start = first_full_row(rows) if top is None else top + 1
    body = rows[start:]
    columns = columns_of([] if top is None else rows[top], body)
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


def _layout(columns: list[TableColumn], choice: Choice, roster: Roster, rows: int) -> Layout:
    def having(*roles: vocabulary.Role) -> list[TableColumn]:
        return [column for column in columns if column.role in roles]

    def chosen(name: str | None, otherwise: list[TableColumn]) -> list[TableColumn]:
        return otherwise if name is None else [_named(name, columns)] if name else []

    buyer: list[TableColumn] = []
    if choice.name:
        people = [[_named(name, columns) for name in choice.name]]
    elif found := _by_heading(having(*vocabulary.NAME_ROLES), roster):
        people, buyer = found
    else:
        people = _by_content(columns, roster, rows)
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


def _named(name: str, columns: list[TableColumn]) -> TableColumn:
    by_name = {c.heading.casefold(): c for c in reversed(columns)} | {c.letter.casefold(): c for c in columns}
    if name.casefold() not in by_name:
        known = [column.heading or column.letter for column in columns]
        raise Malformed(f"There is no column called {shown(name)}. {did_you_mean(name, known)}")
    return by_name[name.casefold()]


def _by_heading(
    named: list[TableColumn], roster: Roster
) -> tuple[list[list[TableColumn]], list[TableColumn]] | None:
    """The columns that make up each player's name, and those of the buyer's, which stands in for a blank."""
    ranked = [
        _people([c for c in named if vocabulary.player_rank(c.heading) == rank and c.cells])
        for rank in (2, 1, 0)
    ]
    best, *others = [people for people in ranked if people] or [[]]
    if not best:
        return None
    labels = listed(column.label for person in best for column in person)
    # Compare headings without their numbers, as “Player 1” and “Player 2” both hold players.
    if len({re.sub(r"[\d\s#]", "", person[0].heading.lower()) for person in best}) > 1:
        raise _Ambiguous(f"The players’ names could be in any of {labels}.")
    if best[0][0].role == "last" and len(best[0]) == 1:
        roster.notes.append(f"No first names were found, so the names are just {labels}.")
    if others:
        if vocabulary.player_rank(others[0][0][0].heading) == 1 and re.search("(?i)guest", labels):
            roster.notes.append(f"{labels} was read as people who come along with {others[0][0][0].label}.")
            return [others[0][0], *best], []
        roster.notes.append(
            f"The names are from {labels}, and from {others[0][0][0].label} only where that is blank."
        )
    return best, others[0][0] if others else []


def _people(columns: list[TableColumn]) -> list[list[TableColumn]]:
    firsts, lasts, wholes = ([c for c in columns if c.role == role] for role in vocabulary.NAME_ROLES)
    if firsts and lasts:
        return [[first, last] for first, last in zip(firsts, lasts, strict=False)]
    if len(wholes) == 1 and len(firsts + lasts) == 1 and not wholes[0].mostly(" "):
        return [firsts + wholes + lasts]  # “Name” and “Surname”, or “Prénom” and “Nom”
    return [[column] for column in wholes or firsts or lasts]


def _by_content(columns: list[TableColumn], roster: Roster, rows: int) -> list[list[TableColumn]]:
    """Finds the names' columns where no heading says: they hold words that differ from row to row."""
    likely = [
        column
        for column in columns
        if column.role is None
        and len(column.cells) * 2 > rows
        and len(set(column.cells)) * 2 >= min(len(column.cells), 20)
        and column.mostly(r"^[^\d@]{1,60}$")
        and not all(vocabulary.is_coming(cell) is not None for cell in column.cells)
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


def _includes_her(count: TableColumn, roster: Roster) -> bool:
    """Whether the column's numbers count the person named, as well as those whom she brings."""
    if count.role != "party":
        return count.role != "extras"
    includes_her = "0" not in count.cells
    roster.notes.append(
        f"{count.label} was read as {'counting' if includes_her else 'not counting'} the person named."
    )
    return includes_her
