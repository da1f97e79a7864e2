"""What games with hands share: seats round a middle, and under them a tray for the hand or the curtain."""

from collections.abc import Sequence
from functools import partial

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.engine.view import View
from cardslap.ui.canvas import ACCENT, BAD, DASHED, MUTED, TEXT, Canvas, Rect, Span, width_of
from cardslap.ui.input import Key
from cardslap.ui.parts.cards import chip
from cardslap.ui.parts.curtain import Curtain
from cardslap.ui.parts.picker import Picker
from cardslap.ui.parts.prose import sentence
from cardslap.ui.parts.ring import Ring, ring, sides
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import Tableau

TRAY_ROWS = ((46, 14), (34, 11), (0, 8))
"""By the least height of the table."""
WIDEST_SEAT, TALLEST_SEAT = 38, 11


class HandsTableau(Tableau):
    narrowest_seat = 22

    def __init__(self) -> None:
        self.picker: Picker | None = None
        self._curtain = Curtain()
        self._decision: tuple[int | None, int] | None = None

    def new_picker(self, scene: Scene, view: View) -> Picker:
        raise NotImplementedError

    def paint_table(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        """All that is public."""
        raise NotImplementedError

    def paint_hand(self, canvas: Canvas, area: Rect, scene: Scene, cards: Sequence[Card]) -> None:
        """A hand whose holder has nothing to decide."""
        raise NotImplementedError

    def waiting_for(self, scene: Scene) -> str:
        """A public sentence on who is deciding what."""
        raise NotImplementedError

    def _follow(self, scene: Scene) -> View:
        turn = scene.view.turn
        view = self._curtain.follow(scene, secrets=turn is None or scene.view.count("hand", turn) > 0)
        decision = (view.seat, view.revision) if view.offers() else None
        if decision != self._decision:
            self._decision = decision
            self.picker = self.new_picker(scene, view) if decision else None
        return view

    def on_key(self, key: Key, scene: Scene) -> None:
        self._follow(scene)
        if self._curtain.down:
            self._curtain.on_key(key, scene)
        elif self.picker and not (key.name == "enter" and self._curtain.has_just_risen(scene)):
            self.picker.press(key)

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        view = self._follow(scene)
        table, tray = area.split(-next(rows for least, rows in TRAY_ROWS if area.height >= least))
        rows = max(map(len, sides(view.seats)))
        width = max(self.narrowest_seat, min(WIDEST_SEAT, area.width // 4))
        height = min(TALLEST_SEAT, width // 3, table.height // rows)
        layout = ring(table, view.seats, width=width, height=height)
        self.paint_table(canvas, layout, scene)
        if self._curtain.down:
            self._curtain.paint(canvas, tray, scene, self.waiting_for(scene))
        elif self.picker:
            self.picker.paint(canvas, tray)
            for seat, box in enumerate(layout.seats):
                canvas.on_click(box, partial(self.picker.click_seat, seat))
            if (target := self.picker.aimed_at()) is not None:
                box = layout.seats[target]
                canvas.line(box, box.bottom - 1, [("▲ TARGET ▲".center(box.width - 2), BAD.lit())])
            self._curtain.guard(canvas, scene)
        else:
            self._paint_idle_tray(canvas, tray, scene, view)

    def _paint_idle_tray(self, canvas: Canvas, tray: Rect, scene: Scene, view: View) -> None:
        words = (
            [(" GAME OVER ", ACCENT.lit())] if view.result else sentence(self.waiting_for(scene), scene.names)
        )
        # Where hands are open, a watcher follows the one that is being played.
        seat = view.turn if view.seat is None else view.seat
        cards = () if seat is None else view.cards("hand", seat)
        canvas.line(tray, tray.y if cards else tray.y + tray.height // 2 - 1, words)
        if cards and seat is not None:
            self.paint_hand(canvas, tray.inset(0, 1), scene, cards)
            canvas.line(tray, tray.bottom - 1, [(f"{scene.names[seat]}'s hand", MUTED)])


def small_chip(card: Card) -> Span:
    """Three columns wide."""
    return (card.pretty if card.rank else "★ ").rjust(3), chip(card)[1]


def hand_in_brief(cards: Sequence[Card], width: int) -> list[Span]:
    """Sorted cards on one row: with suits if they fit, then by rank, then with repeats counted."""
    full = [span for card in cards for span in (small_chip(card), (" ", TEXT))][:-1]
    ranks: list[Span] = [
        (RANK_LABELS[c.rank].replace("10", "T") if c.rank else "★", chip(c)[1]) for c in cards
    ]
    kinds = list({text: (text, pen) for text, pen in ranks}.values())
    return next(
        row for row in (full, ranks, [*kinds, (f" {len(cards)}", TEXT)], []) if width_of(row) <= width
    )


def grey_out(canvas: Canvas, area: Rect) -> None:
    """Marks cards that cannot be played, in a way that survives the loss of colour."""
    for y in range(area.y, area.bottom):
        row = "".join(canvas.glyphs[y][max(0, area.x) : area.right])
        canvas.put(max(0, area.x), y, row.replace("─", DASHED[4]).replace("│", DASHED[5]), MUTED)
    canvas.put(area.right - 2, area.bottom - 1, "×", MUTED)
