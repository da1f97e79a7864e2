"""The people of one evening, through its games, rematches and parties."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakSet

from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.play.match.match import Match
from cardslap.play.match.performance import has_won
from cardslap.play.match.seats import Player, free_name


class Group:
    """Keeps by name what outlasts a game. A table at one keyboard has one, and so has a hosted room."""

    def __init__(self) -> None:
        self.wins: Counter[str] = Counter()
        self.away: set[str] = set()
        """These people have handed their seats to a bot, or have left during the game that is on."""
        self.former_names: set[str] = set()
        """A stranger must not be handed one of these, and with it the games that were played under it."""
        self._met: dict[str, Player] = {}
        self._games_missed: Counter[str] = Counter()
        self._counted: WeakSet[Engine] = WeakSet()

    def seating(self, present: Sequence[Player], fewest: int, most: int) -> list[Player]:
        """Keeps their order. People get seats before bots, and first those who have sat out longest."""
        claims = sorted(present, key=lambda player: (bool(player.level), -self._games_missed[player.name]))
        seated = [player for player in present if any(player is each for each in claims[:most])]
        level = next((player.level for player in reversed(present) if player.level), DEFAULT_LEVEL)
        while len(seated) < fewest:
            seated.append(Player(free_name([*present, *seated], bot=True), level))
        return seated

    def dealt(self, match: Match, present: Sequence[Player]) -> None:
        seated = {player.name for player in match.players}
        for name in (player.name for player in present):
            self._games_missed[name] = 0 if name in seated else self._games_missed[name] + 1
        self.away &= {player.name for player in present}
        self._met |= {player.name: player for player in present if not player.level}

    def departed(self, present: Sequence[Player]) -> list[Player]:
        """Lists those who played earlier this evening. Their names and colours wait for them."""
        here = {player.name for player in present}
        return [player for name, player in self._met.items() if name not in here]

    def count(self, match: Match) -> list[str]:
        """Adds a finished game to the score, once only. Returns the names of its winners."""
        result = match.engine.table.result
        winners = [
            player.name for seat, player in enumerate(match.players) if result and has_won(result, seat)
        ]
        if result and match.engine not in self._counted:
            self._counted.add(match.engine)
            self.wins.update(winners)
        return winners

    def score(self, match: Match) -> list[int]:
        """Gives the games won by each of a match's players, with this one if it is over."""
        self.count(match)
        return [self.wins[player.name] for player in match.players]

    def rename(self, old: str, new: str) -> None:
        for tally in (self.wins, self._games_missed):
            tally.update({new: tally.pop(old, 0)})
        self._met.pop(old, None)
        self.former_names.add(old)
        self.away = {new if name == old else name for name in self.away}

    def forget(self, name: str) -> None:
        del self.wins[name], self._games_missed[name]
        self._met.pop(name, None)


def following(last: Match, setup: Setup) -> Setup | None:
    """Returns the rematch of a game, if `setup` has the same rules and the same players in the same seats."""
    names = tuple(player.name for player in last.players)
    if setup.spec is not last.setup.spec or (setup.players, setup.rules) != (names, last.setup.rules):
        return None
    game = last.engine.game
    return replace(setup, seed=last.setup.seed + 1, dealer=game.next_dealer(), carried=game.carry())
