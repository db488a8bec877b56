"""What screens are shown where every roll is known: turns, the race to the bell, and virtual dice."""

from typing_extensions import TypedDict

from bunco.game.commands import CheerKind
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.play.table import Table
from bunco.game.rules.prize_list import PrizeKind
from bunco.game.virtual.prize_roll_off import PrizeRollOff
from bunco.words.entries import scored_text
from bunco.words.labels import table_name


class CheerView(TypedDict):
    seat: int
    cheer: CheerKind
    at: float


class RollingView(TypedDict):
    """Where rolls are tracked: who is to roll, how many rolls there have been, and what the last one did."""

    roller: str
    rolls: int
    ready_at: float
    scored: str
    cheers: list[CheerView]


class RaceView(TypedDict):
    """The table that is closest to ringing this one's bell."""

    name: str
    points: int
    goal: int


class SeedView(TypedDict):
    """`commitment` is the SHA-256 of the seed's bytes. `seed` is null until the night is over."""

    commitment: str
    seed: str | None


class TurnView(TypedDict):
    player: str
    points: int
    over: bool
    dice: list[int] | None
    rolls: int
    ready_at: float


class PrizeRollOffView(TypedDict):
    kind: PrizeKind
    lap: int
    turns: list[TurnView]
    winner: str | None


class VirtualView(TypedDict):
    pace_ms: int
    idle_seconds: int
    seeds: list[SeedView]
    prize_roll_off: PrizeRollOffView | None


def rolling_view(night: Night, table: Table) -> RollingView:
    cheers = ((seat, night.cheers.get(player)) for seat, player in enumerate(table.seats))
    return {
        "roller": table.roller,
        "rolls": table.rolls,
        "ready_at": _ready_at(night, table.rolled_at),
        "scored": scored_text(table, night.players),
        "cheers": [{"seat": seat, "cheer": cheer.cheer, "at": cheer.at} for seat, cheer in cheers if cheer],
    }


def race_view(round: Round, table: int) -> RaceView | None:
    ringers = (other for other in round.tables if table in round.rings_for(other.number))
    leader = max(ringers, key=lambda other: max(other.points), default=None)
    if leader is None:
        return None
    name = table_name(leader.number, len(round.tables))
    return {"name": name, "points": max(leader.points), "goal": round.terms.rules.goal}


def virtual_view(night: Night) -> VirtualView:
    roll_off = night.prize_roll_off
    return {
        "pace_ms": night.settings.pace_ms,
        "idle_seconds": night.settings.idle_seconds,
        "seeds": [
            {"commitment": s.commitment, "seed": s.secret if s.revealed else None} for s in night.seeds
        ],
        "prize_roll_off": _roll_off_view(night, roll_off) if roll_off else None,
    }


def _roll_off_view(night: Night, roll_off: PrizeRollOff) -> PrizeRollOffView:
    return {
        "kind": roll_off.kind,
        "lap": roll_off.lap,
        "winner": roll_off.winner,
        "turns": [
            {
                "player": player,
                "points": turn.points,
                "over": turn.over,
                "dice": list(turn.dice) if turn.dice else None,
                "ready_at": _ready_at(night, turn.rolled_at),
                "rolls": night.prize_rolls.get(player, 0),
            }
            for player, turn in roll_off.turns.items()
        ],
    }


def _ready_at(night: Night, last_roll_at: float | None) -> float:
    return last_roll_at + night.settings.pace_ms / 1000 if last_roll_at else 0
