"""What a screen asks of any game's table."""

from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from textual.widget import Widget

from cardslap.engine.events import Event, only
from cardslap.engine.spec import Control, Setup
from cardslap.kit.events import Captured, Fouled
from cardslap.ui.art.picture import Drawing
from cardslap.ui.feats import Feat, biggest, most_often, seats_of
from cardslap.ui.input import Key
from cardslap.ui.rulebook import built_in_entries, how_to_win, own_entries
from cardslap.ui.scene import Scene
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.felt import Felt
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.seat import Seat


class Table(Widget):
    """Each screen has its own. It may remember a cursor or a curtain, but never the game's state.

    It is made of `Painted` widgets, which keep their places all game: nothing is mounted, laid out or given a
    class on the way from a key to its card.
    """

    STYLES: ClassVar[tuple[Path, ...]] = ()
    """The style sheets that lay it out, beyond `table.tcss`."""

    centre: Painted
    """The countdown shows here."""
    seats: Sequence[Seat] = ()

    def __init__(self, setup: Setup) -> None:
        super().__init__(classes=f"-{len(setup.players)}-seats")
        self.setup = setup

    def present(self, scene: Scene) -> None:
        """Gives each widget its state. A watcher's scene and a replay's have no keys and no own views."""
        raise NotImplementedError

    def light(self, pressed: Mapping[int, str]) -> None:
        """Is told before `present` which seats have just pressed a key that turned no card."""
        for seat, widget in enumerate(self.seats):
            widget.pressed = pressed.get(seat, "")

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        """Hides every card during a pause or a countdown."""
        for widget in self.query(Painted):
            if not isinstance(widget, Felt):
                widget.show(sign if widget is self.centre else None)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        """What the ready check teaches. Up to four lessons fit the smallest window as pictures."""
        spec, rules = scene.spec, scene.view.rules
        shown = [(entry.title, Cards((tuple(entry.example),))) for entry in built_in_entries(spec, rules)]
        # A game's picture shows what it slaps by default, which may have been switched off.
        if not shown and not any(option.example and option.default for option in spec.options):
            shown = [(spec.cry or spec.title, Cards.parse(spec.picture))]
        built_in = (Lesson(title, cards, "slap", "Take the pile") for title, cards in shown)
        return *built_in, *self.own_lessons(scene, "Take the pile")

    def own_lessons(self, scene: Scene, outcome: str) -> list[Lesson]:
        return [
            Lesson(entry.title, Cards((tuple(entry.example),)), "slap", outcome)
            for entry in own_entries(scene.view.rules)
        ]

    def goal(self, scene: Scene) -> str:
        """How to win, in a line."""
        return how_to_win(scene.spec, scene.view.rules)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        """A few words for the top row, and shorter ways of saying them."""
        return ()

    @staticmethod
    def feats(events: Sequence[Event]) -> tuple[Feat | None, ...]:
        """Finds the moments of a finished game that its results show. The most telling comes first."""
        return (
            biggest("Biggest pile", [(event.count, event.seat) for event in only(events, Captured)]),
            most_often("Most fouls", seats_of(only(events, Fouled)), "foul"),
        )

    def press(self, key: Key, scene: Scene) -> None:
        """Takes a key that is none of the seats' own."""

    def click(self, meaning: Hashable, scene: Scene) -> None:
        """Takes a click on a drawing's spot. A spot that means a key's name presses that key."""
        if isinstance(meaning, str):
            self.press(Key(meaning), scene)

    def is_typing(self, scene: Scene) -> bool:
        """While somebody types a text, the seats' own keys go to `press` too."""
        return False

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        """What a seat's keys do now, where that changes during a game. Positions stay as declared."""
        return declared
