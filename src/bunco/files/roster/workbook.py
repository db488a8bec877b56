"""Reads Excel workbooks, with limits on their unpacked size."""

import io
import re
import warnings
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bunco.files.roster.headings import find_headings
from bunco.files.roster.models import MAX_COLUMNS, MAX_ROWS, Choice, Roster, Rows, check_rows
from bunco.refusals import Malformed
from bunco.text import did_you_mean, shown, tidy

MAX_UNPACKED_BYTES = 20_000_000
MAX_SHEETS = 30

_SAVE_AGAIN = "Save it as an Excel workbook (.xlsx) with no password, or as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def rows_of_workbook(data: bytes, choice: Choice, roster: Roster) -> Rows:
    sheets = {name: rows for name, rows in _sheets(data).items() if any(map(any, rows))}
    if choice.sheet is not None and choice.sheet not in sheets:
        raise Malformed(
            f"No sheet with names is called {shown(choice.sheet)}. {did_you_mean(choice.sheet, sheets)}"
        )
    if _has_hidden_or_struck_rows(data):
        roster.notes.append(
            "The workbook has hidden rows or struck-through text. They were read like the rest."
        )
    if not sheets:
        return []
    name = choice.sheet or max(sheets, key=lambda name: find_headings(sheets[name]) is not None)
    roster.sheets = list(sheets)
    roster.used = replace(roster.used, sheet=name)
    if len(sheets) > 1 and choice.sheet is None:
        roster.notes.append(f"The workbook has {len(sheets)} sheets, and only {shown(name)} was read.")
    return sheets[name]


def _sheets(data: bytes) -> dict[str, Rows]:
    import openpyxl

    try:
        # The declared sizes are enough to stop a zip bomb: zipfile never unpacks more of a member than that.
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise Malformed(
                f"That workbook unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB. Save the list as CSV."
            )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MAX_SHEETS:
                raise Malformed(f"That workbook has over {MAX_SHEETS} sheets. Save the list as CSV.")
            return {sheet.title: _rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except Malformed:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the zip, XML and Excel layers
        raise Malformed(
            f"That file is damaged, or is not a kind that Bunco can read. {_SAVE_AGAIN}"
        ) from error


def _has_hidden_or_struck_rows(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as book, suppress(zipfile.BadZipFile, zlib.error, RuntimeError):
        parts = (
            book.read(name) for name in book.namelist() if name.startswith(("xl/styles", "xl/worksheets/"))
        )
        return any(
            re.search(rb'<strike( val="(1|true)")? ?/>|<row [^<>]{0,200}hidden="(1|true)"', part)
            for part in parts
        )
    return False


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs write a sheet's dimensions wrongly
    rows: Rows = []
    for number, row in enumerate(
        sheet.iter_rows(max_row=2 * MAX_ROWS, max_col=MAX_COLUMNS, values_only=True)
    ):
        filled = (
            [] if row.count(None) == len(row) else [n for n, value in enumerate(row) if value is not None]
        )
        check_rows(number if filled else 0)
        rows.append([_text(value) for value in row[: filled[-1] + 1]] if filled else [])
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value)[:500])
