"""The table before the deal: every seat with its keys, round the game's lessons."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from cardslap.kit.kids import is_illustrated
from cardslap.kit.pace import AUTO_FLIP
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.inks import ACCENT, GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.kids import PictureLesson
from cardslap.ui.tables.seated import SeatedTable, stack_seats
from cardslap.ui.widgets.briefing import Briefing
from cardslap.ui.widgets.painted import Lines
from cardslap.ui.widgets.poster import SeatMark
from cardslap.ui.widgets.presence import Cameo
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, strong, wrap

MOST_ASKED = 4
"""In a larger crowd only the prompt asks, and the seats keep their room for their keys."""
MOST_LABELLED = 6


@runtime_checkable
class ExplainsKeys(Protocol):
    """A table with more keys than a plain seat can explain draws the waiting seats itself."""

    def waiting_seat(self, scene: Scene, state: SeatState) -> Drawing: ...


@dataclass(frozen=True)
class Prompt:
    """Where there is room, the first of `cries` that fits stands over the rows in large letters."""

    cries: tuple[str, ...]
    rows: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        needed = sum(len(wrap(row, picture.width - 2)) for row in self.rows)
        large, small = picture.area.split_horizontal(max(0, picture.rows - needed))
        is_lettered = any(picture.shout(large, cry, ACCENT, high=True) for cry in self.cries)
        picture.inset(Lines(self.rows), small if is_lettered else picture.area)


class WaitingTable(SeatedTable):
    def wait_for(self, game: Table, scene: Scene, ready: Collection[int], prompt: tuple[Words, ...]) -> None:
        """The seats that are `ready` light up, if people here have keys to press."""
        has_keys = any(scene.keys.values())
        together = scene.spec.every_key_counts and len(scene.keys) > 1
        asks = len(self.seats) <= MOST_ASKED and not together
        for widget, plain in zip(self.seats, stack_seats(scene), strict=True):
            if has_keys and plain.seat in ready:
                state = replace(plain, marker="★", status=(badge("READY", GOOD),))
            else:
                state = replace(
                    plain, marker="", status=(Span("press your key"),) * (asks and bool(plain.keys))
                )
            widget.show(
                game.waiting_seat(scene, state) if isinstance(game, ExplainsKeys) else _with_picture(state)
            )
        goal = game.goal(scene) + " Cards turn by themselves." * bool(scene.view.rules.or_off(AUTO_FLIP))
        resumed = (strong("Where you left off. ", GOOD),) * bool(scene.view.now)
        words, pictured = (*resumed, Span(goal), *_key_order(game, scene)), is_illustrated(scene.view.rules)
        self.centre.show(PictureLesson.of(scene, words) if pictured else Briefing(game.lessons(scene), words))
        self.talk.show(Prompt(("Slap all at once!",) if together else _cries(scene, ready), prompt))


def _key_order(game: Table, scene: Scene) -> Words:
    """A crowded seat has room for what two keys do. With more they are bare, so this says it once."""
    labels = [does for seat in list(scene.keys)[:1] for _, does in scene.key_labels(seat)]
    if scene.view.seats <= MOST_LABELLED or len(labels) <= 2 or isinstance(game, ExplainsKeys):
        return ()
    return (strong(f" Your keys, in order: {', '.join(labels)}.", ACCENT),)


def _cries(scene: Scene, ready: Collection[int]) -> tuple[str, ...]:
    """What is still wanted of the people at this keyboard, and a way of saying it that names no key."""
    awaited = [seat for seat in scene.own_views if seat not in ready]
    if not any(scene.keys.values()):
        return ("Press Enter",) * bool(awaited)
    each = [f"{scene.names[seat]}: press {key}" for seat in awaited for key, _ in scene.key_labels(seat)[:1]]
    return ("     ".join(each), "Press your key") if each else ()


def _with_picture(state: SeatState) -> SeatState:
    """A seat with no stack would be an empty panel."""
    picture = Cameo(state.presence, state.ink, SeatMark(state.seat))
    return replace(state, extra=picture) if state.cards is None else state
