"""Reads a night file, a club file or a copy, going by what is in it and not by its name."""

from bunco.files.club_file import CLUB_FILE, read_club_file
from bunco.files.copy_file import COPY_FILE, read_copy_file
from bunco.files.night_file import NIGHT_FILE, check_whole, read_night_file
from bunco.files.versioned import parse
from bunco.refusals import Malformed
from bunco.service.transfer.contents import Contents

_WHAT_TO_PICK = "Pick one that Bunco saved: its name starts with “bunco” and ends with “.json”."


def read_any_file(data: bytes) -> Contents:
    kind = _format_of(data)
    if kind == NIGHT_FILE.name:
        file = read_night_file(data)
        check_whole(file)
        return Contents({file.code: file.log})
    if kind == CLUB_FILE.name:
        club, nights = read_club_file(data)
        return Contents({night.code: night.log for night in nights}, [club])
    if kind == COPY_FILE.name:
        return read_copy_file(data)
    raise Malformed(f"That is not a night file, a club file or a copy. {_WHAT_TO_PICK}")


def _format_of(data: bytes) -> object:
    try:
        document = parse(data, "Bunco file")
    except Malformed as error:
        cause = error.__cause__
        if isinstance(cause, UnicodeDecodeError) and cause.end < len(data) and b'"bunco-' in data[:100]:
            raise Malformed(
                "An editor has changed that file’s accents. Use the original, or save it as UTF-8."
            ) from error
        # The parser's own words, about lines and columns, would mean nothing to a host.
        raise Malformed(f"That file is cut short, damaged or not Bunco’s. {_WHAT_TO_PICK}") from error
    return document.get("format") if isinstance(document, dict) else None
