"""The cards that one seat has laid, with its name under them."""

from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import back_sprite, draw_card, draw_gap
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.turning import draw_turning
from cardslap.ui.inks import CLEAR, FELT, seat_ink
from cardslap.ui.words import Span, badge, quiet, shorten, strong, width_of

Size = tuple[int, int]


class LaidCards(NamedTuple):
    seat: int
    name: str
    cards: tuple[Card | None, ...]
    """The oldest is first. None is a card face down."""
    key: str = ""
    """This is shown in the empty place, while its owner is waited for."""
    turned: float = 1
    """How far the top card has been turned over."""
    won: bool = False

    @property
    def top(self) -> Card | None:
        return self.cards[-1] if self.cards else None


def draw_top(picture: Picture, lane: LaidCards, x: int, y: int, size: Size) -> None:
    ink, (width, height) = seat_ink(lane.seat), size
    if lane.cards:
        edge = ink if lane.won and picture.look.has_color else CLEAR
        draw_turning(picture, x, y, size, lane.top, lane.turned, ink, edge)
        return
    draw_gap(picture, x, y, size, ink)
    if lane.key:
        # A large letter here would pass for a card.
        hint = centred(Region(x, y // 2, width, height // 2), width, 2)
        picture.lines(hint, [(quiet("press" * (width > 6)),), (badge(lane.key, ink),)])


def fan_steps(lane: LaidCards, room: int, card_width: int) -> list[int]:
    """How many columns show of each covered card, newest first: the widest that fit, or as many as do."""
    for face_up, face_down in (
        (max(4, card_width * 5 // 9), max(2, card_width // 5)),
        (4, 3),
        (4, 2),
        (3, 2),
    ):
        steps = [face_up if card else face_down for card in lane.cards[-2::-1]]
        if sum(steps) <= room:
            break
    while steps and sum(steps) > room:
        steps.pop()
    return steps


def draw_covered(picture: Picture, lane: LaidCards, x: int, y: int, size: Size, steps: list[int]) -> None:
    """They spread to the left of `x`, where the top card lies, and are piled up a little untidily."""
    x -= sum(steps)
    back = back_sprite(*size, seat_ink(lane.seat), picture.look)
    for depth, (card, step) in reversed(list(enumerate(zip(lane.cards[-2::-1], steps, strict=False)))):
        top = y - min(depth + 1, size[1] // 6) * (not picture.look.ascii_only)
        if card or step > 3:
            draw_card(picture, x, top, size, card, shown=step, back=seat_ink(lane.seat))
        else:
            picture.stamp(back, x, top)
        x += step


def write_name(picture: Picture, lane: LaidCards, area: Region) -> None:
    """The top card is named too, and the cards are counted if there is room."""
    ink = seat_ink(lane.seat)
    notes: list[Span] = [strong(f" {lane.top.pretty}")] if lane.top and lane.turned >= 1 else []
    if len(lane.cards) > 1 and area.width > 20:
        notes.append(quiet(f" · {len(lane.cards)} cards"))
    name = shorten(lane.name, max(2, area.width - 1 - width_of(notes) - 4 * lane.won))
    words = [badge(f"★ {name}", ink) if lane.won else strong(name, ink), *notes]
    picture.line(area, area.y, [span._replace(paper=span.paper or FELT) for span in words])
