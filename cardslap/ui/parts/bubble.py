"""A speech bubble."""

from cardslap.ui.canvas import Canvas, Pen, Rect, cells

BUBBLE_ROWS = 3


def draw_bubble(canvas: Canvas, area: Rect, words: str, pen: Pen) -> None:
    """In the middle of the area, which it overruns sideways if the words need more room."""
    width = len(cells(words)) + 4
    bubble = area.centered(width, BUBBLE_ROWS)
    bubble = bubble._replace(x=max(0, min(bubble.x, area.right - width, canvas.area.right - width)))
    canvas.box(bubble, pen)
    canvas.put(bubble.x + 1, bubble.y + 1, f" {words} ", pen.lit())
    canvas.put(bubble.x + 2, bubble.bottom - 1, "╱", pen)
