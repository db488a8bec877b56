"""Deciding what becomes of each club in a file, or what the owner must be asked first."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal

from bunco.club.club import Club, same_name
from bunco.game.guests.names import MAX_NAME, distinct_names
from bunco.service.auth.club_keys import with_club
from bunco.service.auth.keys import new_code, new_key
from bunco.service.transfer.contents import Contents
from bunco.service.transfer.nights import NightPlanner
from bunco.store.records import ClubKey, Import, StoredClub

Choice = Literal["file", "here", "both"]
ClubOutcome = Literal["added", "same"] | Choice


@dataclass(frozen=True)
class PlacedClub:
    code: str
    name: str
    outcome: ClubOutcome


@dataclass(frozen=True)
class Pair:
    """A club in the file, and one of the owner's here that may be the same."""

    file: Club
    here: StoredClub
    nights: Mapping[str, str]
    """The nights on which they agree: each one's code in the file, and its code here."""
    differences: Sequence[str]
    """The names of the fields of `Club` that differ."""


class ClubPlanner:
    """Matches a file's clubs to the owner's clubs here, and notes the changes to make."""

    def __init__(
        self, contents: Contents, owned: Sequence[StoredClub], nights: NightPlanner, changes: Import
    ) -> None:
        self._contents = contents
        self._owned = owned
        self._nights = nights
        self._changes = changes
        self._pairs = self._pair_clubs()

    def questions(self, choices: Mapping[str, Choice]) -> list[Pair]:
        """Returns the pairs that differ, and for which the owner has made no choice yet."""
        return [pair for pair in self._pairs.values() if pair.differences and pair.here.code not in choices]

    def place(self, choices: Mapping[str, Choice]) -> list[PlacedClub]:
        placed = []
        for index, club in enumerate(self._contents.clubs):
            pair = self._pairs.get(index)
            if pair is None:
                placed.append(self._add(club, "added"))
            elif pair.differences:
                placed.append(self._resolve(pair, choices[pair.here.code]))
            else:
                self._nights.join(pair.nights)
                placed.append(PlacedClub(pair.here.code, pair.here.club.name, "same"))
        return placed

    def _resolve(self, pair: Pair, choice: Choice) -> PlacedClub:
        if choice == "both":
            [name] = distinct_names([pair.file.name], taken=(stored.club.name for stored in self._owned))
            return self._add(replace(pair.file, name=name), choice)
        self._nights.join(pair.nights)
        if choice == "here":
            return PlacedClub(pair.here.code, pair.here.club.name, choice)
        club = self._with_its_nights_placed(pair.file, pair.here.club)
        for night in pair.here.club.nights:
            self._nights.ensure_host(night.code)
        self._changes.replaced_clubs.append((pair.here, with_club(pair.here, club)))
        return PlacedClub(pair.here.code, club.name, choice)

    def _add(self, club: Club, outcome: ClubOutcome) -> PlacedClub:
        keys = [ClubKey(self._changes.device, "secretary")]
        stored = StoredClub(new_code(), 1, self._with_its_nights_placed(club), new_key(), keys)
        self._changes.new_clubs.append(stored)
        return PlacedClub(stored.code, club.name, outcome)

    def _with_its_nights_placed(self, club: Club, here: Club | None = None) -> Club:
        self._nights.place((night.code for night in club.nights), self._nights.may_join_a_club)
        codes = {code: placed.code for code, placed in self._nights.placed.items()}
        return self._recoded(club, codes, here)

    def _pair_clubs(self) -> dict[int, Pair]:
        """Pairs clubs, by their place in the file. The likeliest are paired first, and no club twice."""
        candidates = [
            (index, pair)
            for index, club in enumerate(self._contents.clubs)
            for here in self._owned
            if (pair := self._pair(club, here))
        ]
        candidates.sort(key=lambda candidate: _distance(candidate[1]))
        pairs: dict[int, Pair] = {}
        for index, pair in candidates:
            if index not in pairs and all(other.here is not pair.here for other in pairs.values()):
                pairs[index] = pair
        return pairs

    def _pair(self, club: Club, here: StoredClub) -> Pair | None:
        in_file = [night.code for night in club.nights if night.code in self._contents.nights]
        nights = self._nights.match(in_file, {night.code for night in here.club.nights}.__contains__)
        renamed = _unnumbered(club.name) != _unnumbered(here.club.name)
        if renamed and not nights:
            return None
        recoded = self._recoded(club, dict.fromkeys(in_file, "") | nights, here.club)
        differences = [
            field.name
            for field in fields(Club)
            if (renamed or field.name != "name")
            and getattr(recoded, field.name) != getattr(here.club, field.name)
        ]
        # "Dice Divas (2)" is the file's "Dice Divas" only while it is just as "Keep both" left it.
        if differences and not renamed and same_name(club.name) != same_name(here.club.name):
            return None
        return Pair(club, here, nights, differences)

    def _recoded(self, club: Club, codes: Mapping[str, str], here: Club | None) -> Club:
        """Gives a club's nights the codes that they have here.

        A night that was left out of the file stays only if `here` has a night on that date.
        """
        spare = {
            (night.day, night.meeting): night.code
            for night in (here.nights if here else ())
            if night.code not in codes.values()
        }
        nights = []
        for night in club.nights:
            if night.code in self._contents.nights:
                nights.append(replace(night, code=codes[night.code]))
            elif code := spare.pop((night.day, night.meeting), None):
                nights.append(replace(night, code=code))
        return replace(club, nights=tuple(nights))


def _distance(pair: Pair) -> tuple[bool, bool, int, int]:
    return (
        bool(pair.differences),
        pair.file.name != pair.here.club.name,
        -len(pair.nights),
        len(pair.differences),
    )


def _unnumbered(name: str) -> str:
    """Returns a name to compare by: without its number, and cut as short as numbering may have cut it.

    >>> _unnumbered("Dice Divas (2)")
    'dice divas'
    """
    return same_name(re.sub(r" \(\d{1,3}\)$", "", name)[: MAX_NAME - len(" (999)")])
