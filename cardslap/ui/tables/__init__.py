"""Each game's table: which widgets it has, and how a view becomes their states."""

from importlib import import_module

from cardslap.engine.spec import Setup, Spec
from cardslap.ui.tables.base import Table

_LENT = {"own_piles": "snap", "called": "irish_snap", "showdown": "war"}
"""Each of these families is drawn by the table of its plainest game."""


def table_class(spec: Spec) -> type[Table]:
    module = spec.module if spec.tableau == "own" else _LENT.get(spec.tableau, spec.tableau)
    table: type[Table] = import_module(f"{__name__}.{module}").TABLE
    return table


def make_table(setup: Setup) -> Table:
    return table_class(setup.spec)(setup)
