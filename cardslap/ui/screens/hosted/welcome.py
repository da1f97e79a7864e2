"""The name that a newcomer goes by."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Center, VerticalGroup
from textual.widget import Widget
from textual.widgets import Input, Static

from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.records.text import typing_limit
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Emblem
from cardslap.ui.words import Words, quiet


class WelcomeScreen(BaseScreen):
    """A newcomer has a place already, under a name that is free. Enter alone keeps it."""

    TITLE = "Welcome"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "join", "join", priority=True),
        Binding("ctrl+c", "app.leave", "leave", priority=True),
        Binding("up", "move(0, -1)", show=False),
        Binding("escape", "back", show=False),
    ]

    def __init__(self, room: Room, member: Member) -> None:
        super().__init__()
        self._room = room
        self._member = member
        self._field = Input(placeholder=member.name, restrict=typing_limit(), compact=True)
        self._field.cursor_blink = False
        member.draft_name = ""

    def body(self) -> Iterable[Widget]:
        yield Painted(Emblem(), id="welcome-picture")
        yield VerticalGroup(
            Static("What is your name?", classes="heading"),
            Center(self._field),
            Text(self._company),
            id="asking",
        )

    def _company(self) -> Words:
        room, member = self._room, self._member
        others = [p.name for m in room.members if m is not member and m.present for p in m.players]
        company = f"Here already: {', '.join(others)}. " * bool(others) + "You lead the table. " * (
            member is room.leader
        )
        return (
            quiet(company + "A game is on. You will watch it, and get a seat in the next." * room.playing),
        )

    def on_input_changed(self, event: Input.Changed) -> None:
        self._member.draft_name = event.value

    def action_join(self) -> None:
        typed = self._field.value
        if not typed.strip() or self.attempt(lambda: self._room.rename(self._member, 0, typed)):
            self.app.back()

    def on_unmount(self) -> None:
        self._member.draft_name = None
        self._room.changed()
