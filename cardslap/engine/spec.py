"""A game as one frozen declaration, and one playing of it as a set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.errors import UserError, pick
from cardslap.engine.events import Event, counted
from cardslap.engine.game import Game
from cardslap.engine.inputs import Offer
from cardslap.engine.options import MINUTES, Option, Options, Preset, Rules, Value
from cardslap.engine.table import Table, TableSetup
from cardslap.engine.view import View

Kind = Literal["first-slap", "last-slap", "flip", "choices"]
Tableau = Literal["pile", "own_piles", "called", "showdown", "own"]
BotKind = Literal["reflex", "last_slap", "flip", "any_offer", "own"]


class Control(NamedTuple):
    """One of a seat's own keys. By position they are play, slap, then any others."""

    do: str
    label: str
    arg: object = None
    needed: bool = True
    """False for a key that keeps its position but does nothing under these rules."""


class Reaction(NamedTuple):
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


Instinct = Callable[[View], Reaction | None]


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
    options: Options
    presets: tuple[Preset, ...]
    """The menu offers the first one first. `classic` is the defaults."""
    actions: Mapping[str, str]
    """Each `do` of a script, with a sentence on it and its `arg`."""
    goal: Callable[[Rules], str]
    """How to win, in a sentence or two."""
    how_to_play: Callable[[Rules], Sequence[str]]
    """The rules in force, as short paragraphs."""
    new: Callable[[Table], Game]
    tableau: Tableau
    """A shared table draws the game, or with `own` its own module of `cardslap.ui.tables` does."""
    bot: BotKind
    """A shared bot plays the game, or with `own` its own module of `cardslap.bots` does."""
    events: tuple[type[Event], ...] = ()
    """These are its own kinds of event, which a saved game needs in order to be read."""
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
    """Raises `UserError` for options that cannot go together."""

    @property
    def module(self) -> str:
        """The game's rules, bot and table each have a module of this name."""
        return self.id.replace("-", "_")

    def option(self, name: object) -> Option[Value]:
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
        minutes = rules.or_off(MINUTES)
        clock = f" After {counted(minutes, 'minute')}, {self.best_on_time} wins." if minutes else ""
        return self.goal(rules) + clock

    @property
    def seating(self) -> str:
        fixed = self.min_players == self.max_players
        return str(self.min_players) if fixed else f"{self.min_players} to {self.max_players}"

    def check_seats(self, seats: int) -> None:
        if not self.min_players <= seats <= self.max_players:
            raise UserError(f"{self.title} is for {self.seating} players, not {seats}.")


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
    carried: object = None

    def __post_init__(self) -> None:
        spec, seats = self.spec, len(self.players)
        spec.check_seats(seats)
        for way, cards in (("hands", self.hands), ("deck", self.deck)):
            if cards is not None and spec.stacked_by != way:
                raise UserError(f"{spec.title} takes its set cards as {spec.stacked_by}, not as {way}.")
        if self.hands is not None and len(self.hands) != seats:
            raise UserError(f"{seats} players need {seats} hands, not {len(self.hands)}.")
        if (self.hands is not None and not any(self.hands)) or self.deck == ():
            raise UserError(f"there are no cards in the {spec.stacked_by}.")
        if self.dealer is not None and not 0 <= self.dealer < seats:
            raise UserError(f"the dealer must be a seat from 0 to {seats - 1}, not {self.dealer}.")

    def new_table(self) -> Table:
        given = TableSetup(
            self.seed, self.hands, self.deck, self.dealer, self.carried, self.spec.best_on_time
        )
        return Table(len(self.players), self.rules, given)
