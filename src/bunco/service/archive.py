"""Whole nights and clubs in and out of a database, with or without a server running on it."""

from collections.abc import Sequence

from bunco.club.club import Club
from bunco.game.errors import NotNow
from bunco.service.club_keys import with_keys
from bunco.service.errors import NoSuchClub, NoSuchNight
from bunco.service.keys import hashed, new_code, new_key, tidy_code
from bunco.store.clubs import ClubKey, StoredClub, read_club, update_club
from bunco.store.errors import Conflict
from bunco.store.store import Grant, Logged, Store


def stored_log(store: Store, typed_code: str) -> list[Logged]:
    if not (log := store.log(tidy_code(typed_code))):
        raise NoSuchNight
    return log


def add_night(store: Store, code: str, log: Sequence[Logged]) -> tuple[str, str]:
    """Returns its code, which is new if the old one is another night's here, and a host key."""
    for twin in store.nights_opened_at(log[0].at):
        if [(row.action, row.at) for row in store.log(twin)] == [(row.action, row.at) for row in log]:
            raise NotNow(f"That night is already here, with the code {twin}.")
    key = new_key()
    try:
        store.open_night(code, log, [Grant(hashed(key), "host")])
    except Conflict:
        return add_night(store, new_code(), log)
    return code, key


def new_host_key(store: Store, code: str) -> str:
    stored_log(store, code)
    key = new_key()
    store.change_grants(tidy_code(code), [], [Grant(hashed(key), "host")])
    return key


def club_and_logs(store: Store, code: str) -> tuple[Club, dict[str, list[Logged]]]:
    club = _stored_club(store, code).club
    return club, {night.code: stored_log(store, night.code) for night in club.nights}


def new_secretary_key(store: Store, code: str) -> tuple[str, str]:
    stored, key = _stored_club(store, code), new_key()
    try:
        update_club(store, stored, with_keys(stored, [ClubKey(hashed(key), "secretary")]))
    except Conflict:
        return new_secretary_key(store, code)
    return stored.code, key


def _stored_club(store: Store, code: str) -> StoredClub:
    if not (stored := read_club(store, tidy_code(code))):
        raise NoSuchClub
    return stored
