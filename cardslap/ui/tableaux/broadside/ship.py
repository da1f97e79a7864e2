"""A seat as a ship, which loses a sail to each hit, with all that lies by it."""

from cardslap.engine.events import counted
from cardslap.games.broadside.orders import BECALMED, ESCORT, NAMES, SINKING_HITS, WET_POWDER, Ship
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, TEXT, Canvas, Pen, Rect, Span, seat_pen, width_of
from cardslap.ui.parts.prose import flow
from cardslap.ui.parts.seats import SeatLook, draw_seat_frame
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.hands import hand_in_brief

_SHORT_NAMES = {ESCORT: "Escort", BECALMED: "Calm", WET_POWDER: "Wet"}
_PENS = {ESCORT: GOOD, BECALMED: ACCENT, WET_POWDER: ACCENT}
WORDS_WIDTH = 13


def draw_ship(canvas: Canvas, box: Rect, scene: Scene, seat: int, ship: Ship) -> None:
    view, sunk = scene.view, ship.hits >= SINKING_HITS
    inside = draw_seat_frame(canvas, box, scene, seat, SeatLook(seat == view.turn, dim=sunk)).inset(-1)
    damage = "sunk" if sunk else counted(ship.hits, "hit") if ship.hits else "no hits"
    status: list[Span] = [
        *((f" {card.pretty}", MUTED) for card in view.cards("ship", seat)),
        (f" {damage} ", MUTED if sunk else BAD if ship.hits == SINKING_HITS - 1 else TEXT),
    ]
    hand = sorted(view.cards("hand", seat))
    canvas.line(box, box.bottom - 1, hand_in_brief(hand, inside.width) if hand else status)
    rows = _picture(ship, inside, Pen(seat_pen(seat).ink))
    width = max(map(width_of, rows))
    marks = _condition_rows(ship, view.count("brig", seat) > 0, inside.width - width - 1, inside.height)
    # The ship keeps its place as conditions come and go.
    block = inside.centered(min(inside.width, width + WORDS_WIDTH), len(rows))
    canvas.lines(block._replace(y=inside.bottom - len(rows), width=width), rows)
    words = inside.centered(inside.width, len(marks))
    canvas.lines(words._replace(x=block.x + width + 1), marks, "left")


def _condition_rows(ship: Ship, jailed: bool, width: int, height: int) -> list[list[Span]]:
    """One to a row if there is room, and in ever fewer letters if not."""
    for brevity in range(3):
        marks = [[mark] for mark in _conditions(ship, jailed, brevity)]
        rows = marks if len(marks) <= height else flow(marks, width, (" ", TEXT))
        if len(rows) <= height and all(width_of(row) <= width for row in rows):
            break
    return rows


def _conditions(ship: Ship, jailed: bool, brevity: int) -> list[Span]:
    """Each with its turns left."""
    marks: list[Span] = [(("In the brig", "Brig", "Brig")[brevity], BAD.lit())] if jailed else []
    for rank, left in ship.turns.items():
        if left:
            name = (f"{NAMES[rank]} ", f"{_SHORT_NAMES[rank]} ", _SHORT_NAMES[rank][0])[brevity]
            marks.append((f"{name}{left}", _PENS[rank]))
    return marks


def _hull(ship: Ship, section: int, pen: Pen) -> list[Span]:
    """One gun port for each hit that the ship can take."""
    ports: list[Span] = [
        ("✗".center(section), BAD.lit()) if port < ship.hits else ("○".center(section), pen.lit())
        for port in range(SINKING_HITS)
    ]
    if section == 1:
        return [("╲", pen), *ports, ("╱", pen)]
    (first, first_pen), (last, last_pen) = ports[0], ports[-1]
    return [("▀", pen), (first[1:], first_pen), *ports[1:-1], (last[:-1], last_pen), ("▀", pen)]


def _picture(ship: Ship, area: Rect, pen: Pen) -> list[list[Span]]:
    """From a bare hull on one row to a tall ship on the sea."""
    if area.height < 3:
        return [[("≈" * 5, MUTED)] if ship.hits >= SINKING_HITS else _hull(ship, 1, pen)]
    section = max(3, min(area.height - 1, (area.width - WORDS_WIDTH - 1) // SINKING_HITS))
    sea: list[Span] = [("≈" * section * SINKING_HITS, MUTED)]
    if ship.hits >= SINKING_HITS:
        return [[], [("╲  │ ╱", MUTED)], sea]
    rows: list[list[Span]] = []
    for row in range(section - 1):
        sail = ("▄" + "█" * row).rjust(section - 1)
        stump: list[Span] = [("│".rjust(section) if row == section - 2 else " " * section, pen)]
        masts = [stump if mast < ship.hits else [(sail, TEXT), ("│", pen)] for mast in range(SINKING_HITS)]
        rows.append([span for mast in masts for span in mast])
    return [*rows, _hull(ship, section, pen), sea][: area.height]
