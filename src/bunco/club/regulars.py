"""Who from one night is likely to play in the next."""

from dataclasses import dataclass
from typing import Literal

from bunco.game.guests.players import Player
from bunco.game.night import Night

Standing = Literal["regular", "alternate", "absent", "struck_off"]


@dataclass(frozen=True)
class Returning:
    name: str
    standing: Standing
    """A regular came, even if she left early; or else she sent an alternate."""


def people_of(night: Night) -> list[Returning]:
    """Returns each person who was ever on the night's list, once, in the order of that list.

    Somebody whom a ticket list gave as refunded or not coming is left out, unless she played. So is
    an unnamed guest.
    """
    ever_listed = (player for player in _ever_listed(night) if not (player.computer or player.is_unnamed))
    people = [p for p in ever_listed if not _gave_up_her_ticket(night, p) or (p.booking and p.booking.coming)]
    on_the_list = [player for player in night.players.values() if not _gave_up_her_ticket(night, player)]
    came = {player.name.casefold() for player in on_the_list if player.arrived}
    listed = {player.name.casefold() for player in on_the_list}
    replaced = {player.stands_in_for for player in _ever_listed(night)}
    found: dict[str, Returning] = {}
    for player in people:
        name = player.name.casefold()
        standing: Standing = "absent" if name in listed else "struck_off"
        # Only somebody listed earlier counts: a regular who takes her seat back stands in for her alternate.
        if player.stands_in_for and player.stands_in_for.casefold() in found:
            standing = "alternate"
        elif name in came or player.name in replaced:
            standing = "regular"
        found.setdefault(name, Returning(player.name, standing))
    return list(found.values())


def computers_of(night: Night) -> int:
    """Returns how many computer players had a seat of their own, rather than a person's."""
    return sum(p.computer and not (p.left or p.stands_in_for) for p in night.players.values())


def _gave_up_her_ticket(night: Night, player: Player) -> bool:
    """She may still be among the night's players, but only because her money is in the pot."""
    if player.booking is None:
        return False
    return player.id not in night.players or (player.left and night.record(player.id).rounds == 0)


def _ever_listed(night: Night) -> list[Player]:
    # Ids are numbered in order of listing, and "p10" must come after "p9".
    return sorted((*night.players.values(), *night.struck_off), key=lambda p: (len(p.id), p.id))
