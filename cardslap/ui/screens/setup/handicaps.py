"""Setting each player's handicap."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.widget import Widget

from cardslap.play.match.handicaps import HANDICAP, Handicap
from cardslap.play.match.seats import Player
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.widgets.controls import Action
from cardslap.ui.widgets.fields import Field, Stepper, Toggle


def handicap_button(app: CardslapApp, players: Callable[[], Sequence[Player]]) -> Action:
    def label() -> str:
        held_back = sum(bool(player.handicap) for player in players())
        return f"Handicaps: {held_back}" if held_back else "Handicaps"

    about = "Slow the quicker hands down, so that a child and an adult both have a chance."
    return Action(label, lambda: app.push_screen(HandicapDialog(players())), about)


class HandicapDialog(Dialog):
    TITLE = "Handicaps"

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players

    def body(self) -> Iterable[Widget]:
        everybody = Toggle(
            "Everybody adapts",
            lambda: all(player.handicap.adapts for player in self._players),
            self._set_all,
            "The quicker are slowed to the slowest's pace, whose mistakes are forgiven while behind.",
        )
        yield everybody.add_class("words")
        about = "Added to each of this player's slaps. Left of none, it adapts to the latest races."
        for seat, player in enumerate(self._players):
            stepper = Stepper(partial(_in_words, player.handicap), partial(_step, player.handicap), about)
            yield Field(player.name, stepper, classes=f"seat-{seat % 10}")

    def _set_all(self, adapts: bool) -> None:
        for player in self._players:
            player.handicap.ms, player.handicap.adapts = 0, adapts


def _in_words(handicap: Handicap) -> str:
    return "adapts" if handicap.adapts else f"+{handicap.ms} ms" if handicap.ms else "none"


def _step(handicap: Handicap, by: int) -> None:
    if handicap.adapts:
        handicap.ms, handicap.adapts = 0, by < 0
    elif by < 0 and not handicap.ms:
        handicap.adapts = True
    else:
        handicap.ms = int(HANDICAP.stepped(handicap.ms, by))
