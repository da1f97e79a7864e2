"""A race on a scale of milliseconds, with a lane for each player who took part."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardslap.engine.events import Event
from cardslap.engine.inputs import Input
from cardslap.records.races import Finish, Hand
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, cells, seat_pen
from cardslap.ui.parts.prose import sentence

AXIS_ROWS = 2
MOST_FOULS_TOLD = 3
FIGURES_WIDTH = 23
_TICKS_MS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_TICK_COLUMNS = 7


class Press(NamedTuple):
    """A key that was not a hand in the race. `ms` is from the card."""

    seat: int
    ms: int
    foul: bool


class Timeline:
    """`events` and `moves` are those from the race's card until it closed."""

    def __init__(
        self, finish: Finish, names: Sequence[str], events: Iterable[Event], moves: Iterable[Input] = ()
    ) -> None:
        self._finish = finish
        self._names = names
        self._hands = {hand.seat: hand for hand in finish.hands}
        self._fouls = [event for event in events if event.kind == "foul" and event.seat is not None]
        self._fouled = {event.seat for event in self._fouls}
        start = finish.shown_ms
        presses = [Press(move.seat, move.ms - start, False) for move in moves]
        presses += [Press(event.seat or 0, event.ms - start, True) for event in self._fouls]
        counted = {(hand.seat, hand.ms) for hand in finish.hands}
        self._presses = [p for p in presses if p.ms > 0 and (p.foul or (p.seat, p.ms) not in counted)]
        self._lanes = list(dict.fromkeys([*self._hands, *finish.named, *(p.seat for p in self._presses)]))

    @property
    def lanes(self) -> int:
        return len(self._lanes)

    def headline(self) -> list[Span]:
        finish = self._finish
        named = ", ".join(f"{{{seat}}}" for seat in finish.named)
        lost_by = "Wrong" if self._fouled.issuperset(finish.named) else "Last"
        words = {"first": f"{named} was first", "tie": "A dead heat", "last": f"{lost_by}: {named}"}
        verdict = words.get(finish.verdict, "Still open") if finish.named else "Nobody won or lost"
        if finish.verdict == "first" and len(finish.hands) > 1:
            verdict += f", by {max(0, finish.hands[1].ms - finish.hands[0].ms)} ms"
        title = finish.title.upper() or "PLAIN CARD"
        return [(f" {title} ", ACCENT.lit()), ("  ", TEXT), *sentence(verdict, self._names)]

    def legend(self) -> list[Span]:
        signs = [
            ("●", "hand", True),
            ("░", "handicap", any(hand.handicap for hand in self._finish.hands)),
            ("○", "other key", any(not press.foul for press in self._presses)),
            ("×", "foul", any(press.foul for press in self._presses)),
        ]
        return [
            s for sign, means, used in signs if used for s in ((f" {sign}", STRONG), (f" {means} ", MUTED))
        ]

    def foul_sentences(self) -> list[list[Span]]:
        return [sentence(event.text, self._names, BAD) for event in self._fouls[:MOST_FOULS_TOLD]]

    def paint(self, canvas: Canvas, area: Rect, spacing: int = 1) -> None:
        """In `lanes * spacing + AXIS_ROWS` rows."""
        name_width = max((len(cells(self._names[seat])) for seat in self._lanes), default=0) + 1
        track = Rect(area.x + name_width, area.y, area.width - name_width - FIGURES_WIDTH, 1)
        longest = max([100, *(hand.ms for hand in self._finish.hands), *(p.ms for p in self._presses)])
        per_ms = (track.width - 3) / longest
        axis_y = area.y + self.lanes * spacing
        for y in range(area.y, axis_y):
            canvas.put(track.x, y, "│", MUTED)
        for place, seat in enumerate(self._lanes):
            y = area.y + place * spacing
            canvas.line(
                area._replace(width=name_width - 1), y, [(self._names[seat], seat_pen(seat))], "right"
            )
            self._paint_lane(canvas, track._replace(y=y), seat, per_ms)
            canvas.line(Rect(track.right, y, FIGURES_WIDTH, 1), y, self._figures(seat), "left")
        _paint_axis(canvas, track._replace(y=axis_y), per_ms)

    def _paint_lane(self, canvas: Canvas, track: Rect, seat: int, per_ms: float) -> None:
        if hand := self._hands.get(seat):
            own, all_told = (max(1, round(ms * per_ms)) for ms in (hand.reaction, hand.ms))
            canvas.put(track.x + 1, track.y, "━" * (own - 1) + "░" * (all_told - own) + "●", seat_pen(seat))
        for press in self._presses:
            column = max(1, round(press.ms * per_ms))
            if press.seat == seat and (press.foul or not hand or column != all_told):
                canvas.put(track.x + column, track.y, *(("×", BAD) if press.foul else ("○", TEXT)))

    def _figures(self, seat: int) -> list[Span]:
        finish, hand = self._finish, self._hands.get(seat)
        lost_by = "wrong" if seat in self._fouled else "last"
        marks = {"first": ("★ first", GOOD), "tie": ("tie", ACCENT), "last": (lost_by, BAD)}
        mark = marks.get(finish.verdict, ("", TEXT)) if seat in finish.named else ("", TEXT)
        if hand is None:
            return [(f"{'' if seat in self._fouled else 'no hand':>8}  ", MUTED), mark]
        return [(f"{hand.ms:5} ms  ", STRONG), (_behind(hand, finish.hands[0]), TEXT), mark]


def _behind(hand: Hand, first: Hand) -> str:
    return "" if hand is first else f"+{max(0, hand.ms - first.ms)} ".ljust(6)


def _paint_axis(canvas: Canvas, track: Rect, per_ms: float) -> None:
    canvas.put(track.x, track.y, "└" + "─" * (track.width - 2), MUTED)
    canvas.put(track.x - 1, track.y + 1, "card", MUTED)
    tick = next((ms for ms in _TICKS_MS if ms * per_ms >= _TICK_COLUMNS), None)
    for ms in range(tick, int((track.width - 2) / per_ms), tick) if tick else ():
        x = track.x + round(ms * per_ms)
        canvas.put(x, track.y, "┬", MUTED)
        canvas.put(x - len(str(ms)) // 2, track.y + 1, str(ms), MUTED)
    canvas.put(track.right + 2, track.y + 1, "ms", MUTED)
