"""Each game's table: which widgets it has, and how a view becomes their states."""

from importlib import import_module

from cardslap.engine.spec import Setup
from cardslap.ui.tables.base import Table


def make_table(setup: Setup) -> Table:
    """A spec's `tableau` names the module here whose `TABLE` draws it."""
    table: Table = import_module(f"{__name__}.{setup.spec.tableau}").TABLE(setup)
    return table
