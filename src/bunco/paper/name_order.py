"""The order of names on every list and in the stack of score sheets."""

from collections.abc import Sequence

from bunco.game.guests.players import Player
from bunco.words.grammar import alphabetical


def in_name_order(players: Sequence[Player]) -> list[Player]:
    """Sorts from A to Z, with each unnamed guest straight after whoever bought her seat.

    The buyer is the first named person on the same order, or failing that in the same party.
    """
    buyers: dict[tuple[str, str], Player] = {}
    for player in players:
        if not player.is_unnamed:
            for group in _groups(player):
                buyers.setdefault(group, player)

    def place(player: Player) -> tuple[tuple[str, int], bool]:
        groups = _groups(player) if player.is_unnamed else []
        buyer = next((buyers[group] for group in groups if group in buyers), player)
        return alphabetical(buyer.name), buyer is not player

    return sorted(players, key=place)


def _groups(player: Player) -> list[tuple[str, str]]:
    order = player.booking.order if player.booking else ""
    return [(kind, name) for kind, name in (("order", order), ("party", player.party)) if name]
