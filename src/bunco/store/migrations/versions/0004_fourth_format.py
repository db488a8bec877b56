"""Version 4 of the formats. Its number keeps an older Bunco from opening nights with parties or costs."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """The tables stay as they are."""
