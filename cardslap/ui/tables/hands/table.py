"""Seats round a middle, over a tray that holds a hand, a picker or the curtain."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from cardslap.engine.cards import Card
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.hands.curtain import Curtain
from cardslap.ui.tables.hands.picker import Picker
from cardslap.ui.tables.hands.tray import Hint, Pick, PickSeat, Tray
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.seat import Seat
from cardslap.ui.widgets.seating import Seating
from cardslap.ui.words import badge, sentence


class HandsTable(Table):
    """A subclass writes `show_table`, `new_picker`, `hand_drawing` and `waiting_for`.

    Its widgets are `seats`, `centre`, `journal` and `tray`. To lay them out another way, add a style sheet
    (`STYLES = (*HandsTable.STYLES, ...)`) or override `compose`; only the `tray` has to stay. A picker
    hands over to another, such as a `CoursePicker`, by setting `picker`.
    """

    STYLES: ClassVar[tuple[Path, ...]] = (Path(__file__).with_name("hands.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.seats = [Seat() for _ in setup.players]
        self.centre = Painted(id="centre")
        self.journal = Painted(id="journal")
        self.tray = Painted(id="tray")
        self.curtain = Curtain()
        self.picker: Picker | None = None
        self._decision: Hashable = None

    def compose(self) -> ComposeResult:
        yield Seating(self.seats, Vertical(self.centre, self.journal, id="middle", classes="arranges"))
        yield self.tray

    def show_table(self, scene: Scene) -> None:
        """Shows all that is public, from `scene.view` alone: the seats, the centre and the journal."""
        raise NotImplementedError

    def new_picker(self, scene: Scene, view: View) -> Picker:
        """The seat of `view` has something to decide."""
        raise NotImplementedError

    def hand_drawing(self, scene: Scene, cards: Sequence[Card]) -> Drawing:
        """A hand whose holder has nothing to decide."""
        raise NotImplementedError

    def waiting_for(self, scene: Scene) -> str:
        """A public sentence, with `who(seat)`, on who is deciding what."""
        raise NotImplementedError

    def decision(self, scene: Scene, view: View) -> Hashable:
        """None while a seat here has nothing to decide. Each new value gets a new picker."""
        return (view.seat, view.revision) if view.offers() else None

    def follow(self, scene: Scene) -> View:
        """Brings the curtain and the picker up to date, and returns the view whose secrets may show."""
        turn = scene.view.turn
        deciding = [seat for seat, own in scene.own_views.items() if self.decision(scene, own) is not None]
        secrets = turn is None or any(scene.view.count("hand", seat) for seat in (turn, *deciding))
        view = self.curtain.follow(scene, secrets=secrets, deciding=deciding)
        decision = None if view.seat is None else self.decision(scene, view)
        if decision != self._decision:
            self._decision = decision
            self.picker = None if decision is None else self.new_picker(scene, view)
        return view

    def present(self, scene: Scene) -> None:
        view = self.follow(scene)
        self.show_table(scene)
        if self.curtain.down:
            self.tray.show(self.curtain.drawing(scene, self.waiting_for(scene)))
        else:
            self.tray.show(self.picker.drawing() if self.picker else self.idle_tray(scene, view))

    def idle_tray(self, scene: Scene, view: View) -> Drawing:
        words = (
            (badge("GAME OVER", ACCENT),) if view.result else sentence(self.waiting_for(scene), scene.names)
        )
        # Where hands are open, a watcher follows the one that is being played.
        seat = view.turn if view.seat is None else view.seat
        if seat is None or not (cards := view.cards("hand", seat)):
            return Tray(words)
        return Tray(words, self.hand_drawing(scene, cards), (Hint("", f"{scene.names[seat]}'s hand"),))

    def press(self, key: Key, scene: Scene) -> None:
        self.follow(scene)
        if self.curtain.down:
            self.curtain.press(key, scene)
        elif self.picker and not (key.name == "enter" and self.curtain.has_just_risen(scene)):
            self.picker.press(key)

    def click(self, meaning: Hashable, scene: Scene) -> None:
        self.follow(scene)
        if self.curtain.down:
            self.curtain.click(meaning, scene)
        elif self.picker and not self.curtain.has_just_risen(scene):
            if isinstance(meaning, Pick) and meaning.place < self.picker.size:
                self.picker.click(meaning.place)
            elif isinstance(meaning, PickSeat):
                self.picker.click_seat(meaning.seat)
            else:
                super().click(meaning, scene)
