"""The reflex drill: choosing its rules, and its score against personal bests."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from rich.cells import set_cell_size
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.widget import Widget

from cardslap.engine.engine import Engine
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.play.evening.plan import Plan, fresh_seed
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Match
from cardslap.play.practice.drill import COMBINATIONS, DrillScore, drill_name, drill_setup, score
from cardslap.records.text import clean_name
from cardslap.store.drills import personal_bests, save_score
from cardslap.store.last_table import load_plan
from cardslap.ui.inks import ACCENT, GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.screens.setup.game import rule_fields
from cardslap.ui.tables.ratslap import RatSlapTable
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.fields import Field, TextField
from cardslap.ui.widgets.painted import Lettering, Painted
from cardslap.ui.widgets.poster import Poster
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, quiet, strong

ABOUT = f"{COMBINATIONS} combinations, as fast as you can. A miss or a false slap costs a second."


class DrillTable(RatSlapTable):
    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        """The seat counts the combinations that were caught, and not its six decks."""
        caught = scene.view.captures
        return [replace(super().seat_states(scene)[0], cards=caught, share=caught / COMBINATIONS)]

    def covered_seats(self, scene: Scene) -> Sequence[SeatState]:
        return self.seat_states(scene)

    def headline_words(self, scene: Scene) -> Words:
        return (badge("DONE", ACCENT),) if scene.view.result else super().headline_words(scene)


class DrillTableScreen(TableScreen):
    @property
    def is_coached(self) -> bool:
        """The drill names each miss itself."""
        return False


class DrillScreen(PlanningScreen):
    TITLE = "Reflex drill"
    CSS_PATH = "drill.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "go", "start", priority=True)]

    def __init__(self) -> None:
        self._last: tuple[DrillScore, bool] | None = None
        super().__init__(lambda: "Again" if self._last else "Start", lambda: ABOUT)
        last_table, spec = load_plan(self.session.home), find_game(DEFAULT_GAME)
        self._plan = last_table if last_table.spec.id == spec.id else Plan.first(spec)
        self._player = last_table.first_person()
        self._bests: dict[str, dict[str, int]] = {}
        self._figure = Painted(Poster(spec.picture, spec.cry), id="figure")

    def body(self) -> Iterable[Widget]:
        name = Field("Name", TextField(lambda: self._player.name, self._rename))
        drill = VerticalGroup(name, rule_fields(self.app, self._plan), classes="panel")
        bests = Vertical(Text(self._best_words), classes="panel")
        result = Vertical(self._figure, Text(self._score_words, id="score"), classes="panel")
        drill.border_title, bests.border_title, result.border_title = (
            "Drill",
            "Personal bests on these rules",
            "Score",
        )
        yield Horizontal(result, Vertical(drill, bests))

    def _rename(self, typed: str) -> None:
        self._player = replace(self._player, name=clean_name(typed))

    def _standing(self) -> dict[str, int]:
        drill, home = drill_name(self._plan.rules), self.session.home
        if drill not in self._bests:
            self._bests[drill] = personal_bests(home, drill) if home else {}
        return self._bests[drill]

    def _best_words(self) -> Words:
        rows = [
            (Span(set_cell_size(name, 18)), strong(f"{ms:4} ms\n")) for name, ms in self._standing().items()
        ]
        return tuple(span for row in rows for span in row) or (quiet("None yet."),)

    def _score_words(self) -> Words:
        if not self._last:
            return (quiet("Cards turn by themselves. Slap each combination the moment it shows."),)
        result, is_best = self._last
        fastest = f"fastest {result.best_ms} ms, " * (result.best_ms is not None)
        words = (
            strong(f"{result.average_ms} ms on average\n"),
            Span(f"{fastest}{result.missed} missed, {result.false_slaps} false\n"),
        )
        return (*words, badge("A personal best!", GOOD)) if is_best else words

    def go(self) -> None:
        setup = drill_setup(self._plan.spec, self._plan.rules, self._player.name, fresh_seed())
        match = Match(Engine(setup), [self._player], self.app.clock)
        self.app.push_screen(
            DrillTableScreen(
                match,
                ScreenLink([0]),
                lambda: self._finish(match),
                table=DrillTable(setup),
                begin=match.count_down,
            )
        )

    def _finish(self, match: Match) -> None:
        result, name, drill = score(match.engine.view(0)), self._player.name, drill_name(self._plan.rules)
        earlier = self._standing().get(name)
        is_best = earlier is None or result.average_ms < earlier
        self._last = result, is_best
        self._figure.show(Lettering((Span(str(result.average_ms), GOOD if is_best else ACCENT),)))
        if self.session.home:
            save_score(self.session.home, name, drill, result)
        del self._bests[drill]
        self.app.back()
