"""Planning a party: who plays, and which games."""

from functools import partial

from cardslap.engine.events import counted
from cardslap.engine.spec import Spec
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.play.party import MOST_GAMES, USUAL_GAMES, Party, shuffled_games, suitable_games
from cardslap.play.plan import Plan, fresh_seed
from cardslap.store.archive import Archive
from cardslap.store.last_table import save_plan
from cardslap.ui.canvas import GOOD, STRONG, TEXT
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.party import play_party
from cardslap.ui.pages.seating import Seating
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


class Programme:
    """The games of a party: those that were picked, in order, or else so many shuffled ones."""

    def __init__(self) -> None:
        self.length = USUAL_GAMES
        self.picked: list[Spec] = []

    def games(self, players: int, seed: int) -> list[Spec]:
        return self._picked_for(players) or shuffled_games(players, self.length, seed)

    def rows(self, shell: Shell, players: int) -> list[Row]:
        picked = self._picked_for(players)
        how_many = Row("How many games", str(self.length), "Each takes about three minutes.", step=self._step)
        which = Row(
            "Which games",
            f"{counted(len(picked), 'game')}, picked" if picked else "shuffled",
            ", ".join(spec.title for spec in picked)
            or f"From all that suit {players} players. Enter picks them.",
            enter=lambda: shell.push(PickGamesPage(shell, self, players)),
        )
        return [which] if picked else [which, how_many]

    def toggle(self, spec: Spec) -> None:
        if spec in self.picked:
            self.picked.remove(spec)
        else:
            self.picked.append(spec)

    def _picked_for(self, players: int) -> list[Spec]:
        return [spec for spec in self.picked if spec.min_players <= players <= spec.max_players]

    def _step(self, by: int) -> None:
        self.length = max(1, min(MOST_GAMES, self.length + by))


class PickGamesPage(FormPage):
    title = "Pick the games"
    label_width = 24

    def __init__(self, shell: Shell, programme: Programme, players: int) -> None:
        super().__init__(shell)
        self._programme = programme
        self._suitable = suitable_games(players)

    def subtitle(self) -> str:
        return "in the order of play; with none picked, they are shuffled"

    def rows(self) -> list[Row]:
        picked = [spec for spec in self._programme.picked if spec in self._suitable]
        return [
            Row(
                spec.title,
                f"game {picked.index(spec) + 1}" if spec in picked else "-",
                spec.pitch,
                enter=partial(self._programme.toggle, spec),
                pen=GOOD if spec in picked else TEXT,
            )
            for spec in self._suitable
        ]


class PartySetupPage(FormPage):
    title = "Plan a party"

    def __init__(self, shell: Shell, last_table: Plan) -> None:
        super().__init__(shell)
        # The headline game seats any party, and has the keys that the others start from.
        if last_table.spec.id != DEFAULT_GAME:
            last_table.choose_game(find_game(DEFAULT_GAME))
        self._plan = last_table
        self._seating = Seating(shell, last_table)
        self._programme = Programme()

    def rows(self) -> list[Row]:
        about = "A run of short games. You score a point for each player that you beat, and one for a win."
        return [
            Row("Start the party", about=about, enter=self._start, pen=STRONG),
            Row(""),
            *self._seating.player_rows(),
            Row(""),
            *self._programme.rows(self.shell, len(self._plan.players)),
            *self._seating.fairness_rows(),
        ]

    def _start(self) -> None:
        shell, players, seed = self.shell, self._plan.players, fresh_seed()
        assert shell.home
        games = self._programme.games(len(players), seed)
        party = Party(games, players, seed, shell.clock, Archive(shell.home).record)
        save_plan(shell.home, self._plan)
        party.next_match()
        play_party(shell, party)
        # Whoever leaves the party must find Resume, and not be one Enter from starting afresh.
        shell.remove(self)
