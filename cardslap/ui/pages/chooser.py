"""Choosing a game: those that suit this many players, by kind, with a closer look at the one in hand."""

from collections.abc import Callable
from functools import partial

from cardslap.engine.cards import parse_cards
from cardslap.engine.events import counted
from cardslap.engine.spec import Kind, Spec
from cardslap.games import all_games
from cardslap.play.lengths import first_offer, usual_seconds
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.cards import draw_fan, largest_size
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints, wrap
from cardslap.ui.shell import Page, Shell

HEADINGS: dict[Kind, str] = {
    "first-slap": "First slap wins",
    "last-slap": "Last slap loses",
    "flip": "Pure luck",
    "choices": "Take your time",
}
LIST_WIDTH, TITLE_WIDTH = 33, 20
WORDS_ROWS = 13
"""What the picture leaves for the words under it."""
LARGEST_PICTURE_CARD = (17, 16)
COVERED_WIDTH = 5


class GameChooserPage(Page):
    """Pops itself, then tells `chosen` the game and how many play. One that needs more shows too."""

    def __init__(self, shell: Shell, current: Spec, people: int, chosen: Callable[[Spec, int], None]) -> None:
        super().__init__(shell)
        self._games = sorted(all_games(), key=lambda spec: list(HEADINGS).index(spec.kind))
        self._chosen = chosen
        self._form = Form(self._rows)
        self._roomy = False
        self._in_hand = current
        self._playing = 1
        self._set_playing(people)

    def on_key(self, key: Key) -> None:
        if key.name in ("left", "right"):
            self._set_playing(self._playing + (1 if key.name == "right" else -1))
        elif key.name == "enter" and key.repeat:
            return
        elif self._form.on_key(key):
            self._in_hand = next(spec for spec in self._games if spec.title == self._form.current.label)
        else:
            super().on_key(key)

    def paint(self, canvas: Canvas) -> None:
        keys = hints(("↑↓", "move"), ("←→", "how many play"), ("Enter", "choose"), ("Esc", "back"))
        body = draw_frame(canvas, "Choose a game", keys)
        self._paint_count(canvas, body.right, body.y - 2)
        self._roomy = body.height >= len(self._games) + 2 * len(HEADINGS)
        self._point_at(self._in_hand)
        self._form.paint(canvas, body._replace(width=LIST_WIDTH), TITLE_WIDTH)
        beside = Rect(body.x + LIST_WIDTH + 3, body.y, body.width - LIST_WIDTH - 3, body.height)
        self._paint_game(canvas, beside, self._in_hand)
        canvas.on_click(beside, partial(self._pick, self._in_hand))

    def _suitable(self) -> list[Spec]:
        return [spec for spec in self._games if self._playing <= spec.max_players]

    def _seats(self, spec: Spec) -> int:
        return max(self._playing, spec.min_players)

    def _set_playing(self, playing: int) -> None:
        """If the game in hand has no room for so many, its nearest neighbour takes its place."""
        self._playing = max(1, min(playing, max(spec.max_players for spec in self._games)))
        place = self._games.index(self._in_hand)
        self._point_at(min(self._suitable(), key=lambda spec: abs(self._games.index(spec) - place)))

    def _point_at(self, spec: Spec) -> None:
        self._in_hand = spec
        self._form.point_at(spec.title)

    def _pick(self, spec: Spec) -> None:
        """The first click on a game only shows it."""
        if spec is self._in_hand:
            self.shell.pop()
            self._chosen(spec, self._playing)
        self._in_hand = spec

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        for kind, heading in HEADINGS.items():
            if games := [spec for spec in self._suitable() if spec.kind == kind]:
                rows += [*[Row("")] * self._roomy, Row(heading), *map(self._game_row, games)]
        return rows

    def _game_row(self, spec: Spec) -> Row:
        seats = self._seats(spec)
        seconds = usual_seconds(spec, first_offer(spec, seats), seats)
        length = "" if seconds is None else f"{_minutes(seconds):2} min"
        return Row(spec.title, length, enter=partial(self._pick, spec))

    def _paint_count(self, canvas: Canvas, right: int, y: int) -> None:
        words = f" {self._playing} playing "
        canvas.put(right - len(words) - 1, y, words, STRONG)
        for x, arrow, by in ((right - len(words) - 2, "◀", -1), (right - 1, "▶", 1)):
            canvas.put(x, y, arrow, ACCENT)
            canvas.on_click(Rect(x - 1, y, 3, 1), partial(self._set_playing, self._playing + by))

    def _paint_game(self, canvas: Canvas, area: Rect, spec: Spec) -> None:
        widest, tallest = LARGEST_PICTURE_CARD
        while sum(_pile_widths(spec, widest)) > area.width + 1:
            widest -= 1
        size = largest_size(widest, min(tallest, area.height - WORDS_ROWS))
        picture, words = area.split(self._roomy)[1].split(size[1])
        _paint_picture(canvas, picture, spec, size[0])
        rules = spec.resolve(first_offer(spec, self._seats(spec)))
        rows = [
            [],
            [(spec.title, ACCENT)],
            *wrap([(spec.pitch, STRONG)], area.width),
            [],
            self._company(spec),
            *self._length(spec),
        ]
        goal = [[], *wrap([(spec.goal(rules), MUTED)], area.width)]
        canvas.lines(words, rows + goal if len(rows) + len(goal) <= words.height else rows)

    def _company(self, spec: Spec) -> list[Span]:
        bots = self._seats(spec) - self._playing
        return [
            (f"{spec.seating} players" + (f", so with {counted(bots, 'more bot')}" if bots else ""), TEXT)
        ]

    def _length(self, spec: Spec) -> list[list[Span]]:
        seats = self._seats(spec)
        offered, usual = first_offer(spec, seats), spec.presets[0].name
        seconds = usual_seconds(spec, offered, seats)
        if seconds is None:
            return []
        if offered == usual:
            pace = " among bots" if spec.kind == "choices" else ""
            return [[(f"About {counted(_minutes(seconds), 'minute')}{pace}", TEXT)]]
        in_full = _minutes(usual_seconds(spec, usual, seats) or 0)
        return [[(f"About {_minutes(seconds)} min ({offered}) or {in_full} min ({usual})", TEXT)]]


def _step(card_width: int) -> int:
    return max(COVERED_WIDTH, card_width // 2)


def _pile_widths(spec: Spec, card_width: int) -> list[int]:
    """Each with the gap after it."""
    return [card_width + _step(card_width) * (len(pile.split()) - 1) + 1 for pile in spec.picture.split("/")]


def _paint_picture(canvas: Canvas, area: Rect, spec: Spec, width: int) -> None:
    piles = [parse_cards(pile) for pile in spec.picture.split("/")]
    step, widths = _step(width), _pile_widths(spec, width)
    x = area.centered(sum(widths) - 1, area.height).x
    for cards, pile_width in zip(piles, widths, strict=True):
        x += pile_width
        draw_fan(canvas, Rect(x - width - 1, area.y, width, area.height), cards, step)
    if spec.cry:
        canvas.line(area, area.bottom - 1, [(f" {spec.cry} ", ACCENT.lit())])


def _minutes(seconds: int) -> int:
    return max(1, round(seconds / 60))
