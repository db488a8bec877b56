"""The kinds of screen, and which of them a change concerns."""

from typing import Literal, NamedTuple

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.table import Table
from bunco.views.difference import TableChange
from bunco.views.tables import next_tables

ScreenKind = Literal["room", "host", "door", "tv", "table", "player"]


class Screen(NamedTuple):
    kind: ScreenKind = "room"
    table: int | None = None
    player: PlayerId | None = None

    def table_shown(self, night: Night) -> Table | None:
        round = night.round
        if round and self.table and self.table <= len(round.tables):
            return round.table(self.table)
        return round.table_of(self.player) if round else None


PHONES = ("table", "player")
SHOWS_PRESENCE = ("host", "tv")
HOST = Screen("host")
TV = Screen("tv")
WHOLE_ROOM = (Screen("room"), Screen("door"), TV, HOST)


def screens_concerned(before: Night, after: Night, changed: list[TableChange]) -> list[Screen] | None:
    """The screens that show any of these tables, or what follows from them. None stands for every screen."""
    round = after.round
    # A new claim to the traveler changes who may hand it on, even if its holder is the same.
    if round is None or before.traveler_claim != after.traveler_claim:
        return None
    touched = {new.number for _, new in changed}
    if len(touched) < len(round.tables):
        touched.update(_tables_with_other_moves(before, after, changed))
    if after.play != "tally":
        for old, new in changed:
            if (old.points, old.status) != (new.points, new.status):
                touched.update(round.rings_for(new.number))  # these tables show its race to the bell
    if before.cheers is not after.cheers:
        cheering = (
            player for player, cheer in after.cheers.items() if cheer is not before.cheers.get(player)
        )
        touched.update(table.number for table in map(round.table_of, cheering) if table)
    # An undo can change the buncos of somebody who has since gone home, or to another table.
    gone = [
        player for old, new in changed for player in {**old.records, **new.records} if player not in new.seats
    ]
    touched.update(table.number for table in map(round.table_of, gone) if table)
    if len(touched) == len(round.tables):
        return None
    players = [*gone, *(player for number in touched for player in round.table(number).seats)]
    return [
        *(Screen("table", number) for number in touched),
        *(Screen("player", None, player) for player in players),
        *WHOLE_ROOM,
    ]


def _tables_with_other_moves(before: Night, after: Night, changed: list[TableChange]) -> list[int]:
    """The tables whose people may now go somewhere else, because of a result at one of these."""
    decided = [
        new.number for old, new in changed if (old.winners or new.winners) and old.result != new.result
    ]
    moves = next_tables(after) if decided else None
    if not (moves and before.round and after.round):
        return []
    return [
        number
        for tangle in filter(None, set(map(moves.tangle_of, decided)))
        if moves.deciding_results(before.round, tangle) != moves.deciding_results(after.round, tangle)
        for number in tangle.tables
        if after.round.table(number).winners
    ]
