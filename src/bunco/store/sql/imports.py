"""Everything that opening one file changes, stored together or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bunco.game.rules.house_rules import Rules
from bunco.store.sql.clubs import StoredClub, insert_club, replace_club
from bunco.store.sql.store import (
    Grant,
    Logged,
    NewNight,
    Store,
    insert_grants,
    insert_night,
    insert_rows,
    insert_rules,
    rewrite_row,
)


@dataclass(frozen=True)
class Continuation:
    code: str
    rows: Sequence[Logged]
    unsealed: Sequence[Logged]
    """Earlier rows that came here without their secret seed, now with it."""


@dataclass
class Import:
    device: str
    new_nights: list[NewNight] = field(default_factory=list)
    continuations: list[Continuation] = field(default_factory=list)
    to_host: list[str] = field(default_factory=list)
    """The codes of nights that are here already, and that the device becomes a host of."""
    new_clubs: list[StoredClub] = field(default_factory=list)
    replaced_clubs: list[tuple[StoredClub, StoredClub]] = field(default_factory=list)
    """Each as it was read, and as it is to be."""
    rules: dict[str, Rules] = field(default_factory=dict)


def store_import(store: Store, changes: Import) -> set[str]:
    """Returns the codes of the nights whose keys changed. `Conflict` if anybody else got there first."""
    rekeyed = set(changes.to_host)
    with store.transaction() as db:
        for night in changes.new_nights:
            insert_night(db, night)
        for continuation in changes.continuations:
            insert_rows(db, continuation.code, continuation.rows)
            for row in continuation.unsealed:
                rewrite_row(db, continuation.code, row)
            store.announce(db, f"{continuation.code}:{continuation.rows[-1].seq}")
        for code in changes.to_host:
            insert_grants(db, code, [Grant(changes.device, "host")])
        for club in changes.new_clubs:
            insert_club(db, club)
        for before, after in changes.replaced_clubs:
            rekeyed.update(replace_club(db, before, after))
        for name, rules in changes.rules.items():
            insert_rules(db, changes.device, name, rules)
        for code in rekeyed:
            store.announce(db, f"{code}:keys")
    return rekeyed
