"""Picking a seat's keys by pressing them."""

from dataclasses import replace

from cardslap.play.plan import Plan
from cardslap.ui.canvas import ACCENT, BAD, MUTED, TEXT, Canvas, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.keyboards import can_be_bound, label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.prose import hints
from cardslap.ui.shell import Page, Shell


class RebindPage(Page):
    """Asks for each key in turn. Nothing changes until the last one is pressed."""

    def __init__(self, shell: Shell, plan: Plan, seat: int) -> None:
        super().__init__(shell)
        self._plan = plan
        self._seat = seat
        self._chosen: list[str] = []
        self._problem = ""

    @property
    def _keymap(self) -> KeyMap:
        return KeyMap.for_plan(self._plan, self.shell.keyboard)

    def on_key(self, key: Key) -> None:
        keymap = self._keymap
        if key.repeat or key.name == "escape":
            super().on_key(key)
        elif key.name == "backspace":
            self._keep(())
        elif key.name == "enter":
            self._choose(keymap.bound(self._seat)[len(self._chosen)][0], keymap)
        else:
            self._choose(self.shell.keyboard.key_for(key.name), keymap)

    def _choose(self, key: str, keymap: KeyMap) -> None:
        owner, _ = keymap.find(key) or (self._seat, 0)
        if not can_be_bound(key):
            self._problem = "That key works the menus. Press a letter, a digit, a sign or Space."
        elif owner != self._seat:
            self._problem = f"{label(key)} is taken: {self._plan.players[owner].name} has it."
        elif key in self._chosen:
            self._problem = f"{label(key)} is taken: you have just picked it."
        else:
            self._problem = ""
            self._chosen.append(key)
            if len(self._chosen) == len(keymap.bound(self._seat)):
                chosen = iter(self._chosen)
                self._keep(tuple(next(chosen) if old else "" for old in keymap.keys[self._seat]))

    def _keep(self, keys: tuple[str, ...]) -> None:
        self._plan.players[self._seat] = replace(self._plan.players[self._seat], keys=keys)
        self.shell.pop()

    def paint(self, canvas: Canvas) -> None:
        keys = hints(("Enter", "keep this key"), ("Backspace", "use the defaults"), ("Esc", "back"))
        body = draw_frame(canvas, "Keys", keys, self._plan.players[self._seat].name)
        bound, pen = self._keymap.bound(self._seat), seat_pen(self._seat)
        asked = bound[len(self._chosen)][1].label
        rows: list[list[Span]] = [
            [(self._plan.players[self._seat].name, pen), (", press your key for ", TEXT), (asked, ACCENT)],
            [],
        ]
        for place, (key, control) in enumerate(bound):
            shown = self._chosen[place] if place < len(self._chosen) else key
            marker = "▶" if place == len(self._chosen) else " "
            key_pen = pen.lit() if place < len(self._chosen) else MUTED
            rows.append([(f"{marker} {control.label:10}", TEXT), (f"{label(shown):^7}", key_pen)])
        rows += [[], [(self._problem, BAD)]]
        canvas.lines(body.centered(body.width, len(rows)), rows)
