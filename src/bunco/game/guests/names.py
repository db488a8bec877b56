"""People's names: tidied, bounded, and never two alike in one night."""

import unicodedata
from collections.abc import Iterable

from bunco.refusals import Malformed
from bunco.text import name_key, shown, tidy

MAX_NAME = 60
MAX_PARTY = 250


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if all(unicodedata.category(c)[0] in "CMZ" for c in name):
        raise Malformed("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise Malformed(f"A name can have at most {MAX_NAME} characters; {shown(name)} has {len(name)}.")
    return name


def checked_label(typed: str, subject: str, limit: int = MAX_NAME) -> str:
    """A name for something other than a person. It may be empty."""
    label = tidy(typed)
    if len(label) > limit:
        raise Malformed(f"{subject} can have at most {limit} characters; {shown(label)} has {len(label)}.")
    return label


def checked_party(typed: str) -> str:
    return checked_label(typed, "A party’s name", MAX_PARTY)


def distinct_names(typed: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Numbers a name that is already in use, so that both people can find their seats.

    >>> distinct_names(["Pat", "Dot", "pat"], taken=["Dot"])
    ['Pat', 'Dot (2)', 'pat (2)']
    """
    return numbered(map(checked_name, typed), taken)


def numbered(wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
    used = set(map(name_key, taken))
    names = []
    for base in wanted:
        name = base
        count = 1
        while name_key(name) in used:
            count += 1
            name = f"{base[: MAX_NAME - len(f' ({count})')].rstrip()} ({count})"
        used.add(name_key(name))
        names.append(name)
    return names
