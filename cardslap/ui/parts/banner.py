"""The rows under the table: the photo finish of the last race, and what has just happened."""

from collections.abc import Mapping
from typing import Any

from cardslap.engine.events import Event
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.parts.prose import flow, sentence, wrap
from cardslap.ui.scene import Scene

BANNER_ROWS = 3
NEWS_MS = 4000
"""News fades only as cards are turned, so an idle table draws nothing."""

_SQUEEZES = ((16, "  ·  ", True), (16, " · ", True), (16, " · ", False), (7, "  ", False), (3, "  ", False))
"""Ever tighter photo finishes: the longest name, what goes between hands, and whether handicaps show."""

Photo = Mapping[str, Any]


def current_photo(scene: Scene) -> Photo | None:
    """The last race, while it is news."""
    photo: Photo | None = scene.facts.get("race")
    if photo and photo["hands"]:
        ended = photo["shown"] + photo["hands"][-1][1]
        if scene.facts.get("racing") or scene.view.revised_ms - ended < NEWS_MS:
            return photo
    return None


def hand_times(photo: Photo) -> dict[int, str]:
    """By seat: the first hand's reaction time, and how late each other one was."""
    first = photo["hands"][0][1]
    return {
        seat: f"+{max(0, ms - first)} ms" if place else f"{ms} ms"
        for place, (seat, ms) in enumerate(photo["hands"])
    }


def _handicap_sums(photo: Photo) -> dict[int, str]:
    """By seat: the true reaction time, and the handicap that was added to it."""
    times = dict(photo["hands"])
    return {seat: f" ({times[seat] - added}+{added})" for seat, added in photo.get("handicaps", ())}


def _is_past(scene: Scene, photo: Photo) -> bool:
    """Whether the table has changed since the race closed."""
    closing = None if scene.facts.get("racing") else scene.view.latest("race")
    return closing is not None and photo["shown"] <= closing.ms < scene.view.revised_ms


def _title(scene: Scene, photo: Photo) -> Span:
    """A bright one under the next card would lure a slap."""
    tie = ": dead heat" if photo["verdict"] == "tie" else ""
    if _is_past(scene, photo):
        return f"Last race{tie}", MUTED
    return f" {photo['title']}{tie}! ".upper(), ACCENT.lit()


def photo_rows(scene: Scene, photo: Photo, width: int, rows: int) -> list[list[Span]]:
    title = _title(scene, photo)
    for longest_name, between, detailed in _SQUEEZES:
        sums = _handicap_sums(photo) if detailed else {}
        hands: list[list[Span]] = [
            [
                (
                    shorten(scene.names[seat], longest_name if place else max(10, longest_name)),
                    seat_pen(seat),
                ),
                (f" {time}", STRONG if not place else TEXT),
                (sums.get(seat, ""), MUTED),
            ]
            for place, (seat, time) in enumerate(hand_times(photo).items())
        ]
        if photo["verdict"] == "last" and len(photo["named"]) == 1:
            for hand, (seat, _) in zip(hands, photo["hands"], strict=True):
                if seat in photo["named"]:
                    hand[1] = (f"{hand[1][0]} LAST", BAD)
        hands[0][:0] = [title, ("  ", TEXT)]
        laid = flow(hands, width, (between, MUTED))
        if len(laid) <= rows:
            break
    return laid[:rows]


def event_rows(scene: Scene, event: Event, width: int) -> list[list[Span]]:
    pen = BAD if event.kind == "foul" else ACCENT if event.kind in ("over", "time") else TEXT
    if event.ms < scene.view.revised_ms and event.kind != "time" and not scene.view.result:
        pen = MUTED
    return wrap(sentence(event.text, scene.names, pen), width)


def draw_banner(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """The photo finish on top, then as many of the latest sentences as fit."""
    photo = current_photo(scene)
    # What was said before the race would be taken for its verdict.
    since_ms = scene.view.revised_ms - (0 if scene.facts.get("racing") else NEWS_MS)
    events = [e for e in scene.events_since(max(since_ms, photo["shown"] if photo else 0)) if e.text]
    # And so would what was said about a later card.
    latest = [event for event in events if event.ms >= scene.view.revised_ms]
    if photo and latest and _is_past(scene, photo):
        photo, events = None, latest
    news = [event_rows(scene, event, area.width - 2) for event in events]
    reasons = any(event.kind == "foul" for event in latest)
    room = max(1, area.height - 1 - reasons)
    rows = photo_rows(scene, photo, area.width - 2, room) if photo else []
    told: list[list[Span]] = []
    for sentence_rows in news:
        if told and len(rows) + len(told) + len(sentence_rows) > area.height:
            break
        told[:0] = sentence_rows
    canvas.lines(area, rows + told)
