"""Each player's score sheet and totals, always worked out from the tables' results."""

from collections import Counter
from collections.abc import Iterable

from bunco.game.players import PlayerId, is_ghost, team_of
from bunco.game.record import BLANK, Record, Records
from bunco.game.table import Table


def records_at(table: Table) -> dict[PlayerId, Record]:
    """What this table adds to people's records. Marks count at once, the rest when it has a winner."""
    records: dict[PlayerId, Record] = {}
    if table.winner is not None:
        penalty = table.terms.rules.losing_score and not table.rolled_off
        for seat, player in enumerate(table.seats):
            won, points = team_of(seat) == table.winner, table.points[team_of(seat)]
            if not is_ghost(player):
                records[player] = Record(int(won), int(not won), int(penalty and not won), points=points)
    marks = Counter((mark.player, mark.kind) for mark in table.marks)
    for roller in {mark.player for mark in table.marks if mark.player}:
        rolled = Record(
            buncos=marks[roller, "bunco"], minis=marks[roller, "mini"], wipeouts=marks[roller, "wipeout"]
        )
        records[roller] = records.get(roller, BLANK) + rolled
    return records


def added_up(tables: Iterable[Table], start: Records) -> Records:
    totals = dict(start)
    for table in tables:
        for player, record in records_at(table).items():
            totals[player] = totals.get(player, BLANK) + record
    return totals
