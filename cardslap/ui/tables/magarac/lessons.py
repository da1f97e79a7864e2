"""Magarac in four pictures."""

from dataclasses import dataclass

from cardslap.engine.cards import parse_cards
from cardslap.games.magarac.heap import Spot
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, BAD, CLEAR
from cardslap.ui.tables.magarac.donkey import Portrait
from cardslap.ui.tables.magarac.needle import Dial
from cardslap.ui.tables.magarac.slabs import HeapLayout, draw_slab, label_row
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.words import strong

_CARDS = parse_cards("9C 4H KS 7D")
_SPOTS = (Spot(0, -3), Spot(0, 5), Spot(1, -4), Spot(1, 4))


@dataclass(frozen=True)
class SmallHeap:
    """With `spills`, the card that is pulled lies under another."""

    spills: bool

    def draw(self, picture: Picture) -> None:
        thickness = max(1, picture.rows // 3)
        scale = max(1, min(picture.width / 20, thickness))
        plan = HeapLayout(picture.width // 2, picture.rows // 2 + thickness, scale, thickness)
        pulled = _SPOTS[0 if self.spills else 2]
        for spot, card in zip(_SPOTS, _CARDS, strict=True):
            falls = self.spills and spot == _SPOTS[2]
            draw_slab(picture, plan, spot, card, 0, ACCENT if spot == pulled else BAD if falls else CLEAR)
            if falls or spot == pulled:
                area = plan.slab(spot)
                picture.write(
                    area.x - 1, label_row(area), [strong("▼", BAD) if falls else strong("◀", ACCENT)]
                )


LESSONS = (
    Lesson("Pick", SmallHeap(spills=False), "Enter", "Take a card from the end of a row"),
    Lesson("Ease it out", Dial(0, 0.25), "Space", "Stop the needle in the middle, 3 times"),
    Lesson("Spill", SmallHeap(spills=True), "", "What lay on it may slide off"),
    Lesson("Donkey", Portrait(), "", "Bring the roof down, and this is you"),
)
