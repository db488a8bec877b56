"""The fonts that names are printed in. A PDF's built-in ones stop at Western European letters."""

import re
import tempfile
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont

# Neither font has these, so they are no reason to load the larger.
_EMOJI = re.compile("[\u200d\ufe0f\U0001f300-\U0001faff]")


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="bunco-fonts-")


def main_font(*, bold: bool) -> Path:
    """FiraGO: Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian.

    The package holds it as bytes, and the PDF library wants a file.
    """
    name = "figbo" if bold else "figo"
    path = Path(_folder().name) / f"{name}.ttf"
    if not path.exists():  # a system may clear out old temporary files
        import pymupdf_fonts

        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_bytes(pymupdf_fonts.myfont(name))
    return path


def east_asian_font() -> Path | None:
    """Noto: Chinese, Japanese and Korean. A browser with no connection may not have it."""
    if find_spec("noto_cjk_sans_otc") is None:
        return None
    import noto_cjk_sans_otc

    return Path(str(noto_cjk_sans_otc.FONT_PATH))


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
    east = east_asian_font() if is_east_asian(_EMOJI.sub("", text)) else None
    known = _letters_of(main_font(bold=False)), _letters_of(east) if east else ()
    invisible = ("Cf", "Mn")
    return "".join(
        c if c in known[0] or c in known[1] else "" if unicodedata.category(c) in invisible else "?"
        for c in text
    )


def unprintable(names: Iterable[str]) -> list[str]:
    return [name for name in names if printable(name).count("?") > name.count("?")]
