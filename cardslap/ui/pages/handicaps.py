"""Setting each player's handicap."""

from functools import partial

from cardslap.play.handicaps import HANDICAP, Handicap
from cardslap.play.seats import Player
from cardslap.ui.canvas import seat_pen
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


def handicap_row(shell: Shell, players: list[Player]) -> Row:
    held_back = sum(bool(player.handicap) for player in players)
    return Row(
        "Handicaps",
        f"{held_back} of {len(players)} players" if held_back else "none",
        "Slow the quicker hands down, so that a child and an adult both have a chance.",
        enter=lambda: shell.push(HandicapPage(shell, players)),
    )


class HandicapPage(FormPage):
    title = "Handicaps"

    def __init__(self, shell: Shell, players: list[Player]) -> None:
        super().__init__(shell)
        self._players = players

    def rows(self) -> list[Row]:
        adapting = all(player.handicap.adapts for player in self._players)
        about = "Added to each of this player's slaps. Left of none, it adapts to the latest races."
        return [
            Row(
                "Everybody adapts",
                "on" if adapting else "off",
                "After each race, the quicker players are slowed to the pace of the slowest.",
                step=lambda _: self._set_all(adapts=not adapting),
            ),
            Row(""),
            *(
                Row(p.name, _in_words(p.handicap), about, step=partial(_step, p.handicap), pen=seat_pen(seat))
                for seat, p in enumerate(self._players)
            ),
        ]

    def _set_all(self, *, adapts: bool) -> None:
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
