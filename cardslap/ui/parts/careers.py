"""Players' statistics as rows of text, for the pages and for `cardslap stats`."""

from itertools import zip_longest

from cardslap.engine.events import counted
from cardslap.store.index import game_title
from cardslap.store.stats import BIN_MS, SLOWEST_BIN_MS, Career, Rivalry
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Pen, Span, padded, width_of
from cardslap.ui.parts.charts import columns, dots
from cardslap.ui.parts.prose import flow

NAME_WIDTH = 19
_COLUMNS = "{:>6}{:>6}{:>6}{:>8}{:>10}{:>9}{:>8}"
TREND_WIDTH = 30
RIVALRY_BAR = 24

Rows = list[list[Span]]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _ms(ms: int | None) -> str:
    return "-" if ms is None else f"{ms} ms"


def table_heading(first: str) -> str:
    return first.ljust(NAME_WIDTH) + _COLUMNS.format(
        "games", "wins", "won", "streak", "accuracy", "usual", "best"
    )


def table_row(label: str, career: Career) -> list[Span]:
    figures = _COLUMNS.format(
        career.games,
        career.wins,
        _percent(career.wins / career.games if career.games else None),
        career.streaks[0] or "-",
        _percent(career.accuracy),
        _ms(career.median_ms),
        _ms(career.best_ms),
    )
    return [(padded(label, NAME_WIDTH), STRONG), (figures, TEXT)]


def career_rows(career: Career, width: int, chart_height: int = 5) -> Rows:
    sections = [
        _summary(career, width),
        _charts(career, width, chart_height) if career.reactions else [],
        [
            [(table_heading("By game")[:NAME_WIDTH], ACCENT), (table_heading("")[NAME_WIDTH:], MUTED)],
            *(table_row(game_title(game), played) for game, played in career.by_game.items()),
        ],
        _head_to_head(career) if career.rivals else [],
    ]
    return [row for section in sections if section for row in (*section, [])][:-1]


def _summary(career: Career, width: int) -> Rows:
    streak, longest = career.streaks
    results = [
        (counted(career.wins, "win"), f" in {counted(career.games, 'finished game')}"),
        (str(streak), " in a row now"),
        (str(longest), " in a row at best"),
    ]
    slaps = [
        (_percent(career.accuracy), f" of {counted(career.reactions.total() + career.fouls, 'slap')} good"),
        (counted(career.races_won, "race"), " won"),
        (_ms(career.median_ms), " usual"),
        (_ms(career.best_ms), " best"),
    ]
    lines = [results] if career.accuracy is None else [results, slaps if career.reactions else slaps[:1]]
    return [row for line in lines for row in flow([[(n, STRONG), (w, MUTED)] for n, w in line], width)]


def _charts(career: Career, width: int, height: int) -> Rows:
    """Side by side."""
    room = width - TREND_WIDTH - 2
    left = _histogram(career, room // len(career.histogram), height)
    indent = max(map(width_of, left)) + 2
    right = _trend(career, width - indent, height)
    return [
        [*one, (" " * (indent - width_of(one)), TEXT), *other]
        for one, other in zip_longest(left, right, fillvalue=[("", TEXT)])
    ]


def _histogram(career: Career, bar_width: int, height: int) -> Rows:
    bins = career.histogram
    bars = columns([slaps / max(bins) for slaps in bins], bar_width, height)
    every = 200
    labels = "".join(str(ms).ljust(every // BIN_MS * bar_width) for ms in range(0, SLOWEST_BIN_MS, every))
    return [
        [("Reaction times", ACCENT), ("  in ms", MUTED)],
        *([(row, Pen("accent"))] for row in bars),
        [("─" * len(bars[0]), MUTED)],
        [(f"{labels}1s+", MUTED)],
    ]


def _trend(career: Career, width: int, height: int) -> Rows:
    """Lower is quicker, as in the histogram."""
    title: list[Span] = [("Trend", ACCENT), ("  usual ms, game by game", MUTED)]
    room = width - 6
    trend = career.trend[-room:]
    if len(trend) < 2:
        return [title, [], [("It shows after a second game.", MUTED)]]
    marks = [str(max(trend)), *[""] * (height - 2), str(min(trend))]
    plotted = dots(trend, room // len(trend), height)
    return [
        title,
        *([(f"{mark:>4} │", MUTED), (row, Pen("good"))] for mark, row in zip(marks, plotted, strict=True)),
        [("     └" + "─" * room, MUTED)],
        [(f"      the last {len(trend)} games →", MUTED)],
    ]


def _head_to_head(career: Career) -> Rows:
    heading = f"{'ahead':>6}{'level':>7}{'behind':>8}"
    return [[("Head to head".ljust(NAME_WIDTH), ACCENT), (heading, MUTED)], *map(_rivalry, career.rivals)]


def _rivalry(rival: Rivalry) -> list[Span]:
    games = rival.ahead + rival.level + rival.behind
    ahead, not_behind = (round(RIVALRY_BAR * part / games) for part in (rival.ahead, games - rival.behind))
    return [
        (padded(rival.name, NAME_WIDTH), STRONG),
        (f"{rival.ahead:6}{rival.level:7}{rival.behind:8}    ", TEXT),
        ("■" * ahead, GOOD),
        ("─" * (not_behind - ahead), MUTED),
        ("□" * (RIVALRY_BAR - not_behind), BAD),
    ]
