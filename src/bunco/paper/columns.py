"""Lists that flow down columns, and on from page to page."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page

_TITLE_HEIGHT = 44
_GUTTER = 24


class Block(NamedTuple):
    """Something that stays in one piece."""

    height: float
    draw: Callable[[Box], object]


def column_width(canvas: Canvas, across: int) -> float:
    return (canvas.within_margins.width - _GUTTER * (across - 1)) / across


def listing(
    canvas: Canvas,
    title: str,
    blocks: Iterable[Block],
    *,
    across: int = 2,
    note: str = "",
    heading: Block | None = None,
    filler: Block | None = None,
) -> list[Page]:
    """`heading` goes at the top of every column, and `filler` is repeated to the end of the last page."""
    top, body = canvas.within_margins.cut_top(_TITLE_HEIGHT)
    width = column_width(canvas, across)
    headings = [heading] if heading else []
    height = body.height - sum(block.height for block in headings)
    columns = _flowed(blocks, height)
    columns += [[] for _ in range(-len(columns) % across)]
    if filler:
        for column in columns[-across:]:
            column += [filler] * int((height - sum(block.height for block in column)) // filler.height)
    pages = len(columns) // across

    def draw(page: int) -> None:
        canvas.page()
        canvas.write(top, title, 24, bold=True)
        canvas.write(top, " · ".join(filter(None, [note, f"page {page + 1} of {pages}"])), 12, align="R")
        for number, column in enumerate(columns[page * across : (page + 1) * across]):
            room = Box(body.x + number * (width + _GUTTER), body.y, width, body.height)
            for block in (*headings, *column) if column else ():
                place, room = room.cut_top(block.height)
                block.draw(place)

    return [partial(draw, page) for page in range(pages)]


def _flowed(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    left = height
    for block in blocks:
        if block.height > left and columns[-1]:
            columns.append([])
            left = height
        columns[-1].append(block)
        left -= block.height
    return columns
