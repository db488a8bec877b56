"""Keeping the seats in line with who is here."""

from bunco.game import commands as cmd
from bunco.game.events import Change, Reseated
from bunco.game.guests.players import SEATS, PlayerId, Seating, everyone, is_ghost, opposite, spare_ghosts
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.seats.seating import mended


def mend_seats(night: Night, command: cmd.Command) -> list[Change]:
    """Brings the seats in line with who is here, as far as can be done without disturbing play."""
    round = night.round
    if round is None or night.ending:
        return []
    if round.started and not isinstance(
        command, cmd.AddPlayer | cmd.RemovePlayer | cmd.EditPlayer | cmd.AddList
    ):
        return []  # an undo that reopens a table must not unseat somebody who played that round
    seated, present = everyone(round.seating), night.present
    if {player for player in seated if not is_ghost(player)} == set(present):
        return []
    seating = (
        _mended_in_play(round, present)
        if round.started
        else mended(round.seating, present, night.keeping_chairs)
    )
    return [] if seating == round.seating else [Reseated(seating)]


def _mended_in_play(round: Round, present: list[PlayerId]) -> Seating:
    """Changes only the seats of those who come or go, at tables still rolling. The rest must wait."""
    seated, here = set(everyone(round.seating)), set(present)
    waiting, ghosts = [person for person in present if person not in seated], spare_ghosts(seated)
    seating = [list(seats) for seats in round.seating]
    chairs = [(seating[t.number - 1], seat) for t in round.tables if t.status == "playing" for seat in SEATS]
    # Whoever has left a table that is past the bell keeps a chair there for somebody, until the next move.
    kept = sum(
        not is_ghost(p) and p not in here for t in round.tables if t.status != "playing" for p in t.seats
    )
    del waiting[max(len(waiting) - kept, 0) :]
    for seats, seat in sorted(chairs, key=lambda chair: is_ghost(chair[0][chair[1]])):
        if seats[seat] in here:
            continue
        if waiting:
            seats[seat] = waiting.pop(0)
        elif not is_ghost(seats[seat]) and not is_ghost(seats[opposite(seat)]):
            seats[seat] = next(ghosts)
    return tuple(map(tuple, seating))
