"""A seat as a castle, whose windows are its face-up cards, with the blind ones behind them."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.games.palace.layout import ROW
from cardslap.ui.art.cards import LEAST_LETTERED, card_size, draw_card
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.portraits import ROWS, portrait_rows
from cardslap.ui.inks import (
    ACCENT,
    BAD,
    BLACK,
    CARD,
    CARD_BACK,
    CLEAR,
    GOLD,
    MUTED,
    TEXT,
    Ink,
    contrast,
    seat_ink,
    wash,
)
from cardslap.ui.tables.hands.held import draw_low_card, hand_in_brief, small_chip
from cardslap.ui.tables.hands.sketching import is_sketched
from cardslap.ui.tables.hands.tray import PickSeat
from cardslap.ui.tables.palace.masonry import draw_battlements, draw_flag, draw_tower, stone_of
from cardslap.ui.widgets.presence import Cameo, Presence
from cardslap.ui.words import SPACE, Span, Words, badge, joined, ordinal, shorten, strong, width_of

LEAST_TOWERED_ROWS, LETTERED_NAME_ROWS = 6, 16
WIDEST_LOW = 38


@dataclass(frozen=True)
class Castle:
    seat: int
    name: str
    face_up: tuple[Card, ...] = ()
    blind: int = ROW
    held: int = 0
    shown: tuple[Card, ...] = ()
    """The hand, in order, where hands are open."""
    tag: str = ""
    active: bool = False
    choosing: bool = False
    place: int = 0
    """From 1, once the player is out."""
    news: str = ""
    """Something bad, such as a pick-up or being aimed at. It turns the wall red."""
    shake: int = 0
    presence: Presence | None = None
    """A bot looks over its battlements, where there is room above them."""

    def draw(self, picture: Picture) -> None:
        picture.spot(picture.area, PickSeat(self.seat))
        if picture.rows < LEAST_TOWERED_ROWS:
            self._draw_low(picture)
        else:
            self._draw_towered(picture)

    def _wall(self, picture: Picture) -> Ink:
        if not stone_of(picture.look):
            return CLEAR
        if self.active or self.news:
            return seat_ink(self.seat) if self.active else BAD
        return wash(MUTED) if self.place else stone_of(picture.look)

    def _ink(self, picture: Picture, usual: Ink = TEXT) -> Ink:
        """That of words on the wall."""
        is_lit = stone_of(picture.look) and (self.active or self.news)
        return contrast(self._wall(picture)) if is_lit else usual

    def _title(self, picture: Picture, width: int) -> Span:
        ink = seat_ink(self.seat)
        if self.active and not stone_of(picture.look):
            return badge(shorten(f"▶ {self.name}", width - 2), ink)
        return strong(shorten("▶ " * self.active + self.name, width), self._ink(picture, ink))

    def _status(self, picture: Picture) -> Words:
        if self.place:
            return (badge("★ out 1st ★" if self.place == 1 else f"out {ordinal(self.place)}", self._medal),)
        if self.choosing or not self.held:
            return (strong("choosing" if self.choosing else "no hand", self._ink(picture, ACCENT)),)
        return strong(str(self.held), self._ink(picture)), Span(" in hand", self._ink(picture))

    @property
    def _medal(self) -> Ink:
        return ACCENT if self.place == 1 else MUTED

    def _news(self) -> Words:
        return (badge(self.news, BAD)._replace(text=self.news),) * bool(self.news)

    def _draw_low(self, picture: Picture) -> None:
        """A flat plaque with the name, and the cards as text. Half a row under it is left clear."""
        rows = min(picture.rows, 4 if self.shown else 3)
        box = centred(picture.area, picture.width - 1, rows).translate((self.shake > 0, 0))
        wall = box._replace(height=max(2, rows - 1))
        height = 2 * wall.height + (rows > 2 and not picture.look.ascii_only)
        picture.fill(wall.x, 2 * wall.y, wall.width, height, self._wall(picture))
        if stone_of(picture.look):
            picture.fill(wall.x, 2 * wall.y, 1, height, seat_ink(self.seat))
        elif rows > 2:
            picture.write(wall.x, wall.bottom, [Span("─" * wall.width, seat_ink(self.seat))])
        inside = wall.shrink((0, 1, 0, 2 if stone_of(picture.look) else 1))
        picture.plates[self.seat] = inside._replace(height=1)
        if self.place:
            picture.line(inside, wall.y, [self._title(picture, inside.width)])
            picture.line(inside, wall.y + 1, self._status(picture))
            return
        note = self._status(picture)
        is_word = self.news.isalpha()
        if is_word:
            note = self._news()
        elif self.shown and wall.height < 3:
            note = hand_in_brief(self.shown, inside.width * 2 // 3)
            del picture.plates[self.seat]
        elif self.held and not self.choosing and len(self.name) + 2 + width_of(note) >= inside.width:
            note = note[:1]
        picture.line(inside, wall.y, [self._title(picture, inside.width - width_of(note) - 1)], "left")
        picture.line(inside, wall.y, note, "right")
        faces = joined([(small_chip(card),) for card in self.face_up], SPACE)
        back = Span("▒" if faces or self.news else "▒▒▒", CARD_BACK, False, CARD)
        backs = (back,) * self.blind if faces else joined([(back,)] * self.blind, SPACE)
        picture.line(inside, wall.y + 1, joined([faces, backs], SPACE), "left")
        picture.line(wall, wall.y + 1, () if is_word else self._news(), "right")
        if self.shown and wall.height > 2:
            picture.line(inside, wall.y + 2, hand_in_brief(self.shown, inside.width), "left")

    def _draw_towered(self, picture: Picture) -> None:
        ink, width = (
            seat_ink(self.seat),
            picture.width if picture.rows > 8 else min(picture.width, WIDEST_LOW),
        )
        rows = min(picture.rows - (picture.rows > 6), max(8, width // 2))
        box = centred(picture.area, width, rows).translate((self.shake, 0))
        face = portrait_rows(width, min(picture.rows - rows, ROWS), picture.look)
        if self.presence and face:
            box = box._replace(y=max(box.y, face))
            picture.inset(Cameo(self.presence, ink), box._replace(y=box.y - face, height=face))
        tower = 3 if width < 32 or rows < 9 else 5
        sky = 1 if rows < 8 else 2 if rows < 14 else 4
        flag = 3 if sky > 2 else 0
        wall = Region(box.x + tower, box.y + sky, width - 2 * tower, rows - sky)
        picture.fill(wall.x - 1, 2 * wall.y, wall.width + 2, 2 * wall.height, self._wall(picture))
        unit = 1 if sky < 2 else 2
        draw_battlements(picture, wall.x, 2 * wall.y - 1 - unit, wall.width, unit, ink)
        for x in (box.x, box.right - tower):
            top = 2 * box.y + (flag and flag + 1)
            stone = stone_of(picture.look)
            eaves = draw_tower(picture, x, top, tower, 2 * box.bottom - top, ink, stone)
            if stone:
                picture.fill(x + tower // 2, eaves + 2, 1, 2, GOLD if self.active else BLACK)
            if flag and x == box.x:
                draw_flag(picture, x + tower // 2, 2 * box.y, flag, GOLD if self.place == 1 else ink)
        name, rest = wall.split_horizontal(
            4 if rows >= LETTERED_NAME_ROWS and not picture.look.ascii_only else 1
        )
        windows, foot = rest.split_horizontal(-1)
        self._draw_name(picture, name)
        if not self.place:
            tall = self._window_size(windows)[1] // 2
            if windows.height >= tall + 3 and not self.shown:
                windows, backs = windows.split_horizontal(-min(4, windows.height - tall - 1))
                self._draw_hand(picture, backs)
            self._draw_windows(picture, windows)
        elif is_sketched(picture.look) or not picture.shout(
            windows.shrink((0, 1, 0, 1)), ordinal(self.place), self._ink(picture, self._medal)
        ):
            foot = centred(rest, rest.width, 1)
        hand = hand_in_brief(self.shown, foot.width - width_of(self._news())) if self.shown else ()
        picture.fill(foot.x, 2 * foot.y, foot.width, 2, self._wall(picture))
        status = hand or self._status(picture)
        if width_of([*status, SPACE, *self._news()]) > foot.width and self.news:
            status = ()
        picture.line(foot, foot.y, joined([status, self._news()], SPACE))

    def _draw_name(self, picture: Picture, area: Region) -> None:
        picture.plates[self.seat] = area
        title = self._title(picture, area.width)
        tag = Span(f" {self.tag}", self._ink(picture, MUTED))
        fits = bool(self.tag) and width_of([title, tag]) <= area.width
        is_lettered = area.height > 1 and picture.shout(area.shrink((0, 1, 1, 1)), self.name, title.ink)
        picture.line(
            area, area.bottom - 1 if is_lettered else area.y + area.height // 2, [title, *[tag] * fits]
        )

    def _draw_hand(self, picture: Picture, area: Region) -> None:
        """Its backs close up as it grows, so a large pick-up shows from afar."""
        width, height = area.height + 2, 2 * area.height - 2 * (area.height > 2)
        step = min(width - 1, (area.width - width - 2) / max(1, self.held - 1))
        left = area.x + (area.width - width - step * (self.held - 1)) / 2
        for place in range(self.held):
            draw_card(picture, round(left + place * step), 2 * area.y, (width, height), None)

    def _window_size(self, area: Region) -> tuple[int, int]:
        pitch = area.width // ROW
        width, height = card_size(pitch - 1, 2 * area.height)
        if height >= LEAST_LETTERED:
            return width, height
        height = min(2 * area.height, (pitch + 3) // 2 * 2, LEAST_LETTERED - 2)
        return min(pitch - 1, max(4, height - 1)), height

    def _draw_windows(self, picture: Picture, area: Region) -> None:
        width, height = self._window_size(area)
        pitch = min(area.width // ROW, width + 3)
        row = centred(area, pitch * ROW - (pitch > width + 1), height // 2)
        for place in range(ROW):
            x, y = row.x + place * pitch, 2 * row.y
            if place < len(self.face_up):
                if place < self.blind:
                    picture.fill(x + width, y + 1, 1, height - 1, CARD_BACK)
                draw_face = draw_low_card if height < LEAST_LETTERED else draw_card
                draw_face(picture, x, y, (width, height), self.face_up[place])
            elif place < self.blind:
                draw_card(picture, x, y, (width, height), None)
            elif stone_of(picture.look):
                picture.rounded(x, y + height // 3, width, height - height // 3, BLACK, 1 + (height > 8))
                picture.fill(x, y + height - 2, width, 2, BLACK)
