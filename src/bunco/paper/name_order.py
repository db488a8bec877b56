"""The order of names on every list and in the stack of score sheets."""

from collections.abc import Sequence

from bunco.game.guests.players import Player, PlayerId
from bunco.words.grammar import alphabetical


def in_name_order(players: Sequence[Player]) -> list[Player]:
    """Sorts from A to Z, with each unnamed guest straight after whoever bought her seat.

    The buyer is the last named person before her on the same order, or failing that in the same party.
    """
    last_named: dict[tuple[str, str], Player] = {}
    buyers: dict[PlayerId, Player] = {}
    for player in players:
        if not player.is_unnamed:
            last_named |= dict.fromkeys(_groups(player), player)
        elif known := [last_named[group] for group in _groups(player) if group in last_named]:
            buyers[player.id] = known[0]

    def place(player: Player) -> tuple[tuple[str, int], bool]:
        return alphabetical(buyers.get(player.id, player).name), player.id in buyers

    return sorted(players, key=place)


def _groups(player: Player) -> list[tuple[str, str]]:
    order = player.booking.order if player.booking else ""
    return [(kind, name) for kind, name in (("order", order), ("party", player.party)) if name]
