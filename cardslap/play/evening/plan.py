"""A plan holds the game, the rules and the players while a table is being set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from secrets import randbelow

from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.errors import UserError
from cardslap.engine.options import Preset, Rules, Value
from cardslap.engine.spec import Setup, Spec
from cardslap.kit.own import OWN
from cardslap.kit.pace import AUTO_FLIP
from cardslap.play.evening.lengths import first_offer
from cardslap.play.match.seats import BOT_NAMES, HUMAN_NAMES, Player, check_names, free_name
from cardslap.records.text import clean_name

KEYS_ON_A_KEYBOARD = 43
CROWDED_FLIP_MS = 2000


def fresh_seed() -> int:
    """Make a seed too large to guess, which would give away hidden hands, yet exact in any JSON reader."""
    return randbelow(2**52)


def fit_one_keyboard(spec: Spec, rules: Rules, players: Sequence[Player]) -> Rules:
    """Where a keyboard has too few keys for everybody, cards turn by themselves."""
    needed = sum(control.needed for control in spec.controls(rules, len(players)))
    if needed * sum(not player.level for player in players) > KEYS_ON_A_KEYBOARD and AUTO_FLIP.name in rules:
        return Rules(rules | {AUTO_FLIP.name: CROWDED_FLIP_MS})
    return rules


@dataclass
class Plan:
    spec: Spec
    players: list[Player]
    preset: str
    changes: dict[str, Value] = field(default_factory=dict)
    set_aside: str = field(default="", compare=False)
    """These combinations of the table's own were last dropped. They can be brought back."""
    house: Preset | None = field(default=None, compare=False)
    """The changes began as these house rules. The plan works the same without them."""

    @classmethod
    def first(cls, spec: Spec) -> "Plan":
        """Plan a game for one person against as few bots as it allows."""
        plan = cls(spec, [], spec.presets[0].name)
        plan.add(None)
        plan.fill_with_bots()
        return plan

    @property
    def rules(self) -> Rules:
        return fit_one_keyboard(self.spec, self.spec.resolve(self.preset, self.changes), self.players)

    @property
    def edits(self) -> set[str]:
        """Name the rules that differ from the house rules, or else from the preset."""
        start = self.house.rules if self.house else {}
        return {name for name in (*self.changes, *start) if self.changes.get(name) != start.get(name)}

    def setup(self) -> Setup:
        return Setup(self.spec, tuple(player.name for player in self.players), self.rules, fresh_seed())

    def count(self, *, bots: bool) -> int:
        return sum(bool(player.level) == bots for player in self.players)

    def add(self, level: str | None) -> None:
        """People are seated before bots."""
        place = len(self.players) if level else self.count(bots=False)
        self.players.insert(place, Player(free_name(self.players, bot=bool(level)), level))

    def welcome(self, person: Player) -> None:
        """Seats somebody who has walked up, as one more on the count of people would be."""
        before = {player.name for player in self.players}
        self.resize(1, bots=False)
        self.players[next(s for s, player in enumerate(self.players) if player.name not in before)] = person

    def unseat(self, seat: int) -> None:
        del self.players[seat : seat + 1]
        self.fill_with_bots()

    def remove(self, *, bot: bool) -> None:
        del self.players[max(s for s, player in enumerate(self.players) if bool(player.level) == bot)]

    def resize(self, by: int, *, bots: bool) -> None:
        """A new person takes a bot's seat if the table is full, or if that bot was all the company."""
        spec, full = self.spec, len(self.players) >= self.spec.max_players
        if by < 0 and self.count(bots=bots):
            if bots and len(self.players) <= spec.min_players:
                raise UserError(f"{spec.title} needs {spec.min_players} players. Add a person first.")
            self.remove(bot=bots)
            self.fill_with_bots()
        elif by > 0:
            if not bots and self.count(bots=True) and (full or len(self.players) == spec.min_players):
                self.remove(bot=True)
            elif full:
                raise UserError(f"{spec.title} has room for {spec.max_players} players.")
            self.add(DEFAULT_LEVEL if bots else None)

    def seat_in_all(self, players: int) -> None:
        """Bring the table to this many players. It adds people, and removes bots first."""
        while len(self.players) < players:
            self.resize(1, bots=False)
        while len(self.players) > max(players, self.spec.min_players):
            self.remove(bot=bool(self.count(bots=True)))

    def set_level(self, seat: int, level: str | None) -> None:
        """A name that was only handed out changes when a person becomes a bot, or a bot a person."""
        player = self.players[seat]
        named_for_other_kind = player.name in (HUMAN_NAMES if level else BOT_NAMES)
        name = free_name(self.players, bot=bool(level)) if named_for_other_kind else player.name
        self.players[seat] = replace(player, name=name, level=level, keys=(), colour=None)

    def rename(self, seat: int, typed: str) -> None:
        renamed = replace(self.players[seat], name=clean_name(typed))
        check_names([*self.players[:seat], *self.players[seat + 1 :], renamed])
        self.players[seat] = renamed

    def fill_with_bots(self) -> None:
        while len(self.players) < self.spec.min_players:
            self.add(DEFAULT_LEVEL)

    def choose_preset(self, name: str) -> None:
        self._start_from(self.spec.preset(name).name, None)

    def choose_house_rules(self, preset: Preset) -> None:
        self._start_from("classic", preset)

    def _start_from(self, preset: str, house: Preset | None) -> None:
        self.set_aside = str(self.changes.get(OWN.name, self.set_aside))
        self.preset, self.house, self.changes = preset, house, dict(house.rules if house else {})

    def choose_named(self, name: str, house: Mapping[str, Preset]) -> None:
        """House rules win over a game's own preset of the same name, which may be newer than they are."""
        if name in house:
            self.choose_house_rules(house[name])
        else:
            self.choose_preset(name)

    def first_person(self) -> Player:
        """Return the first person at the table, with their keys but without their handicap."""
        person = next((player for player in self.players if not player.level), Player(HUMAN_NAMES[0]))
        return Player(person.name, keys=person.keys)

    def set_rule(self, name: str, value: Value) -> None:
        """Raises `UserError`, and changes nothing, if the value cannot go with the others."""
        changes = self.changes | {name: value}
        self.spec.resolve(self.preset, changes)
        preset = self.spec.resolve(self.preset)
        self.changes = {rule: chosen for rule, chosen in changes.items() if preset[rule] != chosen}

    def choose_game(self, spec: Spec) -> None:
        """Bots come and go to suit the game. People stay, even if there are too many."""
        self.spec = spec
        while len(self.players) > spec.max_players and self.count(bots=True):
            self.remove(bot=True)
        self.fill_with_bots()
        self.choose_preset(first_offer(spec, len(self.players)))
