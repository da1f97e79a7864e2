"""Mana Nerviosa's table, under a string of paper flags that shows the count."""

from dataclasses import dataclass
from functools import lru_cache

from cardslap.engine.cards import KING
from cardslap.games.mana_nerviosa import LANGUAGE
from cardslap.kit import count
from cardslap.kit.count import CountFacts
from cardslap.ui import inks
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CLEAR, WHITE, Ink, contrast
from cardslap.ui.scene import Scene
from cardslap.ui.tables.called.table import CalledTable
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import strong

_PAPERS = (inks.CRIMSON, inks.ORANGE, inks.LEAF, inks.SKY, inks.PINK, inks.ROYAL)


@dataclass(frozen=True)
class Bunting:
    """Thirteen paper flags, one for each number. That of the latest call hangs lower."""

    spread: Spread
    call: int
    """It is 0 before the first card."""

    def draw(self, picture: Picture) -> None:
        band = self.spread.layout(picture).band
        pitch, rows = picture.width // KING, min(5, band.height - 1)
        for number in range(1, KING + 1):
            x, is_called = (picture.width - pitch * KING + 1) // 2 + (number - 1) * pitch, number == self.call
            ink = WHITE if is_called else _PAPERS[number % len(_PAPERS)] if picture.look.has_color else BLACK
            width = pitch - (pitch > 3)
            picture.stamp(_flag(width, 2 * (rows + is_called), ink), x, 0)
            label = str(number).center(width).rstrip()
            picture.write(x, (rows - 1) // 2 + is_called, [strong(label, contrast(ink))])


@lru_cache(32)
def _flag(width: int, height: int, ink: Ink) -> Sprite:
    flag = Sprite(width, height, ink)
    for x in range(1 - width % 2 if width > 3 else 0, width, 2):
        flag.fill(x, height - 1, 1, 1, CLEAR)
    if height >= 8:
        for x in range(1, width - 1, 2):
            flag.fill(x, height - 3, 1, 1, CLEAR)
    return flag


class ManaNerviosaTable(CalledTable):
    call_share = 1.1
    widest_sign = "10"

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        call = scene.facts(CountFacts)["call"]
        return Bunting(spread, call["rank"] * call["made"]) if call and has_band else None

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        def said(number: int) -> str:
            return f"{count.spoken(number, scene.view.rules[LANGUAGE])['word']}!"

        return (
            Lesson("Your turn", self.called("9S", said(1)), "play", "The game counts 1, 2, 3 for you"),
            Lesson("Card = call", self.called("3H", said(3)), "slap", "Take the pile"),
            Lesson("J Q K", self.called("QS", said(12)), "slap", "They are 11, 12, 13"),
            Lesson("No match", self.called("5D", said(4)), "", "A slap burns ten"),
        )


TABLE = ManaNerviosaTable
