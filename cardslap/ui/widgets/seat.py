"""A seat: who it is, how many cards they have, their keys, and what has just happened to them."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.cards import PROPORTION
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.art.portraits import SMALL_ROWS, SMALL_WIDTH, is_typed
from cardslap.ui.art.stacks import draw_stack
from cardslap.ui.inks import MUTED, PANEL, TEXT, Ink, contrast, seat_ink, wash
from cardslap.ui.widgets.big_keys import BigKeys, rows_for_keys
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.presence import Cameo, Presence
from cardslap.ui.words import SPACE, Span, Words, badge, flow, quiet, shorten, strong, width_of

LEAST_STACK_ROWS, WHOLE_CELL_ROWS = 3, 5
LETTERED_NAME_ROWS, LETTERED_KEY_ROWS = 15, 20
LONGEST_EDGE = 8


class Seat(Painted):
    """Shows a `SeatState`, and over it any key that has just been `pressed`."""

    pressed = ""

    def show(self, *layers: Drawing | None) -> None:
        super().show(*layers, KeyLight(self.pressed) if self.pressed else None)


@dataclass(frozen=True)
class KeyLight:
    key: str

    def draw(self, picture: Picture) -> None:
        box = seat_box(picture.area)
        picture.line(box, box.y, [badge(self.key, TEXT)], "right")


@dataclass(frozen=True)
class SeatState:
    seat: int
    name: str
    cards: int | None = None
    """With None, the seat has no stack."""
    share: float = 0
    """How thick the stack is, from 0 to 1."""
    keys: tuple[tuple[str, str], ...] = ()
    """Each key, and what it does."""
    tag: str = ""
    """A word about the player, such as a bot's level."""
    status: Words = ()
    marker: str = ""
    """A seat with a marker, such as `▶` on its turn, is lit."""
    out: bool = False
    extra: Drawing | None = None
    """A game's own drawing, such as an animal, which goes beside the stack or in its place."""
    big_keys: bool = False
    presence: Presence | None = None
    """A bot's face stands over a tall seat, and else takes the place of its stack or its large count."""

    @property
    def ink(self) -> Ink:
        return MUTED if self.out else seat_ink(self.seat)

    def draw(self, picture: Picture) -> None:
        if self.big_keys and not self.out and self._draw_with_big_keys(picture):
            return
        presence, area, has_spoken = self.presence, None, False
        if presence and not self.extra:
            area, has_spoken = presence.draw_above(picture, self.ink)
        box = seat_box(area or picture.area)
        remark = presence.words(box.width - 2) if presence and not has_spoken else ()
        (replace(self, presence=None) if area else self)._draw_box(picture, box, remark)

    def _draw_box(self, picture: Picture, box: Region, remark: Words) -> None:
        rows = box.height
        self._draw_panel(picture, box)
        name_rows = 1 if rows < LETTERED_NAME_ROWS or picture.look.ascii_only else 5
        name, rest = box.split_horizontal(name_rows)
        rest = rest.shrink((0, 1, rows > 9, 1))
        keys = key_rows(self.keys * (not self.out), self.ink, rest.width, max(1, rest.height - 1))
        key_height = 5 if rows >= LETTERED_KEY_ROWS and self._has_room_for_caps(picture, rest) else len(keys)
        body, foot = rest.split_horizontal(rest.height - max(key_height, rest.height > 1))
        has_stack = self._draw_body(picture, body)
        self._draw_name(picture, name, has_stack=has_stack)
        if key_height > len(keys):
            self._draw_caps(picture, foot)
        else:
            picture.lines(
                foot,
                keys or [remark or (quiet(self.tag),)],
                "center" if body.height >= LEAST_STACK_ROWS else "left",
            )

    def _draw_with_big_keys(self, picture: Picture) -> bool:
        """Returns whether there was room."""
        box = centred(picture.area, picture.width, min(picture.rows - (picture.rows > 9), picture.width))
        name, rest = box.split_horizontal(1)
        rest = rest.shrink((0, 1, 0, 1))
        if not (rows := rows_for_keys(len(self.keys), rest.width, rest.height)):
            return False
        self._draw_panel(picture, box)
        body, foot = rest.split_horizontal(rest.height - rows)
        state = self if body.height > LEAST_STACK_ROWS + 1 else replace(self, extra=None)
        self._draw_name(picture, name, has_stack=not body.height or state._draw_body(picture, body))
        picture.inset(BigKeys(self.keys, self.ink), foot)
        return True

    def _draw_panel(self, picture: Picture, box: Region) -> None:
        if picture.look.has_shades:
            picture.panel(box, wash(self.ink) if self.marker else PANEL)
        elif box.height < picture.rows:
            picture.frame(box._replace(height=box.height + 1), self.ink)
        else:
            for row in box.line_range:
                picture.write(box.x, row, [Span("│", self.ink)])

    def _draw_name(self, picture: Picture, area: Region, *, has_stack: bool) -> None:
        """Large letters have the name as text under them too."""
        ink = contrast(self.ink) if self.marker else self.ink
        if self.marker:
            picture.panel(area, self.ink)
            picture.fill(area.x, 2 * area.bottom - 2, area.width, 2, self.ink)
        picture.plates[self.seat] = area
        inside, row = area.shrink((0, 1, 0, 1)), area.bottom - 1
        note = " ".join([self.tag] * bool(self.tag and self.keys) + [str(self.cards)] * has_stack)
        picture.line(inside, row, [Span(note, ink if self.marker else MUTED)], "right")
        marker = f"{self.marker} " * bool(self.marker)
        name = marker + shorten(self.name, inside.width - len(marker) - len(note) - bool(note))
        picture.write(inside.x, row, [strong(name, ink)])
        picture.shout(inside._replace(height=inside.height - 1), self.name, ink)

    def _draw_body(self, picture: Picture, area: Region) -> bool:
        """Returns whether the count is in large letters, and so is wanted as text too."""
        if area.height < LEAST_STACK_ROWS:
            self._draw_compact(picture, area)
            return False
        art = area
        if self.cards is not None:
            margin = area.width > 20
            width = min(area.width * 4 // 9, max(6, round(area.height * 1.6 * PROPORTION)))
            if area.width > 2 * SMALL_WIDTH and self._shows_face(picture, area):
                width = max(width, SMALL_WIDTH)
                picture.inset(Cameo(self.presence, self.ink), area._replace(x=area.x + margin, width=width))
            else:
                draw_stack(
                    picture, area.x + margin, 2 * area.y + 1, width, 2 * area.height - 2, self.ink, self.share
                )
            _, art = area.split_vertical(width + 1 + margin)
        beside = art.width >= width_of(self.status)
        status = art if beside else area.grow((0, 1, 0, 1))
        # Digits of whole cells are taller, so in a low seat they keep the status's row until it is needed.
        if area.height > (
            WHOLE_CELL_ROWS if picture.look.ascii_only and not self.status else LEAST_STACK_ROWS
        ):
            art = art._replace(height=art.height - 1)
        if self.extra:
            picture.inset(self.extra, art)
        elif area.width <= 2 * SMALL_WIDTH and self._shows_face(picture, art):
            picture.inset(Cameo(self.presence, self.ink), art)
        elif self.cards is not None and not (self.status and art.height == area.height):
            self._draw_count(picture, art)
        if self.status:
            if not beside:
                picture.write(area.x, area.bottom - 1, [SPACE] * area.width * (not picture.look.has_color))
                picture.fill(
                    area.x,
                    2 * area.bottom - 2,
                    area.width,
                    2,
                    picture.pixels[2 * area.bottom - 1][area.x - 1],
                )
            picture.line(status, area.bottom - 1, self.status)
        return self.cards is not None

    def _shows_face(self, picture: Picture, area: Region) -> bool:
        if not (self.presence and self.cards) or self.extra or is_typed(picture.look):
            return False
        return area.width >= SMALL_WIDTH and area.height >= SMALL_ROWS

    def _draw_count(self, picture: Picture, area: Region) -> None:
        """Two digits set the size, so that every seat's count is as large."""
        is_coarse = picture.look.ascii_only
        tallest = 2 * area.height - (area.height > 3 and not is_coarse)
        model = lettering("88", self.ink, area.width, tallest, is_coarse)
        room = centred(area, area.width, (model.height + 1) // 2) if model else area
        if not (model and picture.shout(room, str(self.cards), self.ink)):
            picture.paragraph(area, [strong(str(self.cards), self.ink)])

    def _draw_compact(self, picture: Picture, area: Region) -> None:
        """The stack is seen from its side."""
        count = () if self.cards is None else (strong(f"{self.cards:2} ", self.ink),)
        room = (
            area.width
            - width_of(count)
            - (width_of(self.status) + 1 if self.status and area.height == 1 else 0)
        )
        edges = min(room, max(round(self.share * LONGEST_EDGE), self.share > 0))
        picture.line(area, area.y, (*count, Span("▊" * edges, self.ink)), "left")
        picture.line(
            area.shrink((0, 0, 0, width_of(count) * (area.height == 1))),
            area.bottom - 1,
            self.status,
            "right",
        )

    def _has_room_for_caps(self, picture: Picture, area: Region) -> bool:
        needed = sum(11 + cell_len(does) for _, does in self.keys)
        return bool(self.keys) and not (self.out or picture.look.ascii_only) and needed <= area.width

    def _draw_caps(self, picture: Picture, area: Region) -> None:
        each = area.width // len(self.keys)
        for place, (key, does) in enumerate(self.keys):
            cap = 11 if each > 12 + cell_len(does) else 9
            left = area.x + place * each + (each - cap - 1 - cell_len(does)) // 2
            draw_key_cap(picture, Region(left, area.y, cap, 5), key, self.ink)
            picture.write(left + cap + 1, area.y + 2, [strong(key, self.ink)])
            picture.write(left + cap + 1, area.y + 3, [Span(does)])


def seat_box(area: Region) -> Region:
    """The part of its widget that a seat covers."""
    return centred(area, area.width, min(area.height - (area.height > 3), max(7, area.width * 3 // 5)))


def draw_key_cap(picture: Picture, area: Region, key: str, ink: Ink) -> None:
    picture.rounded(area.x, 2 * area.y + 1, area.width, 2 * area.height - 1, ink, not picture.look.ascii_only)
    if len(key) > 1 or not picture.shout(
        centred(area, min(area.width - 2, 5 + 2 * (key in "MNW")), area.height), key, contrast(ink)
    ):
        picture.paragraph(area, [strong(key, contrast(ink))])


def key_rows(keys: tuple[tuple[str, str], ...], ink: Ink, width: int, rows: int) -> tuple[Words, ...]:
    """Keys with what they do, as roomily as fits, and bare where the words do not."""
    merged = [(" ".join(key for key, _ in alike), does) for does, alike in groupby(keys, itemgetter(1))]
    for height in range(1, rows + 1):
        for cap, gap, between in ((badge, " ", "  "), (badge, "", " "), (strong, " ", " ")):
            laid = flow([(cap(key, ink), Span(gap + does)) for key, does in merged], width, Span(between))
            if len(laid) <= height and all(width_of(row) <= width for row in laid):
                return laid
    # Everybody knows what their first key does, so its word is the first to go.
    brief = flow(
        [(strong(key, ink), Span(f" {does}" * (place > 0))) for place, (key, does) in enumerate(merged)],
        width,
        SPACE,
    )
    if len(brief) <= rows:
        return brief
    return flow([(strong(key, ink),) for key, _ in merged], width, SPACE)[:rows]
