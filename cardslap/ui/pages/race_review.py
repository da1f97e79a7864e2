"""The races of a live game, from its pause screen. It needs no record, so a guest can have it too."""

from cardslap.engine.view import View
from cardslap.play.match import Match
from cardslap.records.races import Finish
from cardslap.ui.canvas import Canvas
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import hints
from cardslap.ui.parts.timeline import AXIS_ROWS, Timeline
from cardslap.ui.shell import Page, Shell


def _races(view: View) -> list[tuple[Finish, int]]:
    """Each with the time at which it closed. A disputed race is often still open when somebody pauses."""
    races = [(Finish.of(e.data, view.seats), e.ms) for e in view.events() if e.kind == "race"]
    photo = view.facts().get("race")
    if photo and photo["hands"] and not (races and races[-1][0].shown_ms == photo["shown"]):
        races.append((Finish.of(photo, view.seats), view.now))
    return races


def review_rows(shell: Shell, match: Match) -> list[Row]:
    """For a menu: one row, once there has been a race."""
    review = Row("Review the last race", enter=lambda: shell.push(RaceReviewPage(shell, match)))
    return [review] if _races(match.engine.view(None)) else []


class RaceReviewPage(Page):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        view = match.engine.view(None)
        self._names = match.setup.players
        self._events = view.events()
        self._races = _races(view)
        self._place = len(self._races) - 1

    def on_key(self, key: Key) -> None:
        by = {"left": -1, "up": -1, "right": 1, "down": 1}.get(key.name, 0)
        self._place = max(0, min(len(self._races) - 1, self._place + by))
        if key.name in ("escape", "enter") and not key.repeat:
            self.shell.pop()

    def paint(self, canvas: Canvas) -> None:
        finish, closed_ms = self._races[self._place]
        during = [event for event in self._events if finish.shown_ms <= event.ms <= closed_ms]
        timeline = Timeline(finish, self._names, during)
        others = [("←→", "other races")] if len(self._races) > 1 else []
        subtitle = f"race {self._place + 1} of {len(self._races)}"
        body = draw_frame(canvas, "Photo finish", hints(*others, ("Esc", "back")), subtitle)
        notes = [[], timeline.legend(), *timeline.foul_sentences()]
        fixed_rows = 2 + AXIS_ROWS + len(notes)
        spacing = 2 if 2 * timeline.lanes + fixed_rows <= body.height else 1
        heading, rest = body.centered(body.width, timeline.lanes * spacing + fixed_rows).split(2)
        lanes, foot = rest.split(-len(notes))
        canvas.lines(heading, [timeline.headline()])
        timeline.paint(canvas, lanes, spacing)
        canvas.lines(foot, notes)
