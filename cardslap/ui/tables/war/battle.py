"""The middle of War's table: the cards that fight, as large as they can be."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, copysign
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.cards import LEAST_LETTERED, card_size
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.picture_cards import PictureCard
from cardslap.ui.art.turning import face_sprite
from cardslap.ui.inks import BLACK, GOLD, WHITE, Ink, contrast, seat_ink
from cardslap.ui.tables.showdown.laid_cards import (
    LaidCards,
    Size,
    draw_covered,
    draw_top,
    fan_steps,
    write_name,
)
from cardslap.ui.tables.war.weapons import burst, crossed_swords, glowing, torn, wall_of_fire
from cardslap.ui.words import badge

IMPACT = 0.4
"""The winning card hits the others this far into its strike."""
FAN_SHARE = 0.38
"""In a war of two this much of a lane is kept for the cards that are at stake."""


class Banner(NamedTuple):
    wordings: tuple[str, ...]
    ink: Ink
    huge: bool = False


class Place(NamedTuple):
    """`x` and `y` are those of the top card, in pixels."""

    lane: LaidCards
    x: int
    y: int
    steps: list[int]
    name: Region


@dataclass(frozen=True)
class Battle:
    lanes: tuple[LaidCards, ...]
    banner: Banner | None = None
    fire: int = 0
    """The flames are higher with each war of a round."""
    flicker: int = 0
    ranking: tuple[int, ...] = ()
    """The seats from best to worst. With this, the worst are left out until the cards are large enough."""
    prize: int = 0
    """So many cards have been won, or are at stake in a war."""
    struck: float = 0
    """How far the winner's strike has gone, from 0 to 1."""

    def draw(self, picture: Picture) -> None:
        band, field = picture.area.split_horizontal(self._band_rows(picture))
        lanes = self._with_room(field)
        size, places = _arrange(lanes, field)
        if self.fire and picture.look.has_color:
            self._draw_fire(picture, places)
        if self.banner:
            _draw_banner(picture, band, self.banner, self.fire)
        winner = next((place for place in places if place.lane.won), None)
        for place in places:
            draw_covered(picture, place.lane, place.x, place.y, size, place.steps)
            if place is not winner:
                self._draw_other(picture, place, size)
        if winner:
            self._draw_winner(picture, winner, size, places)
        elif self.fire and self.prize and len(places) == 2:
            self._draw_stakes(picture, places, size)
        for place in places:
            write_name(picture, place.lane, place.name)

    def _band_rows(self, picture: Picture) -> int:
        if not self.banner:
            return 0
        if picture.look.ascii_only:
            return max(6, picture.rows // 4)
        return round(picture.rows * 0.41) if self.banner.huge else max(4, picture.rows // 4)

    def _with_room(self, field: Region) -> Sequence[LaidCards]:
        # Where some cards must go in any case, those that stay may as well be large.
        lanes, least = list(self.lanes), LEAST_LETTERED + 4 * (len(self.lanes) > 3)
        for seat in reversed(self.ranking[2:]):
            if _grid(lanes, field)[0][1] >= least:
                break
            lanes = [lane for lane in lanes if lane.seat != seat]
        return lanes

    def _draw_fire(self, picture: Picture, places: Sequence[Place]) -> None:
        bottom = 2 * max((place.name.y for place in places), default=picture.rows)
        tall = round(bottom * min(0.85, 0.5 + 0.12 * self.fire))
        picture.stamp(wall_of_fire(picture.width, tall, self.flicker + 3 * self.fire), 0, bottom - tall)

    def _draw_stakes(self, picture: Picture, places: Sequence[Place], size: Size) -> None:
        """Swords cross between two tied cards, until there are cards face down to be counted."""
        (left, right), (width, height) = places, size
        middle = (left.x + width + right.x - sum(right.steps)) // 2
        if len(left.lane.cards) + len(right.lane.cards) > 2:
            _draw_prize(picture, middle, left.y + height, height, str(self.prize), GOLD)
        elif picture.look.has_color and not picture.look.ascii_only:
            swords = crossed_swords(height * 2 // 3)
            picture.stamp(swords, middle - swords.width // 2, left.y + (height - swords.height) * 3 // 4)

    def _draw_other(self, picture: Picture, place: Place, size: Size) -> None:
        card = place.lane.top
        # A child must still be able to count the dots.
        tears = self.struck >= IMPACT and not isinstance(card, PictureCard)
        face = face_sprite(card, size, picture.look) if card and tears else None
        if face:
            halves = torn(face, 1 + round(self.struck * size[0] / 9))
            picture.shadow(halves, place.x - 1, place.y + 1)
            picture.stamp(halves, place.x, place.y)
        else:
            draw_top(picture, place.lane, place.x, place.y, size)

    def _draw_winner(self, picture: Picture, winner: Place, size: Size, places: Sequence[Place]) -> None:
        """It lunges at the others, and comes back."""
        (width, height), struck = size, self.struck
        reach = (struck / IMPACT) ** 2 if struck < IMPACT else (1 - struck) / (1 - IMPACT)
        across = sum(place.x - winner.x for place in places)
        lunge = round(copysign(width * 0.6 * reach, across))
        draw_top(picture, winner.lane, winner.x + lunge, winner.y, size)
        if struck >= IMPACT and self.prize and not isinstance(winner.lane.top, PictureCard):
            x = winner.x + (width + 4 if across >= 0 else -4)
            _draw_prize(picture, x, winner.y + height, height, f"+{self.prize}", seat_ink(winner.lane.seat))


def _grid(lanes: Sequence[LaidCards], field: Region) -> tuple[Size, int]:
    """The largest cards that so many lanes can have, and how many lanes then stand in a row."""
    share = 1 - FAN_SHARE * 2 / max(2, len(lanes)) * any(len(lane.cards) > 1 for lane in lanes)

    def size_with(across: int) -> Size:
        rows = field.height // ceil(max(1, len(lanes)) / across)
        width, height = field.width // across - 2, 2 * (rows - 1 - (rows > 12))
        # The cards at stake give way before the top card loses its large rank.
        return max(card_size(round(width * share), height), card_size(width, min(height, LEAST_LETTERED)))

    across = max(range(max(1, len(lanes)), 0, -1), key=size_with)
    down = ceil(max(1, len(lanes)) / across)
    return size_with(across), ceil(max(1, len(lanes)) / down)


def _arrange(lanes: Sequence[LaidCards], field: Region) -> tuple[Size, list[Place]]:
    (width, height), across = _grid(lanes, field)
    # The columns fill from the left, so that each card lies on its own seat's side.
    down = ceil(len(lanes) / across)
    rows = [lanes[row::down] for row in range(down)]
    pitch, places = field.width // across, []
    for number, row in enumerate(rows):
        strip = Region(
            0, field.y + field.height * number // len(rows), field.width, field.height // len(rows)
        )
        block = centred(strip._replace(height=strip.height + 1), pitch * len(row), height // 2 + 1)
        for column, lane in enumerate(row):
            cell = Region(block.x + column * pitch, block.bottom - 1, pitch, 1)
            steps = fan_steps(lane, pitch - width - 1, width)
            places.append(Place(lane, cell.x + (pitch - width + sum(steps)) // 2, 2 * block.y, steps, cell))
    return (width, height), places


def _draw_banner(picture: Picture, band: Region, banner: Banner, fire: int) -> None:
    look, room = picture.look, 2 * band.height
    sprites = (lettering(each, banner.ink, band.width - 2, room, look.ascii_only) for each in banner.wordings)
    letters = next(filter(None, sprites), None)
    if not letters:
        picture.paragraph(band, [badge(banner.wordings[0].upper(), banner.ink)])
        return
    x, y = (band.width - letters.width) // 2, (2 * band.height - letters.height + 1) // 2
    if look.has_shades and not (look.ascii_only or look.pale_felt):
        picture.shadow(letters, x + 1, y + 1)
    is_fiery = fire and look.has_shades and not look.pale_felt
    picture.stamp(glowing(letters, banner.ink) if is_fiery else letters, x, y)


def _draw_prize(picture: Picture, x: int, bottom: int, card_height: int, text: str, ink: Ink) -> None:
    """A number of cards, on a star."""
    look = picture.look
    paper, pen = (ink, contrast(ink)) if look.has_color else (BLACK, WHITE)
    has_room = card_height > LEAST_LETTERED and not look.ascii_only
    letters = lettering(text, pen, card_height, max(5, card_height // 6)) if has_room else None
    if not letters:
        picture.write(x - 2, bottom // 2 - 1, [badge(text, ink if look.has_color else GOLD)])
        return
    star = burst(letters.width * 4 // 3 + 4, letters.height * 2 + 1, paper)
    left, top = min(picture.width - star.width, max(0, x - star.width // 2)), bottom - star.height + 2
    picture.stamp(star, left, top)
    picture.stamp(
        letters, left + (star.width - letters.width) // 2, top + (star.height - letters.height) // 2
    )
