"""What a key may see of a night."""

from typing import NamedTuple, Self

from bunco.game.context import Sender
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import Records


class Visibility(NamedTuple):
    """Keys with the same visibility can share a view."""

    money: bool
    records: bool
    own_record: PlayerId | None
    tables: frozenset[int] | None
    """While points are hidden, the tables whose play it sees in this round. Otherwise None."""

    @classmethod
    def of(cls, sender: Sender, night: Night) -> Self:
        records = sender.host or not night.settings.hide_standings or night.ending is not None
        tables = None
        if night.round and night.hides_points and not sender.host:
            seated_at = night.round.table_of(sender.player)
            tables = frozenset(filter(None, [sender.table, seated_at and seated_at.number]))
        return cls(sender.host or sender.door, records, None if records else sender.player, tables)

    def shows_record_of(self, player: PlayerId) -> bool:
        return self.records or self.own_record == player

    def shows_table(self, number: int) -> bool:
        return self.tables is None or number in self.tables

    def shows_this_round_of(self, player: PlayerId, night: Night) -> bool:
        if self.tables is None:
            return True
        table = night.round.table_of(player) if night.round else None
        return table is not None and table.number in self.tables


def earlier_records(night: Night) -> Records:
    """Everybody's totals without the round that is being played."""
    return night.records if night.on_paper else night.past.records
