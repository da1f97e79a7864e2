"""A game taught by pictures: these cards, this key, and what happens."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card, parse_cards
from cardslap.ui.art.cards import LEAST_LETTERED, LEAST_LETTERED_STRIP, card_size, draw_fan
from cardslap.ui.art.inks import ACCENT
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.words import SPACE, Words, badge, chips, flow, joined, quiet, strong, width_of, wrap

TALLEST_LESSON = 11
LEAST_WORDS_WIDTH = 19
Piles = tuple[tuple[Card | None, ...], ...]


@dataclass(frozen=True)
class Cards:
    """Piles side by side, each fanned out, and as large as fits."""

    piles: Piles
    right: bool = False
    """They lie against the right edge, and not in the middle."""

    @classmethod
    def parse(cls, typed: str) -> "Cards":
        """A `/` parts one pile from the next, and a `?` is a card face down."""
        piles = (pile.split() for pile in typed.split("/"))
        return cls(
            tuple(tuple(None if word == "?" else parse_cards(word)[0] for word in pile) for pile in piles)
        )

    def draw(self, picture: Picture) -> None:
        for tallest in range(max(2, min(picture.height, 48)), 0, -2):
            width, height = card_size(picture.width, tallest)
            width = max(5, width)
            step = max(LEAST_LETTERED_STRIP if height >= LEAST_LETTERED else 4, round(width * 0.5))
            needed = sum(width + step * (len(pile) - 1) + 2 for pile in self.piles) - 1
            if needed <= picture.width:
                break
        x = (picture.width - needed) // (1 if self.right else 2) + 1
        for pile in self.piles:
            x += step * (len(pile) - 1)
            draw_fan(picture, x, (picture.rows - height // 2) // 2 * 2, (width, height), pile, step)
            x += width + 2

    @property
    def words(self) -> Words:
        return joined(map(chips, self.piles), quiet(" / "))


class Lesson(NamedTuple):
    title: str
    picture: Drawing
    key: str
    """What to press, such as `slap` or `Enter`. It is empty where nothing is to be pressed."""
    outcome: str

    @property
    def action(self) -> Words:
        return joined([(badge(self.key, ACCENT),) * bool(self.key), (quiet(self.outcome),)], SPACE)


@dataclass(frozen=True)
class Briefing:
    lessons: tuple[Lesson, ...]
    goal: Words

    def draw(self, picture: Picture) -> None:
        goal = wrap(self.goal, min(picture.width - 2, 70))
        area, foot = picture.area.split_horizontal(picture.rows - len(goal))
        picture.lines(foot, goal)
        lessons = self.lessons
        columns = 2 if area.width >= 84 and area.height // max(1, len(lessons)) < 5 else 1
        rows = ceil(len(lessons) / columns)
        pitch = min(TALLEST_LESSON, area.height // max(1, rows))
        if pitch < 3:
            self._draw_list(picture, area)
            return
        block = centred(area, min(area.width, 13 * pitch * columns + 4), pitch * rows)
        width = block.width // columns
        for place, lesson in enumerate(lessons):
            x, y = block.x + place // rows * width, block.y + place % rows * pitch
            _draw_lesson(picture, Region(x, y, width, pitch - (pitch > 3)), lesson)

    def _draw_list(self, picture: Picture, area: Region) -> None:
        """With many lessons each has one row, or only its name."""
        widest = max(len(lesson.title) for lesson in self.lessons)
        rows = [
            (strong(lesson.title.ljust(widest + 1)), *getattr(lesson.picture, "words", lesson.action))
            for lesson in self.lessons
        ]
        width = max(map(width_of, rows))
        if len(rows) <= area.height and width <= area.width:
            picture.lines(centred(area, width, len(rows)), rows, "left")
        else:
            names = flow([(strong(lesson.title),) for lesson in self.lessons], area.width, quiet(" · "))
            picture.lines(centred(area, area.width, min(area.height, len(names))), names)


def _draw_lesson(picture: Picture, area: Region, lesson: Lesson) -> None:
    art, words = area.split_vertical(min(area.width // 2, area.width - LEAST_WORDS_WIDTH))
    cards = lesson.picture
    picture.inset(Cards(cards.piles, right=True) if isinstance(cards, Cards) else cards, art)
    words = words.shrink((0, 0, 0, 1 + (area.height > 4)))
    rows = [(strong(lesson.title),), *wrap(lesson.action, words.width)]
    if area.height >= len(rows) + 3:
        title, rest = centred(words, words.width, len(rows) + 3).split_horizontal(4)
        if picture.shout(title._replace(height=3), lesson.title, ACCENT, "left"):
            picture.lines(rest, rows[1:], "left")
            return
    picture.lines(centred(words, words.width, min(area.height, len(rows))), rows, "left")
