"""Before a port is opened: who may reach it, and which it is."""

from cardslap.engine.options import number
from cardslap.ui.canvas import STRONG
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell

PORT = number("port", 2222, "Another table on this machine needs another port.", low=1024, high=65535)
_REACHES = (
    ("any network of this machine", None),
    ("this machine only", "127.0.0.1"),
)


class HostSetupPage(FormPage):
    title = "Host a game"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._reach = 0
        self._port = int(PORT.default)

    def rows(self) -> list[Row]:
        opening = (
            f"This opens port {self._port} until you close the table. "
            "Guests need its code, and reach the game and nothing else."
        )
        return [
            Row("Open the table", about=opening, enter=self._open, pen=STRONG),
            Row(""),
            Row(
                "Guests come from",
                _REACHES[self._reach][0],
                "Where ssh is let in from.",
                step=self._step_reach,
            ),
            Row("Port", str(self._port), PORT.about, step=self._step_port),
        ]

    def _step_reach(self, by: int) -> None:
        self._reach = (self._reach + by) % len(_REACHES)

    def _step_port(self, by: int) -> None:
        self._port = int(PORT.stepped(self._port, by))

    def _open(self) -> None:
        assert self.shell.host_game
        self.shell.host_game(_REACHES[self._reach][1], self._port)
        self.shell.remove(self)
