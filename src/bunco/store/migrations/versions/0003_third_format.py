"""Version 3 of the formats. Its number keeps an older Bunco from opening nights with rules that it lacks."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """The tables stay as they are."""
