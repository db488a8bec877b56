"""Who each of a night's players is: one of the club's people, or a guest."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from bunco.club.club import Club, ClubNight, Member, same_name
from bunco.club.summary import Entrant, Summary
from bunco.game.guests.players import PlayerId

_ALIKE = 0.5


@dataclass(frozen=True)
class Person:
    """A member, known by her id; or a guest who is not in the club, known by her name."""

    key: str
    name: str


@dataclass(frozen=True)
class Doubt:
    """A member's name was changed at a night, and nobody has said whether it was still she."""

    player: PlayerId
    played_as: str
    member: Person
    counted_as_hers: bool


def guest_key(name: str) -> str:
    return f"guest {same_name(name)}"


def people_in(club: Club, night: ClubNight, summary: Summary) -> dict[PlayerId, Person]:
    people = {}
    for entrant in summary.entrants:
        member = _certainly(club, night, entrant) or _probably(club, entrant)
        people[entrant.id] = Person(member.id, member.name) if member else _guest(entrant.name)
    return people


def doubts_in(club: Club, night: ClubNight, summary: Summary) -> list[Doubt]:
    return [
        Doubt(entrant.id, entrant.name, Person(listed.id, listed.name), _probably(club, entrant) is not None)
        for entrant in summary.entrants
        if (listed := _listed_as(club, entrant))
        and entrant.record.rounds
        and not _certainly(club, night, entrant)
    ]


def _guest(name: str) -> Person:
    return Person(guest_key(name), name)


def _certainly(club: Club, night: ClubNight, entrant: Entrant) -> Member | None:
    """Her id comes first. A latecomer who was typed in, or a player from before version 5, has none."""
    return (None if night.by_name else club.known_as(entrant.member)) or club.called(entrant.name)


def _listed_as(club: Club, entrant: Entrant) -> Member | None:
    return club.called(entrant.listed_as) if entrant.listed_as and entrant.member is None else None


def _probably(club: Club, entrant: Entrant) -> Member | None:
    """Until the secretary answers, a corrected spelling stays the member's, as it did in version 1."""
    listed = _listed_as(club, entrant)
    return listed if listed and _is_a_spelling(entrant.name, entrant.listed_as or "") else None


def _is_a_spelling(one: str, other: str) -> bool:
    """Says whether two names are alike in the words that they do not share.

    >>> _is_a_spelling("Sue", "Susan"), _is_a_spelling("Pat L.", "Pat Lindqvist")
    (True, True)
    >>> _is_a_spelling("Karen Jones", "Mary Jones")
    False
    """
    words = [same_name(name).replace(".", " ").split() for name in (one, other)]
    shared = set(words[0]) & set(words[1])
    shorter, longer = sorted((" ".join(word for word in own if word not in shared) for own in words), key=len)
    return longer.startswith(shorter) or SequenceMatcher(None, shorter, longer).ratio() >= _ALIKE
