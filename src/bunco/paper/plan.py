"""What a kit is printed for."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco.game.context import Rng
from bunco.game.guests.players import Guest, Seating, is_ghost, opposite, person_id
from bunco.game.night import Night
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import first_seating, tables_for


@dataclass(frozen=True)
class FirstSeat:
    table: int
    partner: str | None


@dataclass(frozen=True)
class Plan:
    rules: Rules
    people: int
    guests: Sequence[Guest] = ()
    first_seats: Sequence[FirstSeat | None] = ()
    """One for each guest, or for each blank sheet; or none, if they are still to be drawn elsewhere."""
    pot_cents: int = 0
    charity_cents: int = 0
    kept_for: str = "charity"
    table_links: Sequence[str] = ()

    @property
    def tables(self) -> int:
        return max(tables_for(self.people), 1)


def plan_without_the_app(rules: Rules, people: int, names: Sequence[str], rng: Rng) -> Plan:
    """Named sheets come with seats already drawn. Blank ones are the draw: shuffle them and deal."""
    ids = [person_id(number) for number in range(1, people + 1)]
    seats = _first_seats(
        first_seating(rng.sample(ids, people) if names else ids), dict(zip(ids, names, strict=False))
    )
    return Plan(rules, people, [Guest(name) for name in names], [seats[id] for id in ids])


def plan_for(night: Night) -> Plan:
    players = [player for player in night.players.values() if not player.left]
    names = {player.id: player.name for player in night.players.values()}
    seats = _first_seats(night.round.seating, names) if night.round else {}
    return Plan(
        night.rules,
        len(night.present) if night.round else len(players),
        [Guest(player.name, player.paid) for player in players],
        [seats.get(player.id) for player in players],
        night.pot_cents,
        night.kept_cents,
        night.settings.kept_for,
    )


def _first_seats(seating: Seating, names: dict[str, str]) -> dict[str, FirstSeat]:
    return {
        player: FirstSeat(
            table, "a ghost" if is_ghost(seats[opposite(seat)]) else names.get(seats[opposite(seat)])
        )
        for table, seats in enumerate(seating, start=1)
        for seat, player in enumerate(seats)
    }
