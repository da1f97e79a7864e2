"""These commands tell of games, rules and themes."""

import json
import os
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardslap.cli import flags

if TYPE_CHECKING:
    from cardslap.engine.options import Option, Value
    from cardslap.engine.spec import Spec
    from cardslap.store.themes import Theme

TEXT_WIDTH = 78


@click.command()
@flags.as_json
def games(as_json: bool) -> None:
    """List the games."""
    from cardslap.games import all_games

    if as_json:
        print(json.dumps([_game_json(spec) for spec in all_games()]))
        return
    for spec in all_games():
        print(f"{spec.id:19}{spec.title}, for {spec.seating} players\n{'':19}{spec.pitch}")


def _game_json(spec: "Spec") -> dict[str, Any]:
    return {
        "id": spec.id,
        "title": spec.title,
        "aliases": spec.aliases,
        "min_players": spec.min_players,
        "max_players": spec.max_players,
        "options": {option.name: _option_json(option) for option in spec.options},
        "presets": {preset.name: preset.rules for preset in spec.presets},
    }


def _option_json(option: "Option[Value]") -> dict[str, Any]:
    from cardslap.engine.several import Several

    fields: dict[str, Any] = {"default": option.default, "about": option.about}
    if option.aliases:
        fields["aliases"] = option.aliases
    if isinstance(option.default, str) and not option.choices:
        return fields | {"takes": option.takes}
    if isinstance(option, Several):
        fields["several"] = True
    if option.choices:
        return fields | {"choices": option.choices}
    return fields if isinstance(option.default, bool) else fields | {"min": option.low, "max": option.high}


@click.command()
@click.argument("game")
@flags.preset
@flags.rule
def rules(game: str, preset: str, rule: tuple[str, ...]) -> None:
    """Print a game's rules, as they stand under --preset and --rule."""
    from cardslap.cli.table_flags import house_rules, resolve_rules
    from cardslap.engine.cards import format_cards
    from cardslap.engine.options import show
    from cardslap.games import find_game
    from cardslap.ui.rulebook import illustrated, other_rules

    spec = find_game(game)
    chosen = resolve_rules(spec, preset, rule)
    print(f"{spec.title}, for {spec.seating} players")
    for paragraph in (spec.aim(chosen), *spec.how_to_play(chosen)):
        print(f"\n{textwrap.fill(paragraph, TEXT_WIDTH)}")
    entries = [*illustrated(spec, chosen), *other_rules(spec, chosen)]
    if entries:
        print("\nIn force:")
    for entry in entries:
        example = f" Example, top card last: {format_cards(entry.example)}" if entry.example else ""
        name = f"  {entry.name} ".ljust(24)
        print(
            textwrap.fill(entry.about + example, TEXT_WIDTH, initial_indent=name, subsequent_indent=" " * 24)
        )
    values = [option for option in spec.options if not isinstance(option.default, bool)]
    changed = [f"{o.name}={show(chosen[o.name])}" for o in values if chosen[o.name] != o.default]
    if changed:
        changes = f"Set: {', '.join(changed)}."
        print(f"\n{textwrap.fill(changes, TEXT_WIDTH, break_on_hyphens=False)}")
    print(
        f"\nPresets: {', '.join(dict.fromkeys([*(each.name for each in spec.presets), *house_rules(spec)]))}."
    )


@click.command()
@flags.file
def themes(file: Path | None) -> None:
    """List the themes, or check and preview one."""
    from cardslap.engine.errors import UserError
    from cardslap.store.home import Home
    from cardslap.store.themes import Themes, hard_to_read, read_theme

    home = Home.locate(os.environ)
    known = Themes(home.themes)
    if file is None:
        for name in known.names:
            try:
                print(f"{name:16}{known.load(name).about}")
            except UserError as error:
                print(f"{name:16}Broken: {error}")
        for reason in known.passed_over:
            print(reason)
        print(f"\nYour own go in {home.themes}")
        return
    theme = known.load(str(file)) if str(file) in known.names and not file.exists() else read_theme(file)
    if sys.stdout.isatty():
        _print_preview(theme)
    remarks = hard_to_read(theme)
    for remark in remarks:
        print(f"Note: {remark}")
    print(
        f"The theme {theme.name} {'works, but is hard to read' if remarks else 'is good'}."
        + ("" if theme.name in known.names else f" Put it in {home.themes}")
    )


def _print_preview(theme: "Theme") -> None:
    from rich.console import Console
    from textual.color import TRANSPARENT

    from cardslap.cli.screen import local_capabilities
    from cardslap.ui.art.picture import Picture
    from cardslap.ui.art.strips import strips_of
    from cardslap.ui.inks import ROOM
    from cardslap.ui.look import look_for
    from cardslap.ui.terminal.filters import filters_for
    from cardslap.ui.widgets.theme_sample import ThemeSample

    capabilities = local_capabilities()
    look = look_for(theme, capabilities.colors, ascii_only=not capabilities.utf8)
    picture = Picture(56, 19, look)
    ThemeSample().draw(picture)
    for strip in strips_of(picture, look.colors[ROOM]):
        for line_filter in filters_for(look.system, look.ascii_only):
            strip = strip.apply_filter(line_filter, TRANSPARENT)
        print(strip.render(Console(color_system="truecolor")))
