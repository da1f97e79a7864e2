"""Palace: a castle for each player, round a pile that lies at the palace's gate."""

from cardslap.ui.tables.palace.table import PalaceTable

TABLE = PalaceTable
