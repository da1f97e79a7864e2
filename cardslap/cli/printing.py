"""This module prints the output of `cardslap stats`, with Rich."""

import sys
import unicodedata
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from cardslap.cli.screen import local_capabilities
from cardslap.store.stats import BIN_MS, SLOWEST_BIN_MS, PlayerStats
from cardslap.ui import player_stats

WIDTH = 80
LONGEST_BAR = 40
LEVELS = "▁▂▃▄▅▆▇█"
PALETTE = player_stats.Palette(*map(Style.parse, ("dim", "bold cyan not dim", "green", "red")))
"""These are the terminal's own colours, so that they suit a light one and a dark one."""
_PLAIN = dict(zip(f"{LEVELS}■□─·…", "__..==###o--~", strict=True))


def print_players(people: Sequence[PlayerStats], *, ascii_only: bool) -> None:
    table = player_stats.players_table(people, PALETTE)
    more = Text("For one player's charts, games and rivals: cardslap stats NAME", PALETTE.muted)
    _print([table, more], ascii_only)


def print_player(person: PlayerStats, *, ascii_only: bool) -> None:
    _print(list(_sections(person)), ascii_only)


def _sections(person: PlayerStats) -> Iterator[RenderableType]:
    summary = Table.grid(padding=(0, 2))
    for highlight in player_stats.highlights(person):
        summary.add_row(Text(highlight.title, PALETTE.muted), Text(" · ".join(highlight.lines)))
    if person.awards:
        held = (f"{award} x{times}" if times > 1 else award for award, times in person.awards.most_common())
        summary.add_row(Text("Awards", PALETTE.muted), Text(" · ".join(held)))
    yield Group(Text(person.name, PALETTE.accent), summary)
    if person.reactions:
        yield _histogram(person.histogram)
    if len(trend := person.trend) > 1:
        title = Text.assemble(("Trend", PALETTE.accent), ("  usual ms, game by game", PALETTE.muted))
        scale = f"  the last {len(trend)} games, {min(trend)} to {max(trend)}"
        line = (f"{trend[0]} ", (_spark(trend), PALETTE.good), f" {trend[-1]}", (scale, PALETTE.muted))
        yield Group(title, Text.assemble(*line))
    yield player_stats.games_table(person, PALETTE)
    if person.rivals:
        yield player_stats.rivals_table(person, PALETTE)


def _spark(values: Sequence[int]) -> str:
    """Draw each value as a block, scaled between the least and the greatest."""
    low, high = min(values, default=0), max(values, default=0)
    return "".join(LEVELS[round((value - low) / max(1, high - low) * (len(LEVELS) - 1))] for value in values)


def _histogram(bins: Sequence[int]) -> Table:
    """Draw the bins from the quickest slap to the slowest."""
    table = player_stats.table_of("Reaction times", ("slaps",), PALETTE)
    used = [place for place, slaps in enumerate(bins) if slaps]
    for place in range(used[0], used[-1] + 1):
        ms, slaps = place * BIN_MS, bins[place]
        label = f"{ms}+ ms" if ms == SLOWEST_BIN_MS else f"{ms}-{ms + BIN_MS - 1} ms"
        bar = "■" * max(round(LONGEST_BAR * slaps / max(bins)), slaps > 0)
        table.add_row(Text(label, justify="right"), Text(str(slaps)), Text(bar, "cyan"))
    return table


def _print(sections: Sequence[RenderableType], ascii_only: bool) -> None:
    capabilities = local_capabilities()
    colored = capabilities.colors is not None and sys.stdout.isatty()
    console = Console(width=WIDTH, color_system="standard" if colored else None, force_terminal=colored)
    with console.capture() as captured:
        for section in sections:
            console.print(section)
            console.line()
    text = "\n".join(line.rstrip() for line in captured.get().rstrip().splitlines())
    print("".join(map(_as_ascii, text)) if ascii_only or not capabilities.utf8 else text)


def _as_ascii(character: str) -> str:
    """Return a character in ASCII at the same width, so that the columns stay in line."""
    if character.isascii():
        return character
    plain, width = _PLAIN.get(character) or unicodedata.normalize("NFKD", character)[0], cell_len(character)
    return (plain if plain.isascii() else "?").ljust(width)[:width]
