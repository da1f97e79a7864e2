"""Bidding War's table: two cards under the hammer, over a line of sums on which each claim plants a flag."""

from cardslap.ui.tables.bidding_war.table import BiddingWarTable

TABLE = BiddingWarTable
