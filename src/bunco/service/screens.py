"""The screens watching a night, and which of them a change concerns."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

from bunco.game.night import Night
from bunco.game.players import PlayerId

ScreenKind = Literal["room", "host", "door", "tv", "table", "player"]


@dataclass(frozen=True)
class Screen:
    kind: ScreenKind = "room"
    table: int | None = None
    player: PlayerId | None = None

    def table_shown(self, night: Night) -> int | None:
        if self.kind != "player":
            return self.table
        table = night.round.table_of(self.player) if night.round else None
        return table.number if table else None


@dataclass(eq=False)
class Watcher:
    """One open screen. It is only ever told that it is stale, so a slow one gets just the newest view."""

    screen: Screen
    key_hash: str | None
    table: int | None = None
    stale: asyncio.Event = field(default_factory=asyncio.Event)


def tables_touched(before: Night, after: Night) -> set[int] | None:
    """The only tables whose screens this change concerns, or None if it concerns them all."""
    if not (before.round and after.round) or _shared(before) != _shared(after):
        return None
    pairs = zip(before.round.tables, after.round.tables, strict=True)
    changed = [(old, new) for old, new in pairs if old is not new]
    if any(old.seats != new.seats for old, new in changed):
        return None
    touched = {new.number for _, new in changed}
    if after.play != "tally":
        for old, new in changed:
            if (old.points, old.status) != (new.points, new.status):
                touched.update(after.round.rings_for(new.number))  # they watch its race to the bell
    if before.cheers is not after.cheers:
        cheering = (
            player for player, cheer in after.cheers.items() if cheer is not before.cheers.get(player)
        )
        touched.update(table.number for table in map(after.round.table_of, cheering) if table)
    return touched


def _shared(night: Night) -> tuple[object, ...]:
    """What every screen depends on. A night's parts are immutable, so the big ones compare by identity."""
    round = night.round
    return (
        (night.phase, night.traveler_claim, night.settings, night.prizes, night.prize_rolls),
        (night.paused, night.away, night.seeds, night.on_paper, len(night.door_prizes), id(night.sheets)),
        (id(night.rules), id(night.players), id(night.past)),
        round and (len(round.tables), round.deadline),
    )
