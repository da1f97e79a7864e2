from collections.abc import Callable, Sequence

from cardslap.gallery.deals import NAMES
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, opens
from cardslap.gallery.states.results import jumps, play_out
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.evening.party_scores import Award
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.ui.screens.learn.lesson import LessonScreen
from cardslap.ui.screens.party.flow import play_party

GAMES = ("ratslap", "slapjack", "ratslap")


def party_at(seats: int, game: int) -> Step:
    """Opens the table of that game, counting from 1. Bots have played those before it."""

    def step(stage: Stage) -> None:
        party = Party(list(map(find_game, GAMES)), list(map(Player, NAMES[:seats])), 4, stage.clock)
        party.book = _Regulars()
        for _ in range(game - 1):
            party.next_match().start()
            party.match.play_to_end()
        party.next_match()
        play_party(stage.app, party)

    return step


def after(seats: int, game: int, ms: int = 3600) -> list[Step]:
    return [party_at(seats, game), play_out, jumps(2200), jumps(ms)]


class _Regulars:
    """Everybody has played every game before."""

    def who_has_played(self, game: str) -> set[str]:
        return {name.casefold() for name in NAMES}

    def note_end(self, party: str, winners: Sequence[str], awards: Sequence[Award]) -> None:
        """The gallery keeps no titles."""


def newcomers(stage: Stage) -> None:
    party = Party(list(map(find_game, GAMES[1:])), list(map(Player, NAMES[:5])), 4, stage.clock)
    party.next_match()
    play_party(stage.app, party)


def tied_party(players: Sequence[Player], clock: Clock, on_match: Callable[[Match], None]) -> Party:
    """Its one game is over, and the first two players have won it together."""
    party = Party([find_game(GAMES[0])], players, 4, clock, on_match)
    match = party.next_match()
    match.engine.game.finish([0, 1], "A dead heat.")
    match.start()
    return party


def tie(stage: Stage) -> None:
    play_party(stage.app, tied_party(list(map(Player, NAMES[:4])), stage.clock, lambda match: None))


SKIP: list[Step] = ["escape", "down", "enter", 1000]

STATES = [
    State("practice-ready", [newcomers]),
    State("practice", [newcomers, "enter", 2200]),
    State("lesson-five", [opens(lambda: LessonScreen(1, list(map(Player, NAMES[:5]))))]),
    State("tie", [tie, jumps(3600)]),
    State("sudden-death", [tie, jumps(3600), "enter"]),
    State("no-winner", [party_at(3, 1), *SKIP, "enter", *SKIP, "enter", *SKIP]),
    *State("scoreboard", after(4, 2)).also(LARGE, "plain"),
    *State("scoreboard-ten", after(10, 1)).also(MEDIUM),
    State("champion", after(4, 3, 1000)),
    *State("podium", after(4, 3)).also(LARGE, "paper", "plain"),
    *State("podium-ten", after(10, 3)).also(LEAST),
    State("podium-two", after(2, 3)),
    State("ways-out", [party_at(10, 1), "escape"]),
]
