"""Lists with no columns: a note, a message, an email's To line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from email.utils import getaddresses

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Line, Roster, check_rows
from bunco.text import tidy

_BULLET = re.compile(
    r"^(?:[#(]?\d{1,4}\s?[.):-]\s*|\d{1,4}\s+(?=[A-Z])|[-*+•·◦‣▪●○–—✓✔✅☐☑>]\s*|\[[ xX]?\]\s*)+"
)
_BETWEEN_NAMES = re.compile(r"(?:[,;]|(?<!\S)(?:and|&)(?!\S))(?![^()]{0,60}\))")
_BRINGS = re.compile(
    r"(?i)\s*\(?(?:\+\s?(?P<more>\d{1,2})(?: guests?)?|(?<!\w)[x×]\s?(?P<all>\d{1,2})"
    r"|(?:\+|plus) ?(?:one|(?:a )?(?:guest|friend)))\)?$"
)
_REMARK = re.compile(
    r"\s*(?:\((?P<aside>[^()]*)\)|(?:\s[-–—]|:)\s(?P<after>.*)|(?P<word>[❌✗✅✓✔]\ufe0f?|\s(?:no|yes|paid|unpaid)))$"
)
_MAX_LINE_LENGTH = 100_000
_MAX_MENTION_LENGTH = 300


def lines_of_list(text: str, roster: Roster) -> list[Line]:
    raw = text.split("\n")
    numbered = [(n, line) for n, typed in enumerate(raw, start=1) if (line := tidy(typed[:_MAX_LINE_LENGTH]))]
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
        for person in _people_on(number, item, surname_first=surname_first, one_of_many=len(items) > 1):
            lines.append(replace(person, why_not=why_not) if why_not else person)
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
        is_title = not bulleted[count] and (mostly_bullets or vocabulary.TITLE.search(line))
        if not is_title or "@" in line or vocabulary.is_group(line.partition(":")[0]):
            return count
    return max(len(lines) - 1, 0)


def _has_surname_first(line: str) -> bool:
    surname, comma, given = line.partition(",")
    both_full_names = " " in surname.strip() and " " in given.strip()
    return (
        bool(comma and given.strip())
        and not _BETWEEN_NAMES.search(given)
        and not both_full_names
        and ":" not in line
    )


def _people_on(number: int, item: str, *, surname_first: bool, one_of_many: bool) -> Iterator[Line]:
    if vocabulary.ADDRESSEE.search(item):
        for name, address in getaddresses([re.sub(r"[()]", "", item).replace(";", ",").strip(", ")]):
            if name or address:
                yield Line(
                    number,
                    vocabulary.given_name_first(name) or address,
                    contacts=vocabulary.contacts_in(address),
                )
        return
    if len(item) > 2 and item[0] == item[-1] == '"' and item.count('"') == 2:
        item = item[1:-1]
        surname_first = True
    dash = re.search(r"\s[-–—]\s|:\s", item)
    if surname_first or (dash and not _BETWEEN_NAMES.search(item[: dash.start()])):
        parts = [item]
    elif one_of_many and len(couple := vocabulary.couple(item)) > 1:
        parts = couple
    else:
        parts = _cut_between_names(item)
    yield from (_person(number, part[:_MAX_MENTION_LENGTH]) for part in parts if part)


def _cut_between_names(item: str) -> list[str]:
    parts: list[str] = []
    for part in filter(
        None, (part.strip(' "“”')[:_MAX_MENTION_LENGTH] for part in _BETWEEN_NAMES.split(item))
    ):
        check_rows(len(parts))
        if parts and (
            vocabulary.is_suffix(part) or (vocabulary.contacts_in(part) and not _without_contacts(part))
        ):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _without_contacts(text: str) -> str:
    return tidy(vocabulary.PHONE.sub("", vocabulary.EMAIL.sub("", text)).replace("()", "")).strip(" -–—,:")


def _person(number: int, text: str) -> Line:
    """Takes off what people write after a name: “555-0101”, “+2”, “(paid)”, “- can't come”."""
    line = Line(number, "", contacts=vocabulary.contacts_in(text))
    name = _without_contacts(text) if line.contacts else text
    if not vocabulary.is_total(name) and (remark := _REMARK.search(name)) and not _BRINGS.search(remark[0]):
        said = (remark["aside"] or remark["after"] or remark["word"] or "").strip()
        if vocabulary.is_unpaid(said):
            line = replace(line, paid=False)
        elif vocabulary.is_coming(said) is False:
            line = replace(line, why_not=f"it says “{said}”")
        # Keep a one-word aside in the name, as “Pat (tall)” tells two Pats apart. Drop “(bringing dip)”.
        if not (remark["aside"] and " " not in said and line.paid and vocabulary.is_coming(said) is None):
            name = name[: remark.start()]
    if brings := _BRINGS.search(name):
        more = max(int(brings["all"]) - 1, 0) if brings["all"] else int(brings["more"] or 1)
        name = name[: brings.start()].strip(" -–—:")
        line = replace(line, extra_guests=more)
    return replace(line, name=vocabulary.given_name_first(name) or text)
