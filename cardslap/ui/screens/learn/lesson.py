"""The lesson on screen: the ordinary table, with one sentence that says what to do."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.play.match.lag import ScreenLink
from cardslap.play.practice.lesson import LEARNER, STEPS, open_step, setback
from cardslap.store.last_table import load_plan
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.tables.ratslap import RatSlapTable
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.top_bar import Advice
from cardslap.ui.words import Words

PRAISE_MS = 4000
RETRY_MS = 2500


class LessonTable(RatSlapTable):
    number = 0
    verdict: Advice | None = None

    def turn_words(self, scene: Scene) -> Words:
        """The hint to play would argue with the lesson's own sentence."""
        return super().turn_words(replace(scene, keys={}))

    def talk_drawing(self, scene: Scene) -> Drawing:
        step, keys = STEPS[self.number], {do: scene.key_for(LEARNER, do) for do in ("play", "slap")}
        return self.verdict or Advice(
            (step.now if scene.view.played == step.cards else step.before).format_map(keys)
        )

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (f"lesson {self.number + 1} of {len(STEPS)}",)


class LessonScreen(TableScreen):
    """One step. It gives way to the next when that is done, or to itself again when it is missed."""

    def __init__(self, number: int = 0) -> None:
        match = open_step(STEPS[number], load_plan(self.session.home).first_person(), self.app.clock)
        self._lesson = LessonTable(match.setup)
        self._lesson.number = number
        super().__init__(match, ScreenLink([LEARNER]), lambda: None, table=self._lesson, begin=match.start)
        match.watchers.append(self._judge)

    def tags(self) -> Sequence[str]:
        return ()

    def pause_items(self) -> list[Item]:
        return [
            Item("Go on", self.match.count_down),
            Item("Skip this step", lambda: self._open(self._lesson.number + 1)),
            Item("Leave the lesson", self.leave),
        ]

    def _judge(self) -> None:
        lesson, view = self._lesson, self.match.engine.view(LEARNER)
        step = STEPS[lesson.number]
        if lesson.verdict:
            return
        if step.done(view):
            lesson.verdict = Advice(step.praise, ink=GOOD)
            self.app.after(PRAISE_MS, lambda: self._open(lesson.number + 1))
        elif why := setback(step, view):
            lesson.verdict = Advice(why, ink=ACCENT)
            self.app.after(RETRY_MS, lambda: self._open(lesson.number))
        else:
            return
        self.match.hand_back(1 - LEARNER)

    def _open(self, number: int) -> None:
        if self.is_open and number == len(STEPS):
            self.leave()
        elif self.is_open:
            self.match.close()
            self.app.back_to(self)
            self.app.switch_screen(LessonScreen(number))
