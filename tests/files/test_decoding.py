import codecs
import sys

import pytest

from bunco.files.decoding import decode
from bunco.refusals import Malformed

ADVICE = "Save it again."


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("ascii", ""),
        ("ascii", "Dot +AOk- Hale"),  # also valid as UTF-7
        ("utf-8", "é"),
        ("utf-8", "Zoë"),
        ("utf-8-sig", "Dot"),
        ("utf-16", "Zoë"),
        ("utf-16-le", "Dot Hale\nRosa Peña"),
        ("utf-16-be", "Dot Hale\nRosa Peña"),
        ("utf-32", "Zoë"),
        ("cp1252", "Dot\nJosé"),  # also valid as UTF-8 that is cut short
        ("cp1252", "Desirée Hall\nZoë Clark\nPat O’Neil\nJosé García"),
        ("cp1252", "Maria Muñoz\r\nAnn Lee\r\nBea Fox\r\nCathy Day"),
        ("cp1252", "Zoë Smith\r\nAnn Lee\r\nBea Fox\r\nCathy Day"),
        ("cp852", "Věra Černá\nRůžena Veselá\nJiřina Dvořáková"),
        ("cp850", "Jürgen Müller\nBärbel Schröder"),
        ("cp1253", "Μαρία Παπαδοπούλου\nΕλένη Γεωργίου"),  # noqa: RUF001 - these are Greek
        ("cp932", "佐藤 花子\n鈴木 恵子"),
    ],
)
def test_text_comes_back_as_it_was_saved(encoding, text):
    assert decode(text.encode(encoding), advice=ADVICE).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_large_file_counts(encoding):
    text = "Dot Hale\n" * 100_000 + "Renée Dubois\n"
    assert decode(text.encode(encoding), advice=ADVICE).text.endswith("Renée Dubois\n")


def test_a_given_encoding_is_used_without_chardet(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decode(b"Pe\xf1a", "cp1250", advice=ADVICE).text == "Peńa"


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"%PDF-1.7", None, f"not a plain text file.*{ADVICE}"),
        (bytes(range(256)), None, "not a plain text file"),
        (codecs.BOM_UTF16_LE + b"D\0o\0t", None, "cannot be read as “UTF-16”: it is cut short"),
        (b"Pe\xf1a", "utf-8", "cannot be read as “utf-8”"),
        (b"Dot", "klingon", "no encoding called “klingon”"),
    ],
    ids=["PDF", "binary", "cut short", "wrong encoding", "unknown encoding"],
)
def test_what_cannot_be_decoded_is_refused_with_its_cause(data, encoding, message):
    with pytest.raises(Malformed, match=message):
        decode(data, encoding, advice=ADVICE)
