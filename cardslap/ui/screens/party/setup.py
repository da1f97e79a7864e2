"""Planning a party: who plays, and which games."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.engine.options import Rules
from cardslap.engine.spec import Spec
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.kit import own
from cardslap.kit.combinations import notation
from cardslap.play.evening.lengths import short_preset
from cardslap.play.evening.party import MOST_GAMES, USUAL_GAMES, Party
from cardslap.play.evening.plan import Plan, fresh_seed
from cardslap.play.evening.running_order import Turnout, games_for, has_seats, shuffled_games
from cardslap.store.archive import Archive
from cardslap.store.last_table import load_plan
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.screens.party.flow import play_party
from cardslap.ui.screens.setup.screen import SeatingScreen
from cardslap.ui.screens.setup.warning import warning_line
from cardslap.ui.widgets.controls import Action, Text, When
from cardslap.ui.widgets.fields import Field, Stepper, Toggle
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Poster
from cardslap.ui.words import Span, Words, quiet

SCORING = "A point for each player that you beat, and one for a win. The last game counts double."


class Programme:
    """The games of a party: those that were picked, in order, or else so many shuffled ones."""

    def __init__(self) -> None:
        self.length = USUAL_GAMES
        self.picked: list[Spec] = []
        headline = find_game(DEFAULT_GAME)
        self.slapping = Plan(headline, [], short_preset(headline))
        """This plan only holds the table's own combinations while they are edited."""
        self._brought = ""

    @property
    def own(self) -> str:
        return self.slapping.rules[own.OWN]

    def bring(self, rules: Rules) -> None:
        """Start from the combinations of the table's last game. A party's games have one deck."""
        written = notation.write(each for each in own.combinations(rules) if not own.flaw_of(each.shape, 1))
        if written != self._brought:
            self._brought = written
            self.slapping.set_rule(own.OWN.name, written)

    def games(self, turnout: Turnout, seed: int) -> list[Spec]:
        return self.picked_for(turnout.seats) or shuffled_games(turnout, self.length, seed)

    def picked_for(self, players: int) -> list[Spec]:
        return [spec for spec in self.picked if has_seats(spec, players)]

    def pick(self, spec: Spec, wanted: bool) -> None:
        self.picked = [each for each in self.picked if each is not spec] + [spec] * wanted

    def step(self, by: int) -> None:
        self.length = max(1, min(MOST_GAMES, self.length + by))

    def in_words(self, players: int) -> Words:
        if picked := self.picked_for(players):
            return (Span(", then ".join(spec.title for spec in picked) + "."),)
        return (quiet(f"Shuffled to suit {players} players, from easy to wild."),)


class ProgrammePanel(Vertical):
    BORDER_TITLE = "Games"

    def __init__(self, app: CardslapApp, programme: Programme, players: Callable[[], int]) -> None:
        def which() -> str:
            picked = programme.picked_for(players())
            return f"{counted(len(picked), 'game')}, picked" if picked else "shuffled"

        pick = Action(
            which, lambda: app.push_screen(PickGamesDialog(programme, players())), "Pick the games."
        )

        def extras() -> str:
            count = len(notation.parse(programme.own))
            return f"{count} of your own" if count else "add your own"

        def edit() -> None:
            from cardslap.ui.screens.setup.own.listing import OwnScreen

            app.push_screen(OwnScreen(programme.slapping, "for the party"))

        length = Stepper(
            lambda: str(programme.length), programme.step, "Each takes up to three minutes.", counts=True
        )
        super().__init__(
            Painted(Poster("JC QD KS", "Party!"), id="party-picture"),
            Text(lambda: programme.in_words(players()), id="pitch"),
            warning_line(programme.slapping),
            Field("Which", pick),
            When(lambda: not programme.picked_for(players()), Field("Count", length)),
            Field("Slaps", Action(extras, edit, "Combinations of your own, for the games that take them.")),
            classes="panel",
        )


class PickGamesDialog(Dialog):
    TITLE = "Pick the games, in the order of play"

    def __init__(self, programme: Programme, players: int) -> None:
        super().__init__()
        self._programme = programme
        self._players = players

    def body(self) -> Iterable[Widget]:
        programme = self._programme
        yield Grid(
            *(
                Toggle(spec.title, partial(self._is_picked, spec), partial(programme.pick, spec), spec.pitch)
                for spec in games_for(self._players)
            )
        )
        yield Text(lambda: programme.in_words(self._players), id="order")

    def _is_picked(self, spec: Spec) -> bool:
        return spec in self._programme.picked


class PartySetupScreen(SeatingScreen):
    TITLE = "Plan a party"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "go", "start", priority=True)]

    def __init__(self) -> None:
        self.plan = load_plan(self.session.home)
        super().__init__("Start the party", lambda: SCORING)
        self._programme = Programme()
        self._programme.bring(self.plan.rules)
        # The headline game seats any party, and has the keys that the others start from.
        if self.plan.spec.id != DEFAULT_GAME:
            self.plan.choose_game(find_game(DEFAULT_GAME))

    def programme(self) -> Widget:
        return ProgrammePanel(self.app, self._programme, lambda: len(self.plan.players))

    def go(self) -> None:
        app, home, players, seed = self.app, self.session.home, self.plan.players, fresh_seed()
        assert home
        self.seat_by_keys()
        games = self._programme.games(Turnout.at_one_keyboard(players), seed)
        party = Party(games, players, seed, app.clock, Archive(home).record, own=self._programme.own)
        self.save()
        party.next_match()
        # Whoever leaves the party must find Resume, and not be one Enter from starting afresh.
        app.pop_screen()
        play_party(app, party)
