"""Line drawings for ASCII and for terminals without colour, where pixels would run together."""

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import Ink
from cardslap.ui.look import Look
from cardslap.ui.words import strong


def is_sketched(look: Look) -> bool:
    return look.ascii_only or not look.has_color


def draw_sketch(picture: Picture, area: Region, sketch: str, ink: Ink) -> None:
    """It stands in the middle of the area's last row."""
    rows = sketch.strip("\n").splitlines()
    x = area.x + (area.width - max(map(len, rows))) // 2
    for row, text in enumerate(rows, area.bottom - len(rows)):
        picture.write(x + len(text) - len(text.lstrip()), row, [strong(text.lstrip(), ink)])
