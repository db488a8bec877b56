"""What a heading, a cell or a name is likely to mean. The words themselves are in vocabulary.toml."""

import hashlib
import re
import tomllib
from functools import cache
from importlib.resources import files

from bunco.files.roster.models import Role
from bunco.game.guests.names import MAX_NAME
from bunco.text import tidy

EMAIL = re.compile(r"(?<![^\s<(,;:])[^\s<>(),;:@]{1,64}@[^\s<>(),;:@]+")
PHONE = re.compile(r"(?<!\w)\+?\(?\d[\d ().-]{5,18}\d(?!\w)")
ADDRESSEE = re.compile(r"@[^\s<>@]{1,100}>")
COUNTED = re.compile(
    r"(?i)^(\d{1,3}) ?[x×] ?(?=\w)|\(?(?:\b[x×]|×|qty:?|quantity:) ?(\d{1,3})\b\)?| \((\d\d?)\)$"
)
"""The count in “3x Admission”, “Admission x 3” or “Admission (Quantity: 3)”."""
NAME_ROLES: tuple[Role, ...] = ("first", "last", "name", "companions")

_DATA = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
# Joiners are invisible beside Latin letters, but other scripts and emoji need them.
_INVISIBLE = re.compile(
    r"[\u034f\u061c\u180e\u2060-\u2064\u2800\u3164\ufffc]|(?<![^\0-\u024f])[\u200c\u200d]+"
)


@cache
def _pattern(table: str, key: str) -> re.Pattern[str]:
    return re.compile("|".join(_DATA[table][key]))


def says(key: str, text: str) -> bool:
    return bool(_pattern("within", key).search(text[:200].lower().replace("_", " ")))


def is_a(key: str, text: str) -> bool:
    return bool(_pattern("whole", key).fullmatch(words_of(text)))


def words_of(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:120])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def cleaned(text: str) -> str:
    """Tidies each line, and drops what cannot be seen and Excel's escapes, such as `_x000D_`."""
    text = re.sub(r"(?i)_x00[01][0-9a-f]_", "\n", _INVISIBLE.sub("", text))
    return "\n".join(filter(None, map(tidy, text.split("\n"))))


def ranked_role(heading: str) -> tuple[int, Role | None]:
    words = words_of(heading)
    fits = (
        (rank, role) for rank, (role, pattern) in enumerate(_DATA["headings"]) if re.search(pattern, words)
    )
    return next(fits, (0, None)) if words else (0, None)


def role_of(heading: str) -> Role | None:
    return ranked_role(heading)[1]


def roles_by_site(headings: list[str]) -> dict[int, Role]:
    words = [words_of(heading) for heading in headings]
    sites = (site["roles"] for site in _DATA["sites"].values() if set(site["has"]) <= set(words))
    return {index: roles[word] for roles in sites for index, word in enumerate(words) if word in roles}


def is_coming(answer: str) -> bool | None:
    """Whether an answer means that she is coming, or None if it does not say.

    >>> [is_coming(answer) for answer in ("Yes, can't wait!", "Not Attending", "Not sure")]
    [True, False, None]
    """
    if answer.lower().startswith("yes"):
        return True
    if says("unsure", answer) and not says("waiting", answer):
        return None
    return (
        False if any(says(key, answer) for key in ("no", "gone", "waiting")) else says("yes", answer) or None
    )


def count_in(text: str) -> int | None:
    """
    >>> [count_in(text) for text in ("3.0", "2 tickets ($50)", "Two", "2 or 3")]
    [3, 2, 2, None]
    """
    count = re.fullmatch(r"(?i)([+-]?\d{1,3})(?:[.,]0+)?(?: ?(?!or|to\b)[a-z(].*| [-–=] \D.*)?", text)
    return int(count[1]) if count else _DATA["numbers"].get(words_of(text))


def amount_in(text: str) -> float | None:
    """
    >>> [amount_in(text) for text in ("$1,025.50", "- 25,00 €", "($25)", "2/1/27")]
    [1025.5, -25.0, -25.0, None]
    """
    bare = re.sub(r"(?i)[\s$€£+]|usd|cad|aud|eur|gbp|[.,](?=\d{3}\b)", "", text)
    amount = re.fullmatch(r"([-\u2212(])?(\d{1,9}(?:[.,]\d\d?)?)\)?", bare)
    return float(amount[2].replace(",", ".")) * (-1 if amount[1] else 1) if amount else None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def email_digest(text: str) -> str:
    return digest(email[0].lower()) if (email := EMAIL.search(text)) else ""


def contacts_in(text: str) -> frozenset[str]:
    return frozenset([*(email.lower() for email in EMAIL.findall(text)), *PHONE.findall(text)])


def given_name_first(name: str) -> str:
    """
    >>> given_name_first("Peña, Rosa"), given_name_first("Al Hale, Jr.")
    ('Rosa Peña', 'Al Hale Jr.')
    """
    if name.count(",") != 1:
        return name
    surname, given = (part.strip(' "') for part in name.split(","))
    return tidy(f"{surname} {given}" if is_a("suffix", given) else f"{given} {surname}")


def why_not_a_name(name: str) -> str | None:
    reasons = {
        f"it is longer than {MAX_NAME} characters": len(name) > MAX_NAME,
        "it has no name in it": not any(map(str.isalpha, name)),
        "it is an email address, not a name": "@" in name,
        "it looks like a total": says("total", name),
        "it reads like a sentence": says("sentence", name),
        "it looks like a heading": name.endswith(":") or is_group(name) or is_a("heading", name),
        "it is a placeholder": is_a("placeholder", name) and not name.lower().startswith("guest"),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def is_group(text: str) -> bool:
    """A label above or before some of the names, such as “Table 2” or “Waiting list”."""
    return is_a("group", text) or is_a("not_coming", text)


def why_not_under(label: str) -> str | None:
    return f"it is under “{label}”" if is_a("not_coming", label) or is_coming(label) is False else None
