"""What moves after a press: the roof wobbles, spilled cards slide off, and at last the roof falls."""

from math import sin, tau

from cardslap.engine.events import E
from cardslap.games.magarac.events import Pulled, Shaken
from cardslap.games.magarac.game import MagaracFacts
from cardslap.games.magarac.heap import CARD_WIDTH, Heap, Spot
from cardslap.games.magarac.needle import FALLS_AT, GRIP_MS
from cardslap.ui.inks import BAD
from cardslap.ui.scene import Scene
from cardslap.ui.tables.magarac.layers import Slab, Slabs
from cardslap.ui.tables.magarac.roof import Roof

FALL_MS = 600
WOBBLE_MS = GRIP_MS
"""The wobble ends before the needle swings again, so that a swing's frames draw nothing but the needle."""


def latest(scene: Scene, kind: type[E]) -> E | None:
    """It looks only at what has led to this revision."""
    return next(
        (event for event in scene.events_since(scene.view.revised_ms) if isinstance(event, kind)), None
    )


def standing_roof(scene: Scene, heap: Heap) -> Roof:
    face, tilt = scene.view.cards("roof")[0], scene.facts(MagaracFacts)["lean"] / FALLS_AT
    knock = latest(scene, Shaken)
    if knock and knock.shake:
        done = scene.progress(knock.ms, WOBBLE_MS)
        tilt += 0.5 * (1 - done) * sin(2 * tau * done)
    return Roof((heap.rows[-1][0], heap.rows[-1][-1]), face, tilt if face.red else -tilt)


def fallen_roof(scene: Scene, heap: Heap) -> Slabs:
    """Its two cards slide apart, each down onto whatever is left under it."""
    done, slabs = scene.progress(scene.view.revised_ms, FALL_MS), []
    for way, card in zip((-1, 1), scene.view.cards("roof"), strict=True):
        middle = way * round(4 + 11 * done)
        under = [spot.row + 1 for spot in heap.spots() if abs(spot.middle - middle) < CARD_WIDTH]
        row = max(*under, 0, round((len(heap.rows) + 2) * (1 - done**2)))
        slabs.append(Slab(Spot(row, middle), card, tint=BAD))
    return Slabs(tuple(slabs))


def sliding(scene: Scene, pull: Pulled) -> Slabs | None:
    done = scene.progress(pull.ms, FALL_MS)
    if done == 1:
        return None
    slabs = []
    for (row, middle), card in zip(pull.spilled, pull.cards, strict=True):
        assert card
        slid = round(middle + (1 if middle > 0 else -1) * (4 + 4 * row) * done)
        slabs.append(Slab(Spot(round(row * (1 - done**2)), slid), card, tint=BAD))
    return Slabs(tuple(slabs))
