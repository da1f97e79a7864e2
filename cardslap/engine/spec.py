"""A `Spec` declares a game, and a `Setup` describes one playing of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.errors import UserError, pick, quote
from cardslap.engine.events import Event, counted
from cardslap.engine.game import Game
from cardslap.engine.inputs import JOIN, Input, Offer
from cardslap.engine.options import MINUTES, Option, Options, Preset, Rules, Value
from cardslap.engine.table import Table, TableSetup
from cardslap.engine.view import View

Kind = Literal["first-slap", "last-slap", "flip", "choices"]
Tableau = Literal["pile", "own_piles", "called", "showdown", "own"]
BotKind = Literal["reflex", "last_slap", "flip", "any_offer", "own"]


class Control(NamedTuple):
    """A control is one of a seat's own keys. The first is play, the second is slap, and any others follow."""

    do: str
    label: str
    arg: object = None
    needed: bool = True
    """This is False for a key that keeps its position but does nothing under these rules."""


class Reaction(NamedTuple):
    """A reaction holds the moves that a person who looks at the table wants to make, in order."""

    moves: tuple[Offer, ...]
    difficulty: float = 0.0
    """This runs from 0, for something as plain as a pair, to 1, for something that takes real thought."""
    lure: bool = False
    """A lure is a near miss: pressing is wrong, but tempting."""
    slips: tuple[tuple[Offer, ...], ...] = ()
    """A flustered person might make these moves instead."""
    title: str = ""
    """The coach uses this to name what a player missed."""


Instinct = Callable[[View], Reaction | None]


@dataclass(frozen=True, kw_only=True)
class Spec:
    id: str
    title: str
    kind: Kind
    pitch: str
    """The menu shows this line, which has at most 60 characters."""
    picture: str
    """The menu shows these cards, five at most, for the game. A `/` parts one pile from the next."""
    cry: str = ""
    """The menu shows this shout with the picture."""
    min_players: int
    max_players: int
    options: Options
    presets: tuple[Preset, ...]
    """The menu starts on the first preset. The one named `classic` holds the defaults."""
    actions: Mapping[str, str]
    """This maps each `do` of a script to a sentence about it and its `arg`."""
    goal: Callable[[Rules], str]
    """This says how to win, in a sentence or two."""
    how_to_play: Callable[[Rules], Sequence[str]]
    """This explains the rules in force, in short paragraphs."""
    new: Callable[[Table], Game]
    tableau: Tableau
    """A shared table draws the game, or with `own` its own module of `cardslap.ui.tables` does."""
    bot: BotKind
    """A shared bot plays the game, or with `own` its own module of `cardslap.bots` does."""
    events: tuple[type[Event], ...] = ()
    """These are its own kinds of event, which a saved game needs in order to be read."""
    aliases: tuple[str, ...] = ()
    controls: Callable[[Rules, int], tuple[Control, ...]] = lambda rules, seats: ()
    """This gives each seat's own keys.

    There are none if the seat in turn uses arrows, numbers and the mouse.
    """
    instinct: Callable[[Rules], Instinct] | None = None
    """This tells the reflex bot what a person would want to press."""
    timed: bool = True
    """In a timed game it matters when a key goes down, so lag must be allowed for."""
    every_key_counts: bool = False
    """A dropped key would decide this game, so in its ready check everybody presses at once."""
    tally: tuple[str, str | None] = ("cards", None)
    """The results count a seat's cards under this heading, in this zone, or in all its zones if None."""
    best_on_time: str = "most cards"
    """These words say what wins when the clock runs out. They must agree with `Game.scores`."""
    played_for_a_loser: bool = False
    """The point of the game is who loses, so the loser gets the ceremony."""
    joinable: bool = False
    """Somebody may slap into a running game, for which its rules have `Game.add_seat`."""
    wildness: int = 3
    """A party builds from 1, for a game with nothing to learn, to 5, for the wildest."""
    party_rules: Callable[[int], Mapping[str, object]] = lambda seats: {}
    """A party of three or more changes these rules of its short preset, so that nobody sits out for long."""
    best_for_at_most: int = 10
    """With more players some are out early whatever the rules, so a party deals it only if it is picked."""
    stacked_by: Literal["hands", "deck"] = "hands"
    check: Callable[[Rules], None] = lambda rules: None
    """This raises `UserError` for options that cannot go together."""

    def __post_init__(self) -> None:
        if all(preset.name != "classic" for preset in self.presets):
            raise ValueError(f"{self.id} needs a preset called classic, which is its defaults")

    @property
    def module(self) -> str:
        """The game's rules, bot and table each have a module of this name."""
        return self.id.replace("-", "_")

    def option(self, name: object) -> Option[Value]:
        by_name = {option.name: option for option in self.options}
        aliases = {alias: option.name for option in self.options for alias in option.aliases}
        return by_name[pick(f"{self.id} rule", name, by_name, aliases)]

    def preset(self, name: object) -> Preset:
        by_name = {preset.name: preset for preset in self.presets}
        return by_name[pick(f"{self.id} preset", name, by_name)]

    def resolve(self, preset: str = "classic", changes: Mapping[str, object] | None = None) -> Rules:
        """Return every option's value. Typed changes override the preset, which overrides the defaults."""
        rules = Rules({option.name: option.default for option in self.options})
        rules.update(self.preset(preset).rules)
        rules.update(self.parse(changes or {}))
        self.check(rules)
        return rules

    def parse(self, changes: Mapping[str, object]) -> dict[str, Value]:
        """Return typed changes under their options' proper names."""
        parsed: dict[str, Value] = {}
        for name, typed in changes.items():
            option = self.option(name)
            if option.name in parsed:
                raise UserError(f"{option.name} is there twice, under two of its names.")
            parsed[option.name] = option.parse(typed)
        return parsed

    def aim(self, rules: Rules) -> str:
        """Return the goal, and say who wins at the time limit if there is one."""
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
    """A set-up and the inputs together decide a game. `hands` and `deck` list the top card first."""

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

    def after(self, arrival: Input) -> "Setup":
        """Return the set-up with a newcomer in their seat, or raise `UserError` if they cannot have it."""
        spec, seat, name = self.spec, arrival.seat, str(arrival.arg)
        hands, before, behind = self.hands, self.players[:seat], self.players[seat + 1 :]
        if arrival.do == JOIN:
            if not spec.joinable:
                raise UserError(f"nobody can join a game of {spec.title} once it is dealt.")
            if len(self.players) == spec.max_players:
                raise UserError(f"the table is full: {spec.title} is for {spec.seating} players.")
            assert seat == len(self.players)
            hands = hands and (*hands, ())
        if any(other.casefold() == name.casefold() for other in before + behind):
            raise UserError(f"somebody at the table is already called {quote(name)}.")
        return replace(self, players=(*before, name, *behind), hands=hands)

    def new_table(self) -> Table:
        given = TableSetup(
            self.seed, self.hands, self.deck, self.dealer, self.carried, self.spec.best_on_time
        )
        return Table(len(self.players), self.rules, given)
