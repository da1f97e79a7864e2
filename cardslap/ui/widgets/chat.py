"""The chat of a hosted table, between its games: the latest lines, and a field to type one in."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Input

from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.play.room.talk import LONGEST_LINE, REACTIONS
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import TEXT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.widgets.controls import Attempt, Bound
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, flow, hints, shorten, strong

# No seat can have a function key, and these lie well away from F1, which pauses the game.
CHAT_KEY, MUTE_KEY = "f2", "f9"
REACTION_KEYS = dict(zip(("f5", "f6", "f7", "f8"), REACTIONS, strict=True))
LONGEST_SPEAKER = 9


class _Field(Input, Bound):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "send")]
    about = "Say something to the table. F9 hides the others' chat and reactions from you."

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False)
        # A blinking caret would send two frames a second to a guest.
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        """`max_length` would turn a long paste down whole."""
        return value[:LONGEST_LINE]


@dataclass(frozen=True)
class _Log:
    """As many of the latest lines as fit. Short ones share a row."""

    lines: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 0, 0, 1))
        backwards = flow([line[::-1] for line in self.lines[::-1]], area.width)
        rows = [row[::-1] for row in backwards[: area.height]][::-1]
        picture.lines(area, rows, "left")


class ChatBar(HorizontalGroup, Bound):
    """Its screen offers it every key first. Letters are chat only while its field has the focus."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding(f"escape,{CHAT_KEY}", "back", "stop typing")]

    def __init__(self, room: Room, member: Member) -> None:
        self._room, self._member, self._talk = room, member, room.talk
        self._log, self._field = Painted(), _Field()
        self._came_from: Widget | None = None
        super().__init__(self._log, self._field)

    @property
    def is_typing(self) -> bool:
        return self._field.is_mounted and self.screen.focused is self._field

    def take_key(self, key: Key) -> bool:
        """Returns whether it has dealt with the key."""
        if key.name == MUTE_KEY:
            self._talk.toggle_mute(self._member)
        elif key.name in REACTION_KEYS:
            self.post_message(Attempt(partial(self._talk.say, self._member, REACTION_KEYS[key.name])))
        elif key.name == CHAT_KEY and not self.is_typing:
            self._came_from = self.screen.focused
            self.screen.set_focus(self._field)
        else:
            return False
        return True

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.post_message(Attempt(self._send if event.value else self.action_back))

    def _send(self) -> None:
        """A line that is refused stays in the field."""
        self._talk.say(self._member, self._field.value)
        self._field.clear()

    def action_back(self) -> None:
        screen, before, self._came_from = self.screen, self._came_from, None
        screen.set_focus(before if before in screen.focus_chain else screen.query(screen.AUTO_FOCUS).first())

    def sync(self) -> None:
        is_muted = self._talk.has_muted(self._member)
        seats = {owner: seat for seat, (owner, _) in reversed(list(enumerate(self._room.next_seating())))}
        lines = [
            (
                strong(
                    f"{shorten(member.name, LONGEST_SPEAKER)}: ",
                    seat_ink(seats[member]) if member in seats else TEXT,
                ),
                Span(text),
            )
            for member, text, _ in self._talk.lines_for(self._member)
        ]
        keys = [(key.upper(), text) for key, text in REACTION_KEYS.items()]
        self._log.show(_Log(tuple(lines) or (hints(*keys),)))
        self._field.placeholder = "F9 unmute" if is_muted else "F2 chat F9 mute"
        self._field.set_class(bool(self._field.value), "-written")
