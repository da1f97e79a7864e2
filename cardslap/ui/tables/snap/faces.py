"""A player of Snap: a face that stares at the cards, and yells."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from textual.geometry import Region

from cardslap.ui.art import portraits
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, Ink
from cardslap.ui.look import Look
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.presence import Cameo, Presence
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import strong

Mood = Literal["watching", "yelling", "glad", "sorry"]
_MOODS: tuple[Mood, ...] = ("watching", "yelling", "glad", "sorry")
_SMALL = """
    ..####.. ..####.. ..####.. ..####..
    .######. .k####k. .######. .######.
    #wk##wk# ##k##k## ##k##k## #kk##kk#
    #wk##wk# ######## ##k##k## #y####y#
    ######## ##kkkk## #k####k# #y####y#
    ######## ##kkkk## #kwwwwk# ###kk###
    .##kk##. .#krrk#. .#kkkk#. .#k##k#.
    ..####.. ..####.. ..####.. ..####..
"""
_MEDIUM = """
    ...#####... ...#####... ...#####... ...#####...
    .#########. .#k#####k#. .#########. .###k#k###.
    .#www#www#. .##kk#kk##. .##k###k##. .#k#####k#.
    ##wkk#wkk## ##k#####k## ##k#k#k#k## ###k###k###
    ##wkk#wkk## ########### ########### ###k###k###
    ########### ###kkkkk### ########### ###y#######
    ########### ###kwwwk### ##kkkkkkk## ###y#######
    ########### ###kkkkk### ##kwwwwwk## ####kkk####
    .###kkk###. .##krrrk##. .##kkkkk##. .##k###k##.
    .#########. .###kkk###. .#########. .#########.
    ...#####... ...#####... ...#####... ...#####...
"""
_LARGE = """
    ....######.... ....######.... ....######.... ....######....
    ..##########.. ..##########.. ..##########.. ..##########..
    .#kkk####kkk#. .#kk######kk#. .############. .###k####k###.
    .############. .###kk##kk###. .##kk####kk##. .#kk######kk#.
    ##wwww##wwww## ##kk######kk## ##k##k##k##k## ##############
    ##wwkk##wwkk## ############## ############## ###kk####kk###
    ##wwkk##wwkk## ####kkkkkk#### ############## ###kk####kk###
    ##wwww##wwww## ###kwwwwwwk### ##kkkkkkkkkk## ###y##########
    ############## ###kkkkkkkk### ##kwwwwwwwwk## ###y##########
    ############## ###kkkkkkkk### ###kwwwwwwk### #####kkkk#####
    .#####kkkk###. .##kkrrrrkk##. .###kkkkkk###. .###k####k###.
    .############. .###krrrrk###. .############. .############.
    ..##########.. ..##########.. ..##########.. ..##########..
    ....######.... ....######.... ....######.... ....######....
"""
_SKETCHES: dict[Mood, tuple[str, str]] = {
    "watching": ("o o", " - "), "yelling": ("> <", "(O)"), "glad": ("^ ^", "\\_/"), "sorry": ("; ;", " ~ "),
}  # fmt: skip
_IN_CHARACTER = dict(
    zip(
        _MOODS,
        (portraits.Mood.CALM, portraits.Mood.GLAD, portraits.Mood.GLAD, portraits.Mood.SORE),
        strict=True,
    )
)
_SHEETS = {8: _SMALL, 11: _MEDIUM, 14: _LARGE}


@dataclass(frozen=True)
class Face:
    """It keeps to the right of its picture. With `words`, a bubble has the rest."""

    ink: Ink
    mood: Mood
    looks_left: bool = False
    words: str = ""
    character: str = ""
    """A bot has its own face, where that fits."""

    def draw(self, picture: Picture) -> None:
        room = picture.width * 2 // 5 if self.words else picture.width
        size = max(min(_SHEETS), min(room, picture.height))
        face = _face(self.mood, self.ink, size, picture.look)
        x = picture.width - face.width if self.words else (picture.width - face.width + 1) // 2
        stall = Region(x, 0, face.width, picture.rows) if self.words else picture.area
        if self.character and portraits.portrait_rows(stall.width, stall.height, picture.look):
            picture.inset(Cameo(Presence(self.character, _IN_CHARACTER[self.mood]), self.ink), stall)
        elif picture.look.ascii_only and size < 2 * max(_SHEETS):
            eyes, mouth = _SKETCHES[self.mood]
            rows = [(strong(row, self.ink),) for row in (".-----.", f"| {eyes} |", f"| {mouth} |", "`-----'")]
            picture.lines(centred(Region(x, 0, face.width, picture.rows), face.width, len(rows)), rows)
        else:
            picture.stamp(face.flipped() if self.looks_left else face, x, (picture.height - face.height) // 2)
        if self.words:
            picture.inset(Bubble(self.words, self.ink, "right"), picture.area._replace(width=x))


@dataclass(frozen=True)
class Caller:
    """A seat with a face. Its bubble goes over it where there is room, and else in place of its stack."""

    state: SeatState
    face: Face

    def draw(self, picture: Picture) -> None:
        state = self.state
        face = replace(self.face, character=state.presence.name) if state.presence else self.face
        if state.big_keys and state.keys:
            replace(state, extra=replace(face, words="")).draw(picture)
            return
        if picture.height < picture.width * 7 // 4:
            replace(state, extra=face, cards=None if face.words else state.cards).draw(picture)
            return
        above, below = picture.area.split_horizontal(picture.rows * 3 // 8)
        picture.inset(replace(state, extra=replace(face, words="")), below)
        if face.words:
            picture.inset(Bubble(face.words, face.ink, "down"), above)


@lru_cache(64)
def _face(mood: Mood, ink: Ink, size: int, look: Look) -> Sprite:
    drawn = max(each for each in _SHEETS if each <= size)
    rows = _SHEETS[drawn].split()[_MOODS.index(mood) :: len(_MOODS)]
    face = Sprite.parse(" ".join(rows), {"#": ink} | ({} if look.has_color else {"y": BLACK}))
    size = 2 * size // drawn * drawn // 2
    return face.resized(size, size)
