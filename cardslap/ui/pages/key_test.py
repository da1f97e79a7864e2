"""Everybody presses at once, to see which keys this keyboard drops."""

from dataclasses import replace

from cardslap.play.plan import Plan
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, TEXT, Canvas, Pen, Rect, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.keyboards import can_be_bound, label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.burst import Burst
from cardslap.ui.parts.prose import flow, hints, wrap
from cardslap.ui.shell import Page, Shell

_ROW_INDENTS = (0, 2, 3, 5)


class KeyTestPage(Page):
    """It tries other numbers of people on a copy of the plan."""

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self._plan = replace(plan, players=plan.players[:])
        self._start_over()

    def _start_over(self) -> None:
        self._names = [player.name for player in self._plan.players]
        self._keymap = KeyMap.for_plan(self._plan, self.shell.keyboard)
        self._burst = Burst()

    def on_key(self, key: Key) -> None:
        name = self.shell.keyboard.key_for(key.name)
        if name in ("left", "right"):
            self._change_people(1 if name == "right" else -1)
        elif can_be_bound(name):
            self._burst.hear(name, key.stamp, repeat=key.repeat)
        else:
            super().on_key(key)

    def _change_people(self, by: int) -> None:
        plan = self._plan
        plan.players[:] = [player for player in plan.players if not player.level]
        if by > 0 and len(plan.players) < plan.spec.max_players:
            plan.add(None)
        elif by < 0 and len(plan.players) > 1:
            plan.remove(bot=False)
        self._start_over()

    def paint(self, canvas: Canvas) -> None:
        keys_that_work = hints(("←→", "fewer or more people"), ("Esc", "back"))
        body = draw_frame(canvas, "Keyboard test", keys_that_work, self.shell.settings.keyboard.upper())
        ask = "Count to three, then everybody press your slap key and hold it. Some keyboards drop keys."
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
                cap = f"[{label(key)}]" if owner else f" {label(key).strip() or '·'} "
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
