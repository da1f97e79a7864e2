"""The three steps at the end of a party."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.emblems import emblem_sprite
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, contrast, dim, light
from cardslap.ui.widgets.flying_cards import draw_loose_card, flying_size, scatter
from cardslap.ui.widgets.scoreboard import Score
from cardslap.ui.words import badge, ordinal, strong

_FROM_THE_LEFT = (1, 0, 2)
_HEIGHTS = {1: 0.38, 2: 0.29, 3: 0.2}
"""By place, the share of the picture's height. Players who tie stand as high as each other."""


@dataclass(frozen=True)
class EmptyPodium:
    def draw(self, picture: Picture) -> None:
        large, small = centred(picture.area, picture.width, picture.rows * 2 // 3).split_horizontal(-2)
        picture.shout(large, "No winner", ACCENT)
        picture.lines(small, [[strong("Nobody scored, so nobody wins this party.")]])


@dataclass(frozen=True)
class Podium:
    headline: str
    scores: tuple[Score, ...]
    """The best comes first."""
    risen: float = 1

    def draw(self, picture: Picture) -> None:
        ranks = [rank for rank in _FROM_THE_LEFT if rank < len(self.scores)]
        width = min(picture.width // 3, max(22, picture.rows * 5 // 3))
        left = (picture.width - width * len(ranks)) // 2
        self._strew(picture, left)
        for column, rank in enumerate(ranks):
            area = Region(left + column * width, 1, width, picture.rows - 1)
            self._draw_step(picture, area, self.scores[rank])
        picture.line(picture.area, 0, [badge(self.headline, ACCENT)])

    def _strew(self, picture: Picture, room: int) -> None:
        width, height = flying_size(picture.rows // 4 * 2, picture.look)
        for place in range(10 if room > width + 3 else 0):
            inward = round(scatter(place // 2, place % 2) * (room - width - 1)) + width // 2
            y = round((place // 2 + scatter(place, 1) / 2) / 4.5 * (picture.height - height))
            top = picture.width - inward if place % 2 else inward, y
            draw_loose_card(picture, place, top, height, self.scores[0].ink)

    def _draw_step(self, picture: Picture, area: Region, score: Score) -> None:
        ink = score.ink
        rows = max(2, int(area.height * _HEIGHTS[score.place] * (1 - (1 - self.risen) ** 2)))
        above, step = area.shrink((0, 1, 0, 1)).split_horizontal(area.height - rows)
        picture.fill(step.x, 2 * step.y, step.width, 2 * rows, ink)
        if picture.look.has_shades:
            picture.fill(step.right - 2, 2 * step.y, 2, 2 * rows, dim(ink))
            picture.fill(step.x, 2 * step.y, step.width, rows > 2, light(ink))
        face, foot = step.split_horizontal(rows - 2)
        picture.shout(face.shrink((1, 0, 0, 0)), str(score.place), contrast(ink))
        points = f"{ordinal(score.place)} · {counted(score.total, 'point')}"
        picture.lines(foot, [[strong(words, contrast(ink))] for words in (score.name, points)])
        self._draw_player(picture, above, score)

    def _draw_player(self, picture: Picture, area: Region, score: Score) -> None:
        """The name stands on the step in large letters, and the winner's cup stands on the name."""
        ink, look = score.ink, picture.look
        gap, tallest = 1 + look.ascii_only, max(5 + 5 * look.ascii_only, picture.rows // 3 + 1)
        bottom = 2 * area.bottom - gap
        if letters := lettering(score.name, ink, area.width, tallest, look.ascii_only):
            picture.stamp(letters, area.x + (area.width - letters.width) // 2, bottom - letters.height)
            bottom -= letters.height + gap
        room = area.width, bottom - 2 * area.y - (area.height > 12)
        if score.place == 1 and (cup := emblem_sprite("trophy", ink, *room, look)):
            picture.stamp(cup, area.x + (area.width - cup.width) // 2, bottom - cup.height)
