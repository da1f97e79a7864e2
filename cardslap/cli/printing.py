"""Printing what was drawn, for commands that do not take the screen over."""

import sys
from collections.abc import Sequence

from rich.color import Color

from cardslap.cli.screen import local_traits
from cardslap.store.themes import Theme, default_theme
from cardslap.ui.canvas import Canvas, Span
from cardslap.ui.look import Look

_INKS = {"accent": "cyan", "good": "green", "bad": "red"}
"""The rest is in the terminal's own colours, so that it suits a light one and a dark one."""


def print_canvas(canvas: Canvas, look: Look) -> None:
    for y in range(canvas.area.height):
        runs = ((look.text(glyphs), look.style(pen)) for glyphs, pen in canvas.runs(y))
        print("".join(style.render(text) if look.has_color else text for text, style in runs).rstrip())


def print_rows(rows: Sequence[Sequence[Span]], width: int, *, ascii_only: bool) -> None:
    traits = local_traits()
    plain = Theme("", "", {role: Color.parse(_INKS.get(role, "default")) for role in default_theme().colors})
    look = Look(
        plain, traits.colors if sys.stdout.isatty() else None, ascii_only=ascii_only or not traits.utf8
    )
    canvas = Canvas(width, len(rows))
    canvas.lines(canvas.area, rows, "left")
    print_canvas(canvas, look)
