"""A match on one screen: it hands the keys to the match, and the frames' timing to the referee."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, inf

from cardslap.engine.engine import MINUTE_MS
from cardslap.engine.inputs import Offer
from cardslap.play.handicaps import has_races
from cardslap.play.match import Match, Phase
from cardslap.play.referee import Link
from cardslap.play.series import Series
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Receipt, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages import waiting
from cardslap.ui.pages.help import HelpPage
from cardslap.ui.pages.look import LookPage
from cardslap.ui.pages.results import ResultsPage
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints, wrap
from cardslap.ui.scene import Scene
from cardslap.ui.shell import Page, Shell
from cardslap.ui.tableaux import make_tableau

LAST_LOOK_MS = 1800
"""How long the finished table stays before the results."""
PAUSE_WIDTH = 30


class TablePage(Page):
    """`link` holds the seats that are played at this keyboard. `on_over` moves on from the finished game."""

    def __init__(self, shell: Shell, match: Match, link: Link, on_over: Callable[[], None]) -> None:
        super().__init__(shell)
        self.match = match
        self.link = link
        self.tableau = make_tableau(match.setup.spec)
        self.keymap = KeyMap(match.players, link.seats, match.setup.spec, match.setup.rules, shell.keyboard)
        self._on_over = on_over
        self._pause_menu = Form(self.pause_rows)
        self._ending = False
        self._stamp: float | None = None
        match.attach(link)
        match.watchers.append(self._changed)

    def on_close(self) -> None:
        if self._changed in self.match.watchers:
            self.match.watchers.remove(self._changed)
        self.match.detach(self.link)

    def on_too_small(self) -> None:
        self.pause("The window was too small.")

    def pause(self, reason: str = "") -> None:
        self._pause_menu.cursor = 0
        self.match.pause(reason)

    def leave(self) -> None:
        self.match.close()
        self.shell.pop()

    def pause_rows(self) -> list[Row]:
        shell = self.shell
        return [
            Row("Go on", enter=self.match.count_down),
            Row("Rules", enter=self._show_rules),
            Row("Themes", enter=lambda: shell.push(LookPage(shell))),
            Row("Leave this game", enter=self.leave),
            Row("Quit cardslap", enter=shell.quit),
        ]

    def tags(self) -> Sequence[str]:
        raced = has_races(self.match.setup.spec)
        return [f"+{p.handicap.ms}ms" if raced and p.handicap else p.level or "" for p in self.match.players]

    def scene(self) -> Scene:
        match = self.match
        scene = Scene(
            match.setup.spec,
            match.engine.view(None),
            match.setup.players,
            match.drawing_ms,
            motion=self.shell.settings.motion,
            tags=self.tags(),
            own_views={seat: match.engine.view(seat) for seat in self.link.seats},
            send=self._send,
            pacing=match,
        )
        declared = self.keymap.controls
        scene.keys = {
            seat: self.keymap.bound(seat, self.tableau.controls(scene, seat, declared))
            for seat in self.link.seats
        }
        return scene

    def on_key(self, key: Key) -> None:
        self._stamp = key.stamp
        found = self.keymap.find(self.shell.keyboard.key_for(key.name))
        if found and not (self.match.phase is Phase.PLAYING and self.tableau.is_typing(self.scene())):
            if not key.repeat:
                self._seat_key(*found)
        elif key.name in ("escape", "f1"):
            if not key.repeat:
                self._escape() if key.name == "escape" else self._show_rules()
        elif self.match.phase is Phase.PAUSED:
            self._pause_menu.on_key(key)
        elif self.match.phase is Phase.PLAYING:
            self.tableau.on_key(key, self.scene())
        elif key.name == "enter" and not key.repeat:
            self.begin()
        self._stamp = None

    def begin(self) -> None:
        """Enter in the ready check."""
        self.match.count_down()

    def _escape(self) -> None:
        if self.match.phase is Phase.READY:
            self.leave()
        elif self.match.phase is Phase.PAUSED:
            self.match.count_down()
        else:
            self.pause()

    def _seat_key(self, seat: int, position: int) -> None:
        if self.match.phase is Phase.READY:
            self.match.mark_ready(seat)
        else:
            control = self.tableau.controls(self.scene(), seat, self.keymap.controls)[position]
            self._send(seat, Offer(control.do, control.arg))

    def _send(self, seat: int, offer: Offer) -> None:
        self.match.press(
            self.link, seat, offer, self.shell.clock.now() if self._stamp is None else self._stamp
        )

    def _show_rules(self) -> None:
        if self.match.phase is not Phase.OVER:
            self.pause()
            self.shell.push(HelpPage(self.shell, self.match.setup.spec, self.match.setup.rules))

    def _changed(self) -> None:
        self.shell.repaint()
        if self.match.phase is Phase.OVER and not self._ending:
            self._ending = True
            self.shell.clock.call_at(self.shell.clock.now() + LAST_LOOK_MS, self._finish)

    def _finish(self) -> None:
        if self in self.shell.pages:
            while self.shell.pages[-1] is not self:
                self.shell.pop()
            self._on_over()

    def paint(self, canvas: Canvas) -> None:
        scene, match = self.scene(), self.match
        header, area = canvas.area.split(1)
        self._paint_header(canvas, header.inset(1), scene)
        if match.phase is Phase.READY:
            waiting.draw_ready_check(canvas, area, scene, match.ready)
        elif match.phase is Phase.COUNTDOWN:
            waiting.draw_countdown(canvas, area, scene, match.count)
        elif match.phase is Phase.PAUSED:
            self._paint_pause(canvas, waiting.draw_seats(canvas, area, scene))
        else:
            self.tableau.paint(canvas, area, scene)
            canvas.stale_in /= match.speed
            sighting = self.link.sightings[-1]
            if sighting.sent == inf:
                canvas.receipt = Receipt(
                    partial(match.frame_sent, sighting), partial(match.frame_arrived, sighting)
                )

    def _paint_header(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        escape = {Phase.READY: "back", Phase.PAUSED: "go on"}.get(self.match.phase, "pause")
        draw_header(canvas, area, scene, self.tableau.summary(scene), hints(("F1", "rules"), ("Esc", escape)))
        if self.match.phase is Phase.PLAYING and (left := time_left(scene)):
            canvas.redraw_in(left % 1000 or 1000)

    def _paint_pause(self, canvas: Canvas, area: Rect) -> None:
        reason = wrap([(self.match.pause_reason, TEXT)], area.width)
        heading, menu = area.centered(area.width, len(reason) + 2 + len(self.pause_rows())).split(
            len(reason) + 2
        )
        canvas.lines(heading, [[("PAUSED", ACCENT)], *reason])
        self._pause_menu.paint(canvas, menu.centered(PAUSE_WIDTH, menu.height))
        canvas.lines(area.split(-2)[1], wrap([(self._pause_menu.problem, BAD)], area.width))


def time_left(scene: Scene) -> int:
    return max(0, scene.view.rules.number("minutes") * MINUTE_MS - scene.now)


def draw_header(canvas: Canvas, area: Rect, scene: Scene, summary: str, keys: list[Span]) -> None:
    """The title and the summary on the left; the clock, if there is one, and the keys on the right."""
    right = keys
    if scene.view.rules.number("minutes"):
        minutes, seconds = divmod(ceil(time_left(scene) / 1000), 60)
        right = [
            (f"{minutes}:{seconds:02}", STRONG if minutes or seconds > 20 else BAD),
            ("   ", TEXT),
            *keys,
        ]
    used = sum(len(text) for text, _ in right) + 2
    canvas.line(area, area.y, right, "right")
    canvas.line(
        area._replace(width=area.width - used),
        area.y,
        [(scene.spec.title, ACCENT), (f"  {summary}", MUTED)],
        "left",
    )


def play_series(shell: Shell, series: Series, *, at_once: bool = False) -> None:
    """Open a series' first match for everybody at this keyboard; its results lead on to rematches."""
    people = [seat for seat, player in enumerate(series.players) if not player.level]

    def table() -> TablePage:
        return TablePage(shell, series.match, Link(people), results)

    def results() -> None:
        choices = [
            Row("Rematch", enter=rematch),
            Row("Leave the table", enter=shell.pop),
            Row("Quit", enter=shell.quit),
        ]
        shell.replace(ResultsPage(shell, series.match, series.wins, choices))

    def rematch() -> None:
        match = series.rematch()
        shell.replace(table())
        match.start() if at_once else match.count_down()

    shell.push(table())
    if at_once:
        series.match.start()
    elif not people:
        series.match.count_down()
