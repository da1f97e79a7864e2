"""The results of a rung, where the rival has the last word."""

from collections.abc import Iterable, Sequence

from textual.widget import Widget

from cardslap.play.evening.series import Series
from cardslap.play.ladder import RIVAL, RUNGS, Rung
from cardslap.ui.art.portraits import Mood, Portrait
from cardslap.ui.cast import BILLINGS
from cardslap.ui.inks import ACCENT, GOOD, seat_ink
from cardslap.ui.screens.ladder.drawings import Speaker
from cardslap.ui.screens.play.results import ResultsScreen
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, badge, quiet, strong


class RungResultsScreen(ResultsScreen):
    def __init__(self, series: Series, rung: Rung, choices: Sequence[Item], *, won: bool) -> None:
        super().__init__(series.match, series.wins, choices)
        billing = BILLINGS[rung.rival]
        note: Words = badge("Hint", ACCENT), Span(f" {billing.hint}")
        if won:
            left = len(RUNGS) - rung.number
            note = (strong(f"{left} to go." if left else "You have beaten the whole ladder!", GOOD),)
        self._speaker = Speaker(
            Portrait(rung.name, Mood.SORE if won else Mood.GLAD, seat_ink(RIVAL)),
            (
                strong(f"{rung.name} {'is beaten' if won else 'holds on'}", ACCENT),
                quiet(f"  rung {rung.number}"),
            ),
            billing.losing if won else billing.winning,
            note,
        )

    def body(self) -> Iterable[Widget]:
        _, *story = super().body()
        return Painted(self._speaker, id="hero"), *story
