"""What is drawn under the table: the news, each player's share, the lead so far, and the speed."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, pairwise

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, MUTED, contrast, seat_ink
from cardslap.ui.widgets.lead import LeadGraph
from cardslap.ui.words import Span, Words, badge, hints, joined, quiet, strong, width_of, wrap

LEAST_CAPTIONED_ROWS = 4


class Button(Enum):
    PLAY = auto()
    SLOWER = auto()
    USUAL_SPEED = auto()
    FASTER = auto()
    END = auto()


@dataclass(frozen=True)
class ClickToPlay:
    """This layer draws nothing, and makes its whole widget a button."""

    def draw(self, picture: Picture) -> None:
        picture.spot(picture.area, Button.PLAY)


@dataclass(frozen=True)
class Shares:
    """One bar, divided as the cards are. Those that nobody holds come in the middle."""

    names: tuple[str, ...]
    held: tuple[int, ...]
    unheld: int

    def draw(self, picture: Picture) -> None:
        parts: list[tuple[int | None, int]] = list(enumerate(self.held))
        parts.insert((len(parts) + 1) // 2, (None, self.unheld))
        every_card = max(1, sum(self.held) + self.unheld)
        edges = [
            picture.width * cards // every_card for cards in accumulate((n for _, n in parts), initial=0)
        ]
        for (seat, cards), (left, right) in zip(parts, pairwise(edges), strict=True):
            if seat is None:
                picture.write(left, 0, [Span("░" * (right - left), MUTED)])
            elif left < right:
                ink = seat_ink(seat)
                picture.fill(left, 0, right - left, 2, ink)
                labels = (f"{self.names[seat]} {cards}", str(cards), "")
                label = next(each for each in labels if cell_len(each) < right - left)
                picture.write(left, 0, [Span("" if picture.look.has_color else "│", contrast(ink))])
                picture.write((left + right + 1 - cell_len(label)) // 2, 0, [strong(label, contrast(ink))])


@dataclass(frozen=True)
class News:
    """What is awaited and what has happened, over the shares. The news comes first if room is short."""

    headline: Words
    told: Words
    shares: Shares

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 1, 0, 1))
        text, bar = area.split_horizontal(-1)
        rows = [row for words in (self.headline, self.told) if words for row in wrap(words, area.width)]
        if len(rows) > text.height:
            both = joined([self.told, self.headline], Span("   "))
            rows = list(wrap(self.told if width_of(both) > area.width and self.told else both, area.width))
        picture.lines(area, rows[-area.height :])
        if len(rows) <= text.height:
            picture.inset(self.shares, bar)


@dataclass(frozen=True)
class Trend:
    graph: LeadGraph
    captures: int

    def draw(self, picture: Picture) -> None:
        if not self.captures:
            return
        area = picture.area.shrink((0, 1, 0, 1))
        if area.height >= LEAST_CAPTIONED_ROWS:
            caption, graph = area.split_horizontal(1)
            picture.line(
                caption, caption.y, [quiet(f"The lead over {counted(self.captures, 'capture')}")], "left"
            )
        else:
            caption, graph = area.split_vertical(len("The lead "))
            picture.lines(caption, [[quiet("The lead")], [quiet("so far")]], "left")
        if graph.height > 1:
            picture.inset(self.graph, graph)


@dataclass(frozen=True)
class SpeedControl:
    speed: float
    asking: bool
    """Whether to play to the end has been asked, and waits for an answer."""

    def draw(self, picture: Picture) -> None:
        speed = f"{self.speed:g}×"
        dial: list[tuple[Words, Button]] = [
            ((strong("←"), quiet(" slower ")), Button.SLOWER),
            ((Span(f" {speed} ") if self.speed == 1 else badge(speed, ACCENT),), Button.USUAL_SPEED),
            ((quiet(" faster "), strong("→")), Button.FASTER),
        ]
        ending = (
            (badge("Sure? Enter or click", ACCENT),) if self.asking else hints(("Tab", "play to the end"))
        )
        for row, buttons in enumerate((dial, [(ending, Button.END)]), (picture.rows - 1) // 2):
            x = (picture.width - sum(width_of(words) for words, _ in buttons)) // 2
            for words, button in buttons:
                picture.spot(Region(x, row, width_of(words), 1), button)
                x = picture.write(x, row, words)
