"""The end of a game."""

from collections.abc import Callable, Iterable, Sequence

from textual.widget import Widget

from cardslap.play.match import Match
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.painted import Lines, Painted
from cardslap.ui.words import sentence, strong


class ResultsScreen(EndingScreen):
    TITLE = "Results"

    def __init__(
        self, match: Match, wins: Sequence[int], choices: Sequence[Item], news: Callable[[], str] = str
    ) -> None:
        super().__init__(choices, news)
        self._match = match

    def body(self) -> Iterable[Widget]:
        result, names = self._match.engine.table.result, self._match.setup.players
        assert result
        won = [(strong(f"{names[seat]} wins!"),) for seat in result.winners]
        yield Painted(Lines((*won, sentence(result.reason, names))))
