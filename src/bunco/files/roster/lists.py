"""Names as people type them: in a note, a message, an email's To line, or one cell of a table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from email.utils import getaddresses

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Line, Roster, check_rows
from bunco.game.guests.players import Booking
from bunco.text import tidy

_BULLET = re.compile(
    r"^(?:[#(]?\d{1,4}\s?[.):-]\s*|\d{1,4}\s+(?=[A-Z])|[-*+•·◦‣▪●○–—✓✔✅☐☑>]\s*|\[[ xX]?\]\s*)+"
)
_BETWEEN_NAMES = re.compile(r"(?i)(?:[,;\n]|(?<!\S)(?:and|[&/]|\+(?= [^\W\d]))(?!\S))(?![^()]{0,60}\))")
_BRINGS = re.compile(
    r"(?i)\s*\(?(?:\+\s?(?P<more>\d{1,2})(?: guests?)?|(?<!\w)[x×]\s?(?P<all>\d{1,2})"
    r"|(?:\+|\bplus) ?(?:one|1|(?:a )?(?:guest|friend)))\)?$"
)
_AND_A_GUEST = re.compile(r"(?i) (?:and|&|\+) (?:a )?(?:guest|friend)\b(?! \d| of)")
_REMARK = re.compile(
    r"\s*(?:\((?P<aside>[^()]*)\)|(?:\s[-–—]|:)\s(?P<after>.*)|(?P<word>[❌✗✅✓✔]\ufe0f?|\s(?:no|yes|paid|unpaid)))$"
)
_MAX_LINE_LENGTH = 100_000
_MAX_MENTION_LENGTH = 300


def lines_of_list(text: str, roster: Roster) -> list[Line]:
    typed = (vocabulary.cleaned(line[:_MAX_LINE_LENGTH]) for line in text.split("\n"))
    numbered = [(number, line) for number, line in enumerate(typed, start=1) if line]
    check_rows(len(numbered))
    titles = _count_titles([line for _, line in numbered])
    lines = [Line(number, line, "it looks like a title") for number, line in numbered[:titles]]
    items = [(number, _BULLET.sub("", line)) for number, line in numbered[titles:]]

    names = [item for _, item in items if not vocabulary.why_not_a_name(item)]
    surname_first = len(names) > 1 and all(map(_has_surname_first, names))
    if surname_first:
        roster.notes.append("Each line was read as one person, surname first.")

    heading = ""
    for number, item in items:
        label, _, rest = item.partition(":")
        if vocabulary.is_group(label) or (label and label != item and not rest):
            heading = label
            item = rest.strip()
        why_not = vocabulary.why_not_under(heading)
        for person in _people_on(number, item, surname_first=surname_first):
            lines.append(
                replace(person, why_not=why_not, booking=Booking(coming=False)) if why_not else person
            )
            check_rows(len(lines))
    roster.notes += _notes_on_numbered_names([line.name for line in lines if not line.why_not])
    return lines


def _notes_on_numbered_names(names: list[str]) -> list[str]:
    """A note on the first name like “Dot (2)”, which may mean the second Dot or two seats."""
    listed = set(names)
    numbered = (re.fullmatch(r"(.+?) ?\(([2-9])\)", name) for name in names)
    unclear = next((found for found in numbered if found and found[1] not in listed), None)
    if unclear is None:
        return []
    name, seats = unclear.groups()
    return [f"“{unclear[0]}” was read as one person. For {seats} seats, write “{name} x{seats}”."]


def _count_titles(lines: list[str]) -> int:
    """How many lines at the top are not names."""
    bulleted = [bool(_BULLET.match(line)) for line in lines]
    mostly_bullets = sum(bulleted) * 2 >= len(lines) > 0
    for count, line in enumerate(lines[:-1]):
        is_title = not bulleted[count] and (mostly_bullets or vocabulary.says("title", line))
        if not is_title or "@" in line or vocabulary.is_group(line.partition(":")[0]):
            return count
    return max(len(lines) - 1, 0)


def _has_surname_first(line: str) -> bool:
    surname, _, given = (part.strip() for part in line.partition(","))
    both_full_names = " " in surname and " " in given
    return bool(given) and not (both_full_names or ":" in line or _BETWEEN_NAMES.search(given))


def _people_on(number: int, item: str, *, surname_first: bool) -> Iterator[Line]:
    if vocabulary.ADDRESSEE.search(item):
        for name, address in getaddresses([re.sub(r"[()]", "", item).replace(";", ",").strip(", ")]):
            if who := vocabulary.given_name_first(name) or address:
                yield Line(number, who, contacts=vocabulary.contacts_in(address))
        return
    if len(item) > 2 and item[0] == item[-1] == '"' and item.count('"') == 2:
        item = item[1:-1]
        surname_first = True
    dash = re.search(r"\s[-–—]\s|:\s", item)
    is_one = surname_first or (dash and not _BETWEEN_NAMES.search(item[: dash.start()]))
    parts = [item] if is_one else _cut_between_names(item)
    yield from (_person(number, part[:_MAX_MENTION_LENGTH]) for part in parts if part)


def people_in(cell: str, *, several: bool) -> list[tuple[str, int]]:
    """Each name in a cell, and the seats that it asks for. “Hale, Dot” is one person, unless `several`."""
    if not several and re.fullmatch(r"\S+\n\S+", cell):
        cell = tidy(cell)
    if not several and (couple := re.fullmatch(r"(\S+), (\S+ (?:&|and) \S+)", cell)):
        cell = f"{couple[2]} {couple[1]}"
    is_one = not several and _has_surname_first(cell) and not _BETWEEN_NAMES.search(cell.partition(",")[0])
    people = (
        _with_her_guests(_BULLET.sub("", name)) for name in ([cell] if is_one else _cut_between_names(cell))
    )
    return [(name, seats) for name, seats in people if not vocabulary.is_a("placeholder", name)]


def _cut_between_names(item: str) -> list[str]:
    """
    >>> _cut_between_names("Dot & Bob Hale"), _cut_between_names("Dot and Mary Jo")
    (['Dot Hale', 'Bob Hale'], ['Dot', 'Mary Jo'])
    """
    item = _AND_A_GUEST.sub(" +1", item)
    couple = re.fullmatch(r"(?i)([^\W\d]+) (?:&|and) ([^\W\d]+) ([^\W\d][^\s,()]+)", item)
    if couple and not vocabulary.is_a("second_given_name", couple[3]):
        return [f"{couple[1]} {couple[3]}", f"{couple[2]} {couple[3]}"]
    parts: list[str] = []
    for part in filter(
        None, (part.strip(' "“”')[:_MAX_MENTION_LENGTH] for part in _BETWEEN_NAMES.split(item))
    ):
        check_rows(len(parts))
        if parts and (vocabulary.is_a("suffix", part) or not _without_contacts(part)):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _without_contacts(text: str) -> str:
    return tidy(vocabulary.PHONE.sub("", vocabulary.EMAIL.sub("", text)).replace("()", "")).strip(" -–—,:")


def _with_her_guests(text: str) -> tuple[str, int]:
    if not (brings := _BRINGS.search(text)):
        return vocabulary.given_name_first(text), 1
    seats = max(int(brings["all"]), 1) if brings["all"] else 1 + int(brings["more"] or 1)
    return vocabulary.given_name_first(text[: brings.start()].strip(" -–—:")), seats


def _person(number: int, text: str) -> Line:
    """Takes off what people write after a name: “555-0101”, “+2”, “(paid)”, “- can't come”."""
    contacts = vocabulary.contacts_in(text)
    name = _without_contacts(text) if contacts else text
    paid = why_not = None
    if (
        not vocabulary.says("total", name)
        and (remark := _REMARK.search(name))
        and not _BRINGS.search(remark[0])
    ):
        said = (remark["aside"] or remark["after"] or remark["word"] or "").strip()
        paid = False if vocabulary.says("unpaid", said) else vocabulary.says("paid", said) or None
        if paid is not False and vocabulary.is_coming(said) is False:
            why_not, paid = f"it says “{said}”", None
        # Keep a one-word aside in the name, as “Pat (tall)” tells two Pats apart. Drop “(bringing dip)”.
        if not (remark["aside"] and " " not in said and paid is None and vocabulary.is_coming(said) is None):
            name = name[: remark.start()]
    name, seats = _with_her_guests(name)
    booking = Booking(email=vocabulary.email_digest(text), paid=paid, coming=not why_not)
    return Line(number, name or text, why_not, contacts, seats, booking if booking != Booking() else None)
