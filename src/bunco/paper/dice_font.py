"""Dice and tick boxes, as a font.

A big kit has some 25,000 of them. A font's shapes are stored once, where a drawing is stored every time.
"""

import io
from collections.abc import Sequence

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FACES = {None: "☐", 1: "⚀", 2: "⚁", 3: "⚂", 4: "⚃", 5: "⚄", 6: "⚅"}
TICKED = "☒"
ADVANCE = 1.14
"""From one die to the next, in a row. A die's side is the font's size."""

_SIDE = 1000
_EDGE = 58
_RADIUS = 240
_PIP_RADIUS = 92
_PIP_SPACING = 228
# Each face's pips, as cells of a three-by-three grid numbered from 0 at the top left.
_PIPS = {None: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_CROSS = (
    ((200, 280), (720, 800), (800, 720), (280, 200)),
    ((280, 800), (800, 280), (720, 200), (200, 720)),
)


def dice_font() -> bytes:
    pens = {letter: _die(_PIPS[face]) for face, letter in FACES.items()}
    pens[TICKED] = _die("")
    for stroke in _CROSS:
        _polygon(pens[TICKED], stroke)
    names = {letter: f"uni{ord(letter):04X}" for letter in pens}
    glyphs = {".notdef": TTGlyphPen().glyph(), "space": TTGlyphPen().glyph()}
    glyphs |= {names[letter]: pen.glyph() for letter, pen in pens.items()}

    font = FontBuilder(_SIDE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(" "): "space"} | {ord(letter): name for letter, name in names.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (round(_SIDE * ADVANCE), 0)))
    font.setupHorizontalHeader(ascent=_SIDE, descent=0)
    font.setupNameTable({"familyName": "Bunco Dice", "styleName": "Regular", "psName": "BuncoDice"})
    font.setupOS2(fsType=0)  # 0 lets it be embedded
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _die(pips: str) -> TTGlyphPen:
    pen = TTGlyphPen()
    _rounded_square(pen, 0, _SIDE, _RADIUS, is_hole=False)
    _rounded_square(pen, _EDGE, _SIDE - _EDGE, _RADIUS - _EDGE, is_hole=True)
    for down, across in (divmod(int(pip), 3) for pip in pips):
        _pip(pen, _SIDE // 2 + _PIP_SPACING * (across - 1), _SIDE // 2 - _PIP_SPACING * (down - 1))
    return pen


def _rounded_square(pen: TTGlyphPen, low: int, high: int, radius: int, *, is_hole: bool) -> None:
    """TrueType fills an outline that runs clockwise, and leaves a hole where one runs the other way."""
    corners = [
        [(low, high - radius), (low, high), (low + radius, high)],
        [(high - radius, high), (high, high), (high, high - radius)],
        [(high, low + radius), (high, low), (high - radius, low)],
        [(low + radius, low), (low, low), (low, low + radius)],
    ]
    if is_hole:
        corners = [corner[::-1] for corner in reversed(corners)]
    pen.moveTo(corners[-1][-1])
    for start, control, end in corners:
        pen.lineTo(start)
        pen.qCurveTo(control, end)
    pen.closePath()


def _pip(pen: TTGlyphPen, x: int, y: int) -> None:
    """The curve that touches the sides of a regular octagon passes for a circle."""
    far = _PIP_RADIUS
    near = round(far * 0.414)
    half = [(near, far), (far, near), (far, -near), (near, -far)]
    octagon = [(x + turn * dx, y + turn * dy) for turn in (1, -1) for dx, dy in half]
    pen.qCurveTo(*octagon, None)
    pen.closePath()


def _polygon(pen: TTGlyphPen, points: Sequence[tuple[int, int]]) -> None:
    pen.moveTo(points[0])
    for point in points[1:]:
        pen.lineTo(point)
    pen.closePath()
