"""This module turns the flags that describe a table into its players and its set-up."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.cli.flags import DealFlags, SeatFlags
from cardslap.engine.cards import parse_cards
from cardslap.engine.errors import UserError, pick, spelling
from cardslap.engine.events import counted
from cardslap.engine.options import Preset, Rules, TextOption, number
from cardslap.engine.spec import Setup, Spec
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan, fresh_seed
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player, check_names, free_name
from cardslap.records.text import clean_name
from cardslap.store.home import Home
from cardslap.store.last_table import save_plan
from cardslap.store.settings import load_settings

if TYPE_CHECKING:
    from cardslap.ui.keyboards import Keyboard

LARGEST_SEED = 2**64


def game_named(typed: str, seats: SeatFlags) -> Spec:
    """Find the game. In `--players Ann Bo` the second name is taken for one, so the error hints at commas."""
    try:
        return find_game(typed)
    except UserError as error:
        if seats.players and "," not in seats.players and not seats.players.isdigit():
            raise UserError(f"{error}\nIf that is a player, put commas between the names.") from None
        raise


def resolve_rules(spec: Spec, preset: str, typed: Sequence[str] | None) -> Rules:
    plan = _on_preset(spec, preset)
    changes: dict[str, object] = dict(plan.changes)
    texts: dict[str, list[str]] = {}
    for rule in typed or ():
        name, equals, value = rule.partition("=")
        option = spec.option(name)
        if not equals and not isinstance(option.default, bool):
            raise UserError(f"{option.name} needs a value: --rule {option.name}=VALUE, with {option.takes}.")
        changes[option.name] = value if equals else "on"
        if isinstance(option, TextOption) and option.name in texts:
            # A second combination joins the first, which would otherwise be lost without a word.
            changes[option.name] = [*texts[option.name], value]
        texts.setdefault(option.name, []).append(value)
    return spec.resolve(plan.preset, changes)


def _on_preset(spec: Spec, typed: str) -> Plan:
    """A config file that cannot be read does not stop a command that needs only a game's own preset."""
    built_in = [preset.name for preset in spec.presets]
    try:
        house = {} if spelling(typed) == "classic" else house_rules(spec)
    except UserError:
        if spelling(typed) not in built_in:
            raise
        house = {}
    plan = Plan(spec, [], "classic")
    plan.choose_named(pick(f"{spec.id} preset", typed, dict.fromkeys([*built_in, *house])), house)
    return plan


def house_rules(spec: Spec) -> dict[str, Preset]:
    return load_settings(Home.locate(os.environ)).house_rules(spec)


def whole(flag: str, typed: str, low: int, high: int) -> int:
    return int(number(flag, low, "", low=low, high=high).parse(typed))


def _give_handicaps(players: Sequence[Player], typed: str | None) -> None:
    by_name = {player.name: player for player in players}
    for entry in typed.split(",") if typed is not None else ():
        name, named, value = entry.rpartition("=")
        for player in [by_name[pick("player", name, by_name)]] if named else players:
            chosen = Handicap.parse(value)
            player.handicap.ms, player.handicap.adapts = chosen.ms, chosen.adapts


def bots_handicaps(typed: str, seats: int) -> list[Handicap]:
    handicaps = [Handicap.parse(each) for each in typed.split(",")]
    if len(handicaps) not in (1, seats):
        raise UserError(f"--handicap has {len(handicaps)} values, for {seats} bots.")
    return handicaps * (seats // len(handicaps))


def chosen_seed(seed: int | None) -> int:
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise UserError("--seed must have at most 19 digits.")
    return fresh_seed() if seed is None else seed


def _how_many(spec: Spec, typed: str) -> int | None:
    """Return the number that a flag gives, or None if it gives a list instead."""
    digits = typed.strip().removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        return None
    if len(digits) > 4 or not 0 <= int(typed) <= spec.max_players:
        raise UserError(f"{spec.title} is for {spec.seating} players, not {typed.strip()[:20]}.")
    return int(typed)


def bot_levels(spec: Spec, typed: str) -> list[str]:
    count = _how_many(spec, typed)
    if count is None:
        return [pick("bot level", level, LEVELS) for level in typed.split(",")]
    return [DEFAULT_LEVEL] * count


def seat_players(spec: Spec, typed: SeatFlags, seats: int = 0, guests_to_come: bool = False) -> list[Player]:
    """Make the players that the flags ask for.

    By default there is one person, or one for each set of keys. Without `--players` and `--bots`, bots make
    up the `seats`.
    """
    people, bots = typed.players, typed.bots
    if people is None and typed.keys and "," in typed.keys:
        people = str(typed.keys.count(",") + 1)
    players: list[Player] = []
    count = 1 if people is None else _how_many(spec, people)
    if people is not None and count is None:
        players = [Player(clean_name(name)) for name in people.split(",")]
    levels: list[str | None] = [None] * (count or 0)
    if bots is not None:
        levels += bot_levels(spec, bots)
    elif people is None and not guests_to_come:
        levels += [DEFAULT_LEVEL] * (max(seats, spec.min_players) - 1)
    for level in levels:
        players.append(Player(free_name(players, bot=bool(level)), level))
    check_names(players)
    if len(players) < spec.min_players and not guests_to_come:
        raise UserError(
            f"{spec.title} is for {spec.seating} players, not {len(players)}. Add people or --bots."
        )
    spec.check_seats(max(len(players), spec.min_players))
    _give_handicaps(players, typed.handicap)
    return players


def give_keys(
    players: list[Player], typed: str | None, needed: Sequence[bool], keyboard: "Keyboard"
) -> list[Player]:
    """Give each person their set from `--keys`. Where cards turn by themselves, play needs no key."""
    from cardslap.ui.keyboards import check_clashes, parse_keys

    if typed is None:
        return players
    sets = [parse_keys(_without_padding(keys, len(needed)), keyboard) for keys in typed.split(",")]
    people = sum(not player.level for player in players)
    if len(sets) != people:
        raise UserError(f"--keys has {counted(len(sets), 'set')} of keys, for {people} at the keyboard.")
    for seat, keys in enumerate(sets):
        if len(keys) == sum(needed):
            given = iter(keys)
            keys = tuple(next(given) if wanted else "" for wanted in needed)
        players[seat] = replace(players[seat], keys=keys)
    check_clashes(players)
    return players


def _without_padding(typed: str, positions: int) -> str:
    """Strip the spaces round a set of keys that is whole without them, as in `qw, op`."""
    if len(typed.lstrip()) >= min(2, positions):
        typed = typed.lstrip()
    return typed.rstrip() if len(typed.rstrip()) >= positions else typed


def make_setup(spec: Spec, names: Sequence[str], rules: Rules, deal: DealFlags) -> Setup:
    hands, deck = deal.hands, deal.deck
    return Setup(
        spec,
        tuple(names),
        rules,
        chosen_seed(deal.seed),
        hands=None if hands is None else tuple(tuple(parse_cards(hand)) for hand in hands.split("/")),
        deck=None if deck is None else tuple(parse_cards(deck)),
    )


def seats_of(hands: str | None) -> int:
    return 0 if hands is None else hands.count("/") + 1


def plan_for(spec: Spec, deal: DealFlags) -> Plan:
    """Make a plan with no players yet. House rules show in it as changes to `classic`."""
    rules = resolve_rules(spec, deal.preset, deal.rule)
    plan = replace(_on_preset(spec, deal.preset), changes={})
    plan.changes = {name: value for name, value in rules.items() if plan.rules[name] != value}
    return plan


def remember(home: Home, plan: Plan, seats: SeatFlags) -> None:
    """Save any players who are given on the command line, so that the menu opens with them."""
    if any(flag is not None for flag in seats):
        plan = replace(plan, players=plan.players[:])
        plan.fill_with_bots()
        save_plan(home, plan)
