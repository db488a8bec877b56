"""A copy of everything that is one person's, as one JSON file: nights, clubs, rules and cards. No keys."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from pydantic_core import to_json

from bunco.club.club import Club
from bunco.files.club_file import read_club_records
from bunco.files.night_file import check_whole, encode_night, read_night_file
from bunco.files.versioned import Encoded, Format
from bunco.files.vocabulary import written
from bunco.game.guests.names import checked_name
from bunco.game.rules.presets import read_rules
from bunco.refusals import Malformed, NeedsNewer
from bunco.service.auth.keys import is_code
from bunco.service.transfer.contents import Contents
from bunco.store.documents import extras_adapter, rules_adapter
from bunco.store.records import Extras, Logged, RuleSet
from bunco.text import shown

COPY_FILE = Format("copy", max_bytes=200_000_000)
MAX_CARDS = 1_000
MAX_CARD_BYTES = 1_000_000


def night_for_a_copy(code: str, log: Sequence[Logged]) -> Encoded | None:
    """Its night file; or None if that would not open again, which she must hear now and not on restoring."""
    try:
        night = encode_night(code, log)
        check_whole(read_night_file(night.data))
    except Exception:  # replaying a spoiled log can fail in any way
        return None
    return night


def write_copy_file(
    note: str,
    nights: Sequence[Encoded],
    clubs: Sequence[Club],
    rules: Mapping[str, RuleSet],
    cards: Sequence[object],
) -> bytes:
    """The first line ends with `note`, so that a page can show it without reading the rest."""
    parts = {name: [saved.rules, saved.extras] for name, saved in rules.items()}
    (plain_parts, plain_clubs), version = written([parts, list(clubs)])
    # Extras at their defaults are left out, so such a set of rules is just as version 1 wrote it.
    plain_rules = {name: options | extras for name, (options, extras) in plain_parts.items()}
    head = COPY_FILE.head(max([version, *(night.version for night in nights)]))
    return b'%b,\n"cards":%b,\n"rules":%b,\n"clubs":[\n%b],\n"nights":[\n%b]}\n' % (
        to_json({**head, "note": note})[:-1],
        cards_as_json(cards),
        to_json(plain_rules),
        b",\n".join(map(to_json, plain_clubs)),
        b",\n".join(night.data for night in nights),
    )


def cards_as_json(cards: Sequence[object]) -> bytes:
    data = to_json(cards, inf_nan_mode="null")
    if len(cards) > MAX_CARDS or len(data) > MAX_CARD_BYTES:
        raise Malformed(
            f"A copy can hold {MAX_CARDS:,} score cards, or {MAX_CARD_BYTES // 10**6} MB of them."
        )
    return data


def read_copy_file(data: bytes) -> Contents:
    """A night, a club or a set of rules that cannot be read is named in `left_out`, and the rest is kept."""
    document = COPY_FILE.read(data)
    for part, shape in (("nights", list), ("clubs", list), ("rules", dict), ("cards", list)):
        if not isinstance(document.get(part), shape):
            raise COPY_FILE.damaged(f"its {part} are missing")
    cards_as_json(document["cards"])
    left_out: list[str] = []
    nights = _read_nights(document["nights"], left_out)
    clubs = _read_clubs(document["clubs"], left_out)
    left_out += _nights_never_saved(clubs, document["nights"])
    return Contents(nights, clubs, _read_rules(document["rules"], left_out), document["cards"], left_out)


def _nights_never_saved(clubs: Sequence[Club], documents: list[Any]) -> list[str]:
    """A club's nights that could not be read when the copy was made. Its kitty and season will lack them."""
    saved = {str(document.get("code")) for document in documents if isinstance(document, dict)}
    return [
        f"night {night.code} of the club {shown(club.name)}"
        for club in clubs
        for night in club.nights
        if night.code not in saved
    ]


def _read_nights(documents: list[Any], left_out: list[str]) -> dict[str, Sequence[Logged]]:
    nights: dict[str, Sequence[Logged]] = {}
    for number, document in enumerate(documents, 1):
        try:
            file = read_night_file(to_json(document))
            check_whole(file)
        except Malformed as refusal:
            code = document.get("code") if isinstance(document, dict) else None
            left_out.append(_noted(f"night {code}" if is_code(code) else f"night number {number}", refusal))
            continue
        if file.code in nights:
            raise COPY_FILE.damaged(f"night {file.code} is in it twice")
        nights[file.code] = file.log
    return nights


def _read_clubs(documents: list[Any], left_out: list[str]) -> list[Club]:
    clubs = []
    for number, document in enumerate(documents, 1):
        try:
            clubs.append(read_club_records(document))
        except Malformed as refusal:
            name = document.get("name") if isinstance(document, dict) else None
            called = f"the club {shown(name)}" if isinstance(name, str) else f"club number {number}"
            left_out.append(_noted(called, refusal))
    codes = [night.code for club in clubs for night in club.nights]
    if len(set(codes)) < len(codes):
        raise COPY_FILE.damaged("its clubs list a night twice")
    return clubs


def _read_rules(documents: dict[str, Any], left_out: list[str]) -> dict[str, RuleSet]:
    saved = {}
    for name, document in documents.items():
        try:
            saved[checked_name(name)] = _read_rule_set(document)
        except Malformed as refusal:
            left_out.append(_noted(f"the rules {shown(name)}", refusal))
    return saved


def _read_rule_set(document: object) -> RuleSet:
    if not isinstance(document, dict):
        raise COPY_FILE.damaged("a set of rules has no options")
    options = dict(document)
    beside = {field.name: options.pop(field.name) for field in fields(Extras) if field.name in options}
    rules = COPY_FILE.read_part(rules_adapter(), "rules", options)
    extras = COPY_FILE.read_part(extras_adapter(), "rules", beside)
    read_rules(asdict(rules))
    extras.settings.checked()
    return RuleSet(rules, extras)


def _noted(name: str, refusal: Malformed) -> str:
    return f"{name} (it needs a newer Bunco)" if isinstance(refusal, NeedsNewer) else name
