"""Everybody presses at once, to see which keys this keyboard drops."""

from collections.abc import Sequence

from cardslap.play.plan import Plan
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, TEXT, Canvas, Pen, Rect, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.keyboards import label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.burst import Burst
from cardslap.ui.parts.prose import flow, hints, wrap
from cardslap.ui.shell import Page, Shell

_ROW_INDENTS = (0, 2, 3, 5)


class KeyTestPage(Page):
    def __init__(self, shell: Shell, names: Sequence[str], keymap: KeyMap) -> None:
        super().__init__(shell)
        self._names = names
        self._keymap = keymap
        self._burst = Burst()

    @classmethod
    def for_plan(cls, shell: Shell, plan: Plan) -> "KeyTestPage":
        return cls(shell, [player.name for player in plan.players], KeyMap.for_plan(plan, shell.keyboard))

    def on_key(self, key: Key) -> None:
        if key.name == "escape":
            super().on_key(key)
        else:
            self._burst.hear(self.shell.keyboard.key_for(key.name), key.stamp, repeat=key.repeat)

    def paint(self, canvas: Canvas) -> None:
        body = draw_frame(
            canvas, "Keyboard test", hints(("Esc", "back")), self.shell.settings.keyboard.upper()
        )
        ask = "On the count of three, everybody press your slap key and hold it. Some keyboards drop keys."
        canvas.lines(body, wrap([(ask, TEXT)], body.width), "left")
        keys, rest = body.split(3)[1].split(8)
        self._paint_keyboard(canvas, keys.centered(54, 8))
        waiting = self._burst.open_for(self.shell.clock.now())
        if waiting:
            canvas.redraw_in(waiting)
        seats = flow([self._seat(seat, waiting) for seat in self._keymap.keys], rest.width, ("   ", TEXT))
        canvas.lines(rest, [*seats, [], *wrap(self._verdict(waiting), rest.width)])

    def _paint_keyboard(self, canvas: Canvas, area: Rect) -> None:
        for row, keys in enumerate(self.shell.keyboard.rows):
            for column, key in enumerate(keys):
                owner = self._keymap.find(key)
                pen: Pen = seat_pen(owner[0]) if owner else MUTED
                cap = f"[{label(key)}]" if owner else f" {label(key)} "
                x = area.x + _ROW_INDENTS[row] + 4 * column
                canvas.put(x, area.y + 2 * row, cap, pen.lit() if key in self._burst.arrived else pen)

    def _heard(self, seat: int) -> list[float]:
        return [self._burst.arrived[key] for key in self._keymap.keys[seat] if key in self._burst.arrived]

    def _seat(self, seat: int, waiting: float) -> list[Span]:
        keys = " ".join(label(key) for key, _ in self._keymap.bound(seat))
        spans: list[Span] = [(self._names[seat], seat_pen(seat)), (f" {keys}", TEXT)]
        if heard := self._heard(seat):
            return [*spans, (f" ✓ +{min(heard):.0f} ms", GOOD)]
        return [*spans, (" ✗ lost", BAD)] if self._burst.arrived and not waiting else spans

    def _verdict(self, waiting: float) -> list[Span]:
        arrived = self._burst.arrived
        if not arrived:
            return []
        spans: list[Span] = [
            (f"{len(arrived)} at once: ", ACCENT),
            (" ".join(map(label, arrived)) + ". ", TEXT),
        ]
        lost = [self._names[seat] for seat in self._keymap.keys if not self._heard(seat)]
        if waiting:
            return spans
        if not lost:
            return [*spans, ("Every seat came through.", GOOD)]
        advice = "If they did press, this keyboard drops their key: pick another when you set the table."
        return [*spans, (f"Nothing came from {', '.join(lost)}. ", BAD), (advice, TEXT)]
