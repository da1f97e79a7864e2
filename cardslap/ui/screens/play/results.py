"""The end of a game: the ceremony, and then its story."""

from collections.abc import Callable, Iterable, Sequence

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.play.match.match import Match
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.screens.play.standings import Standings
from cardslap.ui.screens.play.story import Story, hero_of
from cardslap.ui.screens.play.tallies import tallies_of
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.highlights import LEAST_TILE_ROWS, Highlights
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import clock_time

TABLES_SHARE = 0.6
"""The standings and the highlights get this much of the width, and the chart gets the rest."""
HEADING_ROWS = 2
CROWD = 10
"""With so many players, the smallest window has no gap above its highlights."""
MOST_STORY_ROWS = 15
"""The smallest window has no more, once the name has had its own."""


class ResultsScreen(EndingScreen):
    """`wins` is the running score, by seat. `news` is a line such as who is ready for another game."""

    TITLE = "Results"

    def __init__(
        self, match: Match, wins: Sequence[int], choices: Sequence[Item], news: Callable[[], str] = str
    ) -> None:
        setup, view = match.setup, match.engine.view(None)
        assert view.result
        hero = hero_of(setup, view.result)
        super().__init__(hero, choices, news)
        story = Story(setup, view, tallies_of(match).samples)
        self._subtitle = f"{setup.spec.title}, {counted(view.played)} played in {clock_time(view.now)}"
        self._standings = Standings(setup, view, wins)
        self._tables = Vertical(
            self._standings, Painted(Highlights(story.highlights()), id="highlights"), id="tables"
        )
        self._story = Horizontal(self._tables, Painted(story.river(), id="river"), id="story")
        self._story.styles.min_height = min(MOST_STORY_ROWS, HEADING_ROWS + view.seats + 1 + LEAST_TILE_ROWS)
        self.set_class(view.seats >= CROWD, "-crowded")
        self._banner = Painted(hero, id="hero")

    def subtitle(self) -> str:
        return self._subtitle

    def body(self) -> Iterable[Widget]:
        return self._banner, self._story

    def present(self, settled: float) -> None:
        width = max(self._standings.least_width(), round(self.app.size.width * TABLES_SHARE))
        self._tables.styles.width = width
        self._standings.fit(width, self.app.look)
