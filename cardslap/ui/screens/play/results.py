"""The end of a game: the ceremony, and then its story."""

from collections.abc import Callable, Iterable, Sequence

from rich.cells import cell_len
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.screens.play.menu_items import review_items
from cardslap.ui.screens.play.standings import Standings
from cardslap.ui.screens.play.story import Story, hero_of
from cardslap.ui.screens.play.tallies import tallies_of
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.highlights import Highlights
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import clock_time

TABLES_SHARE = 0.6
"""The standings and the highlights get this much of the width, and the chart gets the rest."""
LEAST_HIGHLIGHTS = 3
CROWD = 8
"""With so many players, a low window has no gaps round its highlights."""
TITLE_COLUMNS = 23
"""What the title row takes before its subtitle."""


class ResultsScreen(EndingScreen):
    """`wins` is the running score, by seat. `news` is a line such as who is ready for another game."""

    TITLE = "Results"

    def __init__(
        self, match: Match, wins: Sequence[int], choices: Sequence[Item], news: Callable[[], str] = str
    ) -> None:
        setup, view = match.setup, match.engine.view(None)
        assert view.result
        hero = hero_of(setup, view.result)
        reviews = [item._replace(label="Review") for item in review_items(self.app, match)]
        super().__init__(hero, [*choices[:1], *reviews, *choices[1:]], news)
        self._match = match
        story = Story(setup, view, tallies_of(match).samples)
        brief = f"{hero.headline}   {setup.spec.title}"
        self._subtitles = f"{brief}, {counted(view.played)} in {clock_time(view.now)}", brief
        self._standings = Standings(setup, view, wins)
        self._tables = Vertical(
            self._standings, Painted(Highlights(story.highlights()), id="highlights"), id="tables"
        )
        self._story = Horizontal(self._tables, Painted(story.river(), id="river"), id="story")
        self._story.styles.min_height = 1 + view.seats + (view.seats < CROWD) + LEAST_HIGHLIGHTS
        self.set_class(view.seats >= CROWD, "-crowded")
        self._banner = Painted(hero, id="hero")

    def players(self) -> Sequence[Player]:
        return self._match.players

    def subtitle(self) -> str:
        full, brief = self._subtitles
        return full if cell_len(full) + TITLE_COLUMNS <= self.app.size.width else brief

    def body(self) -> Iterable[Widget]:
        return self._banner, self._story

    def present(self, settled: float) -> None:
        width = max(self._standings.least_width(), round(self.app.size.width * TABLES_SHARE))
        self._tables.styles.width = width
        self._standings.fit(width, self.app.look)
