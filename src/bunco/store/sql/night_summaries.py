"""The statements that read and write nights' summaries. Each runs within its caller's transaction."""

from contextlib import suppress

import sqlalchemy as sa
from pydantic import ValidationError

from bunco.club.summary import Summary
from bunco.store.documents import summary_adapter
from bunco.store.sql import schema

_LISTED = schema.club_nights.c
_LENGTH = (
    sa.select(sa.func.max(schema.log.c.seq)).where(schema.log.c.night == _LISTED.night).scalar_subquery()
)


def log_lengths(db: sa.Connection, club: str) -> dict[str, int]:
    rows = db.execute(sa.select(_LISTED.night, _LENGTH).where(_LISTED.club == club))
    return {night: length for night, length in rows if length}


def total_log_length(db: sa.Connection, club: str) -> int:
    return (
        db.scalar(sa.select(sa.func.sum(_LENGTH)).select_from(schema.club_nights).filter_by(club=club)) or 0
    )


def select_all(db: sa.Connection, club: str) -> dict[str, Summary]:
    nights = sa.select(_LISTED.night).where(_LISTED.club == club)
    rows = db.execute(sa.select(schema.night_summaries).where(schema.night_summaries.c.night.in_(nights)))
    summaries = {}
    for row in rows:
        with suppress(ValidationError):  # it can be made again from the log
            summaries[row.night] = summary_adapter().validate_json(row.summary, extra="forbid")
    return summaries


def replace(db: sa.Connection, night: str, summary: Summary) -> None:
    db.execute(schema.night_summaries.delete().filter_by(night=night))
    text = summary_adapter().dump_json(summary).decode()
    db.execute(schema.night_summaries.insert(), {"night": night, "summary": text})
