"""Esc before a game has begun, where going back could mean more than one thing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


class WaysOutPage(FormPage):
    title = "Not this game?"

    def __init__(self, shell: Shell, ways: Sequence[Row]) -> None:
        super().__init__(shell)
        self._ways = ways

    def rows(self) -> list[Row]:
        ways = [replace(way, enter=partial(self._take, way)) for way in self._ways]
        return [Row("Back to the table", enter=self.shell.pop), *ways]

    def _take(self, way: Row) -> None:
        assert way.enter
        self.shell.pop()
        way.enter()
