"""What a table is given to draw one frame: views, names and keys, but never the game itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from math import inf
from typing import Protocol, cast

from cardslap.engine.board import F, Facts
from cardslap.engine.events import Event
from cardslap.engine.inputs import Offer
from cardslap.engine.spec import Control, Spec
from cardslap.engine.view import View
from cardslap.ui.keyboards import label

FRAME_MS = 33


class Pacing(Protocol):
    """For games with no choices in them."""

    @property
    def speed(self) -> float: ...

    def set_speed(self, speed: float) -> None: ...

    def play_to_end(self) -> None: ...


@dataclass
class Scene:
    spec: Spec
    view: View
    """What everybody may see."""
    names: Sequence[str]
    now: int
    """The game time to draw."""
    motion: bool = True
    tags: Sequence[str] = ()
    """By seat, a word beside the name, such as a bot's level."""
    bots: Collection[int] = ()
    """These seats are bots' own, which a stand-in's is not."""
    own_views: Mapping[int, View] = field(default_factory=dict)
    """Those of the people at this keyboard. A watcher and a replay have none."""
    keys: Mapping[int, Sequence[tuple[str, Control]]] = field(default_factory=dict)
    send: Callable[[int, Offer], None] = lambda seat, offer: None
    """Makes a move for a seat at this keyboard."""
    pacing: Pacing | None = None
    bests: Mapping[int, int] = field(default_factory=dict)
    """By seat, a person's quickest reaction in earlier games, in ms."""
    stale_in: float = inf
    """In how many ms of game time the table must be drawn again, even if nothing happens."""
    _facts: dict[type[Facts], Facts] = field(default_factory=dict, init=False)

    def facts(self, shape: type[F]) -> F:
        """`shape` is the `TypedDict` of the facts that the caller wants to read."""
        if shape not in self._facts:
            self._facts[shape] = self.view.facts(shape)
        return cast(F, self._facts[shape])

    def tag(self, seat: int) -> str:
        return self.tags[seat] if self.tags else ""

    def key_labels(self, seat: int) -> list[tuple[str, str]]:
        return [(label(key), control.label) for key, control in self.keys.get(seat, ())]

    def key_for(self, seat: int, action: str) -> str:
        """Gives the key with which a seat does this, which is empty if it has none at this keyboard."""
        return next((label(key) for key, control in self.keys.get(seat, ()) if control.do == action), "")

    def events_since(self, ms: float) -> list[Event]:
        """Newest first."""
        return list(takewhile(lambda event: event.ms >= ms, self.view.latest_events()))

    def redraw_in(self, ms: float) -> None:
        self.stale_in = min(self.stale_in, ms)

    def lasts(self, since_ms: float, length_ms: float) -> bool:
        """Whether something that shows for a while is on now. It asks for the frame in which it goes."""
        left = since_ms + length_ms - self.now
        if 0 < left <= length_ms:
            self.redraw_in(left)
        return 0 < left <= length_ms

    def progress(self, since_ms: float, length_ms: float) -> float:
        """From 0 to 1 while a motion runs, asking for its next frame. Without motion it is 1 at once."""
        elapsed = max(0, self.now - since_ms)
        if not self.motion or elapsed >= length_ms:
            return 1
        self.redraw_in(min(FRAME_MS, length_ms - elapsed))
        return elapsed / length_ms
