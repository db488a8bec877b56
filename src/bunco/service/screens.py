"""The kinds of screen, and which of them a change concerns."""

from typing import Literal, NamedTuple

from bunco.game.night import Night
from bunco.game.players import PlayerId
from bunco.game.table import Table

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
HOST, TV = Screen("host"), Screen("tv")
WHOLE_ROOM = (Screen("room"), Screen("door"), TV, HOST)


def changed_tables(before: Night, after: Night) -> list[tuple[Table, Table]] | None:
    """Each as it was and as it is; or None if the round, its seats, the guests or the rules have changed."""
    if not (before.round and after.round) or _backdrop(before) != _backdrop(after):
        return None
    pairs = zip(before.round.tables, after.round.tables, strict=True)
    changed = [(old, new) for old, new in pairs if old is not new]
    return changed if all(old.seats == new.seats for old, new in changed) else None


def screens_concerned(before: Night, after: Night) -> list[Screen] | None:
    """None stands for every screen."""
    round, changed = after.round, changed_tables(before, after)
    if round is None or changed is None or _news_for_all(before) != _news_for_all(after):
        return None
    touched = {new.number for _, new in changed}
    if after.play != "tally":
        for old, new in changed:
            if (old.points, old.status) != (new.points, new.status):
                touched.update(round.rings_for(new.number))  # they watch its race to the bell
    if before.cheers is not after.cheers:
        cheering = (
            player for player, cheer in after.cheers.items() if cheer is not before.cheers.get(player)
        )
        touched.update(table.number for table in map(round.table_of, cheering) if table)
    if len(touched) == len(round.tables):
        return None
    players = [player for number in touched for player in round.table(number).seats]
    for old, new in changed:
        if old.marks:  # an undo can take a bunco from somebody who has since left the table
            players += [player for player in old.records if player not in new.seats]
    return [
        *(Screen("table", number) for number in touched),
        *(Screen("player", None, player) for player in players),
        *WHOLE_ROOM,
    ]


def _backdrop(night: Night) -> tuple[object, ...]:
    """A night's parts are immutable, so the big ones compare by identity."""
    round = night.round
    return (
        (id(night.rules), id(night.players), id(night.past), id(night.sheets), id(night.ending)),
        (night.settings, night.away, night.on_paper),
        round and (len(round.tables), round.started),
    )


def _news_for_all(night: Night) -> tuple[object, ...]:
    return (
        (night.phase, night.traveler_claim, night.prizes, night.prize_rolls),
        (night.paused, night.deadline, night.seeds, len(night.door_prizes)),
    )
