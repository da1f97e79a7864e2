"""Plays a few cards through a real pty, and writes what showed as the README's animated picture.

python -m tests.tools.recording
"""

import tempfile
import time
from collections import defaultdict
from html import escape
from itertools import groupby
from pathlib import Path

from tests.benchmarks.ssh_rig import FRAME_END
from tests.support.terminal import Terminal

PICTURE = Path(__file__).parents[2] / "docs" / "recording.svg"
HANDS = (
    "7D 9C 5S 2H 4C 8H 10S 3D 6C/3S 9H 8D 2C 10H 6S 4H 7C 2D/QH 5C JD 3C 6H 10C 4D/4S 8C KD 5H 7S 2S 10D 3H"
)
STEPS = (
    ("q", 0.9), ("o", 0.9), ("n", 0.9), ("z", 0.9), ("z", 1.8),
    ("n", 0.6), ("x", 1.2), ("z", 0.9), ("q", 0.9), ("o", 0.28),
    ("w", 0.02), ("m", 0.12), ("x", 2.2), ("q", 0.9),
)  # fmt: skip
"""Each is a key, and the seconds until the next."""
CELL, LINE = 10, 20
HALVES = ("█▀", "█▄")
"""The glyphs that fill a cell's upper half, and its lower. Fonts would leave seams."""


def play():
    """Each frame, as the time at which it came and its rows of cells."""
    frames = []
    arguments = ("play", "--players", 4, "--preset", "party", "--start", "--hands", HANDS)
    with tempfile.TemporaryDirectory() as home, Terminal(*arguments, CARDSLAP_HOME=home) as terminal:
        terminal.expect("press Q")
        began = time.monotonic()
        for key, seconds in STEPS:
            until = time.monotonic() + seconds
            terminal.send(key)
            while time.monotonic() < until:
                terminal.read(0.005)
                if terminal.screen.dirty and FRAME_END in terminal.output[-40:]:
                    terminal.screen.dirty.clear()
                    rows = [tuple(terminal.screen.buffer[y][x] for x in range(80)) for y in range(24)]
                    frames.append((time.monotonic() - began, rows))
        return frames, time.monotonic() - began


def text_of(rows):
    return "".join(cell.data for row in rows for cell in row)


def colours(cell):
    return (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)


def blocks_svg(row):
    """One path for each colour."""
    paths = defaultdict(str)
    for half, filling in enumerate(HALVES):
        x = 0
        for colour, run in groupby(colours(cell)[cell.data not in filling] for cell in row):
            width = len(list(run)) * CELL
            paths[colour] += f"M{x} {half * LINE // 2}h{width}v{LINE // 2}H{x}"
            x += width
    return [f'<path d="{path}" fill="#{colour}"/>' for colour, path in paths.items()]


def row_svg(row):
    shapes = blocks_svg(row)
    letters = [(x, cell) for x, cell in enumerate(row) if cell.data not in " █▀▄"]
    # Cells that touch share an offset from their place in this list.
    words = groupby(enumerate(letters), lambda n: (n[1][0] - n[0], colours(n[1][1])[0], n[1][1].bold))
    for (_, ink, bold), run in words:
        columns, text = zip(*((x, cell.data) for _, (x, cell) in run), strict=True)
        place = f'x="{columns[0] * CELL}" y="15" textLength="{len(text) * CELL}"'
        weight = ' font-weight="bold"' if bold else ""
        shapes.append(f'<text {place} fill="#{ink}"{weight}>{escape("".join(text))}</text>')
    return "".join(shapes)


def animation(frames, seconds):
    """The frames lie on one strip, which jumps from each to the next. A row is drawn once, and reused."""
    row_ids, strip, jumps = {}, [], []
    for number, (at, rows) in enumerate(frames):
        jumps.append(
            f"{100 * at / seconds if number else 0:.2f}%{{transform:translateY({-number * 24 * LINE}px)}}"
        )
        for y, row in enumerate(rows, number * 24):
            strip.append(f'<use href="#r{row_ids.setdefault(row_svg(row), len(row_ids))}" y="{y * LINE}"/>')
    # What shows where pictures do not move: the photo finish.
    still = max(n for n, (_, rows) in enumerate(frames) if "slapped first" in text_of(rows))
    rows = "\n".join(f'<g id="r{number}">{shapes}</g>' for shapes, number in row_ids.items())
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {80 * CELL} {24 * LINE}" width="{80 * CELL}"
 shape-rendering="crispEdges" font-size="16.6" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">
<style>#strip{{animation:play {seconds:.2f}s step-end infinite}}@keyframes play{{{"".join(jumps)}}}</style>
<defs>{rows}</defs>
<g id="strip" transform="translate(0 {-still * 24 * LINE})">{"".join(strip)}</g></svg>
"""


if __name__ == "__main__":
    PICTURE.write_text(animation(*play()), encoding="utf-8")
