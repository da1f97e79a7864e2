"""Picking a seat's keys by pressing them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardslap.play.evening.plan import Plan
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.keyboards import can_be_bound, label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.widgets.controls import Text
from cardslap.ui.words import Span, Words, badge, quiet, strong


class RebindDialog(Dialog, inherit_bindings=False):
    """It asks for each key in turn. Nothing changes until the last one is pressed."""

    TITLE = "Keys"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "keep_key", "keep this key"),
        Binding("backspace", "use_defaults", "use the defaults"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, plan: Plan, seat: int) -> None:
        super().__init__()
        self._plan = plan
        self._seat = seat
        self._keymap = KeyMap.for_plan(plan, self.session.keyboard)
        self._bound = self._keymap.bound(seat)
        self._chosen: list[str] = []

    def body(self) -> Iterable[Widget]:
        yield Text(self._words)

    def _words(self) -> Words:
        ink, place = seat_ink(self._seat), min(len(self._chosen), len(self._bound) - 1)
        name = self._plan.players[self._seat].name
        words = [
            strong(name, ink),
            Span(", press your key for "),
            strong(f"{self._bound[place][1].label}\n", ACCENT),
        ]
        for each, (key, control) in enumerate(self._bound):
            shown = (
                badge(label(self._chosen[each]), ink) if each < len(self._chosen) else quiet(f" {label(key)}")
            )
            words += [Span(f"\n{'▶' if each == place else ' '} {control.label:10}"), shown]
        return tuple(words)

    def take_key(self, key: Key) -> bool:
        super().take_key(key)
        if key.name in ("enter", "backspace", "escape"):
            return False
        if not key.repeat:
            self._choose(self._keymap.pressed(key))
        return True

    def action_keep_key(self) -> None:
        self._choose(self._bound[len(self._chosen)][0])

    def action_use_defaults(self) -> None:
        self._keep(())

    def _choose(self, key: str) -> None:
        owner, _ = self._keymap.find(key) or (self._seat, 0)
        if not can_be_bound(key):
            self.complain("That key works the menus. Press a letter, a digit, a sign, an arrow or Space.")
        elif owner != self._seat:
            self.complain(f"{label(key)} is taken: {self._plan.players[owner].name} has it.")
        elif key in self._chosen:
            self.complain(f"{label(key)} is taken: you have just picked it.")
        else:
            self._chosen.append(key)
            if len(self._chosen) == len(self._bound):
                chosen = iter(self._chosen)
                self._keep(tuple(next(chosen) if old else "" for old in self._keymap.keys[self._seat]))

    def _keep(self, keys: tuple[str, ...]) -> None:
        self._plan.players[self._seat] = replace(self._plan.players[self._seat], keys=keys)
        self.app.back()
