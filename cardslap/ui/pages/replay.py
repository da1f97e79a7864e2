"""Watching a record, drawn by its game's own tableau."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import inf

from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.play.playhead import Playhead
from cardslap.records.reel import Reel, Stop
from cardslap.ui.canvas import (
    ACCENT,
    BAD,
    MUTED,
    STRONG,
    TEXT,
    Canvas,
    Rect,
    Span,
    cells,
    padded,
    seat_pen,
    width_of,
)
from cardslap.ui.input import Key
from cardslap.ui.parts.cards import chip
from cardslap.ui.parts.prose import clock_time, flow, hints, sentence, wrap
from cardslap.ui.parts.timeline import AXIS_ROWS, Timeline
from cardslap.ui.scene import Scene
from cardslap.ui.shell import LEAST_HEIGHT, Page, Shell
from cardslap.ui.tableaux import make_tableau

SKIP_MS = 10_000
FOOT_ROWS = 2
WIDEST_PANEL = 110
_KEYS = (
    ("Space", "play or pause"),
    ("← →", "one step back or on"),
    ("↑ ↓", "the race before or the next one, with its timeline"),
    ("- +", "slower or faster"),
    ("PgUp PgDn", "ten seconds back or on"),
    ("Home End", "the deal or the end"),
    ("H", "show the players' hands, once the game is over"),
    ("Esc", "back"),
)


class ReplayPage(Page):
    def __init__(self, shell: Shell, reel: Reel) -> None:
        super().__init__(shell)
        self._reel = reel
        self._setup = reel.record.setup
        self._tableau = make_tableau(self._setup.spec)
        self._head = head = Playhead(reel, shell.clock)
        self._shows_keys = self._shows_hands = False
        self._hands = [key for key, zone in reel.board.zones.items() if zone.seen is Seen.OWNER]
        self._actions: dict[str, Callable[[], None]] = {
            "space": head.toggle,
            "enter": head.toggle,
            "left": partial(head.step, -1),
            "right": partial(head.step, 1),
            "up": partial(head.jump_race, -1),
            "down": partial(head.jump_race, 1),
            "-": partial(head.change_speed, -1),
            "+": partial(head.change_speed, 1),
            "=": partial(head.change_speed, 1),
            "pageup": partial(head.skip, -SKIP_MS),
            "pagedown": partial(head.skip, SKIP_MS),
            "home": partial(head.go_to, 0),
            "end": partial(head.go_to, reel.last_step),
        }
        self._begun = False

    def on_key(self, key: Key) -> None:
        self._head.catch_up()
        name = key.name.lower()
        if key.repeat and name in ("space", "enter", "escape", "f1", "h"):
            return
        showed_keys, self._shows_keys = self._shows_keys, name == "f1" and not self._shows_keys
        if name in self._actions:
            self._actions[name]()
        elif name == "h":
            self._shows_hands = bool(self._hands) and not self._shows_hands
        elif name == "escape" and not showed_keys:
            self.shell.pop()

    def on_too_small(self) -> bool:
        self._head.playing = False
        return True

    def paint(self, canvas: Canvas) -> None:
        head = self._head
        if not self._begun:
            # Time runs from the first frame, however long the terminal took to open.
            self._begun = True
            head.toggle()
        head.catch_up()
        header, area = canvas.area.split(1)
        roomy = canvas.area.height >= LEAST_HEIGHT + FOOT_ROWS
        area, foot = area.split(-FOOT_ROWS if roomy else area.height)
        self._paint_table(canvas, area)
        to_next_second = 1000 - head.now % 1000
        canvas.stale_in = (
            min(canvas.stale_in, head.next_step_in, to_next_second) / head.speed if head.playing else inf
        )
        self._paint_header(canvas, header.inset(1), roomy)
        if roomy:
            self._paint_foot(canvas, foot.inset(1))
        self._paint_panel(canvas, area.centered(min(area.width, WIDEST_PANEL), area.height))

    def _paint_table(self, canvas: Canvas, area: Rect) -> None:
        motion = self.shell.settings.motion and self._head.playing
        view = View(self._reel.board, None)
        try:
            scene = Scene(self._setup.spec, view, self._setup.players, self._head.now, motion, self._tags())
            self._tableau.paint(canvas, area, scene)
            for pen in set(chain.from_iterable(canvas.pens)):
                self.shell.look.codes(pen)
        # Facts come from a file that anybody can edit, and each tableau trusts its own game's.
        except Exception:
            self._head.playing = False
            canvas.fill(canvas.area)
            problem = f"{self._reel.record.source}: line {self._reel.line.number}: cannot be drawn. "
            rows = wrap([(problem, BAD), ("An outcome is damaged, there or earlier.", TEXT)], area.width - 4)
            canvas.lines(area.centered(area.width, len(rows)), rows)
        canvas.hotspots.clear()

    def _tags(self) -> Sequence[str]:
        return [level or "" for level in self._reel.record.levels]

    def _paint_header(self, canvas: Canvas, area: Rect, roomy: bool) -> None:
        head, reel = self._head, self._reel
        state = " ▶ REPLAY " if head.playing else " THE END " if head.at_end else " PAUSED "
        status: list[Span] = [
            (state.center(10), ACCENT.lit()),
            (f" {clock_time(head.now)}", STRONG),
            (f"/{clock_time(reel.lines[-1].ms)}", MUTED),
            (f" {head.speed:g}×" if head.speed != 1 else "", ACCENT),
        ]
        after = canvas.line(area, area.y, status, "left")
        rest = Rect(after + 2, area.y, area.right - after - 2, 1)
        if roomy:
            canvas.line(rest, area.y, [(self._setup.spec.title, ACCENT)], "left")
        else:
            self._paint_hints(canvas, rest)

    def _paint_hints(self, canvas: Canvas, area: Rect) -> None:
        """As many as fit, ending with the key that shows them all."""
        head = self._head
        pairs = [
            ("Space", "pause" if head.playing else "again" if head.at_end else "play"),
            ("←→", "step"),
            *([("↑↓", "race")] if self._reel.races else []),
            *([("H", "hands")] if self._hands else []),
            ("-+", "speed"),
            ("Esc", "back"),
        ]
        while pairs and width_of(hints(*pairs, ("F1", "keys"))) > area.width:
            pairs.pop()
        canvas.line(area, area.y, hints(*pairs, ("F1", "keys")), "right")

    def _paint_foot(self, canvas: Canvas, area: Rect) -> None:
        """The whole game as a line to click on, with its races marked."""
        reel = self._reel
        per_column = max(1, reel.watched_ms[-1]) / (area.width - 1)

        def column(step: int) -> int:
            return round(reel.watched_ms[step] / per_column)

        done = column(reel.step)
        canvas.put(area.x, area.y, "─" * area.width, MUTED)
        canvas.put(area.x, area.y, "━" * done, ACCENT)
        for place in {column(race.step) for race in reel.races}:
            canvas.put(area.x + place, area.y, "•", ACCENT if place < done else MUTED)
        canvas.put(area.x + done, area.y, "█", STRONG)
        for place in range(area.width):
            go = partial(self._head.go_to, reel.step_at(round(place * per_column)))
            canvas.on_click(Rect(area.x + place, area.y, 1, 1), go)
        self._paint_hints(canvas, area.split(1)[1])

    def _paint_panel(self, canvas: Canvas, area: Rect) -> None:
        line = self._reel.line
        if self._shows_keys:
            rows: list[list[Span]] = [[(key.ljust(12), STRONG), (does, TEXT)] for key, does in _KEYS]
            canvas.lines(_panel(canvas, area, len(rows), [("Keys", ACCENT)]), rows, "left")
        elif self._head.race:
            self._paint_race(canvas, area, self._head.race)
        elif self._shows_hands:
            rows = self._hand_rows(area.width - 4)
            canvas.lines(_panel(canvas, area, len(rows), [("Hands", ACCENT)]), rows, "left")
        elif line.move and line.refusal and not self._head.playing:
            told = sentence(f"{{{line.move.seat}}}, {line.move.do}: {line.refusal}", self._setup.players)
            rows = wrap(told, area.width - 4)
            canvas.lines(_panel(canvas, area, len(rows), [(f"Refused: line {line.number}", BAD)]), rows)

    def _paint_race(self, canvas: Canvas, area: Rect, race: Stop) -> None:
        reel = self._reel
        timeline = Timeline(race.finish, self._setup.players, *reel.during(race))
        number = (f"Race {reel.races.index(race) + 1} of {len(reel.races)}  ", STRONG)
        fouls = timeline.foul_sentences()
        inside = _panel(canvas, area, timeline.lanes + AXIS_ROWS + len(fouls), [number, *timeline.headline()])
        canvas.lines(inside.split(timeline.lanes + AXIS_ROWS)[1], fouls)
        timeline.paint(canvas, inside)
        canvas.line(inside, inside.bottom, timeline.legend(), "right")

    def _hand_rows(self, width: int) -> list[list[Span]]:
        if self._reel.keeps_secrets:
            return [[("They stay hidden until the game is over: it may yet be resumed.", TEXT)]]
        names = self._setup.players
        indent = max(len(cells(name)) for name in names) + 2
        rows: list[list[Span]] = []
        for name, owner in self._hands:
            if owner is not None and (cards := self._reel.board.zones[name, owner]):
                held = flow([[chip(card)] for card in sorted(cards)], width - indent, (" ", TEXT))
                labels = [names[owner], *[""] * len(held)]
                rows += [
                    [(padded(n, indent), seat_pen(owner)), *row] for n, row in zip(labels, held, strict=False)
                ]
        return rows or [[("Nobody holds a card.", MUTED)]]


def _panel(canvas: Canvas, area: Rect, rows: int, title: list[Span]) -> Rect:
    """A frame over the bottom of the table. Returns the room inside it."""
    frame = area.split(-min(area.height, rows + 2))[1]
    canvas.box(frame, MUTED)
    canvas.line(frame.inset(1), frame.y, [(" ", TEXT), *title, (" ", TEXT)], "left")
    return frame.inset(2, 1)
