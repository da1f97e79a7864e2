"""The lead after each capture, read from a game's events."""

from collections.abc import Sequence

from cardslap.engine.events import only
from cardslap.engine.view import View
from cardslap.kit.events import Captured
from cardslap.ui.widgets.lead import Lead


class LeadHistory:
    """Each event is read once, so a frame costs no more in a long game."""

    def __init__(self) -> None:
        self._leads: list[Lead] = []
        self._events_read = 0

    def follow(self, view: View) -> Sequence[Lead]:
        if view.event_count < self._events_read:  # A replay has gone back.
            self._leads, self._events_read = [], 0
        events = view.events(self._events_read)
        self._leads += [Lead.of(event.held) for event in only(events, Captured) if event.held]
        self._events_read = view.event_count
        return self._leads
