"""Who is ahead: the order of the standings, and the leaders that the TV shows."""

from collections import defaultdict

from typing_extensions import TypedDict

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import BLANK
from bunco.game.prizes.judging import figure_for
from bunco.game.rules.prize_list import PrizeKind
from bunco.words.grammar import alphabetical
from bunco.words.prizes import PRIZES

_BOARDS: tuple[PrizeKind, ...] = ("most_buncos", "most_wins")
_LEADERS_NAMED = 5


class PlaceView(TypedDict):
    figure: int
    players: list[str]


class LeadersView(TypedDict):
    """`places` run from the best down, and stop at the one that holds the fifth player."""

    name: str
    places: list[PlaceView]


def standings(night: Night) -> list[PlayerId]:
    """Everybody on the list, by wins, then buncos, then name."""

    def rank(player: PlayerId) -> tuple[int, int]:
        record = night.records.get(player, BLANK)
        return -record.wins, -record.buncos

    return sorted(_by_name(night), key=rank)


def leaders_views(night: Night) -> list[LeadersView]:
    """Who leads, by the figures that the prizes are judged on. A board with nobody on it is left out."""
    people = _by_name(night)
    return [
        {"name": PRIZES[kind], "places": places}
        for kind in _BOARDS
        if (places := _places(night, kind, people))
    ]


def _places(night: Night, kind: PrizeKind, people: list[PlayerId]) -> list[PlaceView]:
    by_figure = defaultdict(list)
    for player in people:
        record = night.records.get(player, BLANK)
        if figure := figure_for(kind, record, night.rules, player == night.traveler):
            by_figure[figure].append(player)
    places: list[PlaceView] = []
    for figure in sorted(by_figure, reverse=True):
        if sum(len(place["players"]) for place in places) >= _LEADERS_NAMED:
            break
        places.append({"figure": figure, "players": by_figure[figure]})
    return places


def _by_name(night: Night) -> list[PlayerId]:
    return [
        player.id for player in sorted(night.players.values(), key=lambda player: alphabetical(player.name))
    ]
