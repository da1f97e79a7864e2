"""Won cards on their way to their winner."""

from dataclasses import dataclass

from cardslap.engine.events import Event
from cardslap.kit.events import Captured
from cardslap.ui.art.cards import card_size, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import between
from cardslap.ui.inks import seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.flip.table import phase
from cardslap.ui.widgets.hands import seat_edge

LOOK_MS, FLIGHT_MS = 550, 400
"""Won cards lie still for a look, and then fly."""
MOST_FLYING = 8


@dataclass(frozen=True)
class Spoils:
    seat: int
    seats: int
    cards: int
    progress: float

    def draw(self, picture: Picture) -> None:
        width, height = size = card_size(picture.width, picture.height // 3)
        x, y = seat_edge(picture, self.seat, self.seats)
        start, end = (picture.width / 2, picture.height * 0.75), (x + (width if x > 0 else -width), y)
        for trailing in reversed(range(min(MOST_FLYING, self.cards))):
            across, down = between(start, end, max(0, min(1, 1.7 * self.progress - 0.1 * trailing)))
            left, top = round(across - width / 2), round(down - height / 2)
            draw_card(picture, left, top, size, None, back=seat_ink(self.seat))


def spoils(scene: Scene, capture: Event | None) -> Spoils | None:
    if not isinstance(capture, Captured):
        return None
    progress = phase(scene, capture.ms + LOOK_MS, FLIGHT_MS)
    return Spoils(capture.seat, scene.view.seats, capture.count, progress) if 0 < progress < 1 else None
