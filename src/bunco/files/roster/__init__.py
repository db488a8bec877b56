"""Finds the guests in a list: a message, a spreadsheet, a ticket export or a phone's contacts."""

from bunco.files.roster.guests import guests_from
from bunco.files.roster.lists import lines_of_list
from bunco.files.roster.models import MAX_BYTES, Choice, Roster
from bunco.files.roster.rows import lines_of_table
from bunco.files.roster.text import as_table, text_of
from bunco.files.roster.vcards import VCARD_START, lines_of_vcards
from bunco.files.roster.workbook import WORKBOOK_STARTS, rows_of_workbook
from bunco.refusals import Malformed

__all__ = ["MAX_BYTES", "Choice", "Roster", "read_roster"]


def read_roster(data: bytes, choice: Choice | None = None) -> Roster:
    """Reads the guests from a file, whose format is told by its content and never by its name.

    >>> read_roster(b"Dot, Rosa, Mary Jo and Pat").names
    ['Dot', 'Rosa', 'Mary Jo', 'Pat']
    """
    if len(data) > MAX_BYTES:
        raise Malformed(f"A guest list can be {MAX_BYTES // 10**6} MB at most. Is this the right file?")
    roster = Roster()
    choice = choice or Choice()
    if data.startswith(WORKBOOK_STARTS):
        lines = lines_of_table(rows_of_workbook(data, choice, roster), choice, roster)
    elif VCARD_START.search(text := text_of(data, choice, roster), endpos=2000):
        lines = lines_of_vcards(text)
    elif rows := as_table(text, choice):
        lines = lines_of_table(rows, choice, roster)
    else:
        lines = lines_of_list(text, roster)
    if roster.question and len(roster.sheets) > 1:
        roster.question += f" That is on the sheet “{roster.used.sheet}”, and the workbook has others."
    guests_from(lines, roster)
    return roster
