"""Where the last slap loses: hands landing on the pile one by one, and who was last by how much."""

from cardslap.kit.last_loses import margin
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, padded, seat_pen
from cardslap.ui.parts.banner import Photo, hand_times
from cardslap.ui.parts.prose import ordinal
from cardslap.ui.scene import Scene


def landing(scene: Scene) -> Photo | None:
    """The race, while hands are coming down on a pile that nobody wants."""
    racing = scene.spec.kind == "last-slap" and scene.facts.get("racing")
    return scene.facts["race"] if racing else None


def hand_statuses(photo: Photo) -> dict[int, Span]:
    """For the seats that have slapped, and for those that have lost."""
    statuses: dict[int, Span] = {}
    for place, (seat, time) in enumerate(hand_times(photo).items() if photo["hands"] else ()):
        statuses[seat] = (f"{ordinal(place + 1)} {time}", STRONG if place else GOOD.lit())
    for seat in photo["named"]:
        statuses[seat] = (_how_late(photo, seat).capitalize().replace("Last", "LAST"), BAD.lit())
    return statuses


def race_captions(scene: Scene, photo: Photo) -> list[list[Span]]:
    """A dot for each player, filled as their hand lands; then the verdict."""
    losers, down = photo["named"], [seat for seat, _ in photo["hands"]]
    waited_for = scene.view.seats - len(scene.view.out) - len(down)
    dots: list[Span] = [*(("● ", seat_pen(seat)) for seat in down), ("○ " * waited_for, MUTED)]
    if len(losers) == 1:
        verdict = f" {_how_late(photo, losers[0]).replace('last', 'LAST')} "
        return [[(scene.names[losers[0]], seat_pen(losers[0])), (" ", TEXT), (verdict, BAD.lit())], dots]
    if losers:
        return [[(f" {len(losers)} share the pile ", BAD.lit())], dots]
    return [[(" Hands down! ", ACCENT.lit())], dots]


def draw_hands(canvas: Canvas, top: Rect, scene: Scene, photo: Photo) -> None:
    """Each hand lies on the one before, from the foot of the card up."""
    rows = range(top.bottom - 1, top.y - 1, -1)
    for y, (seat, time) in zip(rows, hand_times(photo).items() if photo["hands"] else (), strict=False):
        short = time if top.width > len(time) + 8 else time.removesuffix(" ms")
        name = padded(scene.names[seat], max(0, top.width - len(short) - 3))
        canvas.put(top.x, y, f" {name} {short} ", seat_pen(seat).lit())


def _how_late(photo: Photo, seat: int) -> str:
    if len(photo["named"]) > 1:
        return "too slow"
    late = margin(photo["hands"], seat)
    return "last" if late is None else f"last by {late} ms"
