"""The rungs in a row, a rival who speaks, and the rule that a rung adds."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.bots.rivals import GAME
from cardslap.games import find_game
from cardslap.play.ladder import RUNGS, Rung
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.portraits import ROWS, TYPED_WIDTH, WIDTH, Mood, Portrait, is_typed, portrait_rows
from cardslap.ui.inks import ACCENT, FELT, GOOD, MUTED, TEXT, contrast, wash
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.bubble import draw_bubble
from cardslap.ui.words import Span, Words, badge, quiet, strong, width_of, wrap

WIDEST_SPEECH = 60
LETTERED_FROM = 16
"""A picture with so many rows has its heading in large letters."""


@dataclass(frozen=True)
class Steps:
    """Every rival over its name. Where there is room they stand on stairs. A click means that rung."""

    chosen: Rung
    reach: Rung
    beaten: frozenset[str]

    def draw(self, picture: Picture) -> None:
        pitch = picture.width // len(RUNGS)
        left = (picture.width - pitch * len(RUNGS)) // 2
        rows = portrait_rows(pitch, min(ROWS, picture.rows - 1), picture.look)
        rise = min(picture.rows - 1 - rows, len(RUNGS) - 1)
        for place, rung in enumerate(RUNGS):
            row = picture.rows - 1 - round(rise * place / (len(RUNGS) - 1))
            step = Region(left + place * pitch, row, pitch, picture.rows - row)
            is_beaten, is_locked = rung.rival in self.beaten, rung.number > self.reach.number
            ink = GOOD if is_beaten else MUTED if is_locked else TEXT
            face = Portrait(rung.name, Mood.SORE if is_beaten else Mood.CALM, ink, is_locked)
            picture.inset(face, step._replace(y=row - rows, height=rows))
            if picture.look.has_shades:
                picture.fill(step.x, 2 * row, pitch - 1, 2 * step.height, FELT if is_locked else wash(ink))
            label = f"{'★' if is_beaten else rung.number} {rung.name}"
            if rung == self.chosen:
                picture.write(step.x, row, [Span(label.center(pitch - 1), contrast(ACCENT), True, ACCENT)])
            else:
                picture.line(step._replace(width=pitch - 1), row, [Span(label, ink)])
            picture.spot(step._replace(y=0, height=picture.rows), rung)


@dataclass(frozen=True)
class Speaker:
    """A portrait beside a heading, a speech bubble, and a note under that."""

    face: Portrait
    heading: Words
    speech: str
    note: Words = ()

    def draw(self, picture: Picture) -> None:
        look = picture.look
        rows = portrait_rows(picture.width * 2 // 5, picture.rows, look)
        wide = TYPED_WIDTH if is_typed(look) else WIDTH * max(1, rows // ROWS)
        block = centred(picture.area, min(picture.width - 2, wide + 3 + WIDEST_SPEECH), picture.rows)
        art, side = block.split_vertical(wide)
        picture.inset(self.face, centred(art, wide, rows))
        side = side.shrink((0, 0, 0, 3))
        speech = wrap([strong(self.speech, contrast(TEXT))], side.width - 2)
        note = wrap(self.note, side.width)
        heading = 5 if picture.rows >= LETTERED_FROM and not look.ascii_only else 1
        needed = heading + len(speech) + len(note)
        gap, padding = int(picture.rows >= needed + 2), int(picture.rows >= needed + 4)
        y = max(0, (picture.rows - needed - gap * (1 + bool(note)) - 2 * padding) // 2)
        picture.shout(Region(side.x, y, side.width, heading - 1), self.heading[0].text, ACCENT, "left")
        picture.line(side, y + heading - 1, self.heading, "left")
        body = Region(side.x, y + heading + gap, max(map(width_of, speech)) + 2, len(speech) + 2 * padding)
        draw_bubble(picture, body, TEXT, "left")
        picture.lines(body.shrink((padding, 1, padding, 1)), speech, "left")
        picture.lines(side._replace(y=body.bottom + gap), note, "left")


@dataclass(frozen=True)
class NewRule:
    rung: Rung

    def draw(self, picture: Picture) -> None:
        option = find_game(GAME).option(self.rung.rule)
        title = badge("Slap" if self.rung.number == 1 else "New", ACCENT), strong(f" {option.label}")
        about = wrap([quiet(option.about)], picture.width - 2)
        cards = min(picture.rows - 1 - len(about), picture.width // 4 + 1)
        block = centred(picture.area, picture.width, 1 + cards + len(about))
        picture.line(block, block.y, title)
        picture.inset(Cards.parse(option.example), block._replace(y=block.y + 1, height=cards))
        picture.lines(block._replace(y=block.y + 1 + cards), about)
