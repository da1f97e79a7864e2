"""A table as it is being set up: the game, its rules and the players."""

from dataclasses import dataclass, field
from secrets import randbelow

from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.options import Rules, Value
from cardslap.engine.spec import Setup, Spec
from cardslap.play.seats import Player, free_name


def fresh_seed() -> int:
    """Too large to be found by trying, which would give away the hidden hands; exact in any JSON reader."""
    return randbelow(2**52)


@dataclass
class Plan:
    spec: Spec
    players: list[Player]
    preset: str
    changes: dict[str, Value] = field(default_factory=dict)

    @classmethod
    def first(cls, spec: Spec) -> "Plan":
        """One person against as few bots as the game allows."""
        plan = cls(spec, [], spec.presets[0].name)
        plan.add(None)
        plan.fill_with_bots()
        return plan

    @property
    def rules(self) -> Rules:
        return self.spec.resolve(self.preset, self.changes)

    def setup(self) -> Setup:
        return Setup(self.spec, tuple(player.name for player in self.players), self.rules, fresh_seed())

    def count(self, *, bots: bool) -> int:
        return sum(bool(player.level) == bots for player in self.players)

    def add(self, level: str | None) -> None:
        """People are seated before bots."""
        place = len(self.players) if level else self.count(bots=False)
        self.players.insert(place, Player(free_name(self.players, bot=bool(level)), level))

    def remove(self, *, bot: bool) -> None:
        del self.players[max(s for s, player in enumerate(self.players) if bool(player.level) == bot)]

    def fill_with_bots(self) -> None:
        while len(self.players) < self.spec.min_players:
            self.add(DEFAULT_LEVEL)

    def choose_preset(self, name: str) -> None:
        self.preset, self.changes = self.spec.preset(name).name, {}

    def set_rule(self, name: str, value: Value) -> None:
        """Raises `Mistake`, and changes nothing, if the value cannot go with the others."""
        changes = self.changes | {name: value}
        self.spec.resolve(self.preset, changes)
        preset = self.spec.resolve(self.preset)
        self.changes = {rule: chosen for rule, chosen in changes.items() if preset[rule] != chosen}

    def choose_game(self, spec: Spec) -> None:
        """Bots come and go to suit the game. People stay, even if there are too many."""
        self.spec = spec
        self.choose_preset(spec.presets[0].name)
        while len(self.players) > spec.max_players and self.count(bots=True):
            self.remove(bot=True)
        self.fill_with_bots()
