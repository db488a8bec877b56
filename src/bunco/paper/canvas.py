"""Drawing on pages, in points from the top left. Text is shrunk or wrapped until it fits its box."""

import io
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

import segno
from fpdf import FPDF

from bunco.paper import dice_font, fonts
from bunco.paper.box import Box
from bunco.paper.typesetter import LEADING, READABLE, Typesetter

__all__ = ["LEADING", "MARGIN", "READABLE", "Align", "Box", "Canvas", "Page", "QrCode", "Size", "qr_code"]

T = TypeVar("T")
Size = Literal["letter", "a4"]
Align = Literal["L", "C", "R"]
Page = Callable[[], None]
"""Adds one page and draws it. Pages are listed before any is drawn, so that progress has a total."""

MARGIN = 30  # home printers cannot reach the edge
_SHARE_OF_SLACK_ON_THE_LEFT = {"L": 0, "C": 0.5, "R": 1}
_QR_PIXELS = 4  # for each square of a code: some viewers blur a picture that they enlarge


class QrCode(NamedTuple):
    png: bytes
    squares_across: int


def qr_code(link: str) -> QrCode:
    """The mask is fixed, as trying all eight is slow and any of them scans."""
    png = io.BytesIO()
    code = segno.make_qr(link, error="m", mask=2)
    # Not quite black, so that the picture has a palette: fpdf2 garbles a 1-bit one unless libtiff is there.
    code.save(png, kind="png", border=0, dark="#010101")
    return QrCode(png.getvalue(), len(code.matrix))


class Canvas:
    def __init__(self, size: Size, title: str) -> None:
        self.pdf = FPDF(unit="pt", format=size)
        self.pdf.set_title(title)
        self.pdf.set_lang("en")
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # with the alias on, “{nb}” in a name would become the page count
        self.pdf.c_margin = 0
        self.pdf.add_font("dice", "", fonts.dice())
        self._type = Typesetter(self.pdf)
        self._edges = Box(0, 0, self.pdf.w, self.pdf.h)
        self.within_margins = self._edges.inset(MARGIN)

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def whole_page(self) -> Box:
        self.pdf.add_page()
        return self._edges

    def page(self) -> Box:
        return self.whole_page().inset(MARGIN)

    def cut_out(self, across: int, down: int) -> Box:
        """The room on the first of a page's `cut_outs`."""
        return self._pieces(across, down)[0].inset(16)

    def cut_outs(
        self, across: int, down: int, items: Sequence[T], draw: Callable[[Box, T], None]
    ) -> list[Page]:
        """Pages with an equal piece for each item, and lines to cut along."""
        pieces = self._pieces(across, down)

        def draw_page(first: int) -> None:
            self.whole_page()
            for piece in pieces[1:across]:
                self.dashes(piece.x, 0, piece.x, self.pdf.h)
            for piece in pieces[across::across]:
                self.dashes(0, piece.y, self.pdf.w, piece.y)
            for piece, item in zip(pieces, items[first : first + len(pieces)], strict=False):
                draw(piece.inset(16), item)

        return [partial(draw_page, first) for first in range(0, len(items), len(pieces))]

    def _pieces(self, across: int, down: int) -> list[Box]:
        return [piece for row in self._edges.inset(12).rows(down) for piece in row.columns(across)]

    # Text

    def load_fonts_for(self, text: str) -> None:
        self._type.printable(text)

    def write(self, box: Box, text: str, size: float, *, bold: bool = False, align: Align = "L") -> None:
        """Writes text, centred top to bottom: on one line if that needs little shrinking, else wrapped."""
        if text:
            lines, size = self._type.fitted(text, box.width, box.height, size, bold)
            self.write_lines(box, lines, size, bold=bold, align=align)

    def write_lines(
        self, box: Box, lines: Sequence[str], size: float, *, bold: bool = False, align: Align = "L"
    ) -> None:
        """Writes the lines that `paragraph` gave, centred top to bottom."""
        middle = box.y + (box.height - (len(lines) - 1) * size * LEADING) / 2
        for line in lines:
            slack = 0 if align == "L" else box.width - self._type.width(line, bold) * size
            self._type.set_line(box.x + slack * _SHARE_OF_SLACK_ON_THE_LEFT[align], middle, line, size, bold)
            middle += size * LEADING

    def paragraph(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """No line is wider than `width`: a word that would be is broken."""
        return self._type.wrapped(text, width, size, bold)

    def least_width(self, text: str, *, bold: bool = False) -> float:
        """The narrowest box in which `write` keeps the text readable on one line."""
        return self._type.width(self._type.printable(text), bold) * READABLE

    def least_height(self, text: str, width: float, *, bold: bool = False) -> float:
        """The lowest box in which `write` keeps the text readable."""
        if self.least_width(text, bold=bold) <= width:
            return READABLE * LEADING if text else 0
        return len(self.paragraph(text, width, READABLE, bold)) * READABLE * LEADING

    # Shapes

    def frame(self, box: Box, weight: float = 0.6, radius: float = 0) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.rect(*box, round_corners=radius > 0, corner_radius=radius)

    def underline(self, box: Box, weight: float = 0.6) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.line(box.x, box.y + box.height, box.x + box.width, box.y + box.height)

    def left_edge(self, box: Box, weight: float = 0.6) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.line(box.x, box.y, box.x, box.y + box.height)

    def grid(self, box: Box, across: int, down: int) -> None:
        self.frame(box)
        for column in box.columns(across)[1:]:
            self.left_edge(column)
        for row in box.rows(down)[:-1]:
            self.underline(row)

    def dashes(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.pdf.set_line_width(0.4)
        self.pdf.set_dash_pattern(dash=4, gap=4)
        self.pdf.line(x1, y1, x2, y2)
        self.pdf.set_dash_pattern()

    def die(self, box: Box, face: int | None) -> None:
        """With no face, it is left empty to be filled in."""
        self._symbols(box, dice_font.FACES[face])

    def dice(self, box: Box, faces: Sequence[int]) -> None:
        self._symbols(box, "".join(dice_font.FACES[face] for face in faces))

    def tick_box(self, box: Box, *, ticked: bool = False) -> None:
        self._symbols(box, dice_font.TICKED if ticked else dice_font.FACES[None])

    def _symbols(self, box: Box, symbols: str) -> None:
        """As large as they can be in one row, in the middle of the box."""
        sides_across = (len(symbols) - 1) * dice_font.ADVANCE + 1
        side = min(box.width / sides_across, box.height)
        self.pdf.set_font("dice", "", side)
        self.pdf.text(box.x + (box.width - side * sides_across) / 2, box.y + (box.height + side) / 2, symbols)

    def star(self, box: Box) -> None:
        x = box.x + box.width / 2
        y = box.y + box.height / 2
        reach = min(box.width, box.height) / 2
        spokes = ((reach * (0.42 if n % 2 else 1), math.pi * n / 5) for n in range(10))
        self.pdf.polygon([(x + r * math.sin(turn), y - r * math.cos(turn)) for r, turn in spokes], style="F")

    def qr(self, box: Box, code: QrCode) -> None:
        """Fills the box. Leave white around it, since a scanner needs that."""
        pixels = code.squares_across * _QR_PIXELS
        self.pdf.image(io.BytesIO(code.png), *box.square(min(box.width, box.height)), dims=(pixels, pixels))
