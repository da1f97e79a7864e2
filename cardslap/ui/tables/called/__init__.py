"""One pile, with the spoken count beside the top card and as large as its rank."""

from cardslap.engine.spec import Setup
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.called.counting import IrishSnapTable, ManaNerviosaTable
from cardslap.ui.tables.called.extreme import ExtremeIrishSnapTable

_TABLES: dict[str, type[Table]] = {
    "mana-nerviosa": ManaNerviosaTable,
    "extreme-irish-snap": ExtremeIrishSnapTable,
}


def table_for(setup: Setup) -> Table:
    return _TABLES.get(setup.spec.id, IrishSnapTable)(setup)


TABLE = table_for
