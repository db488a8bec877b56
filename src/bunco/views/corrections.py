"""What the host is offered after a correction: to take it back, and to move everyone again."""

from typing_extensions import TypedDict

from bunco.game.flow.decide import corrected_seating
from bunco.game.night import Night
from bunco.game.seats.seating import is_ghost
from bunco.words.entries import entry_text
from bunco.words.grammar import alphabetical, listed
from bunco.words.labels import name_in_round, name_of, the_table


class CorrectionView(TypedDict):
    """The fields of the `undo` that takes it back, and what it was."""

    round: int
    table: int
    entry: str
    text: str


class ReseatView(TypedDict):
    """`moves` say who would change tables. Without any, only partners would change."""

    moves: list[str]


def correction_view(night: Night) -> CorrectionView | None:
    """The latest correction to a round that play has left behind, until the host scores or moves on."""
    entry = night.correction
    if entry is None:
        return None
    round = night.round_numbered(entry.round)
    table = round.table(entry.table)
    text = f"{name_in_round(table.number, round)}, round {round.number}: "
    text += entry_text(entry, table, night.players)
    return {"round": round.number, "table": table.number, "entry": entry.id, "text": text}


def reseat_view(night: Night) -> ReseatView | None:
    seating = corrected_seating(night)
    if not (seating and night.round):
        return None
    moves = []
    for number, seats in enumerate(seating, start=1):
        were_at = ((player, night.round.table_of(player)) for player in seats if not is_ghost(player))
        if coming := [
            name_of(player, night.players) for player, was in were_at if not was or was.number != number
        ]:
            moves.append(f"{listed(sorted(coming, key=alphabetical))} to {the_table(number, len(seating))}")
    return {"moves": moves}
