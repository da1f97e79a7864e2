"""Settling disputes: the races and fouls of a game, with their cards."""
