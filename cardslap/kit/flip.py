"""Games with no choices share these rules for playing, capturing, going out and ending endless deals.

Nothing here waits. A capture happens in the step that decides it, and its event keeps what a screen needs to
linger over it, so a `play` that is due always turns a card at once.
"""

from abc import abstractmethod
from collections.abc import Hashable, Sequence

from cardslap.engine.cards import Card
from cardslap.engine.errors import Refused
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import MINUTES, Preset, Rules
from cardslap.engine.spec import Control
from cardslap.engine.table import Table
from cardslap.kit.events import Captured, WentOut
from cardslap.kit.pace import AUTO_FLIP
from cardslap.kit.repeats import Repeats

OPTIONS = (AUTO_FLIP, MINUTES)
QUICK = Preset("quick", "Most cards after three minutes wins.", {"minutes": 3})
WATCH = Preset(
    "watch", "Cards turn by themselves; most cards after five minutes.", {"auto-flip-ms": 1000, "minutes": 5}
)
_PLAY = (Offer("play"),)


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    return (Control("play", "play", needed=not rules[AUTO_FLIP]),)


class FlipGame(Game):
    """In this kind of game players only turn cards. `due` holds the seats that must play now."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.stacks = table.seat_zones("stack")
        self.due: Sequence[int] = ()
        self._repeats = Repeats()
        self._played_when_out: dict[int, int] = {}
        self._auto_ms = table.rules[AUTO_FLIP]
        self._auto = table.timer(self._auto_flip)
        if self._auto_ms:
            self._auto.start(self._auto_ms)

    @abstractmethod
    def play(self, seat: int) -> None:
        """Play for a seat that is in `due`."""

    def offers(self, seat: int) -> Sequence[Offer]:
        return _PLAY if seat in self.due and not self._auto_ms else ()

    def act(self, move: Input) -> None:
        if move.do != "play":
            raise Refused("These rules have no such move.")
        if self._auto_ms:
            raise Refused("Cards turn by themselves.")
        if move.seat not in self.due:
            raise Refused("You are out." if move.seat in self.table.out else "It is not your turn.")
        self.play(move.seat)

    def _auto_flip(self) -> None:
        for seat in tuple(self.due):
            self.play(seat)
        self._auto.start(self.table.now + self._auto_ms)

    def award(self, seat: int, cards: list[Card], why: str) -> None:
        """Put won cards under a seat's stack, so that the first of them comes up first."""
        self.stacks[seat].put_under(cards)
        self.table.captured()
        text = f"{why}: {who(seat)} takes {counted(len(cards))}."
        self.table.tell(Captured(seat, text, count=len(cards), held=list(map(len, self.stacks))))

    def put_out(self, seat: int) -> None:
        self.table.out.append(seat)
        self._played_when_out[seat] = self.table.played
        self.table.tell(WentOut(seat, f"{who(seat)} is out."))

    def retire_empty(self) -> list[int]:
        """Put out whoever has no cards. Returns the seats that are left."""
        if not all(self.stacks):
            for seat in self.table.seats_in():
                if not self.stacks[seat]:
                    self.put_out(seat)
        return self.table.seats_in()

    def scores(self) -> Sequence[float]:
        """Rank the seats by their cards. Those who went out together share a place."""
        never = self.table.played + 1
        return [
            len(stack) + self._played_when_out.get(seat, never) - never
            for seat, stack in enumerate(self.stacks)
        ]

    def crown(self, seat: int) -> None:
        self.finish([seat], f"{who(seat)} is the last player in.")

    def draw_if_repeated(self, position: Hashable) -> None:
        if self._repeats.seen_before(position):
            self.finish((), "A draw: the cards lie as they did before, so this deal would never end.")
