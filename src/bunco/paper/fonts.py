"""The fonts that names are printed in. A PDF's built-in ones stop at Western European letters."""

import tempfile
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import noto_cjk_sans_otc
from fontTools.ttLib import TTFont

# FiraGO has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian; Noto adds Chinese,
# Japanese and Korean.
EAST_ASIAN = Path(str(noto_cjk_sans_otc.FONT_PATH))


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="bunco-fonts-")


def main_font(*, bold: bool) -> Path:
    """The package holds it as bytes, and the PDF library wants a file."""
    name = "figbo" if bold else "figo"
    path = Path(_folder().name) / f"{name}.ttf"
    if not path.exists():  # a system may clear out old temporary files
        import pymupdf_fonts

        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_bytes(pymupdf_fonts.myfont(name))
    return path


@cache
def _letters_of(path: Path) -> frozenset[str]:
    with TTFont(path, fontNumber=0, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap() or ()))


def is_east_asian(text: str) -> bool:
    return not text.isascii() and not set(text) <= _letters_of(main_font(bold=False))


def printable(text: str) -> str:
    """With a question mark for each letter that no font has."""
    if not is_east_asian(text):
        return text
    known = _letters_of(main_font(bold=False)), _letters_of(EAST_ASIAN)
    invisible = ("Cf", "Mn")
    return "".join(
        c if c in known[0] or c in known[1] else "" if unicodedata.category(c) in invisible else "?"
        for c in text
    )


def unprintable(names: Iterable[str]) -> list[str]:
    return [name for name in names if printable(name).count("?") > name.count("?")]
