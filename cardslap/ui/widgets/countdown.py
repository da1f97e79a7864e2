"""The count before the first card, and after a pause."""

from dataclasses import dataclass

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT
from cardslap.ui.words import strong


@dataclass(frozen=True)
class Countdown:
    count: int
    words: str

    def draw(self, picture: Picture) -> None:
        numeral, words = centred(picture.area, picture.width, picture.rows * 3 // 4).split_horizontal(-2)
        if not picture.shout(numeral, str(self.count), ACCENT):
            picture.paragraph(numeral, [strong(str(self.count), ACCENT)])
        picture.line(words, words.bottom - 1, [strong(self.words)])
