"""The scoreboard between a party's games, and the podium after the last."""

from collections.abc import Callable, Iterable, Sequence

from textual.widget import Widget

from cardslap.play.party import Party
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.painted import Lines, Painted
from cardslap.ui.words import strong


class PartyScreen(EndingScreen):
    def __init__(
        self, party: Party, choices: Sequence[Item], *, resumable: bool = False, news: Callable[[], str] = str
    ) -> None:
        super().__init__(choices, news)
        self.title = "Scoreboard" if party.next_game else "The podium"
        self._scores = list(zip(party.players, party.totals(), strict=True))

    def body(self) -> Iterable[Widget]:
        yield Painted(Lines(tuple((strong(f"{player.name} {total}"),) for player, total in self._scores)))
