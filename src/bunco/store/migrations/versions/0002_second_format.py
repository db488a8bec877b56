"""Version 2 of the formats. Its number keeps an older Bunco from opening nights that it would misread."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
