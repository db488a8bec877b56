"""What comings and goings did to other people's seats, and to the paper on the tables."""

from collections.abc import Mapping
from typing import NamedTuple

from typing_extensions import TypedDict

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.seats.policy import SeatingPolicy, policy_for
from bunco.game.seats.seating import Seating, is_ghost, partners_of
from bunco.game.seats.upsets import Upset, sizes_of
from bunco.words.new_seats import cards_line, move_line, sheets_line, spare_tables_line
from bunco.words.table_cards import outdated_cards

_HALL_TABLES = 7


class NewSeatsView(TypedDict):
    """All that has changed from just before one coming or going until now, which may be nothing.

    A screen shows the earliest whose `order` it has not yet put away.
    """

    order: int
    in_the_plan: bool
    moves: list[str]
    paper: list[str]
    cards: list[int]
    """The tables whose tent card and tally are to be printed again."""
    sheets: list[int]
    """The tables at which somebody starts whose score sheet is to be printed again."""


class _Place(NamedTuple):
    table: int
    partners: frozenset[PlayerId]


_Places = Mapping[PlayerId, _Place]


class _Stale(NamedTuple):
    """The paper that is now wrong."""

    cards: frozenset[int] = frozenset()
    sheets: frozenset[PlayerId] = frozenset()
    most_tables: int = 0
    """How many had cards."""

    def with_that_of(self, other: "_Stale") -> "_Stale":
        most_tables = max(self.most_tables, other.most_tables)
        return _Stale(self.cards | other.cards, self.sheets | other.sheets, most_tables)


def last_upset_read(night: Night) -> int:
    """Its `order`. By the time that the host enters a score she has called out the moves, with no tap."""
    entries = (table.last_entry for table in night.round.tables) if night.round else ()
    scored_at = max((entry.order for entry in entries if entry and entry.by.host), default=0)
    return max((upset.order for upset in night.upsets if upset.order < scored_at), default=0)


def new_seats_views(night: Night) -> list[NewSeatsView]:
    seating = night.round.seating if night.round else night.seating_plan
    if night.ending or not seating:
        return []
    policy = night.round.terms.policy if night.round else policy_for(night.rules)
    # Once the doors are open, a plan may still name somebody who is off the list.
    now = {player: place for player, place in _places(seating, policy).items() if player in night.players}
    sizes = sizes_of(seating)
    read_up_to = last_upset_read(night)
    views = []
    before: _Places = {}
    stale = _Stale()
    # Go backwards: an upset whose seats no longer matter takes those of the next one whose seats do.
    for upset in reversed(night.upsets):
        if upset.seating and upset.order > read_up_to:
            before = _places(upset.seating, policy)
            if upset.in_play:
                before = {**_back_in_their_chairs(night, now), **before}
        own = _stale_since(upset, night, sizes, before or now, now)
        stale = stale.with_that_of(own)
        # She may have printed at any step since, unless it was all only a slip.
        was_a_slip = upset.sizes == sizes and (before or now) == now
        views.append(_since(upset, own if was_a_slip else stale, night, len(sizes), before or now, now))
    return views[::-1] if any(view["moves"] or view["paper"] for view in views) else []


def _since(
    upset: Upset, stale: _Stale, night: Night, tables: int, before: _Places, now: _Places
) -> NewSeatsView:
    cards = sorted(stale.cards)
    spare = range(tables + 1, stale.most_tables + 1)
    names = [night.players[player].name for player in stale.sheets]
    paper = [cards_line(cards)] if cards else []
    if spare:
        paper.append(spare_tables_line(spare))
    if names:
        paper.append(sheets_line(names))
    return {
        "order": upset.order,
        "in_the_plan": upset.round == 0,
        "moves": _moves(night, before, now, tables),
        "paper": paper,
        "cards": cards,
        "sheets": sorted({now[player].table for player in stale.sheets}),
    }


def _stale_since(upset: Upset, night: Night, sizes: tuple[int, ...], before: _Places, now: _Places) -> _Stale:
    if not _has_printed_paper(night, max(len(sizes), len(upset.sizes))):
        return _Stale()
    renamed = {table for table, _ in upset.sponsors.items() ^ night.sponsors.items() if table <= len(sizes)}
    # A sheet says only where she starts, so it cannot mislead once play has begun.
    has_begun = night.round_number > 1 or (night.round and night.round.started)
    return _Stale(
        frozenset(renamed.union(outdated_cards(upset.sizes, sizes, night.rules))),
        frozenset(() if has_begun else (player for player in now if before.get(player) != now[player])),
        len(upset.sizes),
    )


def _has_printed_paper(night: Night, tables: int) -> bool:
    """Nobody in a living room prints a card again: she just tells the others."""
    return night.play != "virtual" and (night.settings.check_in or tables >= _HALL_TABLES)


def _moves(night: Night, before: _Places, now: _Places, tables: int) -> list[str]:
    """A line for each table that somebody must get up and go to, and then for each that has a newcomer."""
    going: dict[tuple[bool, int], list[str]] = {}
    for player, place in now.items():
        was = before.get(player)
        if was is None or was.table != place.table:
            going.setdefault((was is None, place.table), []).append(night.players[player].name)
    return [move_line(names, table, tables, newcomers=new) for (new, table), names in sorted(going.items())]


def _back_in_their_chairs(night: Night, now: _Places) -> _Places:
    """Somebody who left in mid-round, and has returned to where she began it, is no news."""
    round = night.round_in_play()
    return {player: place for player, place in now.items() if player in round.table(place.table).first_seats}


def _places(seating: Seating, policy: SeatingPolicy) -> _Places:
    places = {}
    for table, seats in enumerate(seating, start=1):
        # After a change of rules, the tables of a plan may not yet be of the new shape.
        sides = () if policy.fault(seats) else policy.sides(seats)
        for seat, player in enumerate(seats):
            if not is_ghost(player):
                partners = (seats[other] for other in partners_of(seat, sides))
                places[player] = _Place(table, frozenset(other for other in partners if not is_ghost(other)))
    return places
