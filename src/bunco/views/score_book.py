"""The score book: every entry of a round, with those undone and the corrections marked."""

from typing_extensions import TypedDict

from bunco.game.commands import Result
from bunco.game.context import NOBODY, Sender
from bunco.game.flow.next_tables import NextTables
from bunco.game.night import Night
from bunco.game.play.dice import MarkKind
from bunco.game.play.hindsight import as_it_went, last_correction
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.seats.seating import is_ghost
from bunco.refusals import check_field
from bunco.views.pad import mark_names
from bunco.views.tables import EntryView, TableView, entry_view, hidden_table_view, next_tables, table_view
from bunco.views.visibility import Visibility
from bunco.words.labels import name_of, number_up


class BookEntry(EntryView):
    undone: bool
    correction: bool


class BookTable(TypedDict):
    table: TableView
    names: list[str]
    entries: list[BookEntry]
    undoable: str | None
    """The id of its latest entry, if that is a correction."""


class BookPage(TypedDict):
    """One round of the score book."""

    round: int
    number_up: str
    marks: dict[MarkKind, str]
    tables: list[BookTable]


def book_page(night: Night, number: int, only_table: int | None = None, sender: Sender = NOBODY) -> BookPage:
    round = night.round_numbered(number)
    if only_table is not None:
        check_field("table", only_table, 1, len(round.tables))
    visibility = Visibility.of(sender, night)
    moves = next_tables(night)
    return {
        "round": number,
        "number_up": number_up(round.terms.target),
        "marks": mark_names(round.terms),
        "tables": [
            _book_table(night, round, table, moves)
            if round is not night.round or visibility.shows_table(table.number)
            else _hidden_table(night, round, table, moves)
            for table in round.tables
            if only_table in (None, table.number)
        ],
    }


def _hidden_table(night: Night, round: Round, table: Table, moves: NextTables | None) -> BookTable:
    view = hidden_table_view(night, round, table, moves)
    return {"table": view, "names": _names(night, table), "entries": [], "undoable": None}


def _names(night: Night, table: Table) -> list[str]:
    if table.has_teams:
        return [name_of(player, night.players) for player in table.seats]
    return [
        f"{name_of(first, night.players)} (left)" if is_ghost(now) else name_of(now, night.players)
        for now, first in zip(table.seats, table.first_seats, strict=True)
    ]


def _book_table(night: Night, round: Round, table: Table, moves: NextTables | None) -> BookTable:
    entries: dict[int, BookEntry] = {}
    for made, then in as_it_went(table):  # word each entry by the seats as they were then
        corrects = then.status == "done" and isinstance(made.entry, Result)
        entries[made.order] = {**entry_view(night, then, made), "undone": False, "correction": corrects}
    for undone in round.undone:
        if undone.entry.table == table.number:
            entries[undone.order] = {**entry_view(night, table, undone), "undone": True, "correction": False}
    return {
        "table": table_view(night, round, table, moves),
        "names": _names(night, table),
        "entries": [entries[order] for order in sorted(entries)],
        "undoable": correction.entry.id if (correction := last_correction(table)) else None,
    }
