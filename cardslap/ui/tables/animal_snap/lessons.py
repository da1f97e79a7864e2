"""Animal Snap's lessons."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT
from cardslap.ui.tables.animal_snap.animals import draw_animal
from cardslap.ui.tables.animal_snap.zoo import HEIGHT, WIDTH
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.bubble import Bubble


@dataclass(frozen=True)
class Saying:
    """An animal, with its bubble where there is room for both."""

    animal: str
    noise: str

    def draw(self, picture: Picture) -> None:
        width = min(picture.width, WIDTH * max(2, 2 * picture.height // HEIGHT) // 2 + 1)
        bubble, pen = picture.area.split_vertical(picture.width - width)
        draw_animal(picture, pen, self.animal, noisy=True, faces_left=True)
        if bubble.width >= len(self.noise) + 4:
            picture.inset(Bubble(self.noise, ACCENT, "right"), Region(0, 0, bubble.width, bubble.height))


LESSONS = (
    Lesson("Your match", Cards.parse("8C / 8D"), "", "Your card and the duck's are alike"),
    Lesson("Their noise", Saying("duck", "Quack!"), "duck", "Make it first, and you take both piles"),
)
