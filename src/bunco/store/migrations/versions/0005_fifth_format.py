"""Version 5 of the formats. A club's document is left as it is: it is upgraded when it is read."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("club_keys", sa.Column("progress", sa.Text, nullable=False, server_default="unknown"))
    op.create_table(
        "night_summaries",
        sa.Column("night", sa.Text, sa.ForeignKey("nights.code"), primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "staged_nights",
        sa.Column("night", sa.Text, sa.ForeignKey("nights.code"), primary_key=True),
        sa.Column("batch", sa.Text, nullable=False),
        sa.Column("staged_at", sa.Double, nullable=False),
    )
    club_nights = op.create_table(
        "club_nights",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.code"), primary_key=True),
        sa.Column("night", sa.Text, primary_key=True),
    )
    op.create_index("club_nights_by_night", "club_nights", ["night"])
    for code, document in op.get_bind().exec_driver_sql("SELECT code, document FROM clubs").all():
        op.bulk_insert(club_nights, [{"club": code, "night": night} for night in _nights_in(document)])


def _nights_in(document: str) -> set[str]:
    with suppress(ValueError, LookupError, TypeError):  # one damaged club must not shut the database
        return {str(night["code"]) for night in json.loads(document)["nights"]}
    return set()
