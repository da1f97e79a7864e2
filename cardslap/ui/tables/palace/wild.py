"""Choosing the rank of a wild Joker that has gone down."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS
from cardslap.engine.view import View
from cardslap.games.palace.facts import PalaceFacts
from cardslap.games.palace.powers import Powers, stand_in
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.inks import ACCENT, CARD, suit_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.hands.picker import Picker
from cardslap.ui.tables.hands.tray import Hint, Pick
from cardslap.ui.tables.palace.legend import doings
from cardslap.ui.tables.palace.pickers import RANK_KEYS
from cardslap.ui.words import badge, strong

WIDEST_TILE, TALLEST_TILE = 14, 7


@dataclass(frozen=True)
class RankTiles:
    """A Joker for each rank that it may take. The one under the cursor is raised."""

    labels: tuple[str, ...]
    cursor: int

    def draw(self, picture: Picture) -> None:
        tall = min(TALLEST_TILE, picture.rows - 1)
        pitch = min(WIDEST_TILE, 2 * tall, picture.width // len(self.labels))
        block, ink = centred(picture.area, pitch * len(self.labels), tall + 1), suit_ink("S")
        for place, label in enumerate(self.labels):
            column = Region(block.x + place * pitch, block.y, pitch - 1, block.height)
            tile = Region(column.x, column.y + (place != self.cursor), column.width, tall)
            picture.fill(tile.x, 2 * tile.y, tile.width, 2 * tile.height, CARD)
            star, face = tile.split_horizontal(1)
            picture.line(star, star.y, [strong("★", ink)], "left")
            # A narrow tile takes low letters, or they would run into its edges.
            room = centred(face, face.width, min(face.height, face.width // 2))
            if not picture.shout(room, TEN if label == "10" else label, ink):
                picture.line(face, face.y + (face.height - 1) // 2, [strong(label, ink)])
            if place == self.cursor:
                picture.line(column, column.bottom - 1, [badge("▲", ACCENT)])
            picture.spot(column, Pick(place))


class NamePicker(Picker):
    """It offers only the ranks that go, and starts on the highest."""

    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self._powers = Powers(view.rules)
        self._demand = scene.facts(PalaceFacts)["demand"]
        self._offers = view.offers()
        self._ranks = [RANK_LABELS.index(offer.text) for offer in self._offers]
        self.size = len(self._offers)
        plain = [at for at, rank in enumerate(self._ranks) if not self._powers.goes_anywhere(stand_in(rank))]
        self.cursor = max(plain, default=0)

    def question(self) -> str:
        rank = self._ranks[self.cursor]
        does = doings(self._powers, stand_in(rank))
        return "Which rank is your Joker?" + (f"  As {RANK_LABELS[rank]} it {does}." if does else "")

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("←→ 2-A", "rank"),
            Hint("Enter", f"play it as {self._offers[self.cursor].text}", "enter"),
        ]

    def on_key(self, name: str) -> None:
        if RANK_KEYS.get(name) in self._ranks:
            self.point(self._ranks.index(RANK_KEYS[name]))
        elif name in RANK_KEYS:
            self.problem = f"That does not go: the pile takes {self._demand}."
        else:
            super().on_key(name)

    def choose(self) -> None:
        self.send(self._offers[self.cursor])

    def things(self) -> Drawing:
        return RankTiles(tuple(offer.text for offer in self._offers), self.cursor)
