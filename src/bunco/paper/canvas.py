"""Drawing on pages, in points from the top left. Text is shrunk or wrapped until it fits its box."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

import segno
from fpdf import FPDF

from bunco.paper import fonts

Size = Literal["letter", "a4"]
Align = Literal["L", "C", "R"]
Page = Callable[[], None]
"""Adds one page and draws it. Pages are listed before any is drawn, so that progress has a total."""

MARGIN = 30  # home printers cannot reach the edge
LEADING = 1.22
_MIN_FONT_SIZE = 5
_MAX_WORD_LENGTH = 30
# Each face's pips, as cells of a three-by-three grid numbered from 0 at the top left.
_PIPS = {None: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """Cuts a strip off the top. Like every `cut_`, it returns the strip and then the rest."""
        strip = Box(self.x, self.y, self.width, height)
        rest = Box(self.x, self.y + height, self.width, self.height - height)
        return strip, rest

    def cut_bottom(self, height: float) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height)
        return strip, rest

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        strip = Box(self.x, self.y, width, self.height)
        rest = Box(self.x + width, self.y, self.width - width, self.height)
        return strip, rest

    def cut_right(self, width: float) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width)
        return strip, rest

    def rows(self, count: int) -> list["Box"]:
        return [
            Box(self.x, self.y + n * self.height / count, self.width, self.height / count)
            for n in range(count)
        ]

    def columns(self, count: int) -> list["Box"]:
        return [
            Box(self.x + n * self.width / count, self.y, self.width / count, self.height)
            for n in range(count)
        ]

    def square(self, side: float) -> "Box":
        return Box(self.x + (self.width - side) / 2, self.y + (self.height - side) / 2, side, side)


class Canvas:
    def __init__(self, size: Size, title: str) -> None:
        self.pdf = FPDF(unit="pt", format=size)
        self.pdf.set_title(title)
        self.pdf.set_lang("en")
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # with the alias on, “{nb}” in a name would become the page count
        self.pdf.c_margin = 0
        self.pdf.add_font("main", "", fonts.main_font(bold=False))
        self.pdf.add_font("main", "B", fonts.main_font(bold=True))
        self._has_east_asian = False
        self.within_margins = Box(0, 0, self.pdf.w, self.pdf.h).inset(MARGIN)

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def whole_page(self) -> Box:
        self.pdf.add_page()
        return Box(0, 0, self.pdf.w, self.pdf.h)

    def page(self) -> Box:
        return self.whole_page().inset(MARGIN)

    def cut_outs(self, across: int, down: int) -> Iterator[Box]:
        """Yields equal pieces without end, starting new pages as needed, with lines to cut along."""
        while True:
            pieces = [
                piece for row in self.whole_page().inset(12).rows(down) for piece in row.columns(across)
            ]
            for piece in pieces[1:across]:
                self.dashes(piece.x, 0, piece.x, self.pdf.h)
            for piece in pieces[across::across]:
                self.dashes(0, piece.y, self.pdf.w, piece.y)
            yield from (piece.inset(16) for piece in pieces)

    # Text

    def write(self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "L") -> None:
        """Writes text, centred top to bottom: on one line if that needs little shrinking, else wrapped."""
        text = self._prepare_text(text)
        size = min(size, box.height / 1.05)
        width = self._width(text, size, bold)
        if width * 0.8 <= box.width:
            lines = [text]
            size *= min(1, box.width / width if width else 1)
        else:
            lines, size = self._fitted(text, box, size * 0.8, bold)
        self.write_lines(box, lines, size, bold=bold, align=align)

    def write_lines(
        self, box: Box, lines: Sequence[str], size: float, *, bold: bool = False, align: Align = "L"
    ) -> None:
        """Writes the lines that `paragraph` gave, centred top to bottom."""
        top = box.y + (box.height - len(lines) * size * LEADING) / 2
        for number, line in enumerate(lines):
            self._line(
                Box(box.x, top + number * size * LEADING, box.width, size * LEADING), line, size, bold, align
            )

    def wrapped(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        lines: list[str] = []
        for word in re.findall(rf"\S{{1,{_MAX_WORD_LENGTH}}}", self._prepare_text(text)):
            if lines and self._width(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def paragraph(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Like `wrapped`, but no line is too wide: a word that would be is broken."""
        lines = self.wrapped(text, width, size, bold)
        return [piece for line in lines for piece in self._broken(line, width, size, bold)]

    def _broken(self, line: str, width: float, size: float, bold: bool) -> list[str]:
        if len(line) == 1 or self._width(line, size, bold) <= width:
            return [line]
        half = len(line) // 2
        return [*self._broken(line[:half], width, size, bold), *self._broken(line[half:], width, size, bold)]

    def _fitted(self, text: str, box: Box, size: float, bold: bool) -> tuple[list[str], float]:
        while size > _MIN_FONT_SIZE:
            lines = self.wrapped(text, box.width, size, bold)
            if len(lines) * size * LEADING <= box.height + 2 and all(
                self._width(line, size, bold) <= box.width for line in lines
            ):
                return lines, size
            size *= 0.93
        return [text], min(size, size * box.width / self._width(text, size, bold))

    def _prepare_text(self, text: str) -> str:
        text = fonts.printable(text)
        if not self._has_east_asian and fonts.is_east_asian(text):
            # The East Asian font is slow to load, so it waits until some text needs it.
            self.pdf.add_font("east", "", fonts.east_asian_font())
            self.pdf.set_fallback_fonts(["east"], exact_match=False)
            self._has_east_asian = True
        return text

    def _choose_font(self, text: str, size: float, bold: bool) -> None:
        self.pdf.set_font("main", "B" if bold else "", size)
        # Shaping joins Arabic and orders Hebrew, but is slow, and most scripts do without it.
        shaped = any("\u0590" <= c <= "\u0fff" or "\u0300" <= c <= "\u036f" for c in text)
        if shaped != bool(self.pdf.text_shaping):
            self.pdf.set_text_shaping(shaped)

    def _width(self, text: str, size: float, bold: bool) -> float:
        self._choose_font(text, size, bold)
        return self.pdf.get_string_width(text)

    def _line(self, box: Box, text: str, size: float, bold: bool, align: Align) -> None:
        self._choose_font(text, size, bold)
        self.pdf.set_xy(box.x, box.y)
        self.pdf.cell(box.width, box.height, text, align=align)

    # Shapes

    def frame(self, box: Box, weight: float = 0.6, radius: float = 0) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.rect(box.x, box.y, box.width, box.height, round_corners=radius > 0, corner_radius=radius)

    def underline(self, box: Box, weight: float = 0.6) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.line(box.x, box.y + box.height, box.x + box.width, box.y + box.height)

    def dashes(self, x1: float, y1: float, x2: float, y2: float) -> None:
        with self.pdf.local_context(line_width=0.4, dash_pattern={"dash": 4, "gap": 4, "phase": 0}):
            self.pdf.line(x1, y1, x2, y2)

    def die(self, box: Box, face: int | None) -> None:
        """With no face, it is left empty to be filled in."""
        side = min(box.width, box.height)
        box = box.square(side)
        self.frame(box, side / 18, side / 5)
        for down, across in (divmod(int(pip), 3) for pip in _PIPS[face]):
            self.pdf.circle(
                box.x + side * (0.26 + 0.24 * across), box.y + side * (0.26 + 0.24 * down), side * 0.095, "F"
            )

    def dice(self, box: Box, faces: Sequence[int]) -> None:
        for place, face in zip(box.columns(len(faces)), faces, strict=True):
            self.die(place.square(min(place.width * 0.88, place.height)), face)

    def star(self, box: Box) -> None:
        x = box.x + box.width / 2
        y = box.y + box.height / 2
        reach = min(box.width, box.height) / 2
        spokes = ((reach * (0.42 if n % 2 else 1), math.pi * n / 5) for n in range(10))
        self.pdf.polygon([(x + r * math.sin(turn), y - r * math.cos(turn)) for r, turn in spokes], style="F")

    def qr(self, box: Box, link: str) -> None:
        """Draws a QR code that fills the box. Leave white around it, since a scanner needs that."""
        matrix = segno.make_qr(link, error="m", mask=2).matrix
        box = box.square(min(box.width, box.height))
        step = box.width / len(matrix)
        for down, row in enumerate(matrix):
            across = 0
            for dark, run in groupby(row):
                length = len(list(run))
                if dark:
                    # Each run is a hair too tall, so that no white seam shows between rows.
                    self.pdf.rect(box.x + across * step, box.y + down * step, length * step, step + 0.1, "F")
                across += length
