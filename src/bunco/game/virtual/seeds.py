"""Virtual dice. Every roll of a night is fixed by a secret seed, whose hash is published beforehand.

Old nights are checked with these functions, so what they compute must never change.
"""

import hashlib
import hmac
from dataclasses import dataclass
from itertools import count, islice

from bunco.game.guests.players import PlayerId

SEED_BYTES = 32


@dataclass(frozen=True)
class Seed:
    """Both are in hex. `secret` is None in a night that was copied elsewhere before its end."""

    commitment: str
    secret: str | None
    revealed: bool = False


def commitment_to(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def place_at_table(round: int, table: int, roll: int) -> str:
    """Each table has its own run of dice, so the timing of other tables' rolls cannot change it."""
    return f"round {round} table {table} roll {roll}"


def place_of_target(round: int) -> str:
    return f"round {round} target"


def place_in_roll_off(player: PlayerId, roll: int) -> str:
    return f"prizes player {player} roll {roll}"


def dice_at(secret: str, place: str, how_many: int = 3) -> tuple[int, ...]:
    key = bytes.fromhex(secret)
    stream = (byte for n in count() for byte in hmac.digest(key, f"{place}/{n}".encode(), "sha256"))
    # 256 is not a multiple of 6: the top four bytes would favour the low faces.
    return tuple(islice((byte % 6 + 1 for byte in stream if byte < 252), how_many))
