"""A face-up pile beside each seat, all close enough to take in at a glance, and the pot between them."""

from cardslap.ui.tables.own_piles.snap import SnapTable

TABLE = SnapTable
