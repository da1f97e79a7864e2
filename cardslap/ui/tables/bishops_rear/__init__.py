"""One pile that everybody answers: five keys a seat, and each answer in a speech bubble."""

from cardslap.ui.tables.bishops_rear.table import BishopsRearTable

TABLE = BishopsRearTable
