"""Small charts as rows of text, for a page or for printing."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def columns(shares: Sequence[float], width: int, height: int) -> list[str]:
    """Upright bars, each `width` wide with a gap where there is room. Only a share of 0 draws nothing."""
    eighths = [max(round(share * height * 8), int(share > 0)) for share in shares]
    solid = max(1, width - 1)
    return [
        "".join((_EIGHTHS[max(0, min(8, tall - 8 * level))] * solid).ljust(width) for tall in eighths)
        for level in reversed(range(height))
    ]


def dots(values: Sequence[int], width: int, height: int) -> list[str]:
    """A dot for each value, `width` apart, with the greatest on the top row and the least on the bottom."""
    low, high = min(values), max(values)
    levels = [
        round((value - low) / (high - low) * (height - 1)) if high > low else height // 2 for value in values
    ]
    return [
        "".join(("●" if own == level else "·" if own > level else " ").ljust(width) for own in levels)
        for level in reversed(range(height))
    ]
