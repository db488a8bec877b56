"""Finds the names in a guest list as it is pasted from a note, a message or an email's To line."""

import re
from dataclasses import dataclass
from email.utils import getaddresses

from bunco.game.errors import Malformed
from bunco.game.names import MAX_NAME, distinct_names, tidy
from bunco.game.players import check_head_count

MAX_CHARACTERS = 200_000

_BULLET = re.compile(r"^(?:#?\d{1,4}\s?[.):-]\s*|\d{1,4}\s+|[-*•·◦‣▪–—✓✔☐☑]\s*|\[[ xX]?\]\s*)")
_BETWEEN_NAMES = re.compile(r"[,;]|(?<!\S)(?:and|&)(?!\S)")
_HEADINGS = {"name", "names", "player", "players", "guest", "guests", "guest list", "first name last name"}
_SUFFIXES = {"jr", "jr.", "sr", "sr.", "ii", "iii"}


@dataclass(frozen=True)
class LeftOut:
    text: str
    why: str


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[LeftOut]


def read_pasted(text: str) -> Roster:
    """
    >>> read_pasted("Dot, Rosa, Mary Jo and Pat").names
    ['Dot', 'Rosa', 'Mary Jo', 'Pat']
    """
    if len(text) > MAX_CHARACTERS:
        raise Malformed(f"That list is too long: paste at most {MAX_CHARACTERS:,} characters.")
    lines = [line for line in map(tidy, text.splitlines()) if line]
    bulleted = [bool(_BULLET.match(line)) for line in lines]
    # In a list that is mostly bullets, whatever comes above the first one is its title.
    titles = bulleted.index(True) if sum(bulleted) * 2 > len(lines) else 0
    left_out = [LeftOut(line, "it looks like a title") for line in lines[:titles]]
    lines = [_BULLET.sub("", line) for line in lines[titles:]]
    surname_first = len(lines) > 1 and all(line.count(",") == 1 for line in lines)

    names: list[str] = []
    for line in lines:
        for name in _names_on(line, surname_first=surname_first):
            if why := _not_a_name(name):
                left_out.append(LeftOut(name[:MAX_NAME], why))
            else:
                names.append(name)
    check_head_count(len(names))
    return Roster(distinct_names(names), left_out)


def _names_on(line: str, *, surname_first: bool) -> list[str]:
    if "<" in line and "@" in line:
        people = [
            (name, address) for name, address in getaddresses([line.replace(";", ",")]) if name or address
        ]
        return [_given_name_first(name) or address for name, address in people] or [line]
    if surname_first:
        return [_given_name_first(line)]
    names: list[str] = []
    for part in filter(None, (part.strip(' "“”') for part in _BETWEEN_NAMES.split(line))):
        if names and part.lower() in _SUFFIXES:
            names[-1] += f" {part}"
        else:
            names.append(part)
    return names


def _given_name_first(name: str) -> str:
    surname, _, given = (part.strip(' "') for part in name.partition(","))
    return tidy(f"{surname} {given}" if given.lower() in _SUFFIXES else f"{given} {surname}")


def _not_a_name(name: str) -> str | None:
    if name.lower() in _HEADINGS or name.endswith(":"):
        return "it looks like a heading"
    if not any(map(str.isalpha, name)):
        return "it has no letters"
    if len(name) > MAX_NAME:
        return f"it is longer than {MAX_NAME} characters"
    return "it has an email address in it" if "@" in name else None
