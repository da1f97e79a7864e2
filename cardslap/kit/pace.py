"""This module decides when a card turns in a reflex game: at once, after a wait, or by itself."""

from collections.abc import Callable

from cardslap.engine.errors import Refused
from cardslap.engine.game import Lull
from cardslap.engine.options import Rules, choice, number, switch
from cardslap.engine.table import Table
from cardslap.engine.timers import NEVER
from cardslap.kit.events import Feinted
from cardslap.kit.turns import Turns

FEINT_GAP_MS = 1000
STUMBLE_MS = 400
AUTO_FLIP_SPREAD = 0.15
MOST_WAITING = 2
"""A seat may have this many cards waiting, so that players who mash cannot deal far ahead."""

DWELL = number("dwell-ms", 500, "Every card stays on top at least this long.", high=5000, step=100).under(
    "timing", "Time on top"
)
AUTO_FLIP = number(
    "auto-flip-ms", 0, "Cards turn by themselves at about this pace; 0 is off.", high=10_000, step=250
).under("timing", "Cards turn by themselves")
FEINTS = switch("feints", "Playing out of turn makes your hand lunge, to lure the others.", on=True)
OUT_OF_TURN = choice(
    "out-of-turn",
    "feint|foul",
    "With foul, a play out of turn that is not merely early is punished as a false slap.",
).under("penalties", "Playing out of turn")
OUT_OF_TURN_FOUL = "Out of turn"
"""The sentence about such a foul opens with these words."""


def fouls_out_of_turn(rules: Rules) -> bool:
    return rules.or_off(OUT_OF_TURN) == "foul"


def can_feint(rules: Rules) -> bool:
    return rules.or_off(FEINTS) and not fouls_out_of_turn(rules)


class Pace:
    """This calls `turn_card` for the seat in turn. The game calls `open_to` whenever the turn may move.

    A play that is in the right order but too soon joins a queue, and turns its card when it may.
    """

    def __init__(self, table: Table, turn_card: Callable[[int], None], turns: Turns | None = None) -> None:
        self._table = table
        self._turn_card = turn_card
        self._dwell_ms = table.rules.or_off(DWELL)
        self._auto_ms = table.rules.or_off(AUTO_FLIP)
        self._feints = can_feint(table.rules)
        self._fouls = fouls_out_of_turn(table.rules) and not self._auto_ms
        self._early = table.timer(self._turn_waiting_card)
        self._auto = table.timer(self._turn)
        self._free_ms = 0
        self._shown_ms = -NEVER
        self._holds: dict[int, int] = {}
        self._feinted_ms = [-NEVER] * table.seats
        self._turn_ended_ms: dict[int | None, int] = {}
        self._next_up: int | None = None
        self._turns = turns
        self.waiting: list[int] = []
        """These seats have played early, in this order."""
        self.played_ms = [-NEVER] * table.seats
        self.seat: int | None = None

    def add_seat(self) -> None:
        self._feinted_ms.append(-NEVER)
        self.played_ms.append(-NEVER)

    def open_to(self, seat: int | None, *, next_up: int | None = None) -> None:
        """Let this seat play, or nobody. While nobody may, `next_up` is the seat that is going to lead."""
        if seat != self.seat:
            self._turn_ended_ms[self.seat] = self._table.now
            self.seat = seat
            self._auto.stop()
            if seat is None:
                self._drop_waiting()
        self._next_up = next_up if seat is None else seat
        if self.waiting:
            self._go_on_waiting()
        if self._auto_ms and seat is not None and not self._auto.running:
            # An exact beat could be slapped blind.
            delay = self._auto_ms * self._table.rng.between(1 - AUTO_FLIP_SPREAD, 1 + AUTO_FLIP_SPREAD)
            self._auto.start(max(self._free_ms, self._table.now + max(1, round(delay))))

    def play(self, seat: int, hold_ms: int = 0) -> None:
        """Turn the seat's card, queue it, or feint.

        With `hold_ms`, the card waits until the one that it covers has shown for that long.
        """
        if self._auto_ms and seat == self.seat:
            raise Refused("Cards turn by themselves.")
        if seat == self.seat and self._table.now >= self._free_after(hold_ms) and not self.waiting:
            self._turn()
        elif not self._auto_ms and self._is_next_in_line(seat):
            self.waiting.append(seat)
            self._holds[seat] = hold_ms
            self._go_on_waiting()
        elif seat in self.waiting:
            raise Refused("Your card is already waiting.")
        else:
            self._feint(seat)

    def is_foul(self, seat: int) -> bool:
        """Say whether a play now is punished. A seat that has only just lost its turn is let off."""
        if (
            not self._fouls
            or self.seat in (None, seat)
            or seat in self.waiting
            or self._is_next_in_line(seat)
        ):
            return False
        return self._table.now - self._turn_ended_ms.get(seat, -NEVER) > STUMBLE_MS

    def drop_early_plays(self) -> None:
        """An answer to the top card takes back the plays that would cover it, but not the next lead."""
        if self.seat is not None:
            self._drop_waiting()

    def table_cleared(self) -> None:
        """No card is on top, so none need be waited for."""
        self._free_ms, self._shown_ms = self._table.now, -NEVER
        self._early.stop()

    def lull(self) -> Lull:
        return Lull(self.seat, ("play",), self._free_ms)

    def _free_after(self, hold_ms: int) -> int:
        return max(self._free_ms, self._shown_ms + hold_ms)

    def _is_next_in_line(self, seat: int) -> bool:
        waiting = self.waiting
        if not waiting:
            return seat == self._next_up
        following = self._turns.after(waiting[-1]) if self._turns else None
        return seat == following != waiting[-1] and waiting.count(seat) < MOST_WAITING

    def _go_on_waiting(self) -> None:
        """Time the first waiting card, or drop the queue if a challenge or a slap has changed the order."""
        if self.waiting[0] != self._next_up:
            self._drop_waiting()
        elif self.seat is not None and not self._early.running:
            self._early.start(max(self._free_after(self._holds[self.waiting[0]]), self._table.now))

    def _drop_waiting(self) -> None:
        self.waiting.clear()
        self._early.stop()

    def _turn_waiting_card(self) -> None:
        del self.waiting[0]
        self._turn()

    def _turn(self) -> None:
        assert self.seat is not None
        now = self._shown_ms = self.played_ms[self.seat] = self._table.now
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
