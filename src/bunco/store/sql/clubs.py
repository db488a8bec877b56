"""Clubs. Each is one document, not a log, so that erasing a contact detail really erases it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

import sqlalchemy as sa
from pydantic import ValidationError

from bunco.club.club import Club
from bunco.store.adapters import lazy_adapter
from bunco.store.errors import Conflict, Unreadable
from bunco.store.sql import schema
from bunco.store.sql.store import NewNight, Store, insert_night

club_adapter = lazy_adapter(Club)


@dataclass(frozen=True)
class ClubKey:
    key_hash: str
    role: Literal["secretary", "member"]
    member: str = ""


@dataclass(frozen=True)
class StoredClub:
    """`feed` is the secret in the calendar's address. It is kept as it is, since every member is shown it."""

    code: str
    version: int
    club: Club
    feed: str
    keys: Sequence[ClubKey]


def add_club(store: Store, stored: StoredClub, nights: Sequence[NewNight] = ()) -> None:
    with store.transaction() as db:
        insert_club(db, stored)
        for night in nights:
            insert_night(db, night)


def insert_club(db: sa.Connection, stored: StoredClub) -> None:
    row = {
        "code": stored.code,
        "version": stored.version,
        "feed": stored.feed,
        "document": _text(stored.club),
    }
    db.execute(schema.clubs.insert(), row)
    _insert_keys(db, stored.code, stored.keys)


def read_club(store: Store, code: str) -> StoredClub | None:
    with store.transaction() as db:
        row = db.execute(sa.select(schema.clubs).filter_by(code=code)).first()
        keys = db.execute(sa.select(schema.club_keys).filter_by(club=code)).all()
    if row is None:
        return None
    try:
        club = club_adapter().validate_json(row.document)
    except ValidationError as error:
        raise Unreadable(f"Club {code} is damaged, or was saved by a newer Bunco.") from error
    return StoredClub(
        code, row.version, club, row.feed, [ClubKey(k.key_hash, k.role, k.member) for k in keys]
    )


def update_club(
    store: Store,
    before: StoredClub,
    after: StoredClub,
    night: NewNight | None = None,
    sole_host: str | None = None,
) -> list[str]:
    """`Conflict` if somebody else has changed it since `before` was read.

    A key that leaves the club leaves its nights too. Returns the codes of those that lost one.
    """
    with store.transaction() as db:
        codes = replace_club(db, before, after, night, sole_host)
        for code in codes:
            store.announce(db, f"{code}:keys")
    return codes


def replace_club(
    db: sa.Connection,
    before: StoredClub,
    after: StoredClub,
    night: NewNight | None = None,
    sole_host: str | None = None,
) -> list[str]:
    """`update_club` within the caller's transaction. The caller announces the codes."""
    update = schema.clubs.update().filter_by(code=before.code, version=before.version)
    if not db.execute(update.values(version=before.version + 1, document=_text(after.club))).rowcount:
        raise Conflict
    if before.keys != after.keys:
        db.execute(schema.club_keys.delete().filter_by(club=before.code))
        _insert_keys(db, before.code, after.keys)
    if night:
        insert_night(db, night)
    gone = {key.key_hash for key in before.keys} - {key.key_hash for key in after.keys}
    return _revoke_in_nights(db, after.club, gone, sole_host) if gone or sole_host else []


def _revoke_in_nights(db: sa.Connection, club: Club, gone: set[str], sole_host: str | None) -> list[str]:
    grants = schema.grants.c
    revoked: sa.ColumnElement[bool] = grants.key_hash.in_(gone)
    if sole_host:
        revoked |= (grants.role == "host") & (grants.key_hash != sole_host)
    revoked &= grants.night.in_([night.code for night in club.nights])
    codes = list(db.scalars(sa.select(grants.night).where(revoked).distinct()))
    db.execute(schema.grants.delete().where(revoked))
    return codes


def clubs_of(store: Store, key_hash: str) -> list[StoredClub]:
    with store.transaction() as db:
        codes = db.scalars(
            sa.select(schema.club_keys.c.club).filter_by(key_hash=key_hash).distinct().limit(20)
        ).all()
    return [club for code in codes if (club := read_club(store, code))]


def club_codes(store: Store, key_hash: str, *, as_secretary: bool) -> list[str]:
    """Every club in which this key has a part, or only those of which it is secretary."""
    query = sa.select(schema.club_keys.c.club).filter_by(key_hash=key_hash).distinct().order_by("club")
    with store.transaction() as db:
        return list(db.scalars(query.filter_by(role="secretary") if as_secretary else query))


def is_a_clubs_night(store: Store, code: str) -> bool:
    """It searches every club's document, so it is not for a tap or a page."""
    listing = schema.clubs.c.document.contains(f'"code":"{code}"')
    with store.transaction() as db:
        return db.execute(sa.select(schema.clubs.c.code).where(listing).limit(1)).first() is not None


def _text(club: Club) -> str:
    return club_adapter().dump_json(club).decode()


def _insert_keys(db: sa.Connection, code: str, keys: Sequence[ClubKey]) -> None:
    if keys:
        db.execute(schema.club_keys.insert(), [{"club": code, **asdict(key)} for key in keys])
