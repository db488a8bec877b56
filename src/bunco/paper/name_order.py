"""The order of names on every list and in the stack of score sheets."""

from collections.abc import Sequence

from bunco.game.guests.players import Player, PlayerId
from bunco.words.grammar import alphabetical


def in_name_order(players: Sequence[Player]) -> list[Player]:
    """Sorts from A to Z, with each unnamed guest straight after whoever bought her seat.

    The buyer is the last person before her whom the list named, on her order or else in her party.
    """
    last_named: dict[tuple[str, str], Player] = {}
    buyers: dict[PlayerId, Player] = {}
    for player in players:
        if not player.booking or player.booking.name:
            last_named |= dict.fromkeys(_groups(player), player)
        elif player.is_unnamed and (
            known := [last_named[group] for group in _groups(player) if group in last_named]
        ):
            buyers[player.id] = known[0]

    def place(player: Player) -> tuple[tuple[str, int], bool]:
        return alphabetical(buyers.get(player.id, player).name), player.id in buyers

    return sorted(players, key=place)


def _groups(player: Player) -> list[tuple[str, str]]:
    order = player.booking.order if player.booking else ""
    return [(kind, name) for kind, name in (("order", order), ("party", player.party)) if name]
