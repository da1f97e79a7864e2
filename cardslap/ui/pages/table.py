"""A match on one screen: it hands the keys to the match, and the frames' timing to the referee."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, inf

from cardslap.engine.engine import MINUTE_MS
from cardslap.engine.inputs import Input, Offer
from cardslap.play.handicaps import has_races
from cardslap.play.match import Match, Phase
from cardslap.play.party import NOTE as PARTY_NOTE
from cardslap.play.referee import Link
from cardslap.play.series import Series
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Receipt, Rect, Span
from cardslap.ui.coach import Coach
from cardslap.ui.input import Key
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages import waiting
from cardslap.ui.pages.help import HelpPage
from cardslap.ui.pages.look import LookPage
from cardslap.ui.pages.ready_check import ReadyCheck
from cardslap.ui.pages.results import ResultsPage
from cardslap.ui.pages.ways_out import WaysOutPage
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import clock_time, hints, wrap
from cardslap.ui.scene import Scene
from cardslap.ui.shell import Page, Shell
from cardslap.ui.tableaux import make_tableau

LAST_LOOK_MS = 2200
"""How long the finished table stays before the results."""
HURRY_MS = 20_000
PAUSE_WIDTH = 26
SKIP_DEAF_MS = 1500
"""The Enter with which somebody goes out must not skip the rest of the game."""
SAVED = "The game is saved: Resume in the menu, or `cardslap resume`, goes on with it."
SLAP_POSITION = 1


class TablePage(Page):
    """`link` holds the seats that are played at this keyboard. `on_over` moves on from the finished game."""

    def __init__(
        self, shell: Shell, match: Match, link: Link, on_over: Callable[[], None], *, resumable: bool = False
    ) -> None:
        super().__init__(shell)
        self.resumable = resumable
        self.match = match
        self.link = link
        self.tableau = make_tableau(match.setup.spec)
        self.keymap = self._map_keys()
        self._ready_check = ReadyCheck(match, link.seats)
        self._coach = Coach(match, link.seats)
        self._people = {seat for seat, player in enumerate(match.players) if not player.level}
        self._bell_cue: object = None
        self._on_over = on_over
        self.ways_out = [Row("Leave this game", enter=self.leave)]
        self._pause_menu = Form(self.pause_rows)
        self._ending = False
        self._stamp: float | None = None
        match.attach(link)
        match.watchers.append(self._changed)
        match.loop.observers.append(self._stepped)

    def _map_keys(self) -> KeyMap:
        setup = self.match.setup
        return KeyMap(self.match.players, self.link.seats, setup.spec, setup.rules, self.shell.keyboard)

    def _stepped(self, move: Input | None, refusal: str | None) -> None:
        if self.shell.settings.coach:
            self._coach.stepped(move, refusal)
        self._coach.explain_ignored_slap(move, refusal)

    def parting_words(self) -> str:
        match = self.match
        under_way = match.loop.steps or match.notes.get(PARTY_NOTE, {}).get("game", 1) > 1
        return SAVED if self.resumable and under_way and not match.engine.table.result else ""

    def on_close(self) -> None:
        if self._changed in self.match.watchers:
            self.match.watchers.remove(self._changed)
        self.match.loop.observers.remove(self._stepped)
        self.match.detach(self.link)

    def on_too_small(self) -> bool:
        self.pause("The window was too small.")
        return self.match.phase is Phase.PAUSED

    def pause(self, reason: str = "") -> None:
        self._pause_menu.cursor = 0
        self.match.pause(reason)

    def leave(self) -> None:
        self.match.close()
        self.shell.leave()

    def pause_rows(self) -> list[Row]:
        from cardslap.ui.pages.race_review import review_rows

        shell = self.shell
        return [
            Row("Go on", enter=self.match.count_down),
            *review_rows(shell, self.match),
            Row("Rules", enter=self._show_rules),
            Row("Themes and settings", enter=lambda: shell.push(LookPage(shell))),
            *self.ways_out,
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
            seat: self.keymap.bound(
                seat, self.tableau.controls(scene, seat, declared) if match.started else ()
            )
            for seat in self.link.seats
        }
        return scene

    def on_key(self, key: Key) -> None:
        phase = self.match.phase
        self._stamp = key.stamp
        found = self.keymap.find(self.shell.keyboard.key_for(key.name))
        if key.name == "enter" and not key.repeat and self._may_skip(self.scene()):
            self.match.play_to_end()
        elif found and not (phase is Phase.PLAYING and self.tableau.is_typing(self.scene())):
            self._seat_key(*found, key)
        elif key.name not in ("escape", "f1") and phase is Phase.PLAYING:
            self.tableau.on_key(key, self.scene())
        elif key.name not in ("escape", "f1") and phase is Phase.PAUSED:
            self._pause_menu.on_key(key)
        elif not key.repeat:
            commands = {
                "escape": self.escape,
                "f1": self._show_rules,
                "enter": self.begin,
                "tab": self._swap_lost_keys,
            }
            commands.get(key.name, lambda: None)()
        self._stamp = None

    def _swap_lost_keys(self) -> None:
        for seat in self._ready_check.lost(self.shell.clock.now()):
            self.shell.dropped_keys.add(self.keymap.keys[seat][SLAP_POSITION])
        self.keymap = self._map_keys()
        self._ready_check.start_over()

    def begin(self) -> None:
        """Enter in the ready check."""
        self.match.count_down()

    def escape(self) -> None:
        if self.match.phase is Phase.READY and len(self.ways_out) > 1:
            self.shell.push(WaysOutPage(self.shell, self.ways_out))
        elif self.match.phase is Phase.READY:
            self.leave()
        elif self.match.phase is Phase.PAUSED:
            self.match.count_down()
        else:
            self.pause()

    def _seat_key(self, seat: int, position: int, key: Key) -> None:
        if self.match.phase is Phase.READY:
            self._ready_check.press(seat, key)
        elif not key.repeat:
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
            self.shell.pop_to(self)
            self._on_over()

    def paint(self, canvas: Canvas) -> None:
        scene, match = self.scene(), self.match
        header, area = canvas.area.split(1)
        self._paint_header(canvas, header.inset(1), scene)
        if match.phase is Phase.READY:
            now = self.shell.clock.now()
            waiting.draw_ready_check(
                canvas, area, scene, self._ready_check.lit(now), self.ready_prompt(scene)
            )
            canvas.redraw_in(self._ready_check.waiting_ms(now) or inf)
        elif match.phase is Phase.COUNTDOWN:
            waiting.draw_countdown(canvas, area, scene, match.count)
        elif match.phase is Phase.PAUSED:
            self._paint_pause(canvas, waiting.draw_seats(canvas, area, scene))
        else:
            self.tableau.paint(canvas, area, scene)
            self._paint_advice(canvas, header, scene)
            self._ring(canvas, scene)
            canvas.stale_in /= match.speed
            sighting = self.link.sightings[-1]
            if sighting.sent == inf:
                canvas.receipt = Receipt(
                    partial(match.frame_sent, sighting), partial(match.frame_arrived, sighting)
                )

    def summary(self, scene: Scene) -> str:
        party = self.match.notes.get(PARTY_NOTE)
        if party and self.match.phase is Phase.READY:
            return f"game {party['game']} of {party['games']}"
        return self.tableau.summary(scene)

    def key_hints(self) -> list[Span]:
        escape = {Phase.READY: "back", Phase.PAUSED: "go on"}.get(self.match.phase, "pause")
        return hints(("F1", "rules"), ("Esc", escape))

    def ready_prompt(self, scene: Scene) -> list[list[Span]]:
        """The two bottom rows of the ready check."""
        if any(scene.keys.values()):
            return self._ready_check.prompt(self.shell.clock.now())
        return [[("Press Enter to go on." if scene.view.now else "Press Enter to deal.", STRONG)]]

    def _paint_advice(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        if self._may_skip(scene):
            advice = "Only bots are left. Press Enter to skip to the end, or Esc to pause."
            canvas.on_click(area, self.match.play_to_end)
        elif scene.now < self._coach.until_ms:
            advice = self._coach.advice
            canvas.redraw_in(self._coach.until_ms - scene.now)
        else:
            return
        canvas.fill(area, ACCENT.lit())
        canvas.line(area, area.y, [(advice, ACCENT.lit())])

    def _may_skip(self, scene: Scene) -> bool:
        """People who are out need not sit through the bots' game."""
        view, people = scene.view, self._people
        all_out = bool(people) and people.issubset(view.out) and view.turn not in people
        if not (all_out and scene.pacing and self.match.phase is Phase.PLAYING):
            return False
        return all(event.seat not in people for event in scene.events_since(scene.now - SKIP_DEAF_MS))

    def _ring(self, canvas: Canvas, scene: Scene) -> None:
        turn = scene.view.turn
        called = not scene.spec.timed and turn in self.link.seats
        cue = scene.view.result or scene.facts.get("racing") or (called and f"turn {turn}")
        canvas.bell = self.shell.settings.bell and bool(cue) and cue != self._bell_cue
        self._bell_cue = cue

    def _paint_header(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        draw_header(canvas, area, scene, self.summary(scene), self.key_hints())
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
        left = 1000 * ceil(time_left(scene) / 1000)
        right = [(clock_time(left), STRONG if left > HURRY_MS else BAD), ("   ", TEXT), *keys]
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
        return TablePage(shell, series.match, Link(people), results, resumable=True)

    def results() -> None:
        choices = [
            Row("Rematch", enter=rematch),
            Row("Leave the table", enter=leave),
            Row("Quit", enter=shell.quit),
        ]
        shell.replace(ResultsPage(shell, series.match, series.wins, choices))

    def leave() -> None:
        series.match.close()
        shell.pop()

    def rematch() -> None:
        match = series.rematch()
        shell.replace(table())
        match.start() if at_once else match.count_down()

    shell.push(table())
    if at_once:
        series.match.start()
    elif not people:
        series.match.count_down()
