"""Nights, their logs, keys, saved rules and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("opened_at", sa.Double, nullable=False),
    )
    op.create_index("nights_by_date", "nights", ["opened_at"])
    op.create_table(
        "log",
        sa.Column("night", sa.Text, sa.ForeignKey("nights.code"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.UniqueConstraint("night", "action", name="each_action_once"),
    )
    op.create_table(
        "grants",
        sa.Column("night", sa.Text, sa.ForeignKey("nights.code"), primary_key=True),
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, nullable=False),
    )
    op.create_index("grants_by_key", "grants", ["key_hash"])
    op.create_table(
        "saved_rules",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
    )
    op.create_table(
        "clubs",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("feed", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "club_keys",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.code"), primary_key=True),
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("member", sa.Text, nullable=False),
    )
    op.create_index("club_keys_by_key", "club_keys", ["key_hash"])
