"""Lists with no columns: a note, a message, an email's To line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from email.utils import getaddresses

from bunco.files.roster import vocabulary as words
from bunco.files.roster.shapes import Line, Roster, check_rows
from bunco.game.names import tidy

_BULLET = re.compile(
    r"^(?:[#(]?\d{1,4}\s?[.):-]\s*|\d{1,4}\s+(?=[A-Z])|[-*+•·◦‣▪●○–—✓✔✅☐☑>]\s*|\[[ xX]?\]\s*)+"
)
_LABEL = re.compile(r"(?i)^(?:to|cc|bcc|guests|players|names|coming|yes)\s*:\s*(?=\S)")
_BETWEEN_NAMES = re.compile(r"(?:[,;]|(?<!\S)(?:and|&)(?!\S))(?![^()]*\))")
_BRINGS = re.compile(r"(?i)\s*\(?(?:\+\s?(?P<more>\d{1,2})|(?<!\w)[x×]\s?(?P<all>\d{1,2}))(?: guests?)?\)?$")
_REMARK = re.compile(r"\s*(?:\((?P<aside>[^()]*)\)|(?:\s[-–—]|:)\s(?P<after>.*))$")
_LONGEST_LINE = 100_000


def lines_of_list(text: str, roster: Roster) -> list[Line]:
    raw = text.split("\n")
    numbered = [(n, line) for n, typed in enumerate(raw, start=1) if (line := tidy(typed[:_LONGEST_LINE]))]
    check_rows(len(numbered))
    titles = _titles([line for _, line in numbered])
    lines = [Line(number, line, "it looks like a title") for number, line in numbered[:titles]]
    items = [(number, _LABEL.sub("", _BULLET.sub("", line))) for number, line in numbered[titles:]]

    names = [item for _, item in items if not words.why_not_a_name(item)]
    surname_first = len(names) > 1 and all(map(_has_surname_first, names))
    if surname_first:
        roster.notes.append("Each line was read as one person, surname first.")

    heading = None
    for number, item in items:
        if item.endswith(":"):
            heading = item if words.is_coming(item) is False else None
        for person in _people_on(number, item, surname_first=surname_first):
            lines.append(
                replace(person, why_not=f"it is under “{heading}”") if heading and item != heading else person
            )
            check_rows(len(lines))
    return lines


def _titles(lines: list[str]) -> int:
    """How many lines at the top are not names."""
    bulleted = [bool(_BULLET.match(line)) for line in lines]
    if sum(bulleted) * 2 >= len(lines) > 0 and not lines[max(bulleted.index(True) - 1, 0)].endswith(":"):
        return bulleted.index(True)
    return next(
        (count for count, line in enumerate(lines[:-1]) if not words.TITLE.search(line) or "@" in line),
        len(lines) - 1 if lines else 0,
    )


def _has_surname_first(line: str) -> bool:
    surname, comma, given = line.partition(",")
    both_full_names = " " in surname.strip() and " " in given.strip()
    return bool(comma and given.strip()) and not _BETWEEN_NAMES.search(given) and not both_full_names


def _people_on(number: int, item: str, *, surname_first: bool) -> Iterator[Line]:
    if re.search(r"@[^\s>]+>", item):
        for name, address in (
            getaddresses([item.replace(";", ",").strip(", ")]) if item.count("(") < 50 else ()
        ):
            if name or address:
                yield Line(
                    number, words.given_name_first(name) or address, contacts=words.contacts_in(address)
                )
        return
    if len(item) > 2 and item[0] == item[-1] == '"' and item.count('"') == 2:
        item, surname_first = item[1:-1], True
    one_person = surname_first or (_REMARK.search(item) and item.count(",") < 2 and not item.endswith(")"))
    parts: list[str] = []
    for part in [item] if one_person else filter(None, (p.strip(' "“”') for p in _BETWEEN_NAMES.split(item))):
        if parts and (words.is_suffix(part) or _only_contacts(part)):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    yield from (_person(number, part) for part in parts)


def _only_contacts(text: str) -> bool:
    return bool(words.contacts_in(text)) and not _without_contacts(text)


def _without_contacts(text: str) -> str:
    return tidy(words.PHONE.sub("", words.EMAIL.sub("", text)).replace("()", "")).strip(" -–—,:")


def _person(number: int, text: str) -> Line:
    """Takes off what people write after a name: “555-0101”, “+2”, “(paid)”, “- can't come”."""
    name = _without_contacts(text[:500]) if words.contacts_in(text[:500]) else text[:500]
    line = Line(number, "", contacts=words.contacts_in(text[:500]))
    if not words.why_not_a_name(name.partition(":")[0]) and (remark := _REMARK.search(name)):
        said = remark["aside"] or remark["after"] or ""
        if words.is_unpaid(said):
            name, line = name[: remark.start()], replace(line, paid=False)
        elif words.is_coming(said) is False:
            name, line = name[: remark.start()], replace(line, why_not=f"it says “{said}”")
        elif remark["after"] or words.is_coming(said):
            name = name[: remark.start()]
    if brings := _BRINGS.search(name):
        more = int(brings["more"]) if brings["more"] else max(int(brings["all"]) - 1, 0)
        name, line = name[: brings.start()], replace(line, extra_guests=more)
    return replace(line, name=words.given_name_first(name) or text)
