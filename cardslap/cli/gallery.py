"""This is the command `cardslap gallery`."""

import re

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError, quote

LARGEST = (320, 100)


@click.command()
@click.argument("state", default="")
@flags.text("--size", "WxH", "Show every state at this size, not at its own.")
@flags.switch("--list", "Print the states' names.")
@flags.text("--theme", "NAME", "Show every state in these colours, not in its own.")
@flags.ascii_only
def gallery(state: str, size: str | None, list: bool, theme: str | None, ascii_only: bool) -> None:
    """Browse every widget, table and screen in named states."""
    from cardslap.cli.screen import make_session, show
    from cardslap.gallery.browser import GalleryScreen
    from cardslap.gallery.states import all_states

    states = [each for each in all_states() if state.lower() in each.name]
    if not states:
        raise UserError(
            f"no state has {quote(state)} in its name. `cardslap gallery --list` prints them all."
        )
    if list:
        print(*(each.name for each in states), sep="\n")
        return
    chosen = None if size is None else _parse_size(size)
    session = make_session(flags.LookFlags(theme, ascii_only))
    colours = session.settings.theme if theme else ""
    show(session, lambda app: app.push_screen(GalleryScreen(states, chosen, colours)))


def _parse_size(typed: str) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]\d{0,2})[x×]([1-9]\d{0,2})", typed.strip().lower())
    if not found or int(found[1]) > LARGEST[0] or int(found[2]) > LARGEST[1]:
        raise UserError(
            f"--size takes columns and rows, from 1x1 to {LARGEST[0]}x{LARGEST[1]}, not {quote(typed)}."
        )
    return int(found[1]), int(found[2])
