"""One-key reactions at a hosted table. Each pops up over its sender's name, where no card ever lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from rich.cells import cell_len
from textual.geometry import Region
from textual.widget import Widget

from cardslap.play.room.hosted_match import Member
from cardslap.play.room.talk import REACTION_MS, Remark, Talk
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import TEXT, contrast
from cardslap.ui.scene import FRAME_MS
from cardslap.ui.widgets.chat import MUTE_KEY, REACTION_KEYS
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, badge, shorten

LEAST_PLATE = 7
"""A narrower name plate has no room for a reaction."""
LEAST_NAME, LONGEST_NAME_ABOVE = 2, 8


@dataclass(frozen=True)
class PopUp:
    seat: int
    name: str
    text: str

    def draw(self, picture: Picture) -> None:
        if plate := picture.plates.get(self.seat):
            self._draw_on(picture, plate)

    def _draw_on(self, picture: Picture, plate: Region) -> None:
        ink = contrast(TEXT)
        above, row = plate.split_horizontal(plate.height - 1)
        picture.panel(plate, TEXT)
        picture.fill(row.x, 2 * row.y, row.width, 2, TEXT)
        picture.shout(above, self.text, ink)
        room = row.width - cell_len(self.text) - 2
        name = f"{shorten(self.name, room)}: " if room >= LEAST_NAME else ""
        picture.line(row, row.y, [Span(name, ink, False, TEXT), Span(self.text, ink, True, TEXT)])


class Reactions:
    """Those on one member's screen."""

    def __init__(self, talk: Talk, member: Member) -> None:
        self._talk = talk
        self._member = member
        self._shown: list[Remark] = []
        self._unplaced: list[Remark] = []

    def take(self, key: object) -> bool:
        """Returns whether the key is one of those for reactions."""
        if key == MUTE_KEY:
            self._talk.toggle_mute(self._member)
        elif key in REACTION_KEYS:
            self._talk.react(self._member, REACTION_KEYS[str(key)])
        return key == MUTE_KEY or key in REACTION_KEYS

    def show(
        self, screen: Widget, owners: Sequence[Member | None], names: Sequence[str], now: float, *, wait: bool
    ) -> float:
        """Returns in how many ms to draw again. A frame with a new card makes any change `wait`."""
        due = self._talk.reactions_for(self._member)
        if wait:
            return FRAME_MS if due or self._shown else inf
        if due or self._shown:
            self._shown = due
            self._place(screen, owners, names)
        return due[0].at + REACTION_MS - now if due else inf

    def _place(self, screen: Widget, owners: Sequence[Member | None], names: Sequence[str]) -> None:
        texts = {remark.member: remark.text for remark in self._shown}
        pop_ups = [
            PopUp(seat, name, texts[owner])
            for seat, (owner, name) in enumerate(zip(owners, names, strict=False))
            if owner in texts
        ]
        placed = set()
        for widget in screen.query(Painted):
            plates = widget.plates if widget.region else {}
            here = [each for each in pop_ups if plates.get(each.seat, Region()).width >= LEAST_PLATE]
            widget.lay_over(*here)
            placed |= {owners[each.seat] for each in here}
        self._unplaced = [remark for remark in self._shown if remark.member not in placed]

    def note(self) -> Words:
        """The latest reaction from somebody with no seat on view, such as a watcher, for the top row."""
        if not self._unplaced:
            return ()
        member, text, _ = self._unplaced[-1]
        name = shorten(member.name, LONGEST_NAME_ABOVE) if member.players else "Watcher"
        return (badge(f"{name}: {text}", TEXT),)

    def hints(self) -> tuple[tuple[tuple[str, str], ...], ...]:
        """The keys, in ever fewer words."""
        keys = tuple((key.upper(), text.rstrip("!")) for key, text in REACTION_KEYS.items())
        span, mute = f"{keys[0][0]}-{keys[-1][0][1:]}", MUTE_KEY.upper()
        if self._talk.has_muted(self._member):
            return (*keys, (mute, "unmute")), ((mute, "unmute"),)
        brief = (span, "react"), (mute, "mute")
        return (*keys, (mute, "mute")), keys, brief, brief[:1]
