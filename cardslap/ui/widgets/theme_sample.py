"""Something in every colour of a theme."""

from dataclasses import dataclass

from cardslap.play.match.seats import HUMAN_NAMES
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, BAD, GOOD
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.felt import Rail
from cardslap.ui.words import SPACE, Span, badge, flow, named, quiet, strong


@dataclass(frozen=True)
class ThemeSample:
    def draw(self, picture: Picture) -> None:
        Rail().draw(picture)
        area = picture.area.shrink((1, 2, 1, 2))
        names = flow([(named(seat, HUMAN_NAMES),) for seat in range(len(HUMAN_NAMES))], area.width, SPACE)
        verdict = (
            badge("PAIR!", ACCENT),
            strong("  284 ms", GOOD),
            Span("  +19 ms"),
            strong("  false slap", BAD),
        )
        rows = [(quiet("7 cards in the pile"),), verdict, *names]
        cards, words = area.split_horizontal(-len(rows) - (area.height > 16))
        picture.inset(Cards.parse("4D 9C KS KH" if area.width < 70 else "? 4D 9C KS KH"), cards)
        picture.lines(words, rows)
