"""Who is ahead: the order of the standings, and the leaders that the TV shows."""

from collections import defaultdict

from typing_extensions import TypedDict

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.record import BLANK, Records, is_played_for_points, standing
from bunco.game.prizes.judging import figure_for
from bunco.game.rules.prize_list import PrizeKind
from bunco.words.grammar import alphabetical
from bunco.words.prizes import PRIZES

_BOARDS: tuple[PrizeKind, ...] = ("most_buncos", "most_wins")
_BOARDS_FOR_POINTS: tuple[PrizeKind, ...] = ("high_score", "most_buncos")
_LEADERS_NAMED = 5


class PlaceView(TypedDict):
    figure: int
    players: list[str]


class LeadersView(TypedDict):
    """`places` run from the best down, and stop at the one that holds the fifth player."""

    name: str
    places: list[PlaceView]


def standings(night: Night, records: Records) -> list[PlayerId]:
    """Everybody on the list, the best first. Those who are level go by name."""
    return sorted(_by_name(night), key=lambda player: standing(records.get(player, BLANK), night.rules))


def leaders_views(night: Night, records: Records) -> list[LeadersView]:
    """Who leads, by the figures that the prizes are judged on. A board with nobody on it is left out."""
    people = _by_name(night)
    return [
        {"name": PRIZES[kind], "places": places}
        for kind in (_BOARDS_FOR_POINTS if is_played_for_points(night.rules) else _BOARDS)
        if (places := _places(night, records, kind, people))
    ]


def _places(night: Night, records: Records, kind: PrizeKind, people: list[PlayerId]) -> list[PlaceView]:
    by_figure = defaultdict(list)
    for player in people:
        record = records.get(player, BLANK)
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
