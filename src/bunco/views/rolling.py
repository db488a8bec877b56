"""What screens are shown where every roll is known: turns, and the race to the bell."""

from typing_extensions import TypedDict

from bunco.game.commands import CheerKind
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.views.visibility import Visibility
from bunco.words.entries import scored_text
from bunco.words.labels import table_label


class CheerView(TypedDict):
    seat: int
    cheer: CheerKind
    at: float


class RollingView(TypedDict):
    """Where rolls are tracked: who is to roll, how many rolls there have been, and what the last one did.

    While `anyone_may_roll`, the table has yet to show who starts, and `roller` is only a default.
    """

    roller: str
    anyone_may_roll: bool
    rolls: int
    ready_at: float
    scored: str
    cheers: list[CheerView]


class RaceView(TypedDict):
    """The table that is closest to ringing this one's bell."""

    name: str
    points: int
    goal: int


def rolling_view(night: Night, table: Table) -> RollingView:
    cheers = ((seat, night.cheers.get(player)) for seat, player in enumerate(table.seats))
    return {
        "roller": table.roller,
        "anyone_may_roll": table.anyone_may_roll,
        "rolls": table.rolls,
        "ready_at": ready_at(night, table.rolled_at),
        "scored": scored_text(table, night.players),
        "cheers": [{"seat": seat, "cheer": cheer.cheer, "at": cheer.at} for seat, cheer in cheers if cheer],
    }


def race_view(round: Round, table: int, visibility: Visibility) -> RaceView | None:
    ringers = [other for other in round.tables if table in round.rings_for(other.number)]
    if not (round.terms.rules.goal_rings and all(visibility.shows_table(other.number) for other in ringers)):
        return None
    leader = max(ringers, key=lambda other: max(other.points), default=None)
    if leader is None:
        return None
    name = "Top score" if round.is_one_circle else table_label(leader.number, len(round.tables))
    return {"name": name, "points": max(leader.points), "goal": round.terms.rules.goal}


def ready_at(night: Night, last_roll_at: float | None) -> float:
    return last_roll_at + night.settings.pace_ms / 1000 if last_roll_at else 0
