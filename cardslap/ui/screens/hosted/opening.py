"""Before a port is opened: who may reach it, and which it is."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import Static

from cardslap.engine.options import number
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.widgets.fields import Choice, Field, TextField
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Poster

PORT = number("port", 2222, "Another table on this machine needs another port.", low=1024, high=65535)
EVERYWHERE = "*"
_REACHES = (("any network of this machine", EVERYWHERE), ("this machine only", "127.0.0.1"))
_STEPS = (
    "You get one ssh line to send to friends. They need nothing but ssh: no install, account or key. "
    "Each plays in their own terminal, and lag is allowed for."
)


class HostScreen(PlanningScreen):
    TITLE = "Host a game"
    CSS_PATH = "hosted.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "go", "open", priority=True)]

    def __init__(self) -> None:
        super().__init__("Open the table", self._warning)
        self._reach = EVERYWHERE
        self._port = int(PORT.default)

    def _warning(self) -> str:
        guards = "Guests need its code, and reach the game and nothing else."
        return f"This opens port {self._port} until you close the table. {guards}"

    def body(self) -> Iterable[Widget]:
        reach = Choice(lambda: _REACHES, lambda: self._reach, self._set_reach, "Where ssh is let in from.")
        port = TextField(lambda: str(self._port), self._set_port, PORT.about, longest=5)
        yield Painted(Poster("? / QS QH / ?", "Deal me in!"), id="welcome-picture")
        yield VerticalGroup(
            Static(_STEPS, classes="words"),
            Field("Guests come from", reach),
            Field("Port", port),
            classes="panel",
        )

    def _set_reach(self, reach: str) -> None:
        self._reach = reach

    def _set_port(self, typed: str) -> None:
        self._port = int(PORT.parse(typed))

    def go(self) -> None:
        assert self.app.host_game
        self.app.host_game(self.app, None if self._reach == EVERYWHERE else self._reach, self._port)
