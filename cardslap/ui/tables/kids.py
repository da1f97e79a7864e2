"""A child's table is taught without words: these cards, and a hand over them or a star over the winner."""

from dataclasses import dataclass

from cardslap.engine.cards import Card, parse_cards
from cardslap.kit import kids
from cardslap.kit.facts import SlapOnFacts
from cardslap.ui.art.cards import card_size, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import ACCENT
from cardslap.ui.scene import Scene
from cardslap.ui.widgets.big_keys import Deed
from cardslap.ui.words import Words, strong, wrap


@dataclass(frozen=True)
class PictureLesson:
    cards: tuple[Card, ...]
    is_contest: bool
    """The first card beats the other, and nobody slaps."""
    goal: Words

    @classmethod
    def of(cls, scene: Scene, goal: Words) -> "PictureLesson":
        rules, is_contest = scene.view.rules, scene.view.rules.or_off(kids.DOTS)
        wanted = set(scene.facts(SlapOnFacts).get("slap-on", ())) & set(kids.PICTURE_NAMES)
        cards = [Card(kids.PICTURE_NAMES.index(name), "S") for name in wanted]
        cards = cards or parse_cards("5S 2H" if is_contest else "3S 3H")
        return cls(tuple(as_shown(rules, cards)), is_contest, goal)

    def draw(self, picture: Picture) -> None:
        goal = wrap(self.goal, picture.width - 2)
        area, foot = picture.area.split_horizontal(picture.rows - len(goal))
        picture.lines(foot, goal)
        top, area = area.split_horizontal(area.height * 3 // 8)
        count = len(self.cards)
        width, height = card_size((area.width - 2) // count - 2, 2 * area.height - 2)
        left = (area.width - count * (width + 2) + 2) // 2
        for place, card in enumerate(self.cards):
            draw_card(picture, left + place * (width + 2), 2 * area.y, (width, height), card)
        over_first = top._replace(x=left, width=width)
        if not self.is_contest:
            picture.inset(Deed(ACCENT, turns=False), top)
        elif not picture.shout(over_first.shrink((0, 0, 1, 0)), "★", ACCENT):
            picture.line(over_first, top.bottom - 2, [strong("★ wins", ACCENT)])
