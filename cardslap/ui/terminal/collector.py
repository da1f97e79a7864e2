"""Keeping Python's full garbage collections out of play. One stops every thread for tens of ms."""

import gc

_USUAL, _NEVER = 10, 1 << 30
_in_play: set[int] = set()


def set_in_play(table: object, in_play: bool) -> None:
    (_in_play.add if in_play else _in_play.discard)(id(table))
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER if _in_play else _USUAL)
