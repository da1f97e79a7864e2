"""The lesson on screen: the ordinary table, with one sentence that says what to do."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.play.lesson import LEARNER, STEPS, open_step, setback
from cardslap.play.match import Phase
from cardslap.play.referee import Link
from cardslap.play.seats import Player
from cardslap.ui.canvas import ACCENT, GOOD, Canvas, Span
from cardslap.ui.pages.table import TablePage
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import wrap
from cardslap.ui.scene import Scene
from cardslap.ui.shell import Shell
from cardslap.ui.tableaux.pile import PileTableau

PRAISE_MS = 4000
RETRY_MS = 2500
PROMPT_ROWS = 2


class _QuietPile(PileTableau):
    def headline(self, scene: Scene) -> list[Span]:
        """Without the hint to play, which would argue with the lesson's own sentence."""
        return super().headline(replace(scene, keys={}))


class LessonPage(TablePage):
    """One step. It gives way to the next when that is done, or to itself again when it is missed."""

    def __init__(self, shell: Shell, learner: Player, step: int = 0) -> None:
        super().__init__(shell, open_step(STEPS[step], learner, shell.clock), Link([LEARNER]), lambda: None)
        self.tableau = _QuietPile()
        self._learner = learner
        self._number = step
        self._verdict: Span | None = None
        self.match.watchers.append(self._judge)
        self.match.start()

    def tags(self) -> Sequence[str]:
        return ()

    def summary(self, scene: Scene) -> str:
        return f"lesson {self._number + 1} of {len(STEPS)}"

    def pause_rows(self) -> list[Row]:
        return [
            Row("Go on", enter=self.match.count_down),
            Row("Skip this step", enter=lambda: self._open(self._number + 1)),
            Row("Leave the lesson", enter=self.leave),
        ]

    def _judge(self) -> None:
        step, view, clock = STEPS[self._number], self.match.engine.view(LEARNER), self.shell.clock
        if self._verdict:
            return
        if step.done(view):
            self._verdict = (step.praise, GOOD.lit())
            clock.call_at(clock.now() + PRAISE_MS, lambda: self._open(self._number + 1))
        elif why := setback(step, view):
            self._verdict = (why, ACCENT.lit())
            clock.call_at(clock.now() + RETRY_MS, lambda: self._open(self._number))
        else:
            return
        self.match.hand_back(1 - LEARNER)

    def _open(self, number: int) -> None:
        if self in self.shell.pages:
            self.shell.pop_to(self)
            self.leave()
            if number < len(STEPS):
                self.shell.push(LessonPage(self.shell, self._learner, number))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.match.phase is Phase.PLAYING:
            step, scene = STEPS[self._number], self.scene()
            keys = {does: key for key, does in scene.key_labels(LEARNER)}
            asked = (step.now if scene.view.played == step.cards else step.before).format_map(keys)
            text, pen = self._verdict or (asked, ACCENT.lit())
            strip = canvas.area.split(-PROMPT_ROWS)[1]
            canvas.fill(strip, pen)
            canvas.lines(strip, wrap([(text, pen)], strip.width - 2))
