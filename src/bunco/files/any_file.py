"""Reads a night file, a club file or a copy, going by what is in it and not by its name."""

from bunco.files.club_file import CLUB_FILE, club_in
from bunco.files.copy_file import COPY_FILE, copy_in
from bunco.files.json_stream import NotJson
from bunco.files.night_file import NIGHT_FILE, night_in
from bunco.files.scanning import Scan
from bunco.refusals import Malformed
from bunco.service.transfer.contents import Contents

_WHAT_TO_PICK = "Pick one that Bunco saved: its name starts with “bunco” and ends with “.json”."


def read_on(scan: Scan) -> Contents | None:
    """Reads one more night; or, at the end of the file, returns what it holds."""
    try:
        if scan.advance():
            return None
    except NotJson as error:
        raise Malformed(f"That file is cut short, damaged or not Bunco’s. {_WHAT_TO_PICK}") from error
    kind = scan.fields.get("format")
    if kind == NIGHT_FILE.name and not scan.nights_read:
        scan.keep(night_in(scan.fields))
        return Contents(scan.nights)
    if kind == CLUB_FILE.name:
        return club_in(scan)
    if kind == COPY_FILE.name:
        return copy_in(scan)
    raise Malformed(f"That is not a night file, a club file or a copy. {_WHAT_TO_PICK}")
