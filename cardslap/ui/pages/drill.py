"""The reflex drill: choosing its rules, and its score against personal bests."""

from dataclasses import replace

from cardslap.engine.engine import Engine
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.play.drill import COMBINATIONS, Score, drill_name, drill_setup, score
from cardslap.play.match import Match
from cardslap.play.plan import Plan, fresh_seed
from cardslap.play.referee import Link
from cardslap.records.text import clean_name
from cardslap.store.drills import personal_bests, save_score
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, padded, seat_pen
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.rule_editor import rule_rows
from cardslap.ui.pages.table import TablePage
from cardslap.ui.parts.bigfont import draw_art, small_number
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.ring import Ring
from cardslap.ui.parts.seats import SeatLook, draw_stack_seat
from cardslap.ui.scene import Scene
from cardslap.ui.shell import Shell
from cardslap.ui.tableaux.pile import PileTableau


class _DrillPile(PileTableau):
    def paint_seats(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        """The seat counts the combinations that were caught, and not its six decks."""
        look = SeatLook(status=self.statuses(scene)[0])
        draw_stack_seat(canvas, layout.seats[0], scene, 0, look, scene.view.captures, COMBINATIONS)

    def headline(self, scene: Scene) -> list[Span]:
        return [(" DONE ", ACCENT.lit())] if scene.view.result else super().headline(scene)


class DrillPage(FormPage):
    title = "Reflex drill"

    def __init__(self, shell: Shell, last_table: Plan) -> None:
        super().__init__(shell)
        spec = find_game(DEFAULT_GAME)
        self._plan = last_table if last_table.spec.id == spec.id else Plan.first(spec)
        self._player = last_table.first_person()
        self._last: tuple[Score, bool] | None = None
        self._bests: dict[str, dict[str, int]] = {}

    def rows(self) -> list[Row]:
        about = f"{COMBINATIONS} combinations, as fast as you can. A miss or a false slap costs a second."
        return [
            Row("Again" if self._last else "Start", about=about, enter=self._start, pen=STRONG),
            Row(self._player.name, about="Type to change the name.", retype=self._rename, pen=seat_pen(0)),
            *rule_rows(self.shell, self._plan),
        ]

    def _rename(self, typed: str) -> None:
        self._player = replace(self._player, name=clean_name(typed))

    def _standing(self) -> dict[str, int]:
        drill, home = drill_name(self._plan.rules), self.shell.home
        if drill not in self._bests:
            self._bests[drill] = personal_bests(home, drill) if home else {}
        return self._bests[drill]

    def _start(self) -> None:
        setup = drill_setup(self._plan.spec, self._plan.rules, self._player.name, fresh_seed())
        match = Match(Engine(setup), [self._player], self.shell.clock)
        table = TablePage(self.shell, match, Link([0]), lambda: self._finish(match))
        table.tableau = _DrillPile()
        self.shell.push(table)
        match.count_down()

    def _finish(self, match: Match) -> None:
        result, name, drill = score(match.engine.view(0)), self._player.name, drill_name(self._plan.rules)
        earlier = self._standing().get(name)
        self._last = (result, earlier is None or result.average_ms < earlier)
        if self.shell.home:
            save_score(self.shell.home, name, drill, result)
        del self._bests[drill]
        self.shell.pop()

    def paint_body(self, canvas: Canvas, area: Rect) -> None:
        form, rest = area.split(5)
        self.form.paint(canvas, form)
        half = rest.width // 2
        if self._last:
            self._paint_score(canvas, rest._replace(width=half), *self._last)
        bests: list[list[Span]] = [
            [(padded(name, 18), TEXT), (f"{average:4} ms", STRONG)]
            for name, average in self._standing().items()
        ]
        heading: list[Span] = [("Personal bests on these rules", ACCENT)]
        canvas.lines(
            rest._replace(x=rest.x + half, width=half),
            [heading, *(bests or [[("None yet.", MUTED)]])],
            "left",
        )

    def _paint_score(self, canvas: Canvas, area: Rect, result: Score, is_best: bool) -> None:
        number, words = area.split(4)
        draw_art(canvas, number, small_number(result.average_ms), GOOD if is_best else ACCENT)
        rows: list[list[Span]] = [
            [(f"{result.average_ms} ms on average", STRONG)],
            [(f"fastest {result.best_ms} ms" if result.best_ms is not None else "", TEXT)],
            [(f"{result.missed} missed, {result.false_slaps} false", TEXT)],
            [],
            [(" A personal best! ", GOOD.lit())] if is_best else [],
        ]
        canvas.lines(words, rows)
