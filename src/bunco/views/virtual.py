"""What virtual dice add to every view: their seeds, and a roll-off for a prize."""

from typing_extensions import TypedDict

from bunco.game.night import Night
from bunco.game.rules.prize_list import PrizeKind
from bunco.game.virtual.prize_roll_off import PrizeRollOff
from bunco.views.rolling import ready_at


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
    """`goal` is given for a play-off, in which only the holder of the dice has a turn that is not `over`."""

    kind: PrizeKind
    place: int
    goal: int | None
    lap: int
    turns: list[TurnView]
    winner: str | None


class VirtualView(TypedDict):
    pace_ms: int
    idle_seconds: int
    seeds: list[SeedView]
    prize_roll_off: PrizeRollOffView | None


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
        "place": roll_off.place,
        "goal": roll_off.goal,
        "lap": roll_off.lap,
        "winner": roll_off.winner,
        "turns": [
            {
                "player": player,
                "points": turn.points,
                "over": turn.over,
                "dice": list(turn.dice) if turn.dice else None,
                "ready_at": ready_at(night, turn.rolled_at),
                "rolls": night.prize_rolls.get(player, 0),
            }
            for player, turn in roll_off.turns.items()
        ],
    }
