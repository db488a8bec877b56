"""Where an alternate sits."""

from collections.abc import Sequence

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.seats.seating import Seating, everyone, substituted


def with_alternates(seating: Seating, people: Sequence[PlayerId], night: Night) -> Seating:
    """An alternate who has been waiting goes where the leaver would have gone, not to just any free chair."""
    seated = set(everyone(seating))
    gone = seated - set(people)
    leavers = {p.name: p.id for p in (*night.struck_off, *night.players.values()) if p.id in gone}
    waiting = (night.players[id] for id in people if id not in seated)
    return substituted(
        seating, {leavers[p.stands_in_for]: p.id for p in waiting if p.stands_in_for in leavers}
    )
