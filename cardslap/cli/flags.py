"""The flags that commands share, each declared once."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer


def _text(name: str, metavar: str, about: str) -> object:
    return typer.Option(name, metavar=metavar, help=about, show_default=False)


Game = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `cardslap games` lists it.")]
Players = Annotated[str | None, _text("--players", "NAMES", "The people, as Ann,Bo, or how many.")]
Bots = Annotated[
    str | None, _text("--bots", "LEVELS", "Bots (easy, medium, hard, expert), as easy,hard, or how many.")
]
Keys = Annotated[str | None, _text("--keys", "KEYS", "Each person's keys, as qw,op: play, slap, any others.")]
Preset = Annotated[str, _text("--preset", "NAME", "A set of rules; classic by default.")]
Rule = Annotated[list[str] | None, _text("--rule", "NAME[=VALUE]", "Change one rule. Can be repeated.")]
Seed = Annotated[int | None, _text("--seed", "N", "The same shuffle and bots again.")]
Hands = Annotated[str | None, _text("--hands", "CARDS", 'Set stacks, top card first, as "9S 4D/9H 2C".')]
Deck = Annotated[str | None, _text("--deck", "CARDS", "A stacked deck, for games that deal from one.")]
Handicaps = Annotated[
    str | None, _text("--handicap", "MS", "Added to slaps, as Ann=120,Bo=auto; auto alone adapts for all.")
]
Coach = Annotated[bool, typer.Option("--coach", help="Name missed combinations, and explain refusals.")]
Start = Annotated[bool, typer.Option("--start", help="No ready check and no countdown.")]
Record = Annotated[Path | None, _text("--record", "FILE", "Also write the record there.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Theme = Annotated[str | None, _text("--theme", "NAME", "The colours, as `cardslap themes` lists them.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with plain ASCII only.")]
NoMotion = Annotated[bool, typer.Option("--no-motion", help="No animation.")]


class LookFlags(NamedTuple):
    theme: str | None = None
    ascii_only: bool = False
    no_motion: bool = False


def look(context: typer.Context, theme: str | None, ascii_only: bool, no_motion: bool) -> LookFlags:
    """These flags may come before the command as well as after it."""
    before: LookFlags = context.obj
    return LookFlags(theme or before.theme, ascii_only or before.ascii_only, no_motion or before.no_motion)
