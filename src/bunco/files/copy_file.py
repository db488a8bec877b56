"""A copy of everything that is one person's, as one JSON file: nights, clubs, rules and cards. No keys."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from bunco.club.club import Club
from bunco.files.club_file import read_club_records
from bunco.files.night_file import check_whole, read_night_file, write_night_file
from bunco.files.versioned import Format
from bunco.game.guests.names import checked_name
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.presets import read_rules
from bunco.refusals import Malformed
from bunco.service.auth.keys import is_code
from bunco.service.transfer.contents import Contents
from bunco.store.documents import club_adapter, rules_adapter
from bunco.store.records import Logged
from bunco.text import shown

COPY_FILE = Format("copy", version=1, max_bytes=200_000_000)
MAX_CARDS = 1_000
MAX_CARD_BYTES = 1_000_000


def night_for_a_copy(code: str, log: Sequence[Logged]) -> bytes | None:
    """Its night file; or None if that would not open again, which she must hear now and not on restoring."""
    try:
        data = write_night_file(code, log)
        check_whole(read_night_file(data))
    except Exception:  # replaying a spoiled log can fail in any way
        return None
    return data


def write_copy_file(
    note: str,
    nights: Sequence[bytes],
    clubs: Sequence[Club],
    rules: Mapping[str, Rules],
    cards: Sequence[object],
) -> bytes:
    """The first line ends with `note`, so that a page can show it without reading the rest."""
    return b'%b,\n"cards":%b,\n"rules":%b,\n"clubs":[\n%b],\n"nights":[\n%b]}\n' % (
        to_json({**COPY_FILE.head, "note": note})[:-1],
        cards_as_json(cards),
        to_json(rules),
        b",\n".join(map(club_adapter().dump_json, clubs)),
        b",\n".join(nights),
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
    return Contents(
        _read_nights(document["nights"], left_out),
        _read_clubs(document["clubs"], left_out),
        _read_rules(document["rules"], left_out),
        document["cards"],
        left_out,
    )


def _read_nights(documents: list[Any], left_out: list[str]) -> dict[str, Sequence[Logged]]:
    nights: dict[str, Sequence[Logged]] = {}
    for number, document in enumerate(documents, 1):
        try:
            file = read_night_file(to_json(document))
            check_whole(file)
        except Malformed:
            code = document.get("code") if isinstance(document, dict) else None
            left_out.append(f"night {code}" if is_code(code) else f"night number {number}")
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
        except Malformed:
            name = document.get("name") if isinstance(document, dict) else None
            left_out.append(f"the club {shown(name)}" if isinstance(name, str) else f"club number {number}")
    codes = [night.code for club in clubs for night in club.nights]
    if len(set(codes)) < len(codes):
        raise COPY_FILE.damaged("its clubs list a night twice")
    return clubs


def _read_rules(documents: dict[str, Any], left_out: list[str]) -> dict[str, Rules]:
    saved = {}
    for name, document in documents.items():
        try:
            rules = rules_adapter().validate_json(to_json(document), strict=True)
            read_rules(asdict(rules))
            saved[checked_name(name)] = rules
        except (ValidationError, Malformed):
            left_out.append(f"the rules {shown(name)}")
    return saved
