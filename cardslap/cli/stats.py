"""This is the command `cardslap stats`."""

import gc
import json
import os
import sys
from typing import TYPE_CHECKING

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError

if TYPE_CHECKING:
    from cardslap.store.stats import PlayerStats, Statistics


@click.command()
@click.argument("name", required=False)
@flags.as_json
@flags.text("--rename", "NEW", "Give NAME a new name.")
@flags.switch("--forget", "Leave NAME's games so far out.")
@flags.switch("--rebuild", "Read every record again.")
@flags.look
def stats(
    name: str | None, as_json: bool, rename: str | None, forget: bool, rebuild: bool, look: flags.LookFlags
) -> None:
    """Print the players' statistics, or one player's in full."""
    if (rename is not None or forget) and name is None:
        raise UserError("say whom: cardslap stats NAME " + ("--forget" if forget else "--rename NEW"))
    if rename is not None and forget:
        raise UserError("a player is either renamed or forgotten: give --rename or --forget.")
    statistics = _load(rebuild)
    person = None if name is None else statistics.find(name)
    if person and (forget or rename is not None):
        person = _change(statistics, person, rename, quiet=as_json)
        if not as_json:
            return
    if as_json:
        everybody = {"players": [each.as_json() for each in statistics.people]}
        print(json.dumps(person.as_json() if person else everybody))
    elif statistics.people:
        _print(statistics, person, look.ascii_only)
    else:
        print("Nobody has played yet.")


def _load(rebuild: bool) -> "Statistics":
    from cardslap.store.home import Home
    from cardslap.store.index import BATCH, Index
    from cardslap.store.stats import Statistics

    # The rows of many games are many objects and no garbage, so collecting would only take time.
    gc.disable()
    home = Home.locate(os.environ)
    home.warn = _note
    index = Index(home, rebuild=rebuild)
    if len(index.waiting) > BATCH and sys.stderr.isatty():
        _note(f"reading {len(index.waiting):,} saved games, this once.")
    index.catch_up()
    if broken := [entry for entry in index.entries() if entry.problem]:
        more = f" (and {len(broken) - 1:,} more)" if len(broken) > 1 else ""
        _note(f"not counted{more}: {home.records / broken[0].file}: {broken[0].problem}")
    statistics = Statistics(home, index).add_up()
    gc.freeze()
    gc.enable()
    return statistics


def _note(message: str) -> None:
    print(f"cardslap: {message}", file=sys.stderr)


def _change(
    statistics: "Statistics", person: "PlayerStats", new: str | None, *, quiet: bool
) -> "PlayerStats | None":
    from cardslap.store.home import Home

    if new is None:
        statistics.forget(person)
        changed, told = None, f"{person.name} is forgotten. The saved games are kept."
    else:
        people = len(statistics.people)
        changed = statistics.find(statistics.rename(person, new))
        told = f"{person.name} is now {changed.name}."
        if len(statistics.people) < people:
            told += " That name had games already, and they count together.\n"
            told += f"To undo this, delete the last line of {Home.locate(os.environ).names}"
    if not quiet:
        print(told)
    return changed


def _print(statistics: "Statistics", person: "PlayerStats | None", ascii_only: bool) -> None:
    from cardslap.cli.printing import print_player, print_players

    if person:
        print_player(person, ascii_only=ascii_only)
    else:
        print_players(statistics.people, ascii_only=ascii_only)
