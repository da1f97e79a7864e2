"""Irish Snap's table, with a rainbow behind the cards."""

from dataclasses import dataclass
from functools import lru_cache

from cardslap.kit.called_pile import SILENT
from cardslap.ui import inks
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.tables.called.table import CalledTable
from cardslap.ui.tables.last_slap import LastSlapTable
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.hand_tower import Shamed
from cardslap.ui.widgets.pile import Spread

RAINBOW = (inks.CRIMSON, inks.ORANGE, inks.GOLD, inks.LEAF, inks.ROYAL)
COUNTING = "The game counts Ace, 2, 3 for you"
_SHAMROCK = """
    ...cc.cc...
    ...ccccc...
    ....ccc....
    .cc..c..cc.
    .ccc.c.ccc.
    ..ccccccc..
    .ccc.c.ccc.
    .cc..c..cc.
    ......c....
"""
_POT_OF_GOLD = """
    ...ggwgg...
    .ggGgggGgg.
    VVVVVVVVVVV
    .kkkkkkkkk.
    kkVkkkkkkkk
    kkVkkkkkkkk
    .kkkkkkkkk.
    .kk.....kk.
"""


@dataclass(frozen=True)
class Rainbow:
    """It stands behind the cards, and ends in a pot of gold. Without colour there is a shamrock instead."""

    spread: Spread
    is_whole: bool
    """The bow goes while large words need the room."""

    def draw(self, picture: Picture) -> None:
        layout, look = self.spread.layout(picture), picture.look
        floor, scale = 2 * layout.caption.y, 1 + layout.size[1] // 40
        charm = _charm(_POT_OF_GOLD if look.has_color else _SHAMROCK, scale)
        if self.is_whole and look.has_color:
            width = picture.width - 4 * scale
            picture.stamp(_rainbow(width, floor - charm.height + 2), 2 * scale, 0)
        picture.stamp(charm, picture.width - charm.width, floor - charm.height)


@lru_cache(4)
def _rainbow(width: int, height: int) -> Sprite:
    bow, radius = Sprite(width, height), width / 2 - 0.5
    stripe = max(1, round(width / 45))
    for place, ink in enumerate((*RAINBOW, CLEAR)):
        inner = radius - place * stripe
        bow.disc((radius, radius - 0.3), inner, ink)
        bow.fill(place * stripe, round(radius), width - 2 * place * stripe, height, ink)
    return bow


@lru_cache(4)
def _charm(pixel_map: str, scale: int) -> Sprite:
    charm = Sprite.parse(pixel_map, {"c": GOOD})
    return charm.resized(charm.width * scale, charm.height * scale)


class IrishSnapTable(CalledTable, LastSlapTable):
    call_ink = GOOD

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        return Rainbow(spread, has_band)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        is_silent = scene.view.rules.or_off(SILENT)
        counting = "Count Ace, 2, 3 in your head" if is_silent else COUNTING
        return (
            Lesson("Your turn", self.called("9S", "Ace!"), "play", counting),
            Lesson("Card = call", self.called("3H", "Three!"), "slap", "That is a match"),
            Lesson("Pair", Cards.parse("9S 9H"), "slap", "Everybody slaps"),
            *self.own_lessons(scene, "Everybody slaps"),
            Lesson("Last hand", Shamed("snail"), "", "It takes the pile"),
        )

    def goal(self, scene: Scene) -> str:
        spec, rules = scene.spec, scene.view.rules
        return "Get rid of your cards." + spec.aim(rules).removeprefix(spec.goal(rules))


TABLE = IrishSnapTable
