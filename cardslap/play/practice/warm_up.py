"""A few cards of practice before a party's game. They are neither scored nor recorded."""

from collections.abc import Callable
from dataclasses import replace

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.events import only
from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.play.match.clock import Clock
from cardslap.play.match.loop import TickLoop
from cardslap.play.match.match import Match

FEWEST_CARDS, MOST_CARDS, FEWEST_CHOICES = 8, 12, 4
RACES = 2
DEALS_TRIED = 30
LAST_WORD_MS = 2000


def _cards(setup: Setup) -> int:
    seats = len(setup.players)
    if setup.spec.kind == "choices":
        return max(FEWEST_CHOICES, seats)
    return min(MOST_CARDS, max(FEWEST_CARDS, 2 * seats))


def _races(view: View) -> int:
    return len(list(only(view.events(), RaceClosed)))


def _races_among_bots(setup: Setup) -> int:
    engine = Engine(setup)
    loop = TickLoop(engine, [make_bot(engine, seat, "hard") for seat in range(len(setup.players))])
    while engine.table.played < _cards(setup) and not engine.table.result:
        loop.run(stop_at_revision=True)
    return _races(engine.view(None))


def _lively_deal(game: Setup) -> Setup:
    """Finds a deal with something to slap in its first cards. It shows nothing of the game's own deal."""
    deals = [replace(game, seed=game.seed + 1000 * tried) for tried in range(1, DEALS_TRIED + 1)]
    if not game.spec.instinct:
        return deals[0]
    return next(
        (deal for races in range(RACES, 0, -1) for deal in deals if _races_among_bots(deal) >= races),
        deals[0],
    )


class WarmUp:
    """It has the players and rules of `game`. `on_over` is called once, when it is done or skipped."""

    def __init__(self, game: Match, clock: Clock, on_over: Callable[[], None]) -> None:
        self.match = Match(Engine(_lively_deal(game.setup)), game.players, clock)
        self.is_ending = False
        self._clock = clock
        self._on_over: Callable[[], None] | None = on_over
        self.match.watchers.append(self._judge)
        self.match.closers.append(self._call_off)

    def end(self) -> None:
        on_over = self._on_over
        self.match.close()
        if on_over:
            on_over()

    def _call_off(self) -> None:
        self._on_over = None

    def _judge(self) -> None:
        if not self.is_ending and self._has_had_enough():
            self.is_ending = True
            self._clock.call_at(self._clock.now() + LAST_WORD_MS, self.end)

    def _has_had_enough(self) -> bool:
        """A table that has not yet slapped anything gets twice the cards."""
        setup, view = self.match.setup, self.match.engine.view(None)
        if view.result or view.played < _cards(setup):
            return bool(view.result)
        has_raced = not setup.spec.instinct or _races(view) > 0 or view.played >= 2 * _cards(setup)
        return has_raced and not view.facts(RaceFacts).get("racing")
