"""The words that guest lists use: in their headings, in their answers, and for what is not a name."""

import re
from typing import Literal

from bunco.game.guests.names import MAX_NAME
from bunco.text import tidy

Role = Literal[
    "first", "last", "name", "contact", "quantity", "extras", "party", "status", "reply", "refund",
    "paid", "order", "ticket", "other",
]  # fmt: skip

EMAIL = re.compile(r"(?<![^\s<(,;:])[^\s<>(),;:@]{1,64}@[^\s<>(),;:@]+")
PHONE = re.compile(r"(?<!\w)\+?\(?\d[\d ().-]{5,18}\d(?!\w)")
ADDRESSEE = re.compile(r"@[^\s<>@]{1,100}>")
TITLE = re.compile(r"(?i)\b(bunco|bunko|list|night|party|fundraiser|guests|roster|sign.?ups?|20\d\d)\b")
NAME_ROLES: tuple[Role, ...] = ("first", "last", "name")

_PERSON = r"attendee|participant|player|guest|registrant|ticket ?holder|invitee|member"
_BUYER = r"buyer|purchaser|billing|shipping|customer|cardholder|payer|donor|order|booker|contact"
_NOT_A_GUESTS = (
    r"phonetic|middle|nick|maiden|prefix|suffix|user|file|emergency|host|organi[sz]|company|business|event"
    r"|team|table|group|product|item|campaign|venue|street|city|form|discount|spouse|sit with|honou?r"
    r"|^ticket name|^tier|^level|^(the )?names? of (your|any) |additional name|short name|yomi"
    r"|seller|sold by|referr"
)
# The first pattern that fits a heading gives its role.
_HEADINGS: list[tuple[Role, str]] = [
    ("refund", r"^(refund(ed)?|cancell?(ed|ation)) (date|at|on)$|^(no|regrets|not coming|declined)$"),
    ("other", r"\b(dinner|lunch|supper|beforehand|afterwards|volunteer\w*)\b"),
    ("other", r"\b(label|date|time|timestamp|notes?|comments?|price|fees?|method|diet\w*|allerg\w*)\b"),
    ("contact", r"e ?mail|phone\b|^(tel|mobile|cell)\b"),
    ("extras", r"(additional|extra|other) (guests?|players?|tickets?|people)$|^plus ones?$|how many .*bring"),
    ("other", r"raffle|donation|meal|remaining"),
    ("party", r"^(# |no |number |total )?(of )?guests$|^how many guests|^guests? count$"),
    ("quantity", r"\b(quantity|qty)\b|^(# |no |number |total )?(of )?(tickets|seats|people|attending\b.+)$"),
    ("quantity", r"^(#|no|number) (of )?(attend\w+|players)|^how many|party size|in party"),
    ("quantity", r"^tickets? (count|sold|purchased)|^(anzahl|adults)$"),
    ("refund", r"^(is )?(refund(ed)?|cancell?ed|void(ed)?)\b"),
    ("paid", r"^(has |have you )?paid\b|^payment( received)?$"),
    ("status", r"status"),
    ("reply", r"rsvp|^(attending|attendance|attend|coming|going|playing|reply|response|answer)\b(?!.*name)"),
    ("reply", r"^(can|will|are) you (be )?(able to )?(come|coming|attend|join|make it|there|play|going)"),
    ("order", r"^(order|transaction|confirmation|booking|invoice)( (#|no|number|id|ref\w*))?$"),
    ("ticket", r"^(ticket|item|product|lineitem)( (type|name|class|tier))?$"),
    ("other", _NOT_A_GUESTS),
    ("name", r"first (name )?(and )?last|last (name )?(and )?first|full name"),
    ("first", r"\b(first|given|fore|christian) ?name\b|(^|\s)first$|^(f ?name|vorname|pr[ée]nom|given)$"),
    ("last", r"\b(last|family|sur) ?name\b|(^|\s)last$|^(l ?name|family)$"),
    ("last", r"^(nachname|apellidos?|nom de famille)$"),
    ("name", rf"\bnames?\b(?! tag)|^({_PERSON}|{_BUYER}|who|person)s?( list| \d+)?$"),
    ("name", r"^(nom|nombre|nome|naam|sold to|(bought|purchased|ordered|registered) by)$"),
]  # fmt: skip

_NO = re.compile(
    r"refund|cancel|declin|void|delet|transferred|failed|abandon|expired|wait ?list|chargeback|regret|sorry"
    r"|\bno.?show"
    r"|^(no|n|nope|false|0|nein|non|out|❌|✗)(?![\w/]| (?!thank|i\b|we\b|[-–(]|of town))"
    r"|\b(not|can.?t|cannot|won.?t|unable)\b"
)
_UNSURE = re.compile(
    r"maybe|tentative|not (sure|yet|checked|paid|arrived|responded|replied)|no (response|reply|answer)"
    r"|partial|pending|^\?+$|^invited$|awaiting|can.?t wait"
)
_YES = re.compile(
    r"^(y|x|yep|sure|1|true|in|ok|s[ií]|oui|ja|✓|✔|✅)(?!\w)|\byes\b|attend|check|confirm|complet|paid|going|coming"
    r"|accept|regist|active|valid|approved|succe|be there|placed|count me"
)
_TOTALS = re.compile(
    r"^(grand |sub-? ?)?totals?\b|^(sum|count|headcount)\W*\d*$"
    r"|^\d+ (guests|players|people|attendees|tickets|total)\b"
)
_COMING = r"to|b?cc|guests|players|playing|names|coming|confirmed|yes|maybe|(\w+ )?(table|team) \d+|\w+ table"
_NOT_COMING = (
    r"no|regrets|(not|can ?t) (coming|come|playing|make it)|wait(ing)? ?list"
    r"|(subs|alternates|standby)( if needed)?"
)
_SENTENCE = re.compile(r"\b(see you|thanks?|thank you|please|let me know|everyone|ladies|sent from)\b")


def role_of(heading: str) -> Role | None:
    """
    >>> [role_of(heading) for heading in ("What is your name?", "first_name", "Event Name", "Dot Hale")]
    ['name', 'first', 'other', None]
    """
    words = _words(heading)
    return next((role for role, pattern in _HEADINGS if re.search(pattern, words)), None) if words else None


def player_rank(heading: str) -> int:
    """How surely a name under this heading is a player's: 2 an attendee's, 1 anybody's, 0 a buyer's."""
    words = _words(heading)
    if re.search(_PERSON, words):
        return 2
    return 0 if re.search(_BUYER, words) else 1


def is_coming(answer: str) -> bool | None:
    """Whether an answer means that she is coming, or None if it does not say.

    >>> [is_coming(answer) for answer in ("Yes, can't wait!", "Not Attending", "Not sure")]
    [True, False, None]
    """
    answer = answer.lower()[:100]
    if answer.startswith("yes"):
        return True
    if _UNSURE.search(answer):
        return None
    if _NO.search(answer):
        return False
    return True if _YES.search(answer) else None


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
    return tidy(f"{surname} {given}" if is_suffix(given) else f"{given} {surname}")


def is_suffix(word: str) -> bool:
    return word.lower().replace(".", "") in ("jr", "sr", "ii", "iii", "md", "phd", "rn", "esq")


def why_not_a_name(name: str) -> str | None:
    if len(name) > MAX_NAME:
        return f"it is longer than {MAX_NAME} characters"
    if not any(map(str.isalpha, name)):
        return "it has no name in it"
    if "@" in name:
        return "it is an email address, not a name"
    if is_total(name):
        return "it looks like a total"
    if _SENTENCE.search(name.lower()):
        return "it reads like a sentence"
    if (
        name.endswith(":")
        or is_group(name)
        or re.fullmatch(
            rf"((full|first|last|{_PERSON}) )?names?|({_PERSON})s( list)?|guest list", _words(name)
        )
    ):
        return "it looks like a heading"
    return "it is a placeholder" if is_placeholder(name) else None


def is_group(text: str) -> bool:
    """A label above or before some of the names, such as “Table 2” or “Waiting list”."""
    return bool(re.fullmatch(f"{_COMING}|{_NOT_COMING}", _words(text)))


def why_not_under(label: str) -> str | None:
    left_out = re.fullmatch(_NOT_COMING, _words(label)) or is_coming(label) is False
    return f"it is under “{label}”" if left_out else None


def couple(name: str) -> list[str]:
    """
    >>> couple("Dot & Bob Hale"), couple("Dot Hale")
    (['Dot Hale', 'Bob Hale'], ['Dot Hale'])
    """
    both = re.fullmatch(r"([^\W\d]+) (?:&|and) ([^\W\d]+) ([^\s,()]+)", name)
    return [f"{both[1]} {both[3]}", f"{both[2]} {both[3]}"] if both else [name]


def is_total(text: str) -> bool:
    return bool(_TOTALS.search(text.lower()))


def is_placeholder(text: str) -> bool:
    return _words(text) in ("", "n a", "tbd", "tba", "none", "info requested", "open ended response")


def is_unpaid(text: str) -> bool:
    return bool(re.search(r"(?i)unpaid|not (yet )?paid|\bowes\b|\bdue\b|at (the )?door", text))


def _words(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:120])
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))
