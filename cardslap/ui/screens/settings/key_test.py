"""Everybody presses at once, to see which keys this keyboard drops."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from cardslap.play.evening.plan import Plan
from cardslap.store.last_table import load_plan
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.burst import BURST_MS, Burst
from cardslap.ui.inks import ACCENT, BAD, FELT, GOOD, MUTED, TEXT, Ink, contrast, seat_ink, wash
from cardslap.ui.input import Key
from cardslap.ui.keyboards import can_be_bound, label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.fields import Field, Stepper
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, flow, joined, named, strong

_ROW_INDENTS = (0, 0.5, 0.75, 1.25)
_KEYS_ACROSS = 12.6


@dataclass(frozen=True)
class KeyCaps:
    rows: tuple[tuple[tuple[str, Ink, bool], ...], ...]
    """Each key's label, its owner's ink, and whether it has come."""

    def draw(self, picture: Picture) -> None:
        height = max(2, min(picture.rows // 4, picture.width // 25))
        width = min(2 * height + 1, int(picture.width / _KEYS_ACROSS))
        board = centred(picture.area, round(width * _KEYS_ACROSS), 4 * height)
        for row, keys in enumerate(self.rows):
            for column, (key, ink, has_come) in enumerate(keys):
                x = board.x + round((column + _ROW_INDENTS[row]) * width)
                cap = Region(x, board.y + row * height, width - 1, height)
                paper = ink if has_come else FELT if ink == MUTED else wash(ink)
                picture.rounded(cap.x, 2 * cap.y, cap.width, 2 * height - 1, paper, height > 3)
                text = f"[{key}]" if ink != MUTED and not picture.look.has_shades else key
                picture.line(
                    cap, cap.y + (height - 1) // 2, [strong(text, contrast(ink) if has_come else ink)]
                )


class KeyTestScreen(BaseScreen):
    """It tries other numbers of people on a copy of the plan."""

    TITLE = "Keyboard test"
    CSS_PATH = "settings.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "move(0, -1)", show=False)]

    def __init__(self, plan: Plan | None = None) -> None:
        super().__init__()
        plan = plan or load_plan(self.session.home)
        self._plan = replace(plan, players=plan.players[:])
        self._caps = Painted(id="caps")
        self._start_over()

    def _start_over(self) -> None:
        self._names = [player.name for player in self._plan.players]
        self._keymap = KeyMap.for_plan(self._plan, self.session.keyboard)
        self._burst = Burst()

    def subtitle(self) -> str:
        return self.session.settings.keyboard.upper()

    def body(self) -> Iterable[Widget]:
        yield Static("Count to three, then everybody press your slap key and hold it.", classes="heading")
        yield Field("People", Stepper(lambda: str(self._plan.count(bots=False)), self._change_people))
        yield self._caps
        yield Text(
            lambda: joined(
                flow(map(self._seat, self._keymap.keys), self.app.size.width - 12, Span("   ")), Span("\n")
            ),
            id="heard",
        )
        yield Text(self._verdict, id="verdict")

    def take_key(self, key: Key) -> bool:
        name = self._keymap.pressed(key)
        # The arrows work this screen, unless they are somebody's.
        is_tested = bool(self._keymap.find(name) or (key.text and can_be_bound(name)))
        if is_tested:
            self._burst.hear(name, key.stamp, repeat=key.repeat)
            self.app.after(BURST_MS)
        return is_tested or name == "enter"

    def _change_people(self, by: int) -> None:
        plan = self._plan
        plan.players[:] = [player for player in plan.players if not player.level]
        if by > 0 and len(plan.players) < plan.spec.max_players:
            plan.add(None)
        elif by < 0 and len(plan.players) > 1:
            plan.remove(bot=False)
        self._start_over()

    def sync(self) -> None:
        super().sync()
        self._caps.show(KeyCaps(tuple(tuple(map(self._cap, row)) for row in self.session.keyboard.rows)))

    def _cap(self, key: str) -> tuple[str, Ink, bool]:
        owner = self._keymap.find(key)
        return label(key), seat_ink(owner[0]) if owner else MUTED, key in self._burst.arrived

    @property
    def _is_judged(self) -> bool:
        return bool(self._burst.arrived) and not self._burst.open_for(self.app.clock.now())

    def _heard(self, seat: int) -> list[float]:
        return [self._burst.arrived[key] for key in self._keymap.keys[seat] if key in self._burst.arrived]

    def _seat(self, seat: int) -> Words:
        words = (
            named(seat, self._names),
            Span("".join(f" {label(key)}" for key, _ in self._keymap.bound(seat))),
        )
        if heard := self._heard(seat):
            return *words, strong(f" +{min(heard):.0f}ms", GOOD)
        return (*words, strong(" lost", BAD)) if self._is_judged else words

    def _verdict(self) -> Words:
        arrived = self._burst.arrived
        if not arrived:
            return (Span("Some keyboards drop keys when several are down at once.", MUTED),)
        words = strong(f"{len(arrived)} at once: ", ACCENT), Span(" ".join(map(label, arrived)) + ". ")
        lost = [self._names[seat] for seat in self._keymap.keys if not self._heard(seat)]
        if not self._is_judged:
            return words
        if not lost:
            return *words, strong("Every seat came through.", GOOD)
        advice = "If they did press, this keyboard drops their key: pick another when you set the table."
        return *words, strong(f"Nothing came from {', '.join(lost)}. ", BAD), Span(advice, TEXT)
