"""How a night differs from what it just was, which decides what is encoded again and who is told."""

from typing import NamedTuple, Self

from bunco.game.night import Night
from bunco.game.play.table import Table


class Difference(NamedTuple):
    before: Night
    after: Night
    tables: list[tuple[Table, Table]] | None
    """Each changed one, as it was and as it is. None if the round, its seats, guests or rules changed."""
    news_for_all: bool

    @classmethod
    def between(cls, before: Night, after: Night) -> Self:
        tables = _changed_tables(before, after)
        # At the prizes, any corrected score can change why somebody won.
        news = tables is None or after.ending is not None or _headlines(before) != _headlines(after)
        return cls(before, after, tables, news)


def _changed_tables(before: Night, after: Night) -> list[tuple[Table, Table]] | None:
    if not (before.round and after.round) or _backdrop(before) != _backdrop(after):
        return None
    pairs = zip(before.round.tables, after.round.tables, strict=True)
    changed = [(old, new) for old, new in pairs if old is not new]
    return changed if all(old.seats == new.seats for old, new in changed) else None


def _backdrop(night: Night) -> tuple[object, ...]:
    """A night's parts are immutable, so the big ones compare by identity."""
    round = night.round
    return (
        (id(night.rules), id(night.players), id(night.past), id(night.sheets), id(night.ending)),
        (night.settings, night.away, night.on_paper),
        round and (len(round.tables), round.started),
    )


def _headlines(night: Night) -> tuple[object, ...]:
    return (
        night.phase,
        night.traveler_claim,
        night.paused,
        night.deadline,
        night.seeds,
        len(night.door_prizes),
    )
