"""Saved games and what they add up to: the replays and the statistics."""
