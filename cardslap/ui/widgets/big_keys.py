"""A seat for somebody who cannot read: its keys are large, and a picture says what each one does."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.ui.art.cards import back_sprite
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import Ink, contrast
from cardslap.ui.words import Span, badge, strong

CAP_ROWS, CAP_WIDTH = 5, 7
_HAND = """
    ..#.#..
    ..#.#.#
    ..#.#.#
    #.#####
    #######
    .######
    ..####.
    ..####.
"""
_SKETCHES = {True: (".---.", "|###|", "'---'"), False: (" ||||", "\\   |", " \\__/")}


def rows_for_keys(keys: int, width: int, rows: int) -> int:
    """Says how many of these rows large keys would take, which is none where they do not fit."""
    if not 0 < keys <= 2 or width < keys * (CAP_WIDTH + 1) - 1 or rows < CAP_ROWS:
        return 0
    return max(CAP_ROWS + 1, min(rows - 4, rows * 3 // 4, 16)) if rows > CAP_ROWS + 1 else CAP_ROWS


@dataclass(frozen=True)
class BigKeys:
    keys: tuple[tuple[str, str], ...]
    """Each key, and what it does."""
    ink: Ink

    def draw(self, picture: Picture) -> None:
        each = (picture.width + 1) // len(self.keys)
        for place, (key, does) in enumerate(self.keys):
            width = min(each - 1, 13)
            self._draw_key(
                picture, Region(place * each + (each - 1 - width) // 2, 0, width, picture.rows), key, does
            )

    def _draw_key(self, picture: Picture, area: Region, key: str, does: str) -> None:
        """From the top: what it does as a picture, the key's cap, and both as text."""
        if area.height > CAP_ROWS:
            area, caption = area.split_horizontal(area.height - 1)
            picture.line(
                caption, caption.y, [strong(key, self.ink), Span(f" {does}" * (len(key + does) < area.width))]
            )
        is_plain = picture.look.ascii_only
        rows = min(area.height, 7 if area.height >= 12 else CAP_ROWS + is_plain)
        above, cap = area.split_horizontal(area.height - rows)
        picture.inset(Deed(self.ink, turns=does == "play"), above)
        if is_plain:
            # In whole cells a letter is as tall as its cap, and would run into the cap's edge.
            face, ink = centred(cap, cap.width, CAP_ROWS), self.ink
        else:
            picture.panel(cap, self.ink)
            face, ink = centred(cap, cap.width - 2, cap.height - 1), contrast(self.ink)
        if len(key) > 1 or not picture.shout(face, key, ink):
            picture.paragraph(cap, [badge(key, self.ink)])


@dataclass(frozen=True)
class Deed:
    """A card's back says to turn a card, and a hand says to slap."""

    ink: Ink
    turns: bool

    def draw(self, picture: Picture) -> None:
        if picture.rows < 3:
            return
        if picture.look.ascii_only:
            rows = [[strong(row, self.ink)] for row in _SKETCHES[self.turns]]
            picture.lines(centred(picture.area, picture.width, 3), rows)
            return
        height = min(picture.height - 1, picture.width, 20)
        if self.turns:
            sprite = back_sprite(height * 3 // 4, height, self.ink, picture.look)
        else:
            hand = Sprite.parse(_HAND, {"#": self.ink})
            scale = max(1, height // 8)
            hand = Sprite.of(hand.pixels[height < 7 :][: height // scale])
            sprite = hand.stretched(hand.width * scale, hand.height * scale)
        picture.stamp(sprite, (picture.width - sprite.width + 1) // 2, picture.height - 1 - sprite.height)
