"""The twelve animals to pick from, and under them each player's short cuts."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.games.animal_snap import NOISES
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import seat_ink, wash
from cardslap.ui.tables.animal_snap.animals import draw_animal
from cardslap.ui.words import Span, Words, badge, shorten, strong, width_of

COLUMNS = 6
ORDER = tuple(NOISES)


class AnimalChoice(NamedTuple):
    """What a click on an animal means."""

    animal: str


class AnimalPicker(NamedTuple):
    name: str
    animal: str
    keys: tuple[tuple[str, str], ...]
    """Each key, and the animal that it picks."""
    noise: str = ""


@dataclass(frozen=True)
class Paddock:
    pickers: tuple[AnimalPicker, ...]
    """By seat."""
    cursor: int | None = None
    cursor_seat: int = 0

    def draw(self, picture: Picture) -> None:
        pitch = 1 + (picture.rows > 24)
        pens, foot = picture.area.split_horizontal(picture.rows - 2 * pitch - (pitch > 1))
        width = pens.width // COLUMNS
        height = min(pens.height // 2, width * 2 // 3 + 1)
        block = centred(pens, width * COLUMNS, 2 * height)
        for place in range(len(ORDER)):
            row, column = divmod(place, COLUMNS)
            self._draw_pen(
                picture, Region(block.x + column * width, block.y + row * height, width, height), place
            )
        half = min(60, foot.width // 2)
        for seat in range(len(self.pickers)):
            area = Region(
                foot.width // 2 - half + seat % 2 * half, foot.y + (pitch > 1) + seat // 2 * pitch, half, 1
            )
            picture.line(area, area.y, self._words_for(seat, half - 1), "left" if pitch == 1 else "center")

    def _draw_pen(self, picture: Picture, area: Region, place: int) -> None:
        animal = ORDER[place]
        owner = next((seat for seat, picker in enumerate(self.pickers) if picker.animal == animal), None)
        pointed = place == self.cursor
        label, noise = strong(animal), "" if owner is None else self.pickers[owner].noise
        if owner is not None:
            label = badge(noise or f"✓ {shorten(self.pickers[owner].name, area.width - 5)}", seat_ink(owner))
        elif pointed:
            label = badge(f"▶ {animal}", seat_ink(self.cursor_seat))
        if pointed or owner is not None:
            picture.panel(area, wash(seat_ink(self.cursor_seat if owner is None else owner)))
        pen = area.shrink((0, 0, 1 + (area.height > 9), 0))
        draw_animal(picture, pen, animal, noisy=bool(noise))
        pointer = [strong("▶", seat_ink(self.cursor_seat))] * (pointed and owner is not None)
        picture.line(area, area.bottom - 1, [*pointer, label])
        picture.spot(area, AnimalChoice(animal))

    def _words_for(self, seat: int, width: int) -> Words:
        picker, ink = self.pickers[seat], seat_ink(seat)
        rest: Words = (Span(f" is the {picker.animal}" if picker.animal else " is picking"),)
        if picker.keys:
            cap = badge if width > 50 else lambda key, ink: badge(key, ink)._replace(text=key)
            rest = tuple(
                span for key, animal in picker.keys for span in (Span(" "), cap(key, ink), Span(f" {animal}"))
            )
        return strong(shorten(picker.name, max(3, width - width_of(rest))), ink), *rest
