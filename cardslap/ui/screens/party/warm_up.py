"""The table during a party's practice."""

from cardslap.play.match.match import Phase
from cardslap.play.practice.warm_up import WarmUp
from cardslap.ui.inks import GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.top_bar import Advice
from cardslap.ui.words import SPACE, Words, badge, strong


class WarmUpScreen(TableScreen):
    """Whoever makes one gives it its `warm_up`."""

    warm_up: WarmUp

    @property
    def may_skip(self) -> bool:
        return True

    @property
    def is_coached(self) -> bool:
        return True

    def scene(self) -> Scene:
        scene = super().scene()
        scene.bests = {}
        return scene

    def escape(self) -> None:
        if self.may_skip and self.match.phase is not Phase.PAUSED:
            self.warm_up.end()
        else:
            super().escape()

    def pause_items(self) -> list[Item]:
        go_on, *others = super().pause_items()
        return [go_on, *[Item("Skip the practice", self.warm_up.end)] * self.may_skip, *others]

    def key_hints(self) -> tuple[tuple[str, str], ...]:
        is_offered = self.may_skip and self.match.phase is not Phase.PAUSED
        return (("F1", "rules"), ("Esc", "skip")) if is_offered else super().key_hints()

    def notes(self, scene: Scene) -> Words:
        return (badge("PRACTICE", GOOD),)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return ("not scored",) if self.match.phase is Phase.READY else super().summaries(scene)

    def ready_prompt(self, scene: Scene) -> tuple[Words, ...]:
        first, *others = super().ready_prompt(scene)
        return (strong("Practice first.", GOOD), SPACE, *first), *others

    def sync(self) -> None:
        super().sync()
        if self.warm_up.is_ending:
            self.top_bar.show(Advice("That was practice. Now for points!", ink=GOOD))
