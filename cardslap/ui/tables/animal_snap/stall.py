"""A seat in Animal Snap. Its animal stands next to its pile, so that one glance tells whose noise to make."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.games.animal_snap import NOISE_KEYS
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.stacks import draw_stack
from cardslap.ui.inks import LEAF, MUTED, PANEL, Ink, contrast, dim, wash
from cardslap.ui.tables.animal_snap.animals import draw_animal
from cardslap.ui.tables.animal_snap.zoo import ANIMALS, HEIGHT, WIDTH
from cardslap.ui.widgets.big_keys import CAP_WIDTH, BigKeys, rows_for_keys
from cardslap.ui.widgets.bubble import Bubble, Tail
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, badge, shorten, strong, width_of

KEYS_WIDTH = 11
PICTURED_KEY_ROWS = 12


class NoiseKey(NamedTuple):
    key: str
    does: str
    ink: Ink
    """An opponent's animal is in that opponent's colour."""


@dataclass(frozen=True)
class Stall:
    state: SeatState
    animal: str
    keys: tuple[NoiseKey, ...]
    on_right: bool
    noise: str = ""

    def draw(self, picture: Picture) -> None:
        upright = picture.height > picture.width * 9 // 8
        box = picture.area._replace(height=picture.rows - (picture.rows > 8 and not upright))
        if picture.look.has_shades:
            picture.panel(box, wash(self.state.ink) if self.state.marker else PANEL)
        name, body = box.split_horizontal(1)
        (self._draw_upright if upright else self._draw_wide)(picture, body)
        self._draw_name(picture, name)

    def _draw_wide(self, picture: Picture, area: Region) -> None:
        """The keys are on the outside, and the bubble goes over the stack above them."""
        width = max(KEYS_WIDTH, area.width // 2 if area.width > 50 else area.width * 2 // 5)
        width = max(width, 2 * CAP_WIDTH + 1) if self.state.big_keys else width
        if self.on_right:
            pen, side = area.split_vertical(area.width - width)
        else:
            side, pen = area.split_vertical(width)
        top, keys = side.split_horizontal(side.height - self._key_rows(side))
        self._draw_animal(picture, pen)
        self._draw_keys(picture, keys)
        top, status = top.split_horizontal(top.height - 1)
        if not self.state.status:
            top = top.union(status)
        if self.noise:
            self._draw_noise(
                picture,
                top.grow((0, 2 * (not self.on_right), 0, 2 * self.on_right)),
                "left" if self.on_right else "right",
            )
        else:
            self._draw_stack(picture, top)
        status = centred(status, max(status.width, width_of(self.state.status)), 1).translate_inside(area)
        picture.line(status, status.y, self.state.status)

    def _draw_upright(self, picture: Picture, area: Region) -> None:
        """The bubble goes over the stack, above the animal."""
        rest, keys = area.split_horizontal(area.height - self._key_rows(area))
        rest, status = rest.split_horizontal(rest.height - 1)
        halves = max(
            2, min(2 * (rest.width - 1) // WIDTH, 4 * (rest.height - 3) // HEIGHT, rest.height * 2 // 11)
        )
        top, pen = rest.split_horizontal(rest.height - HEIGHT * halves // 4 - 1)
        self._draw_animal(picture, pen)
        self._draw_keys(picture, keys)
        if self.noise:
            self._draw_noise(picture, top, "down")
        else:
            self._draw_stack(picture, top)
        picture.line(status, status.y, self.state.status)

    def _draw_name(self, picture: Picture, area: Region) -> None:
        state = self.state
        ink = contrast(state.ink) if state.marker else state.ink
        if state.marker:
            picture.fill(area.x, 2 * area.y, area.width, 2, state.ink)
        elif not picture.look.has_shades:
            picture.write(area.x, area.y, [Span("─" * area.width, ink)])
        picture.plates[state.seat] = area._replace(height=1)
        inside, marker = area.shrink((0, 1, 0, 1)), f"{state.marker} " * bool(state.marker)
        note = " ".join(filter(None, (state.tag, str(state.cards))))
        room = inside.width - len(note) - 1 - len(marker)
        name, kind = strong(marker + shorten(state.name, room), ink), Span(f" the {self.animal}", ink)
        fits = self.animal and width_of((name, kind)) - len(marker) <= room
        picture.write(inside.x, area.y, [name, kind] if fits else [name])
        picture.line(inside, area.y, [Span(note, ink if state.marker else MUTED)], "right")

    def _draw_animal(self, picture: Picture, area: Region) -> None:
        if not self.animal:
            picture.shout(area.shrink((1, 1, 1, 1)), "?", self.state.ink)
            return
        if area.height > 8 and picture.look.has_shades and not picture.look.ascii_only:
            grass = 2 + area.height // 8
            picture.rounded(area.x + 1, 2 * area.bottom - grass, area.width - 2, grass, dim(LEAF))
        feet = area._replace(height=area.height - 1) if area.height > 8 else area
        draw_animal(
            picture, feet, self.animal, noisy=bool(self.noise), faces_left=self.on_right, out=self.state.out
        )

    def _draw_noise(self, picture: Picture, area: Region, tail: Tail) -> None:
        picture.inset(Bubble(self.noise, self.state.ink, tail), area)

    def _draw_stack(self, picture: Picture, area: Region) -> None:
        height = min(2 * area.height - 1, 20)
        width = max(6, height * 2 // 3)
        y = 2 * area.y + (2 * area.height - height + 1) // 2
        draw_stack(
            picture, area.x + (area.width - width) // 2, y, width, height, self.state.ink, self.state.share
        )

    def _big_key_rows(self, area: Region, most: int) -> int:
        return rows_for_keys(len(self.keys), area.width, most) * self.state.big_keys

    def _key_rows(self, area: Region) -> int:
        if rows := self._big_key_rows(area, min(area.height, max(10, area.height // 2))):
            return rows
        if area.width >= NOISE_KEYS * (WIDTH + 1) and area.height >= 3 * PICTURED_KEY_ROWS:
            return PICTURED_KEY_ROWS
        return 1 + NOISE_KEYS + (area.height > 11 and (area.width < 20 or area.height > 17))

    def _draw_pictured_keys(self, picture: Picture, area: Region) -> None:
        width = area.width // NOISE_KEYS
        for place, (key, does, ink) in enumerate(self.keys):
            words = badge(key, self.state.ink), strong(f" {does}", ink)
            if place:
                pen = Region(area.x + (place - 1) * width, area.y + 2, width, HEIGHT // 2)
                draw_animal(picture, pen, does)
                picture.line(pen, pen.bottom + 1, words)
            else:
                picture.line(area, area.y, words)

    def _draw_keys(self, picture: Picture, area: Region) -> None:
        if self._big_key_rows(area, area.height):
            picture.inset(BigKeys(tuple((key, does) for key, does, _ in self.keys), self.state.ink), area)
            return
        if area.height == PICTURED_KEY_ROWS and all(key.does in ANIMALS for key in self.keys[1:]):
            self._draw_pictured_keys(picture, area)
            return
        ink = self.state.ink
        gap = " " * (area.width > KEYS_WIDTH)
        rows = [(badge(key, ink), strong(gap + does, its_ink)) for key, does, its_ink in self.keys]
        if rows:
            block = centred(area, max(KEYS_WIDTH, *map(width_of, rows)), area.height)
            picture.lines(block.translate_inside(picture.area), rows, "left")
