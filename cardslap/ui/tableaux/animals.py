"""The table of own piles, with an animal at each seat and one on each noise key."""

from collections.abc import Sequence
from functools import partial

from cardslap.engine.inputs import Offer
from cardslap.engine.spec import Control
from cardslap.games.animal_snap import DECOY, NOISE_KEYS, NOISES
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.keyboards import label
from cardslap.ui.parts.bubble import BUBBLE_ROWS
from cardslap.ui.parts.ring import Ring
from cardslap.ui.parts.seats import SeatLook, bar, draw_seat_frame
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.own_piles import OwnPilesTableau, seats_of_height

FACES = {
    "": (" .---. ", "(  ?  )", " `---' "),
    "duck": ("  __   ", "<(o )__", " (____/"),
    "dog": (" ,---, ", "U o o U", r" \_Y_/ "),
    "elephant": ("/\\.-./\\", "\\(o o)/", r"  \ \_,"),
    "monkey": (" .-^-. ", "@(o.o)@", " ( - ) "),
    "cat": (r" /\_/\ ", "( o.o )", "=> ^ <="),
    "cow": ("(_____)", "<(o o)>", " (._.) "),
    "pig": (" ^---^ ", "( . . )", " ((8)) "),
    "sheep": (",@@@@@,", "~(o o)~", r"  \v/  "),
    "owl": (" ^___^ ", "( O,O )", " /)_(\\ "),
    "frog": (" @   @ ", "(-----)", "/>___<\\"),
    "mouse": ("()___()", " (o o) ", r" =\./= "),
    "lion": (r"{\\|//}", "{ o.o }", r"{/\Y/\}"),
}
FACE_WIDTH, FACE_ROWS = 7, 3
SEAT_ROWS = 10
GALLERY_COLUMNS, PEN_SIZE = 3, (12, 4)
_MOVES = {"left": -1, "right": 1, "up": -GALLERY_COLUMNS, "down": GALLERY_COLUMNS}
_ANIMALS = list(NOISES)


class AnimalsTableau(OwnPilesTableau):
    def __init__(self) -> None:
        self._cursor = 0

    def summary(self, scene: Scene) -> str:
        return "make the other player's noise"

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        """Until the game begins, a seat's noise keys are short cuts to three free animals."""
        play, *noises = declared
        if scene.facts["keys"]:
            return [play, *(Control("call", animal, owner) for animal, owner in scene.facts["keys"][seat])]
        own_first = _ANIMALS[NOISE_KEYS * seat :] + _ANIMALS[: NOISE_KEYS * seat]
        free = [animal for animal in own_first if animal not in scene.facts["animals"]]
        return [
            play,
            *(key._replace(do="pick", arg=animal) for key, animal in zip(noises, free, strict=False)),
        ]

    def on_key(self, key: Key, scene: Scene) -> None:
        self._cursor = (self._cursor + _MOVES.get(key.name, 0)) % len(_ANIMALS)
        if key.name in ("enter", "space") and not key.repeat:
            self._pick(scene, _ANIMALS[self._cursor])

    def lay_out(self, area: Rect, scene: Scene) -> Ring:
        return seats_of_height(area, scene.view.seats, SEAT_ROWS)

    def bubble_room(self, box: Rect) -> Rect:
        return Rect(box.x + FACE_WIDTH + 2, box.y + 1, box.width - FACE_WIDTH - 3, BUBBLE_ROWS)

    def pile_name(self, scene: Scene, seat: int) -> str:
        return str(scene.facts["animals"][seat]).upper()

    def headline(self, scene: Scene) -> list[Span]:
        meeting = not scene.view.played and scene.view.turn is None and not scene.view.result
        return [(" Find your keys! ", ACCENT.lit())] if meeting else super().headline(scene)

    def paint_seats(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        view, statuses = scene.view, self.statuses(scene)
        stacks = [view.count("stack", seat) for seat in range(view.seats)]
        full = max(1, *stacks, 2 * sum(map(view.owned, range(view.seats))) // view.seats)
        for seat, box in enumerate(layout.seats):
            look = SeatLook(active=seat == view.turn, status=statuses[seat], dim=seat in view.out)
            face, below = draw_seat_frame(canvas, box, scene, seat, look).split(FACE_ROWS)
            pen, animal = MUTED if look.dim else seat_pen(seat), scene.facts["animals"][seat]
            _draw_face(canvas, face.x, face.y, animal, pen)
            canvas.put(face.x + FACE_WIDTH + 1, face.y + 1, animal.upper(), pen)
            stack = f"{bar(stacks[seat] / full, below.width - 3)}{stacks[seat]:3}"
            canvas.put(below.x, below.y, stack, pen)
            if not look.dim:
                canvas.lines(below.split(1)[1].inset(-1), _key_rows(scene, seat), "left")

    def paint_middle(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        if scene.facts["keys"] or scene.view.result:
            super().paint_middle(canvas, layout, scene)
            return
        width, height = PEN_SIZE
        size = (GALLERY_COLUMNS * width, len(_ANIMALS) // GALLERY_COLUMNS * height + 4)
        heading, gallery = layout.middle.centered(*size).split(2)
        picker, taken = _picker(scene), scene.facts["animals"]
        ask = "Waiting for the others" if picker is None else "Pick an animal with your keys!"
        canvas.lines(heading, [[(f" {ask} ", ACCENT.lit())]])
        for place, animal in enumerate(_ANIMALS):
            row, column = divmod(place, GALLERY_COLUMNS)
            cell = Rect(gallery.x + column * width, gallery.y + row * height, width, height)
            pen = seat_pen(taken.index(animal)) if animal in taken else TEXT
            _draw_face(canvas, cell.centered(FACE_WIDTH, height).x, cell.y, animal, pen)
            name = (f" {animal} ✓", pen) if animal in taken else (f" {animal} ", STRONG)
            if picker is not None and place == self._cursor:
                name = (f"▶{name[0]}", seat_pen(picker).lit())
            canvas.line(cell, cell.bottom - 1, [name])
            canvas.on_click(cell, partial(self._pick, scene, animal))
        if picker is not None:
            whose = (scene.names[picker], seat_pen(picker))
            canvas.line(
                layout.middle, gallery.bottom - 1, [whose, (" may use ", MUTED), ("←↑↓→ Enter", STRONG)]
            )

    def _pick(self, scene: Scene, animal: str) -> None:
        if (picker := _picker(scene)) is not None:
            scene.send(picker, Offer("pick", animal))


def _picker(scene: Scene) -> int | None:
    """The first person at this keyboard who has no animal. The arrows and the mouse are theirs."""
    return next((seat for seat in scene.own_views if not scene.facts["animals"][seat]), None)


def _draw_face(canvas: Canvas, x: int, y: int, animal: str, pen: Pen) -> None:
    for row, text in enumerate(FACES[animal], y):
        canvas.put(x, row, text, pen)


def _key_rows(scene: Scene, seat: int) -> list[list[Span]]:
    """An opponent's animal is in that opponent's colour."""
    picking, rows = not scene.facts["keys"], []
    for key, control in scene.keys.get(seat, ()):
        if picking and (control.do != "pick" or scene.facts["animals"][seat]):
            continue
        if picking:
            does = (f" be {control.arg}", TEXT)
        elif control.do == "call" and control.arg != DECOY:
            does = (f" {control.label}", seat_pen(control.arg))
        else:
            does = (f" {control.label}", TEXT)
        rows.append([(f" {label(key)} ", seat_pen(seat)), does])
    return rows


TABLEAU = AnimalsTableau
