"""Players' figures as words and as Rich's tables, for the screens and for `cardslap stats`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.style import Style
from rich.table import Table
from rich.text import Text

from cardslap.engine.events import counted
from cardslap.store.index import game_title
from cardslap.store.stats import PlayerStats, Rivalry

FIGURES = ("games", "wins", "won", "streak", "accuracy", "usual", "best")
TITLES = "titles"
"""A list of players has this column, after the figures, once somebody has won a party."""
RIVALRY_BAR = 20


class Palette(NamedTuple):
    muted: Style
    accent: Style
    good: Style
    bad: Style


class KeyFigure(NamedTuple):
    title: str
    number: int | None
    unit: str
    lines: tuple[str, ...]
    """The first one says the number in words."""


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def milliseconds(ms: int | None) -> str:
    return "-" if ms is None else f"{ms} ms"


def results(person: PlayerStats) -> tuple[str, ...]:
    """These are the first of `FIGURES`, and are quick to add up."""
    return (
        str(person.games),
        str(person.wins),
        percent(person.wins / person.games if person.games else None),
        str(person.streaks[0] or "-"),
    )


def figures(person: PlayerStats) -> tuple[str, ...]:
    """There is one for each of `FIGURES`."""
    times = map(milliseconds, (person.median_ms, person.best_ms))
    return *results(person), percent(person.accuracy), *times


def highlights(person: PlayerStats) -> tuple[KeyFigure, ...]:
    streak, longest = person.streaks
    won = f"{counted(person.wins, 'win')} in {counted(person.games, 'finished game')}"
    found = [
        KeyFigure("Wins", person.wins, "", (won,)),
        KeyFigure("Streak", streak, "", (f"{streak} in a row now", f"{longest} at best")),
    ]
    if person.accuracy is not None:
        slaps = counted(person.reactions.total() + person.fouls, "slap")
        told = f"{percent(person.accuracy)} of {slaps}", f"{counted(person.races_won, 'race')} won"
        found.append(KeyFigure("Accuracy", round(100 * person.accuracy), "%", told))
    if person.reactions:
        told = f"{person.median_ms} ms usual", f"{person.best_ms} ms best"
        found.append(KeyFigure("Reaction", person.median_ms, "ms", told))
    if person.titles or person.awards:
        told = (
            f"{person.titles} {'party' if person.titles == 1 else 'parties'} won",
            counted(person.awards.total(), "award"),
        )
        found.append(KeyFigure("Titles", person.titles, "", told))
    return tuple(found)


def titles(person: PlayerStats) -> str:
    return str(person.titles or "-")


def table_of(first: str, others: Iterable[str], palette: Palette) -> Table:
    """Names and a few figures. Cells must be `Text`, since Rich reads a string as markup."""
    table = Table(box=None, pad_edge=False, header_style=palette.muted)
    table.add_column(Text(first, palette.accent), no_wrap=True)
    for title in others:
        table.add_column(title, justify="right", no_wrap=True)
    return table


def figures_table(first: str, rows: Iterable[tuple[str, PlayerStats]], palette: Palette) -> Table:
    table = table_of(first, FIGURES, palette)
    for label, person in rows:
        table.add_row(Text(label, "bold"), *map(Text, figures(person)))
    return table


def players_table(people: Sequence[PlayerStats], palette: Palette) -> Table:
    table = figures_table("player", (), palette)
    if has_titles := any(person.titles for person in people):
        table.add_column(TITLES, justify="right", no_wrap=True)
    for person in people:
        table.add_row(
            Text(person.name, "bold"), *map(Text, (*figures(person), *[titles(person)] * has_titles))
        )
    return table


def games_table(person: PlayerStats, palette: Palette, first: str = "By game") -> Table:
    return figures_table(first, ((game_title(game), each) for game, each in person.by_game.items()), palette)


def rivals_table(person: PlayerStats, palette: Palette, first: str = "Head to head") -> Table:
    table = table_of(first, ("ahead", "level", "behind", ""), palette)
    for rival in person.rivals:
        table.add_row(Text(rival.name, "bold"), *(Text(str(n)) for n in rival[1:]), _tug(rival, palette))
    return table


def _tug(rival: Rivalry, palette: Palette) -> Text:
    games = rival.ahead + rival.level + rival.behind
    ahead, not_behind = (round(RIVALRY_BAR * part / games) for part in (rival.ahead, games - rival.behind))
    return Text.assemble(
        ("■" * ahead, palette.good),
        ("─" * (not_behind - ahead), palette.muted),
        ("□" * (RIVALRY_BAR - not_behind), palette.bad),
    )
