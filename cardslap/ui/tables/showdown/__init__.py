"""The tables of games in which everybody lays a card face down, and all are shown together."""

from cardslap.engine.spec import Setup
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.showdown.pisha_pasha import PishaPashaTable
from cardslap.ui.tables.showdown.war import WarTable


def _table_for(setup: Setup) -> Table:
    return PishaPashaTable(setup) if setup.spec.id == "pisha-pasha" else WarTable(setup)


TABLE = _table_for
