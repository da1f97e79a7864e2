"""Textual's footer, rebuilt only when its keys change."""

from textual.screen import Screen
from textual.widgets import Footer


class KeyFooter(Footer):
    """The stock one is rebuilt at every move of the focus, which lays the whole screen out twice."""

    _shown: object = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        shown = [
            (self.app.get_key_display(each.binding), each.binding.description, each.enabled)
            for each in screen.active_bindings.values()
            if each.binding.show
        ]
        if shown != self._shown:
            self._shown = shown
            super().bindings_changed(screen)
