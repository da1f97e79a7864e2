"""All that touches Textual's private parts. It is why `pyproject.toml` pins Textual's minor version."""

import asyncio
from collections.abc import Iterable
from contextlib import nullcontext
from functools import lru_cache
from typing import Any

import textual.app
from rich.control import Control
from textual import constants
from textual.app import App
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Region
from textual.keys import _character_to_key
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from cardslap.ui.terminal.widths import leave_room_for_vowel_signs

CALM_TURNS = 8
"""Textual's longest chain of awaits, with no message waiting anywhere, is shorter than this."""
MOST_TURNS = 5000

_parse_rules = Stylesheet._parse_rules
_parsed: LRUCache[tuple[object, ...], list[RuleSet]] = LRUCache(256)


def _parse_once(stylesheet: Stylesheet, *source: Any, **how: Any) -> list[RuleSet]:
    """Textual parses every style sheet again for each app, and for each screen that brings its own."""
    key = (*source, *how.items(), *stylesheet._variables.values())
    if (rules := _parsed.get(key)) is None:
        rules = _parsed[key] = _parse_rules(stylesheet, *source, **how)
    return rules


setattr(Stylesheet, "_parse_rules", _parse_once)  # noqa: B010
# Textual moves the cursor before each piece of each changed row, and Rich builds every move afresh.
setattr(Control, "move_to", lru_cache(4096)(Control.move_to))  # noqa: B010
# Every app writes full colour, and its own filter brings that down to what its terminal has.
vars(constants)["COLOR_SYSTEM"] = "truecolor"
# Apps that start and stop in any order would leave the process's output redirected to one that has gone.
vars(textual.app).update(redirect_stdout=nullcontext, redirect_stderr=nullcontext)
leave_room_for_vowel_signs()


class BridgedApp(App[None], inherit_bindings=False):
    failure: BaseException | None = None

    def fail(self, error: BaseException) -> None:
        """Exits in good order. Textual's own report would print every local variable, the deck among them."""
        self.failure = self.failure or error
        if self.is_headless and isinstance(error, Exception) and self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.exit(return_code=1)

    def _handle_exception(self, error: Exception) -> None:
        self.fail(error)

    def _set_pointer_shape(self, shape: str) -> None:
        """A connection that is cut would leave the guest's pointer in that shape."""

    @property
    def terminal_driver(self) -> Driver | None:
        return self._driver

    @property
    def is_closing(self) -> bool:
        return self._exit or not self._running

    @property
    def is_batching(self) -> bool:
        """While Textual is in the middle of a change, it drops frames."""
        return self._batch_count > 0

    @property
    def _background_screens(self) -> list[Screen[Any]]:
        """Textual would keep the screen under an opaque one up to date, and repaint the top one for it."""
        is_opaque = self._screen_stack and self._screen_stack[-1].styles.background.a == 1
        return [] if is_opaque else super()._background_screens

    def _load_screen_css(self, screen: Screen[Any]) -> None:
        """Textual would style every widget of every screen again, whenever one brings a style sheet."""
        if self.css_monitor:
            self.css_monitor.add_paths(screen.css_path)
        if unread := [path for path in screen.css_path if not self.stylesheet.has_source(str(path), "")]:
            self.stylesheet.read_all(unread)
            self.stylesheet.parse()
            self.stylesheet.update(screen)

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """A widget that is still being built will be styled when it is mounted."""
        if node is self or node in self._registry:
            super().update_styles(node, animate)

    def compose_now(self) -> None:
        """Has the compositor write what has changed, without waiting for its timer."""
        for screen in (*self._background_screens, self.screen):
            if screen.is_mounted:
                screen._on_timer_update()

    def composed_strips(self) -> list[Strip]:
        """The whole screen, as the compositor has it."""
        update = self.screen._compositor.render_update(full=True, screen_stack=self._background_screens)
        return [Strip.join(row) for row in getattr(update, "strips", ())]

    async def messages_handled(self) -> None:
        """Waits until no widget has anything left to do, but for drawing."""
        calm, runnable = 0, vars(asyncio.get_running_loop())["_ready"]
        for _ in range(MOST_TURNS):
            await asyncio.sleep(0)
            calm = 0 if any(map(_is_busy, (self, *self._registry))) else calm + 1
            if calm == CALM_TURNS or (calm and not runnable) or self.is_closing:
                return

    @property
    def has_frame_to_draw(self) -> bool:
        screen = self.screen
        waiting = screen._layout_required, screen._scroll_required, screen._repaint_required
        return any((*waiting, screen._dirty_widgets, screen._callbacks))


class BridgedScreen(Screen[None]):
    """Textual draws after every layout, and a screen that opens has several. This draws once for them all."""

    _is_updating = _owes_frame = False

    def _compositor_refresh(self) -> None:
        self._owes_frame = True
        if not self._is_updating:
            self.refresh()

    def _on_timer_update(self) -> None:
        self._is_updating = True
        try:
            super()._on_timer_update()
        finally:
            self._is_updating = False
        if self._owes_frame and self.is_current and not self.app._batch_count:
            self._owes_frame = False
            super()._compositor_refresh()


def _is_busy(node: Any) -> bool:
    if node._closed:
        return False
    return bool(node.message_queue_size or node._next_callbacks or node._closing or not node._is_mounted)


def mark_changed(widget: Widget, screen: Screen[Any], regions: Iterable[Region]) -> None:
    """Like `refresh`, but the very next frame has it, with no message sent and no style looked up again."""
    widget._repaint_regions.update(regions)
    screen._dirty_widgets.add(widget)


def textual_key_name(name: str) -> str:
    return _character_to_key(name) if len(name) == 1 else name
