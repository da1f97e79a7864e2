"""When a `play` turns a card in a reflex game: the dwell, the early play that waits, feints, auto-flip."""

from collections.abc import Callable

from cardslap.engine.errors import Refused
from cardslap.engine.options import number, switch
from cardslap.engine.table import Table
from cardslap.engine.timers import NEVER
from cardslap.kit.events import Feinted

FEINT_GAP_MS = 1000
STUMBLE_MS = 400
AUTO_FLIP_SPREAD = 0.15

DWELL = number("dwell-ms", 500, "Every card stays on top at least this long.", high=5000, step=100).under(
    "timing", "Time on top"
)
AUTO_FLIP = number(
    "auto-flip-ms", 0, "Cards turn by themselves at about this pace; 0 is off.", high=10_000, step=250
).under("timing", "Cards turn by themselves")
FEINTS = switch("feints", "Playing out of turn makes your hand lunge, to lure the others.", on=True)


class Pace:
    """Calls `turn_card` for the seat in turn. The game calls `open_to` whenever that may have changed."""

    def __init__(self, table: Table, turn_card: Callable[[int], None]) -> None:
        self._table = table
        self._turn_card = turn_card
        self._dwell_ms = table.rules.or_off(DWELL)
        self._auto_ms = table.rules.or_off(AUTO_FLIP)
        self._feints = table.rules.or_off(FEINTS)
        self._early = table.timer(self._turn)
        self._auto = table.timer(self._turn)
        self._free_ms = 0
        self._feinted_ms = [-NEVER] * table.seats
        self.played_ms = [-NEVER] * table.seats
        self.seat: int | None = None

    @property
    def waiting(self) -> bool:
        """Whether the seat in turn has played early."""
        return self._early.running

    def open_to(self, seat: int | None) -> None:
        """Let this seat play, or nobody."""
        if seat != self.seat:
            self.seat = seat
            self._early.stop()
            self._auto.stop()
        if self._auto_ms and seat is not None and not self._auto.running:
            # An exact beat could be slapped blind.
            delay = self._auto_ms * self._table.rng.between(1 - AUTO_FLIP_SPREAD, 1 + AUTO_FLIP_SPREAD)
            self._auto.start(max(self._free_ms, self._table.now + max(1, round(delay))))

    def play(self, seat: int) -> None:
        if seat != self.seat:
            self._feint(seat)
        elif self._auto_ms:
            raise Refused("Cards turn by themselves.")
        elif self._table.now >= self._free_ms:
            self._turn()
        elif self.waiting:
            raise Refused("Your card is already waiting.")
        else:
            self._early.start(self._free_ms)

    def drop_early_play(self) -> None:
        self._early.stop()

    def table_cleared(self) -> None:
        """No card is on top, so none need be waited for."""
        self._free_ms = self._table.now

    def _turn(self) -> None:
        assert self.seat is not None
        now = self.played_ms[self.seat] = self._table.now
        self._free_ms = now + self._dwell_ms
        self._turn_card(self.seat)

    def _feint(self, seat: int) -> None:
        now = self._table.now
        if self.seat is None:
            raise Refused("Wait for the pile.")
        stumbled = now - self.played_ms[seat] <= STUMBLE_MS
        if not self._feints or stumbled or now - self._feinted_ms[seat] < FEINT_GAP_MS:
            raise Refused("It is not your turn.")
        self._feinted_ms[seat] = now
        self._table.tell(Feinted(seat))
