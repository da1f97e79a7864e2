from cardslap.gallery.deals import NAMES
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State
from cardslap.gallery.states.results import jumps, play_out
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.match.seats import Player
from cardslap.ui.screens.party.flow import play_party

GAMES = ("ratslap", "slapjack", "ratslap")


def party_at(seats: int, game: int) -> Step:
    """Opens the table of that game, counting from 1. Bots have played those before it."""

    def step(stage: Stage) -> None:
        party = Party(list(map(find_game, GAMES)), list(map(Player, NAMES[:seats])), 4, stage.clock)
        for _ in range(game - 1):
            party.next_match().start()
            party.match.play_to_end()
        party.next_match()
        play_party(stage.app, party)

    return step


def after(seats: int, game: int, ms: int = 3600) -> list[Step]:
    return [party_at(seats, game), play_out, jumps(2200), jumps(ms)]


STATES = [
    *State("scoreboard", after(4, 2)).also(LARGE, "plain"),
    *State("scoreboard-ten", after(10, 1)).also(MEDIUM),
    State("champion", after(4, 3, 1000)),
    *State("podium", after(4, 3)).also(LARGE, "paper", "plain"),
    *State("podium-ten", after(10, 3)).also(LEAST),
    State("podium-two", after(2, 3)),
    State("ways-out", [party_at(10, 1), "escape"]),
]
