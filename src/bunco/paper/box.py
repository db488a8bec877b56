"""A rectangle on a page, in points from the top left, and ways to divide it."""

from typing import NamedTuple


class Box(NamedTuple):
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
