"""Which of a club's people plays in a seat. The game only keeps her id; the club knows what it means."""

from dataclasses import replace

from bunco.game.guests.players import Player
from bunco.game.night import Night
from bunco.refusals import Malformed, NotNow
from bunco.text import name_key, tidy

MAX_MEMBER_ID = 64


def checked_member(member: str) -> str:
    if len(member) > MAX_MEMBER_ID or member != tidy(member):
        raise Malformed(f"A member’s id is one line of at most {MAX_MEMBER_ID} characters.", field="member")
    return member


def check_has_no_seat(night: Night, member: str | None) -> None:
    for player in night.players.values():
        if member and player.member == member and not player.left:
            raise NotNow(f"{player.name} is on the list already.", field="member")


def is_same_name(one: str, other: str) -> bool:
    """Whether two names differ only in capitals and spaces.

    >>> is_same_name("Mary Ann", "maryann"), is_same_name("Mary", "Marie")
    (True, False)
    """
    return name_key(one).replace(" ", "") == name_key(other).replace(" ", "")


def renamed(night: Night, player: Player, name: str, member: str | None) -> Player:
    """The seat under a new name. With no `member`, nobody has said whether it is the same person."""
    after = replace(player, name=name, listed_as=player.listed_as or player.name)
    if is_same_name(name, player.name):
        return after if member is None else identified(night, after, member)
    if member == player.member:
        return after
    if member:
        check_has_no_seat(night, member)
    return _passed_to(night, after, member, from_name=None if member is None else player.name)


def identified(night: Night, player: Player, member: str) -> Player:
    """The seat once somebody has said who played in it, under the name that it has."""
    if member == player.member:
        return player
    is_somebody_else = not member or _first_member(player) not in (None, "", member)
    return _passed_to(night, player, member, from_name=player.listed_as if is_somebody_else else None)


def _passed_to(night: Night, player: Player, member: str | None, from_name: str | None) -> Player:
    first = _first_member(player)
    is_back = bool(member) and member == first
    # However often the seat changes hands, its player stands in for the person who had it first.
    stands_in_for = player.stands_in_for or from_name
    if stands_in_for and (
        is_same_name(stands_in_for, player.name) or (is_back and not _is_an_alternate(night, player))
    ):
        stands_in_for = None
    if first is None and from_name:
        first = ""  # or the one who has just sat down would later be taken for the first
    return replace(
        player, member=member, listed_member=None if is_back else first, stands_in_for=stands_in_for
    )


def _first_member(player: Player) -> str | None:
    return player.member if player.listed_member is None else player.listed_member


def _is_an_alternate(night: Night, player: Player) -> bool:
    """Whether she was added in a leaver's place, as opposed to being given a seat by renaming it."""
    ever_listed = (*night.players.values(), *night.struck_off)
    return any(other.name == player.stands_in_for for other in ever_listed if other.id != player.id)
