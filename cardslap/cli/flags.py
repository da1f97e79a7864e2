"""The flags that commands share are declared here, once each."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

Command = Callable[..., None]
PATH = click.Path(path_type=Path, readable=False)


def text(name: str, metavar: str, about: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option(name, metavar=metavar, help=about, **settings)


def switch(name: str, about: str, *parameter: str) -> Callable[[Command], Command]:
    return click.option(name, *parameter, is_flag=True, help=about)


def together(*flags: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def declare(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return declare


def file(command: Command) -> Command:
    return click.argument("file", type=PATH, required=False)(command)


players = text("--players", "NAMES", "The people, as Ann,Bo, or how many.")
bots = text("--bots", "LEVELS", "Bots (easy, medium, hard, expert), as easy,hard, or how many.")
keys = text("--keys", "KEYS", "Each person's keys, as qw,op: play, slap, any others.")
handicap = text("--handicap", "MS", "Added to slaps, as Ann=120,Bo=auto; auto alone adapts for all.")
preset = text("--preset", "NAME", "A set of rules; classic by default.", default="classic")
own = text("--own", "COMBINATION", "One of your own to slap too. Can be repeated.", multiple=True)
seed = text("--seed", "N", "The same shuffle and bots again.", type=int)
hands = text("--hands", "CARDS", 'Set stacks, top card first, as "9S 4D/9H 2C".')
deck = text("--deck", "CARDS", "A stacked deck, for games that deal from one.")
start = switch("--start", "No ready check and no countdown.")
record = text("--record", "FILE", "Also write the record there.", type=PATH)
as_json = switch("--json", "Print JSON.", "as_json")
ascii_only = switch("--ascii", "Draw with plain ASCII only.", "ascii_only")


def rule(command: Command) -> Command:
    """Declare `--rule`, and `--own`, which is short for `--rule own=`."""

    @wraps(command)
    def run(rule: tuple[str, ...], own: tuple[str, ...], **given: Any) -> None:
        command(rule=(*rule, *(f"own={each}" for each in own)), **given)

    about = "Change one rule. Can be repeated."
    return together(text("--rule", "NAME[=VALUE]", about, multiple=True), own)(run)


class LookFlags(NamedTuple):
    theme: str | None = None
    ascii_only: bool = False
    no_motion: bool = False
    coach: bool = False


class SeatFlags(NamedTuple):
    players: str | None
    bots: str | None
    keys: str | None
    handicap: str | None


class DealFlags(NamedTuple):
    preset: str
    rule: tuple[str, ...]
    seed: int | None
    hands: str | None
    deck: str | None


def _bundled(name: str, bundle: Any, *flags: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Declare flags that a command takes as one parameter."""

    def declare(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            # The flags of the look may come before the command as well as after it.
            before = click.get_current_context().find_root().params
            given |= {field: value for field, value in before.items() if value and field in bundle._fields}
            values = [given.pop(field) for field in bundle._fields]
            command(**given, **{name: bundle(*values)})

        return together(*flags)(run)

    return declare


seats = _bundled("seats", SeatFlags, players, bots, keys, handicap)
deal = _bundled("deal", DealFlags, preset, rule, seed, hands, deck)
look = _bundled(
    "look",
    LookFlags,
    text("--theme", "NAME", "The colours, as `cardslap themes` lists them."),
    ascii_only,
    switch("--no-motion", "No animation."),
    switch("--coach", "Name missed combinations, and explain refused moves."),
)
