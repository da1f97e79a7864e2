"""One pile inside a pig's tail of face-down cards. Rock-paper-scissors comes first."""

from cardslap.ui.tables.buta_no_shippo.table import ButaTable

TABLE = ButaTable
