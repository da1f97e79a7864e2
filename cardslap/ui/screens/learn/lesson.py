"""The lesson on screen: the ordinary table, with one sentence that says what to do."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.play.evening.plan import Plan
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Phase
from cardslap.play.match.seats import Player
from cardslap.play.practice.lesson import STEPS, open_step, setback
from cardslap.store.last_table import load_plan
from cardslap.ui.art.picture import Drawing
from cardslap.ui.company import Company, LocalCompany
from cardslap.ui.inks import ACCENT, GOOD
from cardslap.ui.own_keys import in_keyboard_order, settle_in
from cardslap.ui.scene import Scene
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.screens.walk_up import WalkUp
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
        """The hint to play must not argue with the lesson's sentence, which names a lone learner's keys."""
        is_wanted = len(scene.keys) > 1 and not self._has_come_to_it(scene)
        return super().turn_words(scene if is_wanted else replace(scene, keys={}))

    def _has_come_to_it(self, scene: Scene) -> bool:
        return scene.view.played >= STEPS[self.number].cards(scene.view.seats)

    def talk_drawing(self, scene: Scene) -> Drawing:
        step, alone = STEPS[self.number], len(scene.keys) == 1
        keys = {do: scene.key_for(0, do) if alone else f"your {do} key" for do in ("play", "slap")}
        return self.verdict or Advice(
            (step.now if self._has_come_to_it(scene) else step.before).format_map(keys)
        )

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (f"lesson {self.number + 1} of {len(STEPS)}",)


def _people_of(plan: Plan) -> list[Player]:
    """They have their keys, but no handicaps."""
    people = [replace(player, handicap=Handicap()) for player in plan.players if not player.level]
    return people or [plan.first_person()]


class LessonScreen(TableScreen):
    """One step. It gives way to the next when that is done, or to itself again when it is missed."""

    def __init__(self, number: int = 0, learners: Sequence[Player] = ()) -> None:
        """Without `learners`, it seats the people of the last table."""
        self._learners = [*(learners or _people_of(load_plan(self.session.home)))]
        settle_in(self._learners, self.session.keyboard)
        self._seats = range(len(self._learners))
        match = open_step(STEPS[number], self._learners, self.app.clock)
        self._lesson = LessonTable(match.setup)
        self._lesson.number = number
        super().__init__(match, ScreenLink(self._seats), lambda: None, table=self._lesson, begin=match.start)
        match.watchers.append(self._judge)
        self.walk_up = WalkUp(self.app, Company(self.session, self.session.group, self._learners), self._seat)

    def _seat(self, person: Player) -> None:
        """The step starts again with the newcomer, who also has a seat at the next table."""
        self._learners[:] = in_keyboard_order([*self._learners, person], self.session.keyboard)
        if home := self.session.home:
            players = load_plan(home).players
            settle_in(players, self.session.keyboard)
            LocalCompany(self.session, self.session.group, players).welcome(person)
        self._open(self._lesson.number)

    def key_hints(self) -> tuple[tuple[str, str], ...]:
        return ("F1", "rules"), ("Esc", "go on" if self.match.phase is Phase.PAUSED else "pause, or join")

    def tags(self) -> Sequence[str]:
        return ()

    def pause_items(self) -> list[Item]:
        return [
            Item("Go on", self.match.count_down),
            Item("Skip this step", lambda: self._open(self._lesson.number + 1)),
            Item("Leave the lesson", self.leave),
        ]

    def _judge(self) -> None:
        lesson, view = self._lesson, self.match.engine.view(None)
        step = STEPS[lesson.number]
        if lesson.verdict:
            return
        if step.done(view, self._seats):
            lesson.verdict = Advice(step.praise, ink=GOOD)
            self.app.after(PRAISE_MS, lambda: self._open(lesson.number + 1))
        elif why := setback(step, view, self._seats):
            lesson.verdict = Advice(why, ink=ACCENT)
            self.app.after(RETRY_MS, lambda: self._open(lesson.number))
        else:
            return
        self.match.loop.bots.clear()

    def _open(self, number: int) -> None:
        if self.is_open and number == len(STEPS):
            self.leave()
        elif self.is_open:
            self.match.close()
            self.app.back_to(self)
            self.app.switch_screen(LessonScreen(number, self._learners))
