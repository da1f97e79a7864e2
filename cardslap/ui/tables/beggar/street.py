"""The middle of the table: the card that begs, the places for what it is owed, and the beggar's bowl."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size, draw_card, draw_gap
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, CLEAR, Ink, wash
from cardslap.ui.tables.beggar.figure import BeggarFigure
from cardslap.ui.words import Words, badge, strong

CARD_SHARE = 0.41
CRY_SHARE, PAYMENT_SHARE = 0.2, 0.5
"""Beside the large card, these are shares of the height. The beggar has the rest."""
TALLEST_PAYMENT = 14
NARROWEST_OUTLINE = 6


@dataclass(frozen=True)
class Street:
    card: Card | None
    """The letter card that begs or, while none does, the top card."""
    paid: tuple[Card, ...] = ()
    price: int = 0
    coins: int = 0
    """There is one in the bowl for each card in the pile."""
    caption: Words = ()
    ink: Ink = ACCENT
    cries: tuple[str, ...] = ()
    won: bool = False
    dropped: float = 1
    """How far the latest coin has fallen."""

    def draw(self, picture: Picture) -> None:
        area, caption = picture.area.split_horizontal(-1)
        picture.line(caption, caption.y, self.caption)
        width, height = size = card_size(int(area.width * CARD_SHARE), 2 * area.height - 4)
        x, y = 1 + area.width // 40, (area.height - height // 2 + 1) // 2 * 2
        if self.card:
            edge = self.ink if self.price and picture.look.has_color else CLEAR
            draw_card(picture, x, y, size, self.card, edge=edge)
        else:
            draw_gap(picture, x, y, size)
        beside = area.shrink((0, 1, 0, 2 * x + width))
        if self.cries:
            band, beside = beside.split_horizontal(max(3, round(area.height * CRY_SHARE)))
            if not any(picture.shout(band, cry, self.ink) for cry in self.cries):
                picture.paragraph(band, [badge(self.cries[0].upper(), self.ink)])
        if self.price:
            rows = min(TALLEST_PAYMENT, round(area.height * (PAYMENT_SHARE if area.height < 22 else 0.36)))
            payment, beside = beside.split_horizontal(rows)
            self._draw_payment(picture, payment)
        picture.inset(BeggarFigure(self.coins, self.ink, self.won, self.dropped), beside)

    def _draw_payment(self, picture: Picture, area: Region) -> None:
        width, height = size = card_size(area.width, 2 * area.height)
        step = min(width + 2, (area.width - width) // max(1, self.price - 1))
        left, y = centred(area, width + step * (self.price - 1), 1).x, 2 * area.y
        # The empty places share the room that is left, so that they can be counted where cards would overlap.
        owed = self.price - len(self.paid)
        start = left + ((len(self.paid) - 1) * step + width + 1 if self.paid else 0)
        pitch = (left + (self.price - 1) * step + width + 1 - start) // max(1, owed)
        for place in range(owed):
            wide = min(width, pitch - 1)
            _draw_place(
                picture,
                Region(start + (place + 1) * pitch - 1 - wide, area.y, wide, height // 2),
                len(self.paid) + place + 1,
                self.ink,
            )
        for place, card in enumerate(self.paid):
            is_covered = place < len(self.paid) - 1 and step < width
            draw_card(picture, left + place * step, y, size, card, shown=step * is_covered)


def _draw_place(picture: Picture, area: Region, number: int, ink: Ink) -> None:
    if picture.look.has_shades:
        picture.panel(area, wash(ink))
    elif area.width > NARROWEST_OUTLINE:
        draw_gap(picture, area.x, 2 * area.y, (area.width, 2 * area.height), ink)
    if not picture.shout(centred(area, area.width - 2, area.height // 2), str(number), ink):
        picture.paragraph(area, [strong(str(number), ink)])
