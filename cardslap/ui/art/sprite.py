"""A grid of inks, and the few ways of drawing on one."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import ceil, dist, floor, sqrt

from cardslap.ui.inks import CLEAR, PAINTS, Ink, dark

Point = tuple[float, float]
_OPAQUE = re.compile(rb"[^\0]+")
_SHADOW = bytes(dark(ink) for ink in range(252)).ljust(256, b"\0")


class Sprite:
    """Whatever falls outside is cut off. A sprite must not change once it has been stamped on another."""

    def __init__(self, width: int, height: int, ink: Ink = CLEAR) -> None:
        self.width, self.height = max(0, width), max(0, height)
        self.pixels = [bytearray([ink]) * self.width for _ in range(self.height)]

    @staticmethod
    def of(rows: Sequence[bytes | bytearray]) -> "Sprite":
        sprite = Sprite(0, 0)
        sprite.pixels = [bytearray(row) for row in rows]
        sprite.width, sprite.height = len(rows[0]) if rows else 0, len(rows)
        return sprite

    @staticmethod
    def parse(pixel_map: str, inks: Mapping[str, Ink] | None = None, *, mirror: bool = False) -> "Sprite":
        """Each word is a row, in the letters of `PAINTS` and `inks`. `mirror` adds a right half."""
        letters = {**PAINTS, **(inks or {})}
        rows = [row + row[-2::-1] if mirror else row for row in pixel_map.split()]
        return Sprite.of([bytes(letters[letter] for letter in row) for row in rows])

    def fill(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        left, right = max(0, x), min(self.width, x + width)
        if left < right:
            run = bytes([ink]) * (right - left)
            for row in self.pixels[max(0, y) : max(0, y + height)]:
                row[left:right] = run

    def rounded(self, x: int, y: int, width: int, height: int, ink: Ink, radius: int = 1) -> None:
        """A rectangle with `radius` pixels cut from each corner."""
        for step in range(radius):
            cut = ceil((radius - step) ** 2 / radius)
            for row in (y + step, y + height - 1 - step):
                self.fill(x + cut, row, width - 2 * cut, 1, ink)
        self.fill(x, y + radius, width, height - 2 * radius, ink)

    def disc(self, centre: Point, radius: float, ink: Ink) -> None:
        x, y = centre
        for row in range(ceil(y - radius), floor(y + radius) + 1):
            half = sqrt(max(0, radius * radius - (row - y) ** 2))
            left = ceil(x - half)
            self.fill(left, row, floor(x + half) + 1 - left, 1, ink)

    def stroke(self, start: Point, end: Point, radius: float, ink: Ink) -> None:
        """A thick line with round ends."""
        steps = max(1, ceil(dist(start, end) / max(0.7, radius / 3)))
        for step in range(steps + 1):
            self.disc(between(start, end, step / steps), radius, ink)

    @cached_property
    def _runs(self) -> list[tuple[int, int, bytes]]:
        return [
            (run.start(), y, run[0])
            for y, row in enumerate(self.pixels)
            for run in _OPAQUE.finditer(bytes(row))
        ]

    def stamp(self, sprite: "Sprite", x: int, y: int) -> None:
        pixels, width, height = self.pixels, self.width, self.height
        for across, down, run in sprite._runs:
            left, row = x + across, y + down
            if 0 <= row < height:
                if left < 0 or left + len(run) > width:
                    run, left = run[max(0, -left) : max(0, width - left)], max(0, left)
                pixels[row][left : left + len(run)] = run

    def shadow(self, sprite: "Sprite", x: int, y: int) -> None:
        """Darken whatever lies under a sprite's shape."""
        for across, down, run in sprite._runs:
            if 0 <= y + down < self.height:
                row, span = self.pixels[y + down], slice(max(0, x + across), max(0, x + across + len(run)))
                row[span] = row[span].translate(_SHADOW)

    def recoloured(self, changes: Mapping[Ink, Ink]) -> "Sprite":
        table = bytes.maketrans(bytes(changes), bytes(changes.values()))
        return Sprite.of([row.translate(table) for row in self.pixels])

    def flipped(self) -> "Sprite":
        return Sprite.of([row[::-1] for row in self.pixels])

    def outlined(self, ink: Ink) -> "Sprite":
        """The outline makes it a pixel larger on every side."""
        shape = self.recoloured(dict.fromkeys(range(1, 256), ink))
        whole = Sprite(self.width + 2, self.height + 2)
        for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
            whole.stamp(shape, x, y)
        whole.stamp(self, 1, 1)
        return whole

    def stretched(self, width: int, height: int) -> "Sprite":
        """Pixels are repeated or dropped, evenly from the middle, so a symmetric sprite stays so."""
        columns = _samples(self.width, width)
        rows = [bytes(map(row.__getitem__, columns)) for row in self.pixels]
        return Sprite.of([rows[y] for y in _samples(self.height, height)])

    def resized(self, width: int, height: int) -> "Sprite":
        """Like `stretched`, but steps in an edge become slopes."""
        sprite = self
        while sprite.width < width and sprite.height < height:
            sprite = sprite._doubled()
        return sprite.stretched(width, height)

    def fitted(self, width: int, height: int) -> "Sprite":
        """As large as fits, in the same proportions."""
        scale = min(width / self.width, height / self.height)
        return self.resized(max(1, int(self.width * scale)), max(1, int(self.height * scale)))

    def _doubled(self) -> "Sprite":
        """This is the EPX rule: a corner takes the colour of the two neighbours that meet there."""
        edge = bytearray(self.width)
        rows: list[bytearray] = []
        for above, row, below in zip(
            [edge, *self.pixels], self.pixels, [*self.pixels[1:], edge], strict=False
        ):
            upper, lower = bytearray(), bytearray()
            for up, left, own, right, down in zip(
                above, b"\0" + row, row, row[1:] + b"\0", below, strict=False
            ):
                if up != down and left != right:
                    upper.extend((up if up == left else own, up if up == right else own))
                    lower.extend((down if down == left else own, down if down == right else own))
                else:
                    upper.extend((own, own))
                    lower.extend((own, own))
            rows += (upper, lower)
        return Sprite.of(rows)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _samples(size: int, wanted: int) -> list[int]:
    half = [(2 * place + 1) * size // (2 * wanted) for place in range((wanted + 1) // 2)]
    return half + [size - 1 - place for place in reversed(half[: wanted // 2])]
