"""The first screen. It loads each other screen only when that is chosen, so that it shows at once."""

from collections.abc import Callable
from importlib import import_module
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalGroup

from cardslap.ui.inks import seat_ink
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Action
from cardslap.ui.widgets.footer import KeyFooter
from cardslap.ui.widgets.painted import Lettering, Painted
from cardslap.ui.widgets.poster import Emblem
from cardslap.ui.words import Span

_TILES = ("play", "rivals", "party", "host")


class Tile(Vertical):
    """One of the four big buttons, under its name in large letters where the window is tall."""

    def __init__(self, label: str, motto: str, act: Callable[[], object], about: str, *, id: str) -> None:
        self._button = Action(f"{label}\n{motto}", act, about, id=id)
        super().__init__(
            Painted(Lettering((Span(label.split()[0], seat_ink(_TILES.index(id))),))), self._button
        )

    def on_click(self) -> None:
        self._button.press()


class MenuScreen(BaseScreen):
    CSS_PATH = "menu.tcss"
    AUTO_FOCUS = "#play"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move", key_display="←↑↓→"),
        Binding("escape", "back", "to Quit"),
    ]

    def compose(self) -> ComposeResult:
        yield Painted(Emblem(), id="emblem")
        yield Vertical(
            Horizontal(*self._tiles(), id="tiles"), Horizontal(*self._groups(), id="groups"), id="body"
        )
        yield self.foot()
        yield KeyFooter()

    def _tiles(self) -> list[Tile]:
        play = "Set the table and deal: friends at this keyboard, bots, or both."
        rivals = "Alone? Eight bots to beat at Rat Slap, each with a habit and a new rule."
        party = "A run of short games, with a scoreboard and a podium."
        host = "Friends join from their own terminals. This asks before it opens a port."
        tiles = [
            Tile("Play", "one game, now", self._opens("setup.screen", "SetupScreen"), play, id="play"),
            Tile(
                "Rivals", "a solo ladder", self._opens("ladder.screen", "LadderScreen"), rivals, id="rivals"
            ),
            Tile(
                "Party",
                "a run of games",
                self._opens("party.setup", "PartySetupScreen"),
                party,
                id="party",
            ),
            Tile(
                "Host a game",
                "friends by ssh",
                self._opens("hosted.opening", "HostScreen"),
                host,
                id="host",
            ),
        ]
        return tiles if self.app.host_game else tiles[:-1]

    def _groups(self) -> list[VerticalGroup]:
        opens = self._opens
        groups = {
            "Learn": [
                Action(
                    self._lesson_label,
                    opens("learn.lesson", "LessonScreen"),
                    "Rat Slap in two minutes, played and not read.",
                ),
                Action(
                    "Reflex drill",
                    opens("learn.drill", "DrillScreen"),
                    "Ten combinations against the clock, alone.",
                ),
                Action(
                    "Test the keyboard",
                    opens("settings.key_test", "KeyTestScreen"),
                    "See which keys it drops when everybody presses.",
                ),
            ],
            "Look back": [
                Action("Resume", self._resume, "Go on with the last unfinished game or party."),
                Action(
                    "Replays",
                    opens("history.browser", "ReplaysScreen"),
                    "Watch any saved game, race by race.",
                ),
                Action(
                    "Statistics",
                    opens("history.stats", "StatsScreen"),
                    "Wins, streaks, rivals and reaction times.",
                ),
            ],
            "More": [
                Action(
                    "Themes and settings",
                    opens("settings.themes", "ThemesScreen"),
                    "Colours, plain ASCII, motion, the bell and the coach.",
                ),
                Action("Quit", self.app.leave, "Back to the shell.", id="quit"),
            ],
        }
        panels = [VerticalGroup(*actions, classes="panel") for actions in groups.values()]
        for title, panel in zip(groups, panels, strict=True):
            panel.border_title = title
        return panels

    def _lesson_label(self) -> str:
        home = self.session.home
        return "New? Learn to play" if home and not home.records.exists() else "Learn to play"

    def _opens(self, module: str, screen: str) -> Callable[[], object]:
        return lambda: self.app.push_screen(getattr(import_module(f"{__package__}.{module}"), screen)())

    def _resume(self) -> None:
        from cardslap.ui.screens.resume import resume_latest

        resume_latest(self.app)

    def action_back(self) -> None:
        self.query_one("#quit").focus()
