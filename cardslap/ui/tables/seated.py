"""A table with a column of seats on either side, and the talk under it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widget import Widget

from cardslap.engine.spec import Setup
from cardslap.kit.kids import is_illustrated
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.banter import presence_at
from cardslap.ui.tables.base import Table
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.photo_finish import PhotoFinish
from cardslap.ui.widgets.pile import Pile
from cardslap.ui.widgets.seat import Seat, SeatState
from cardslap.ui.widgets.seating import Seating
from cardslap.ui.words import Words

MANY_KEYS = 4


class SeatedTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.seats = [Seat() for _ in setup.players]
        self.centre = Pile()
        self.headline = Painted(id="headline")
        self.talk = PhotoFinish()
        many_keys = len(setup.spec.controls(setup.rules, len(setup.players))) >= MANY_KEYS
        self.set_class(many_keys, "-many-keys", update=False)

    def compose(self) -> ComposeResult:
        yield Seating(self.seats, *self.middle())
        yield self.headline
        yield self.talk

    def middle(self) -> Sequence[Widget]:
        """The widgets between the seats."""
        return [self.centre]

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        return stack_seats(scene)

    def show_seats(self, states: Sequence[SeatState]) -> None:
        for widget, state in zip(self.seats, states, strict=True):
            widget.show(state)

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        super().cover(scene, sign)
        self.show_seats(self.covered_seats(scene))

    def covered_seats(self, scene: Scene) -> Sequence[SeatState]:
        return stack_seats(scene)


def stack_seats(scene: Scene, statuses: Sequence[Words] = (), zone: str = "stack") -> list[SeatState]:
    """Every seat with its keys and its face-down stack, if the game has one. The seat in turn is lit."""
    view = scene.view
    has_stacks = (zone, 0) in view.zones()
    stacks = [view.count(zone, seat) if has_stacks else 0 for seat in range(view.seats)]
    # An even share is half the thickest stack, so that one card shows even among ten players.
    full = max(1, 2 * (sum(stacks) + view.owned(None)) // view.seats)
    turn, out = view.turn, view.out
    return [
        SeatState(
            seat,
            scene.names[seat],
            cards if has_stacks else None,
            min(1, cards / full),
            tuple(scene.key_labels(seat)),
            scene.tag(seat),
            statuses[seat] if statuses else (),
            marker="▶" if seat == turn else "",
            out=seat in out,
            big_keys=is_illustrated(view.rules),
            presence=presence_at(scene, seat),
        )
        for seat, cards in enumerate(stacks)
    ]
