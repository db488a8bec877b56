"""How a night differs from what it just was, which decides what is encoded again and who is told.

Most changes are taps, which touch only some tables. A change to any field that is not excused below is
news for every screen, so a new field of `Night` or `Round` reaches them all with no work here.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.table import Table


def all_fields_but(owner: type, *excused: str) -> Callable[[Any], tuple[object, ...]]:
    """A function that gives the other fields of an instance of `owner`, to compare them."""
    return attrgetter(*(name for name in owner.__annotations__ if name not in excused))


# `moves` and `late` are shown only to the host, who hears of every change; `cheers` only at their tables.
_night_beyond_tables = all_fields_but(Night, "order", "round", "moves", "late", "cheers")
# `undone` is shown only in the score book, which is never pushed.
_round_beyond_tables = all_fields_but(Round, "tables", "undone")


class TableChange(NamedTuple):
    old: Table
    new: Table


def changed_tables(before: Night, after: Night) -> list[TableChange] | None:
    """The tables whose play has changed; or None if anything else has, such as seats, guests or rules."""
    if not (before.round and after.round) or len(before.round.tables) != len(after.round.tables):
        return None
    if _night_beyond_tables(before) != _night_beyond_tables(after):
        return None
    if _round_beyond_tables(before.round) != _round_beyond_tables(after.round):
        return None
    pairs = zip(before.round.tables, after.round.tables, strict=True)
    changes = [TableChange(old, new) for old, new in pairs if old is not new]
    return changes if all(old.seats == new.seats for old, new in changes) else None
