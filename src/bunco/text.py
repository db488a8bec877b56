"""People's text: tidying it, and quoting it in a message."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Invisible marks that ride along with pasted text. Joiners are kept: some scripts and emoji need them.
_STRAY = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF])
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'") | dict.fromkeys("\u2010\u2011\u2013", "-")
)


def tidy(text: str) -> str:
    r"""
    >>> tidy("\ufeff Rosa \t Pen\u0303a\n")
    'Rosa Peña'
    """
    text = unicodedata.normalize("NFC", text.translate(_STRAY))
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def name_key(name: str) -> str:
    """What two spellings of one name have in common. A phone curls the apostrophe that a laptop does not.

    >>> name_key("Pat O’Hara") == name_key("pat o'hara")
    True
    """
    return name.translate(_LOOKALIKES).casefold()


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
