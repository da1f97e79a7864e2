"""Every game runs on this package's cards, zones, options, timers, races and views.

Nothing here reads a clock, does I/O or knows a game's name. The same set-up and the same inputs give the same
game, on every version of Python.
"""
