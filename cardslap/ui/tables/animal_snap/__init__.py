"""The table of own piles, with an animal at each seat and one on each noise key."""

from cardslap.ui.tables.animal_snap.table import AnimalSnapTable

TABLE = AnimalSnapTable
