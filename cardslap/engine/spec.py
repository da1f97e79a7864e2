"""A game as one frozen declaration, and one playing of it as a set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.errors import Mistake, pick
from cardslap.engine.events import counted
from cardslap.engine.game import Game
from cardslap.engine.inputs import Offer
from cardslap.engine.options import Option, Preset, Rules
from cardslap.engine.table import Table
from cardslap.engine.view import View

Kind = Literal["first-slap", "last-slap", "flip", "choices"]


class Control(NamedTuple):
    """One of a seat's own keys. By position they are play, slap, then any others."""

    do: str
    label: str
    arg: Any = None
    needed: bool = True
    """False for a key that keeps its position but does nothing under these rules."""


class Urge(NamedTuple):
    """What a person who looks at the table wants to press, in order."""

    moves: tuple[Offer, ...]
    difficulty: float = 0.0
    """From 0, as plain as a pair, to 1, which takes real thought."""
    lure: bool = False
    """A near miss: pressing is wrong, but tempting."""
    slips: tuple[tuple[Offer, ...], ...] = ()
    """What a flustered person might press instead."""
    title: str = ""
    """What there is to answer, for the coach to name if it is missed."""


Instinct = Callable[[View], Urge | None]


@dataclass(frozen=True, kw_only=True)
class Spec:
    id: str
    title: str
    kind: Kind
    pitch: str
    """One line for the menu, of at most 60 characters."""
    picture: str
    """Up to five cards that stand for the game in the menu. A `/` parts one pile from the next."""
    cry: str = ""
    """What is heard at the table when those cards show."""
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    presets: tuple[Preset, ...]
    """The menu offers the first one first. `classic` is the defaults."""
    actions: Mapping[str, str]
    """Each `do` of a script, with a sentence on it and its `arg`."""
    goal: Callable[[Rules], str]
    """How to win, in a sentence or two."""
    how_to_play: Callable[[Rules], Sequence[str]]
    """The rules in force, as short paragraphs."""
    new: Callable[[Table], Game]
    tableau: str
    """The module of `cardslap.ui.tables` that draws it."""
    bot: str
    """The module of `cardslap.bots` that plays it."""
    aliases: tuple[str, ...] = ()
    controls: Callable[[Rules, int], tuple[Control, ...]] = lambda rules, seats: ()
    """Each seat's own keys; none where the seat in turn uses arrows, numbers and the mouse."""
    instinct: Callable[[Rules], Instinct] | None = None
    """For the reflex bot: what a person would want to press."""
    timed: bool = True
    """Whether it matters when a key goes down, so that lag must be allowed for."""
    every_key_counts: bool = False
    """A dropped key would decide this game, so in its ready check everybody presses at once."""
    tally: tuple[str, str | None] = ("cards", None)
    """What the results count for a seat: a heading, and its zone, or None for all that it owns."""
    best_on_time: str = "most cards"
    """What wins when the clock runs out, as `Game.scores` has it."""
    played_for_a_loser: bool = False
    """The point of the game is who loses, so the loser gets the ceremony."""
    stacked_by: Literal["hands", "deck"] = "hands"
    check: Callable[[Rules], None] = lambda rules: None
    """Raises `Mistake` for options that cannot go together."""

    def option(self, name: object) -> Option:
        by_name = {option.name: option for option in self.options}
        return by_name[pick(f"{self.id} rule", name, by_name)]

    def preset(self, name: object) -> Preset:
        by_name = {preset.name: preset for preset in self.presets}
        return by_name[pick(f"{self.id} preset", name, by_name)]

    def resolve(self, preset: str = "classic", changes: Mapping[str, object] | None = None) -> Rules:
        """Every option's value: the defaults, then the preset, then the changes as they were typed."""
        rules = Rules({option.name: option.default for option in self.options})
        rules.update(self.preset(preset).rules)
        for name, typed in (changes or {}).items():
            option = self.option(name)
            rules[option.name] = option.parse(typed)
        self.check(rules)
        return rules

    def aim(self, rules: Rules) -> str:
        """The goal, with what a clock makes of it."""
        minutes = rules.number("minutes")
        clock = f" After {counted(minutes, 'minute')}, {self.best_on_time} wins." if minutes else ""
        return self.goal(rules) + clock

    @property
    def seating(self) -> str:
        fixed = self.min_players == self.max_players
        return str(self.min_players) if fixed else f"{self.min_players} to {self.max_players}"

    def check_seats(self, seats: int) -> None:
        if not self.min_players <= seats <= self.max_players:
            raise Mistake(f"{self.title} is for {self.seating} players, not {seats}.")


@dataclass(frozen=True)
class Setup:
    """All that decides a game, but for its inputs. Set cards are listed top card first."""

    spec: Spec
    players: tuple[str, ...]
    rules: Rules
    seed: int = 0
    hands: tuple[tuple[Card, ...], ...] | None = None
    deck: tuple[Card, ...] | None = None
    dealer: int | None = None
    carried: Any = None

    def __post_init__(self) -> None:
        spec, seats = self.spec, len(self.players)
        spec.check_seats(seats)
        for way, cards in (("hands", self.hands), ("deck", self.deck)):
            if cards is not None and spec.stacked_by != way:
                raise Mistake(f"{spec.title} takes its set cards as {spec.stacked_by}, not as {way}.")
        if self.hands is not None and len(self.hands) != seats:
            raise Mistake(f"{seats} players need {seats} hands, not {len(self.hands)}.")
        if (self.hands is not None and not any(self.hands)) or self.deck == ():
            raise Mistake(f"there are no cards in the {spec.stacked_by}.")
        if self.dealer is not None and not 0 <= self.dealer < seats:
            raise Mistake(f"the dealer must be a seat from 0 to {seats - 1}, not {self.dealer}.")
