"""What a combination will look like on the pile, and how often it will come up."""

from dataclasses import dataclass
from fractions import Fraction

from cardslap.engine.cards import deck
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, BAD
from cardslap.ui.widgets.briefing import Cards, Piles
from cardslap.ui.words import Words, quiet, strong

DECK = len(deck())
LEAST_EXAMPLE_WIDTH = 30


def one_in(chance: Fraction) -> str:
    cards = float(1 / chance)
    return f"1 in {round(cards):,}" if cards >= 10 else f"1 in {round(cards, 1):g}"


def how_often(chance: Fraction) -> str:
    times = chance * DECK
    if times >= 1.5:
        return f"about {round(times)} times a deck"
    return "about once a deck" if 1 / times < 1.5 else f"once in {round(1 / times):,} decks"


def odds_words(chance: Fraction) -> Words:
    return strong(one_in(chance), ACCENT), quiet(" cards")


@dataclass(frozen=True)
class Outlook:
    examples: Piles = ()
    chance: Fraction = Fraction()
    remark: str = ""
    """This takes the place of the rest."""
    is_flaw: bool = False

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((picture.rows > 12, 1, picture.rows > 12, 1))
        if self.remark:
            picture.paragraph(area, [strong(self.remark, BAD) if self.is_flaw else quiet(self.remark)])
            return
        cards, foot = area.split_horizontal(area.height - (5 if area.height > 12 else 2))
        across = area.width // max(LEAST_EXAMPLE_WIDTH, 9 * len(self.examples[0]))
        picture.inset(Cards(self.examples[: max(1, across)]), cards)
        figure, words = foot.split_horizontal(foot.height - 1)
        if figure.height < 3 or not picture.shout(figure, one_in(self.chance), ACCENT):
            picture.paragraph(figure, odds_words(self.chance))
        picture.paragraph(words, [quiet(how_often(self.chance))])
