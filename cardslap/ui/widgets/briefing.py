"""A game taught by pictures: these cards, this key, and what happens."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.geometry import Region

from cardslap.engine.cards import Card, parse_cards
from cardslap.ui.art.cards import LEAST_LETTERED, LEAST_LETTERED_STRIP, card_size, draw_fan
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.art.small_cards import LEAST_HEIGHT, draw_small_piles
from cardslap.ui.inks import ACCENT, TEXT, Ink, contrast
from cardslap.ui.widgets.arranged import SideBySide
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.words import SPACE, Words, badge, chips, flow, joined, quiet, strong, width_of, wrap

TALLEST_LESSON = 11
LEAST_WORDS_WIDTH = 19
GOAL_WIDTH = 54
LEAST_CARD, LEAST_STEP = 5, 4
LEAST_PITCH = 4
"""With fewer rows each, the lessons' pictures would touch."""
ROOMY_PITCH = 6
"""With fewer rows each, lessons get larger pictures by standing two abreast, over their words."""
LETTERED_ROWS = 8
"""A lesson with so many rows has its key in large letters too."""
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
            width = max(LEAST_CARD, width)
            step = max(LEAST_LETTERED_STRIP if height >= LEAST_LETTERED else LEAST_STEP, round(width * 0.5))
            needed = sum(width + step * (len(pile) - 1) + 2 for pile in self.piles) - 1
            if needed <= picture.width:
                break
        small = min(picture.height, LEAST_LETTERED - 4)
        if height < LEAST_LETTERED and not picture.look.ascii_only:
            for tall in range(small, LEAST_HEIGHT - 1, -2):
                if draw_small_piles(picture, self.piles, tall, right=self.right):
                    return
        x = (picture.width - needed) // (1 if self.right else 2) + 1
        for pile in self.piles:
            x += step * (len(pile) - 1)
            draw_fan(picture, x, (picture.rows - height // 2) // 2 * 2, (width, height), pile, step)
            x += width + 2

    @property
    def least_width(self) -> int:
        """Any narrower, and the first cards would be cut off."""
        return sum(LEAST_CARD + LEAST_STEP * (len(pile) - 1) + 2 for pile in self.piles) - 1

    @property
    def words(self) -> Words:
        return joined(map(chips, self.piles), quiet(" / "))


class Lesson(NamedTuple):
    title: str
    picture: Drawing
    key: str
    """What to press, such as `slap` or `Enter`. It is empty where nothing is to be pressed."""
    outcome: str
    """It must read by itself, since the key may stand before it or beside the title."""
    ink: Ink = ACCENT
    """The key's colour."""

    @property
    def action(self) -> Words:
        return joined([(badge(self.key, self.ink),) * bool(self.key), (quiet(self.outcome),)], SPACE)


@dataclass(frozen=True)
class Briefing:
    lessons: tuple[Lesson, ...]
    goal: Words

    def draw(self, picture: Picture) -> None:
        goal = wrap(self.goal, min(picture.width - 2, max(GOAL_WIDTH, picture.width * 2 // 3)))
        area, foot = picture.area.split_horizontal(picture.rows - len(goal))
        picture.lines(foot, goal)
        lessons = self.lessons
        columns = 2 if area.width >= 84 and area.height // max(1, len(lessons)) < 5 else 1
        rows = ceil(len(lessons) / columns)
        pitch = min(TALLEST_LESSON, (area.height + 1) // max(1, rows))
        if columns == 1 and pitch < ROOMY_PITCH and self._draw_tiles(picture, area):
            return
        block = centred(area, min(area.width, 13 * pitch * columns + 4), pitch * rows - 1)
        block = block._replace(y=max(0, block.y))
        width = block.width // columns
        art, words = _parts(Region(0, 0, width, pitch - 1))
        if pitch < LEAST_PITCH or self._cuts_cards(art.width):
            self._draw_list(picture, area)
            return
        # Titles are all in large letters, or none is.
        lettered = all(lettering(lesson.title, ACCENT, words.width, 5) for lesson in lessons)
        for place, lesson in enumerate(lessons):
            x, y = block.x + place // rows * width, block.y + place % rows * pitch
            _draw_lesson(picture, Region(x, y, width, pitch - 1), lesson, lettered=lettered)

    def _cuts_cards(self, width: int) -> bool:
        pictures = (lesson.picture for lesson in self.lessons)
        return any(isinstance(each, Cards) and each.least_width > width for each in pictures)

    def _draw_tiles(self, picture: Picture, area: Region) -> bool:
        """Returns whether there was room."""
        width, pairs = area.width // 2, [self.lessons[at : at + 2] for at in range(0, len(self.lessons), 2)]
        captions = [[_caption(lesson, width - 1) for lesson in pair] for pair in pairs]
        heights = [max(map(len, pair)) for pair in captions]
        spare = area.height - sum(heights) - len(pairs) + 1
        tall = spare // max(1, len(pairs))
        if 2 * tall < LEAST_HEIGHT or self._cuts_cards(width):
            return False
        y = area.y + (spare - tall * len(pairs)) // 2
        for pair, its_captions, height in zip(pairs, captions, heights, strict=True):
            for place, (lesson, caption) in enumerate(zip(pair, its_captions, strict=True)):
                x = area.x + (area.width - width * len(pair)) // 2 + place * width
                # Only a long fan may reach into the gutter.
                is_long = isinstance(lesson.picture, Cards) and sum(map(len, lesson.picture.piles)) > 2
                art = Region(x, y, width, tall)
                picture.inset(lesson.picture, art if is_long else art.shrink((0, 1, 0, 1)))
                picture.lines(Region(x, y + tall, width, height), caption)
            y += tall + height + 1
        return True

    def _draw_list(self, picture: Picture, area: Region) -> None:
        """With many lessons each has its cards as chips: over its outcome, in a column, or not at all."""
        told = [row for lesson in self.lessons for row in _in_words(lesson, area.width)]
        widest = max(width_of((strong(lesson.title),)) for lesson in self.lessons)
        brief = [_in_columns(lesson, widest) for lesson in self.lessons]
        groups = [list(group) for _, group in groupby(self.lessons, lambda lesson: lesson.action)]
        grouped = [_under_one_action(group, widest, area.width) for group in groups]
        layouts = [[row for rows in grouped for row in (*gap, *rows)][len(gap) :] for gap in ([()], [])]
        repeats = len(groups) < len(self.lessons)
        for rows in (*layouts, told, brief) if repeats else (told, brief):
            width = max(map(width_of, rows))
            if len(rows) <= area.height and width <= area.width:
                picture.lines(centred(area, width, len(rows)), rows, "left")
                return
        names = flow([(strong(lesson.title),) for lesson in self.lessons], area.width, quiet(" · "))
        picture.lines(centred(area, area.width, min(area.height, len(names))), names)


def _in_columns(lesson: Lesson, widest: int) -> Words:
    return strong(set_cell_size(lesson.title, widest + 1)), *(_as_chips(lesson.picture) or lesson.action)


def _under_one_action(lessons: Sequence[Lesson], widest: int, width: int) -> list[Words]:
    """Lessons with one key and one outcome share a heading."""
    if len(lessons) == 1:
        return [*_in_words(lessons[0], width)]
    rows = (
        _in_columns(lesson, widest) if _as_chips(lesson.picture) else (strong(lesson.title),)
        for lesson in lessons
    )
    return [*wrap(lessons[0].action, width), *rows]


def _as_chips(drawing: Drawing) -> Words:
    match drawing:
        case Cards():
            return drawing.words
        case Bubble():
            return (badge(drawing.words, drawing.ink),)
        case SideBySide(left, right):
            return joined([_as_chips(left), _as_chips(right)], SPACE)
    return ()


def _in_words(lesson: Lesson, width: int) -> tuple[Words, ...]:
    key = (badge(lesson.key, lesson.ink),) * bool(lesson.key)
    head = filter(None, [(strong(lesson.title),), _as_chips(lesson.picture), key])
    return *flow(head, width, SPACE), *wrap((quiet(lesson.outcome),), width)


def _caption(lesson: Lesson, width: int) -> tuple[Words, ...]:
    """The key shares the title's row if it can."""
    title = (strong(lesson.title),)
    both = (*title, SPACE, badge(lesson.key, lesson.ink))
    if lesson.key and width_of(both) <= width:
        return both, *wrap((quiet(lesson.outcome),), width)
    return *wrap(title, width), *wrap(lesson.action, width)


def _parts(area: Region) -> tuple[Region, Region]:
    """Those of a lesson's picture and its words."""
    share = area.width * 3 // 8 if area.width > 100 else area.width // 2
    art, words = area.split_vertical(min(share, area.width - LEAST_WORDS_WIDTH))
    return art, words.shrink((0, 1, 0, 1 + (area.height > 4)))


def _draw_lesson(picture: Picture, area: Region, lesson: Lesson, *, lettered: bool) -> None:
    (art, words), cards = _parts(area), lesson.picture
    picture.inset(Cards(cards.piles, right=True) if isinstance(cards, Cards) else cards, art)
    if lettered and _letter_lesson(picture, words, lesson):
        return
    rows = [(strong(lesson.title),), *wrap(lesson.action, words.width)]
    if lettered and area.height >= len(rows) + 3:
        title, rest = centred(words, words.width, len(rows) + 3).split_horizontal(4)
        if picture.shout(title._replace(height=3), lesson.title, ACCENT, "left"):
            picture.lines(rest, rows[1:], "left")
            return
    picture.lines(centred(words, words.width, min(area.height, len(rows))), rows, "left")


def _letter_lesson(picture: Picture, area: Region, lesson: Lesson) -> bool:
    """The title and its key, over the outcome, in large letters. Returns whether there was room."""
    title = lettering(lesson.title, ACCENT, area.width, 5)
    key = lettering(lesson.key, contrast(lesson.ink), area.width, 5)
    needed = (title.width if title else 0) + (key.width + 7 if key else 0)
    if not title or area.height < LETTERED_ROWS or needed > area.width or picture.look.ascii_only:
        return False
    if len(words := wrap(lesson.action, area.width)) > 1:
        return False
    outcome = lettering(lesson.outcome, TEXT, area.width, 5)
    block = centred(area, area.width, LETTERED_ROWS if outcome else 5)
    x, y = block.x, 2 * block.y
    picture.stamp(title, x, y + 1)
    if key:
        picture.rounded(x + title.width + 3, y, key.width + 4, 7, lesson.ink)
        picture.stamp(key, x + title.width + 5, y + 1)
    if outcome:
        picture.stamp(outcome, x, y + 8)
    picture.line(block, block.bottom - 1, words[0], "left")
    return True
