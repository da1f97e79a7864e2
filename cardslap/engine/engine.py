"""The engine runs every game, whether its inputs come from keys, bots or a script. It never rewinds."""

from cardslap.engine.errors import Refused
from cardslap.engine.events import Joined, TimeCalled, who
from cardslap.engine.inputs import ARRIVALS, JOIN, Input
from cardslap.engine.options import MINUTES
from cardslap.engine.spec import Setup
from cardslap.engine.timers import NEVER
from cardslap.engine.view import View

MINUTE_MS = 60_000
LONGEST_OVERTIME_MS = 30_000


class Engine:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        """Its `players` are those at the table now, so it changes when somebody arrives."""
        self.table = setup.new_table()
        self.game = self.table.position = setup.spec.new(self.table)
        self._time_up_ms = setup.rules.or_off(MINUTES) * MINUTE_MS or NEVER
        if self._time_up_ms != NEVER:
            self.table.timer(self._call_time).start(self._time_up_ms)
            self.table.timer(self.game.finish_on_time).start(self._time_up_ms + LONGEST_OVERTIME_MS)
        self.game.deal()

    def view(self, seat: int | None) -> View:
        return View(self.table, seat)

    def ring(self) -> None:
        """Move the clock to the next timer, and ring it."""
        table = self.table
        table.now = max(table.now, table.timers.next_due)
        table.timers.ring_next()
        if table.rested_ms >= self._time_up_ms and not table.result:
            self.game.finish_on_time()

    def advance(self, ms: int) -> None:
        """Move the clock on, ringing every timer on the way. It stops where the game ends."""
        table = self.table
        while not table.result:
            if table.timers.next_due > ms:
                table.now = max(table.now, ms)
                return
            self.ring()

    def step(self, move: Input) -> str | None:
        """Carry out an input at its tick. Return the reason if it is refused."""
        table = self.table
        if table.timers.next_due <= move.ms:
            self.advance(move.ms)
        if table.result:
            return "The game is over."
        if move.ms > table.now:
            table.now = move.ms
        if move.do in ARRIVALS:
            self._seat(move)
            return None
        try:
            self.game.act(move)
        except Refused as refusal:
            return str(refusal)
        if table.rested_ms >= self._time_up_ms and not table.result:
            self.game.finish_on_time()
        return None

    def _seat(self, arrival: Input) -> None:
        """The revision stays, since there is nothing new to answer and a race may be on."""
        self.setup = self.setup.after(arrival)
        if arrival.do == JOIN:
            self.table.seats += 1
            self.game.add_seat(arrival.seat)
            self.table.tell(Joined(arrival.seat, f"{who(arrival.seat)} joins, and can slap in."))

    def _call_time(self) -> None:
        self.table.tell(TimeCalled(text="Time is up: the game is about to end."))
