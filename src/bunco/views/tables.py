"""A table as screens see it: now, and in the score book."""

from typing import cast

from bunco.game.commands import Result
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.steps import Entered
from bunco.game.play.table import Table
from bunco.game.seats.policy import policy_for
from bunco.refusals import check_field
from bunco.views.pad import mark_names
from bunco.views.rolling import rolling_view
from bunco.views.shapes import (
    BookEntry,
    BookPage,
    BookTable,
    EntryView,
    TableScore,
    TableStage,
    TableView,
)
from bunco.words.entries import entry_text, sender_text
from bunco.words.labels import name_of, next_step, number_up, pod_name, side_name, table_name

_UNDOABLE_OFFLINE = 20


def table_view(night: Night, round: Round, table: Table) -> TableView:
    return cast(TableView, {**table_score(night, round, table), **table_stage(night, round, table)})


def table_score(night: Night, round: Round, table: Table) -> TableScore:
    last = table.last_entry
    view: TableScore = {
        "number": table.number,
        "name": table_name(table.number, len(round.tables)),
        "pod": pod_name(table.number, len(round.tables), round.terms.rules),
        "seats": list(table.seats),
        "teams": [side_name(table, side, night.players) for side in range(len(table.sides))],
        "sides": table.sides,
        "points": list(table.points),
        "counts_points": table.counts_points,
        "turn": None if round.terms.play == "tally" else table.turn,
        "last_roll": list(table.last_roll) if table.last_roll else None,
        "marks": [
            {"seat": m.seat, "mark": m.kind, "player": m.player, "order": m.order} for m in table.marks
        ],
        "last_entry": _entry_view(night, table, last) if last else None,
    }
    if round.terms.play != "tally":
        view["rolling"] = rolling_view(night, table)
    return view


def table_stage(night: Night, round: Round, table: Table) -> TableStage:
    """All that a bell can change."""
    return {
        "status": table.status if round.started else "waiting",
        "bell": table.bell.id if table.bell else None,
        "awaits_high_die": table.awaits_high_die,
        "winner": table.winner,
        "winners": [player for side in table.winners for player in table.players_on(side)],
        "rolled_off": table.rolled_off,
        "shows_points": table.winner is None or table.won_on_points,
        "next_steps": _next_steps(night, round, table),
    }


def latest_entries(night: Night, table: Table) -> list[EntryView]:
    return [_entry_view(night, table, entered) for entered in table.entries[-_UNDOABLE_OFFLINE:]]


def book_page(night: Night, number: int, only_table: int | None = None) -> BookPage:
    round = night.round_numbered(number)
    if only_table is not None:
        check_field("table", only_table, 1, len(round.tables))
    return {
        "round": number,
        "number_up": number_up(round.terms.target),
        "marks": mark_names(round.terms),
        "tables": [_book_table(night, round, t) for t in round.tables if only_table in (None, t.number)],
    }


def _next_steps(night: Night, round: Round, table: Table) -> list[str]:
    """For each side, where it goes from here."""
    if table.winner is None or round.number >= night.rules.rounds:
        return []
    destinations = policy_for(night.rules).destinations(round.seating, table.number, table.result)
    return [next_step(table.number, to, len(round.tables)) for to in destinations]


def _entry_view(night: Night, table: Table, entered: Entered) -> EntryView:
    return {
        "id": entered.entry.id,
        "text": entry_text(entered.entry, table, night.players),
        "by": sender_text(entered.by, night.players),
        "by_host": entered.by.host,
        "order": entered.order,
    }


def _book_table(night: Night, round: Round, table: Table) -> BookTable:
    entries: dict[int, BookEntry] = {}
    for made, then in table.as_it_went():  # seats and winners change
        corrects = then.status == "done" and isinstance(made.entry, Result)
        entries[made.order] = {**_entry_view(night, then, made), "undone": False, "correction": corrects}
    for undone in round.undone:
        if undone.entry.table == table.number:
            entries[undone.order] = {**_entry_view(night, table, undone), "undone": True, "correction": False}
    return {
        "table": table_view(night, round, table),
        "names": [name_of(player, night.players) for player in table.seats],
        "entries": [entries[order] for order in sorted(entries)],
    }
