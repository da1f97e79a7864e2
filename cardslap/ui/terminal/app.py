"""A Textual app that is quick enough for a race, and that knows when each of its frames was seen.

A key that the screen takes, such as a slap, is acted on straight from the read, past focus and bindings.
Any other input becomes a Textual event. Each of those waits until the one before has been handled in full,
so that the second of two quick Enters reaches the screen which the first one opened.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from functools import partial
from typing import Any, cast

from textual import events
from textual.driver import Driver

from cardslap.play.match.clock import Alarm, Clock
from cardslap.records.text import is_plain
from cardslap.ui.input import CursorReply, Key, Mouse, Paste, Report
from cardslap.ui.terminal.bridge import BridgedApp, textual_key_name
from cardslap.ui.terminal.driver import DriverMaker, FrameDriver
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.held import HeldKeys
from cardslap.ui.terminal.modes import MouseMode
from cardslap.ui.terminal.probe import Probe, Receipt

BATCH_WAIT_S = 0.001
MOST_WAITING = 200
"""Nobody types this far ahead, and a guest who floods the menus must not use up the host's memory."""
_MOUSE_EVENTS = {
    "down": events.MouseDown,
    "up": events.MouseUp,
    "move": events.MouseMove,
    "wheel-up": events.MouseScrollUp,
    "wheel-down": events.MouseScrollDown,
}


class _OwnKey(events.Key):
    """A key that has already been offered to the screen."""


# Textual names a subclass's handlers after that subclass, and this one is to be handled as any key is.
_OwnKey.handler_name = events.Key.handler_name


class TerminalApp(BridgedApp, inherit_bindings=False):
    def __init__(self, clock: Clock, frames: Frames | None, driver: DriverMaker | None) -> None:
        super().__init__(driver_class=cast(type[Driver] | None, driver))
        self.clock = clock
        self.frames = frames or Frames()
        self.probe = Probe()
        self.receipt: Receipt | None = None
        """The frame that is being composed takes this with it."""
        self._held_keys = HeldKeys(clock, lambda key: self.guarded(partial(self._route, key)))
        self._unhandled: deque[Key | Mouse | Paste] = deque()
        self._handling: asyncio.Task[None] | None = None
        self._home_ground: tuple[asyncio.AbstractEventLoop, Context] | None = None
        self._is_presenting = False
        self._was_probed = False
        self._mouse_mode: MouseMode | None = MouseMode.OFF

    def present(self) -> None:
        """Brings the screens into line with the game."""

    def take(self, report: Key | Mouse | Paste) -> bool:
        """Returns whether the report has been dealt with, and is not for Textual."""
        return False

    def is_urgent(self, key: Key) -> bool:
        """An urgent key never waits to see whether it is being held."""
        return False

    def interrupted(self) -> None:
        """The process is about to be stopped, or has just gone on after a stop."""

    def on_load(self) -> None:
        self._home_ground = asyncio.get_running_loop(), copy_context()

    def guarded(self, work: Callable[[], object]) -> None:
        """Runs work that comes from outside Textual as this app's own, so that a fault ends this app only."""
        if self._home_ground and not self.is_closing:
            try:
                self._home_ground[1].copy().run(work)
            except Exception as error:
                self.fail(error)

    def after(self, ms: float, work: Callable[[], object] = lambda: None) -> Alarm:
        """Does the work and draws a frame. Unlike Textual's timers this follows the clock that tests move."""

        def ring() -> None:
            self.guarded(work)
            self.request_frame()

        return self.clock.call_at(self.clock.now() + ms, ring)

    def request_frame(self) -> None:
        if self._home_ground and not self._is_presenting:
            self.frames.request(self._compose_frame, self._home_ground[0])

    def _compose_frame(self) -> None:
        self.guarded(self._present_and_compose)

    def _present_and_compose(self) -> None:
        """Nothing is awaited here, so no frame can hold half a change, or leave without its probe."""
        if self.is_batching:
            asyncio.get_running_loop().call_later(BATCH_WAIT_S, self.request_frame)
            return
        self._is_presenting = True
        try:
            self.present()
        finally:
            self._is_presenting = False
        self.compose_now()
        if isinstance(self.terminal_driver, FrameDriver):
            self.terminal_driver.flush()
        else:
            self.deliver_unprobed()

    def deliver_unprobed(self) -> None:
        """A headless app has no terminal to ask, so a frame counts as seen when it is sent."""
        receipt, self.receipt = self.receipt, None
        if receipt:
            receipt.sent(self.clock.now())
            receipt.arrived(self.clock.now())

    def question(self) -> str:
        """What to write after a frame. The first is probed too, to learn whether the terminal answers."""
        receipt, self.receipt = self.receipt, None
        asks, self._was_probed = receipt or not self._was_probed, True
        return self.probe.ask(receipt, self.clock.now()) if asks else ""

    def redraw(self) -> None:
        """The terminal may no longer show the last frame."""
        self._mouse_mode = None
        if self.screen_stack:
            self.screen.refresh()
        self.request_frame()

    def report_mouse(self, mode: MouseMode) -> None:
        if mode is not self._mouse_mode and isinstance(self.terminal_driver, FrameDriver):
            self._mouse_mode = mode
            self.terminal_driver.write(mode.value)

    @property
    def is_handling_input(self) -> bool:
        return self._handling is not None

    def receive(self, reports: list[Report]) -> None:
        """Takes one read's worth of input, in order."""
        for report in reports:
            if isinstance(report, CursorReply):
                self.probe.hear(report)
            else:
                self.guarded(partial(self._receive, report))

    def _receive(self, report: Key | Mouse | Paste) -> None:
        if isinstance(report, Key):
            self._held_keys.hear(report, urgent=self.is_urgent(report))
            return
        if not _is_move(report):
            self._held_keys.settle()
        self._route(report)

    def _route(self, report: Key | Mouse | Paste) -> None:
        waiting = self._unhandled
        if len(waiting) >= MOST_WAITING and not (isinstance(report, Key) and report.name == "ctrl+c"):
            return
        if waiting and _is_move(report) and _is_move(waiting[-1]):
            waiting[-1] = report
        elif self._handling or not self._is_ready:
            waiting.append(report)
        elif not self.take(report):
            self.post_message(_event_for(report))
        else:
            self.request_frame()
            return
        self._handling = self._handling or asyncio.create_task(self._handle_waiting())

    @property
    def _is_ready(self) -> bool:
        return bool(self.screen_stack) and self.screen.is_mounted and not self.is_batching

    async def _handle_waiting(self) -> None:
        await self.messages_handled()
        while self._unhandled and not self.is_closing:
            self.guarded(self._handle_next)
            await self.messages_handled()
        self._handling = None
        self.request_frame()

    def _handle_next(self) -> None:
        # Focus and the mouse go by where things lie, so a screen that has just opened is laid out first.
        self._present_and_compose()
        while self._unhandled and self._is_ready:
            report = self._unhandled.popleft()
            if not self.take(report):
                self.post_message(_event_for(report))
                return

    async def on_event(self, event: events.Event) -> None:
        """Keys from Pilot take the same way as all others."""
        if type(event) is events.Key and not event.is_forwarded:
            text = event.character if event.character and event.is_printable else ""
            self._route(Key(text.strip() or event.key, text, self.clock.now()))
        else:
            await super().on_event(event)


def _is_move(report: Report) -> bool:
    return isinstance(report, Mouse) and report.action == "move"


def _event_for(report: Key | Mouse | Paste) -> events.Event:
    if isinstance(report, Paste):
        return events.Paste("".join(filter(is_plain, report.text)))
    if isinstance(report, Mouse):
        unmodified: Any = False, False, False
        return _MOUSE_EVENTS[report.action](None, report.x, report.y, 0, 0, report.button, *unmodified)
    typed = None if report.modifiers else report.text or None
    return _OwnKey(report.modifiers + textual_key_name(report.name), typed)
