"""The ladder's page, and a rung from there to its results and back."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.widget import Widget

from cardslap.engine.errors import UserError
from cardslap.play.evening.plan import fresh_seed
from cardslap.play.evening.series import Series
from cardslap.play.ladder import (
    CLIMBER,
    DAWDLE_MS,
    MINUTES,
    RIVAL,
    RUNGS,
    Progress,
    Rung,
    has_climbed,
    make_prod,
)
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.seats import Player
from cardslap.records.text import clean_name
from cardslap.store.archive import Archive
from cardslap.store.ladder import Climbs, unfinished_rung
from cardslap.ui.art.portraits import Portrait
from cardslap.ui.cast import BILLINGS
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.screens.ladder.drawings import NewRule, Speaker, Steps
from cardslap.ui.screens.ladder.ending import RungResultsScreen
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item, Text, When
from cardslap.ui.widgets.fields import Field, TextField
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, quiet, strong

ABOUT = (
    f"Have more cards after {MINUTES} minutes. A card that you hold for {DAWDLE_MS // 1000} s turns itself."
)


class LadderScreen(PlanningScreen):
    TITLE = "Rivals"
    CSS_PATH = "ladder.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+d", "go", "play", priority=True),
        Binding("left", "step(-1)", "rival", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("up,down", "swap_focus", "name", key_display="↑↓"),
    ]

    def __init__(self, climber: Player | None = None, climbs: Climbs | None = None) -> None:
        self._climbs = climbs or Climbs(self.session.home)
        self._climber = climber or self._climbs.climber()
        self._rung = self._progress.reach
        self._unfinished: tuple[str, Rung] | None = None
        self._steps, self._rival, self._rule = Painted(id="steps"), Painted(id="rival"), Painted(id="rule")
        super().__init__(lambda: "Locked" if self._is_locked else f"Play {self._rung.name}", self._about)

    @property
    def _progress(self) -> Progress:
        return self._climbs.of(self._climber.name)

    @property
    def _is_locked(self) -> bool:
        return self._rung.number > self._progress.reach.number

    def _about(self) -> str:
        progress = self._progress
        if self._is_locked:
            return f"Beat {progress.reach.name} first."
        return f"Hint: {BILLINGS[self._rung.rival].hint}" if progress.has_met(self._rung) else ABOUT

    def subtitle(self) -> str:
        beaten = sum(rung.rival in self._progress.beaten for rung in RUNGS)
        return f"{self._climber.name} has beaten {beaten} of {len(RUNGS)}"

    def body(self) -> Iterable[Widget]:
        name = TextField(
            lambda: self._climber.name, self._rename, "Each name has its own place on the ladder."
        )
        yield self._steps
        yield Horizontal(self._rival, self._rule, id="billing")
        yield When(self._reminder, Text(self._reminder, id="reminder"))
        yield HorizontalGroup(Field("Player", name), Text(self._earlier_rules, id="earlier"), id="climber")

    def _reminder(self) -> Words:
        if not self._unfinished or self._unfinished[0].casefold() != self._climber.name.casefold():
            return ()
        left = f"Your game with {self._unfinished[1].name} is unfinished. "
        return strong(left, ACCENT), Span("Resume, in the menu, goes on with it.")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        home = self.session.home
        self._unfinished = unfinished_rung(home) if home and self.is_active else None

    def _earlier_rules(self) -> Words:
        earlier = [rung.rule for rung in RUNGS[: self._rung.number - 1]]
        return (quiet("Also slap: "), Span(", ".join(earlier))) if earlier else ()

    def _rename(self, typed: str) -> None:
        self._climber = self._climbs.climber(clean_name(typed))
        self._rung = self._progress.reach

    def on_mount(self) -> None:
        self.sync()

    def sync(self) -> None:
        super().sync()
        rung, progress, billing = self._rung, self._progress, BILLINGS[self._rung.rival]
        self._steps.show(Steps(rung, progress.reach, frozenset(progress.beaten)))
        face = Portrait(rung.name, ink=seat_ink(RIVAL), in_shadow=self._is_locked)
        heading = strong(rung.name, ACCENT), quiet(f", {billing.title}")
        self._rival.show(Speaker(face, heading, "Not yet." if self._is_locked else billing.challenge))
        self._rule.show(NewRule(rung))

    def action_step(self, by: int) -> None:
        self._rung = RUNGS[max(0, min(len(RUNGS) - 1, self._rung.number - 1 + by))]
        self.app.request_frame()

    def action_swap_focus(self) -> None:
        self.focus_next()

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.meaning, Rung) and self.keep_typing():
            self._rung = event.meaning
            self.go_button.focus()

    def go(self) -> None:
        if self._is_locked:
            raise UserError(self._about())
        self.deal(self._rung, fresh_seed())

    def deal(self, rung: Rung, seed: int, *, at_once: bool = False) -> None:
        home = self.session.home
        record = Archive(home).record if home else lambda match: None
        self.play(rung, rung.series(self._climber, seed, self.app.clock, record), at_once=at_once)

    def play(self, rung: Rung, series: Series, *, at_once: bool = False) -> None:
        """Opens a rung's table over this page. Its game may be part-way through."""
        self._rung = rung
        match = series.match
        self.app.push_screen(self._table(series, match.start if at_once else None))

    def _table(self, series: Series, begin: Callable[[], None] | None) -> TableScreen:
        match = series.match
        match.loop.seat_bot(make_prod(match.engine))
        # The result is kept at once, for whoever quits before the results show.
        match.loop.observers.append(lambda move, refusal: self._climbs.note(match))
        results = partial(self._show_results, series)
        return TableScreen(match, ScreenLink([CLIMBER]), results, resumable=True, begin=begin)

    def _show_results(self, series: Series) -> None:
        rung, won = self._rung, has_climbed(series.match)

        def again() -> None:
            self.app.switch_screen(self._table(series, series.rematch().count_down))

        def back(to: Rung) -> None:
            series.match.close()
            self._rung = to
            self.app.back_to(self)

        retry, ladder = Item("Play again" if won else "Try again", again), partial(back, rung)
        if not won:
            choices = [retry, Item("The ladder", ladder)]
        elif rung == RUNGS[-1]:
            choices = [Item("The ladder", ladder), retry]
        else:
            choices = [Item(f"Next: {RUNGS[rung.number].name}", partial(back, RUNGS[rung.number])), retry]
        choices.append(Item("Quit", self.app.leave))
        self.app.switch_screen(RungResultsScreen(series, rung, choices, won=won))
