"""The tick loop merges timers, bots and people's inputs into one order, and steps the engine through it.

It has no clock. A match runs it as far as the slowest screen allows, and a simulation runs it to the end.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count

from cardslap.bots.base import Bot
from cardslap.engine.engine import Engine
from cardslap.engine.game import Lull
from cardslap.engine.inputs import Input
from cardslap.engine.timers import NEVER
from cardslap.play.match.handicaps import Handicapper

Observer = Callable[[Input | None, str | None], None]
"""An observer is told each step's input, which is None for a timer, and the reason if it was refused."""


class TickLoop:
    def __init__(self, engine: Engine, bots: Iterable[Bot] = ()) -> None:
        self.engine = engine
        self.bots: list[Bot] = []
        self.observers: list[Observer] = []
        self.steps = 0
        self._handicapper: Handicapper | None = None
        self._held: list[tuple[int, int, Input]] = []
        self._keypresses = count()
        for bot in bots:
            self.seat_bot(bot)

    def seat_bot(self, bot: Bot) -> None:
        self.bots.append(bot)
        bot.look()

    def use_handicaps(self, handicapper: Handicapper) -> None:
        if self._handicapper:
            self.observers.remove(self._handicapper.stepped)
        self._handicapper = handicapper
        self.observers.append(handicapper.stepped)

    def seat(self, arrival: Input) -> None:
        """Seat a newcomer at once, even in a pause. A bot that had the seat goes, with its presses."""
        self.bots[:] = [bot for bot in self.bots if bot.seat != arrival.seat]
        self._held[:] = sorted(held for held in self._held if held[2].seat != arrival.seat)
        refusal = self.engine.step(arrival)
        self.steps += 1
        for observer in self.observers:
            observer(arrival, refusal)
        for bot in self.bots:
            bot.look()

    def submit(self, move: Input) -> None:
        """Hold an input until its tick is run. Inputs of one tick keep the order in which they came."""
        self._hold(self._handicapper.delay(move) if self._handicapper else move)

    def _hold(self, move: Input) -> None:
        heappush(self._held, (move.ms, next(self._keypresses), move))

    @property
    def next_due(self) -> int:
        if self.engine.table.result:
            return NEVER
        held = self._held[0][0] if self._held else NEVER
        return int(min(held, self.engine.table.timers.next_due, *(bot.due for bot in self.bots)))

    def end_of(self, lull: Lull) -> int:
        """Return the tick at which the next timer or move will end a lull."""
        held = [(move.ms, move.do) for _, _, move in self._held if move.seat == lull.seat]
        planned = [
            (int(ms), offer.do) for bot in self.bots if bot.seat == lull.seat for ms, offer in bot.plans
        ]
        moves = (max(ms, lull.from_ms) for ms, do in (*held, *planned) if do in lull.actions)
        return min(self.engine.table.timers.next_due, *moves, NEVER)

    def run(self, until: int = NEVER - 1, *, stop_at_revision: bool = False) -> None:
        """Step through every tick up to `until`, or only until there is something new to show."""
        engine, bots, held = self.engine, self.bots, self._held
        table = engine.table
        timers, revision = table.timers, table.revision
        while not table.result:
            due: float = held[0][0] if held else NEVER
            mover = None
            for bot in bots:
                if bot.due < due:
                    due, mover = bot.due, bot
            if timers.next_due <= due:
                if timers.next_due > until:
                    return
                engine.ring()
                move = refusal = None
            elif due >= until + 1:
                return
            elif mover and self._handicapper:
                self.submit(mover.take())
                continue
            else:
                move = mover.take() if mover else heappop(held)[2]
                refusal = engine.step(move)
            self.steps += 1
            for observer in self.observers:
                observer(move, refusal)
            for bot in bots:
                bot.look()
            if stop_at_revision and table.revision != revision:
                self._release_held()
                return

    def _release_held(self) -> None:
        """Move the held inputs to now.

        They were pressed before this revision showed, so they go ahead of answers to it.
        """
        now = self.engine.table.now
        moves = [move._replace(ms=now) for _, _, move in sorted(self._held)]
        self._held.clear()
        for move in moves:
            self._hold(move)
