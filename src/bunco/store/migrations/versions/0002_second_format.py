"""Version 2 of the formats. Its number keeps an older Bunco from opening nights that it would misread."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("saved_rules", sa.Column("extras", sa.Text, nullable=False, server_default="{}"))
    op.add_column("saved_rules", sa.Column("recency", sa.Integer, nullable=False, server_default="0"))
    op.add_column("log", sa.Column("key_tag", sa.Text))
