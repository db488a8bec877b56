"""Why a request was turned down. A refusal is somebody's slip, not a bug, and its text is shown to her."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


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


def shown(value: object) -> str:
    r"""A value as its author typed it, on one line, and short enough to quote in a message.

    >>> print(shown("Ann\nLee"))
    “Ann\nLee”
    """
    if isinstance(value, bool):
        return str(value).lower()
    try:
        text = "nothing" if value is None else f"“{value}”" if isinstance(value, str) else str(value)
    except ValueError:  # Python will not write out a number of thousands of digits
        return "a number that large"
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(repr(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """
    >>> did_you_mean("Gaol", ["goal", "sets"])
    'Did you mean “goal”?'
    >>> did_you_mean(7, ["goal", "sets"])
    'Choose from: goal, sets.'
    """
    names = list(known)
    close = get_close_matches(word[:40].lower(), names, n=1) if isinstance(word, str) else []
    return f"Did you mean “{close[0]}”?" if close else f"Choose from: {', '.join(names)}."
