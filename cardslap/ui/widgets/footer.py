"""Textual's footer, rebuilt only when its keys change."""

from textual.screen import Screen
from textual.widgets import Footer


class KeyFooter(Footer):
    """The stock one is rebuilt at every move of the focus, which lays the whole screen out twice."""

    _shown: object = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        shown = [
            (key, each.binding.description, each.enabled)
            for key, each in screen.active_bindings.items()
            if each.binding.show
        ]
        if shown != self._shown:
            self._shown = shown
            super().bindings_changed(screen)
