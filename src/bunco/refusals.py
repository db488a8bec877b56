"""Why a request was turned down. A refusal is somebody's slip, not a bug, and its text is shown to her."""

from bunco.text import shown


class Refusal(Exception):
    """Nothing was changed; the message says why."""


class Malformed(Refusal):
    """Wrong whenever it is sent: an unknown name, a number out of range."""


class NotNow(Refusal):
    """Well formed, but the night is at another point."""


class NotYours(Refusal):
    """Somebody else may do this, but not the sender."""


class TooFast(Refusal):
    """It may be sent again in a moment."""


def check_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Malformed(f"{name} must be from {low:,} to {high:,}, not {shown(value)}.")
