"""A match runs one game in real time, through its ready check, its countdown and its pauses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from cardslap.bots import make_bot
from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import JOIN, TAKE_OVER, Input, Offer
from cardslap.engine.spec import Setup
from cardslap.engine.timers import NEVER
from cardslap.play.match.clock import Alarm, Clock, Stopwatch
from cardslap.play.match.handicaps import Handicapper, has_races
from cardslap.play.match.lag import FrameTiming, LagCompensator, ScreenLink
from cardslap.play.match.loop import TickLoop
from cardslap.play.match.seats import Player
from cardslap.play.match.trail import Trail
from cardslap.records.stand_ins import StandIns
from cardslap.records.text import clean_name

COUNT_FROM = 3
COUNT_STEP_MS = 700
PAUSE_GRACE_MS = 250
"""A hand that was already falling when somebody paused still lands."""
CLOCK_SLACK_MS = 0.05


class Phase(Enum):
    READY = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class Match:
    """Every time that comes in or goes out is a stamp of the clock. `watchers` hear of each change."""

    def __init__(self, engine: Engine, players: Sequence[Player], clock: Clock) -> None:
        """Set the match up. The engine may be part-way through its game."""
        setup = engine.setup
        self.players = tuple(players)
        self.engine = engine
        self.loop = TickLoop(self.engine)
        self._use_handicaps()
        self.trail = Trail()
        """This keeps the cards at each race and foul. A resumed game gets its record's trail here."""
        if has_races(setup.spec):
            self.trail.follow(engine.table)
            self.loop.observers.append(lambda move, refusal: self.trail.follow(engine.table))
        self.away: set[int] = set()
        """These are the people's seats that a stand-in has now."""
        self.stand_ins = StandIns()
        self.loop.observers.append(self._note_mover)
        self.notes: dict[str, Any] = {}
        """This JSON data goes into the record's header. The running score is an example."""
        self.watchers: list[Callable[[], None]] = []
        self.closers: list[Callable[[], object]] = []
        """These are called once, when the match is closed."""
        self.phase = Phase.READY
        self.ready = {seat for seat, player in enumerate(players) if player.level}
        self.count = 0
        self.pause_reason = ""
        self.started = False
        self._clock = clock
        self._stopwatch = Stopwatch()
        self._lag = LagCompensator(timed=setup.spec.timed, waits_out_hiccups=setup.spec.every_key_counts)
        self._revision = self.engine.table.revision
        self._lag.revised(self._revision, engine.table.now, 0)
        self._alarm: Alarm | None = None
        self._paused_at = -float(NEVER)
        for seat, player in enumerate(players):
            if player.level:
                self._seat_bot(seat, player.level)

    @property
    def setup(self) -> Setup:
        """Return the engine's set-up, which names the newcomers too."""
        return self.engine.setup

    def _use_handicaps(self) -> None:
        handicaps = [player.handicap for player in self.players]
        if has_races(self.setup.spec) and any(handicaps):
            self.loop.use_handicaps(Handicapper(self.engine.game, handicaps))

    @property
    def can_slap_in(self) -> bool:
        spec = self.setup.spec
        return spec.joinable and len(self.players) < spec.max_players and not self.engine.table.result

    def join(self, player: Player) -> int:
        """Give a newcomer the next seat and no cards. Returns the seat, or raises `UserError`."""
        seat = len(self.players)
        self._seat(JOIN, seat, player)
        return seat

    def take_over(self, seat: int, player: Player) -> None:
        """Give a bot's seat to a person for good, or raise `UserError`."""
        if not (0 <= seat < len(self.players) and self.players[seat].level) or player.level:
            raise UserError("only a bot's seat can be taken over, and only by a person.")
        self._seat(TAKE_OVER, seat, player)

    def _seat(self, how: str, seat: int, player: Player) -> None:
        if self.engine.table.result:
            raise UserError("the game is over.")
        player = replace(player, name=clean_name(player.name))
        arrival = Input(self.engine.table.now, seat, how, player.name)
        # This refuses a newcomer before anything has changed.
        self.setup.after(arrival)
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self.loop.seat(arrival)
        self._use_handicaps()
        if player.level:
            self.ready.add(seat)
            self._seat_bot(seat, player.level)
        else:
            self.ready.discard(seat)
        self._run()
        self._tell_watchers()

    def attach(self, link: ScreenLink) -> None:
        self._lag.add(link)

    def detach(self, link: ScreenLink) -> None:
        self._lag.remove(link)
        self._run()

    def stand_in(self, seat: int, level: str = DEFAULT_LEVEL) -> None:
        """Have a bot play for somebody who is away. What it does is not counted as theirs."""
        self.away.add(seat)
        self._seat_bot(seat, level)

    def _note_mover(self, move: Input | None, refusal: str | None) -> None:
        if move:
            self.stand_ins.moved(move, self.engine.table.now, by_stand_in=move.seat in self.away)

    def _seat_bot(self, seat: int, level: str = DEFAULT_LEVEL) -> None:
        if all(bot.seat != seat for bot in self.loop.bots):
            # Bring the engine's clock up to date, or the bot would plan from the last step.
            # That is skipped where the slowest hand loses, since the others are still waiting for it.
            if not self.setup.spec.every_key_counts:
                horizon = self._lag.horizon(self._stopwatch.at(self._clock.now()))
                self.engine.advance(min(horizon, self.loop.next_due - 1))
            self.loop.seat_bot(make_bot(self.engine, seat, level, self.players[seat].rival))
            self._run()

    def hand_back(self, seat: int) -> None:
        """Send a seat's stand-in away."""
        self.away.discard(seat)
        self.loop.bots[:] = [bot for bot in self.loop.bots if bot.seat != seat]

    def mark_ready(self, seat: int) -> None:
        self.ready.add(seat)
        if self.phase is Phase.READY and len(self.ready) == len(self.players):
            self.count_down()
        self._tell_watchers()

    def count_down(self) -> None:
        """Start, or go on after a pause. A game without hurry needs no countdown."""
        if self.phase in (Phase.READY, Phase.PAUSED):
            self.phase, self.count = Phase.COUNTDOWN, 1 + (COUNT_FROM if self.setup.spec.timed else 0)
            self._count()

    def start(self) -> None:
        """Start or go on at once."""
        self.started = True
        self.phase = Phase.PLAYING
        self._stopwatch.start(self._clock.now())
        self._run()
        self._tell_watchers()

    def pause(self, reason: str = "") -> None:
        if self.phase is Phase.PLAYING:
            self._paused_at = self._clock.now()
            self._stopwatch.stop(self._paused_at)
        elif self.phase is not Phase.COUNTDOWN:
            return
        self.phase, self.pause_reason = Phase.PAUSED, reason
        self._set_alarm(None, self._run)
        self._tell_watchers()

    def close(self) -> None:
        """Abandon the game where it stands."""
        self.watchers.clear()
        self.pause()
        while self.closers:
            self.closers.pop()()

    def press(self, link: ScreenLink, seat: int, offer: Offer, stamp: float) -> None:
        just_paused = self.phase is Phase.PAUSED and stamp - self._paused_at <= PAUSE_GRACE_MS
        if seat not in link.seats or not (self.phase is Phase.PLAYING or just_paused):
            return
        move = self._lag.stamp(link, seat, offer, self._stopwatch.at(stamp))
        self.loop.submit(move)
        self._run(stamp, even_if_paused=True)

    def frame_sent(self, frame: FrameTiming, stamp: float) -> None:
        frame.sent = self._stopwatch.at(stamp)

    def frame_arrived(self, frame: FrameTiming, stamp: float) -> None:
        frame.arrived = self._stopwatch.at(stamp)
        self._run(stamp)

    @property
    def drawing_ms(self) -> int:
        """Return the game time that a screen should draw now."""
        now = self._stopwatch.at(self._clock.now())
        return max(self.engine.table.now, self._lag.drawing_ms(now))

    @property
    def speed(self) -> float:
        return self._stopwatch.speed

    def set_speed(self, speed: float) -> None:
        self._stopwatch.set_speed(speed, self._clock.now())
        self._run()
        self._tell_watchers()

    def play_to_end(self) -> None:
        """Give every seat to a bot, and finish the game at once."""
        if self.phase is Phase.PLAYING:
            for seat in range(len(self.players)):
                self._seat_bot(seat)
            self.loop.run()
            self._run()

    def _count(self) -> None:
        self.count -= 1
        if self.count:
            self._set_alarm(self._clock.now() + COUNT_STEP_MS, self._count)
            self._tell_watchers()
        else:
            self.start()

    def _run(self, stamp: float | None = None, *, even_if_paused: bool = False) -> None:
        """Run up to the horizon.

        Given a key's `stamp`, it runs only as far as that, so that other keys from the same read still come
        before later timers.
        """
        if self.phase is not Phase.PLAYING and not even_if_paused:
            return
        table, steps = self.engine.table, self.loop.steps
        at = self._stopwatch.at(self._clock.now() if stamp is None else stamp)
        while True:
            self.loop.run(self._horizon(at), stop_at_revision=True)
            if table.revision == self._revision:
                break
            self._revision = table.revision
            self._lag.revised(table.revision, table.now, at)
        if table.result:
            self.phase = Phase.OVER
        if self.phase is not Phase.PAUSED:
            self._set_alarm(self._next_wake(), self._run)
        if self.loop.steps != steps or table.result:
            self._tell_watchers()

    def _horizon(self, at: float) -> int:
        """The game runs as far as the slowest screen has got, or to the end of a lull."""
        horizon, end = self._lag.horizon(at), self._end_of_lull()
        return max(horizon, end) if end <= self._lag.horizon(at, in_lull=True) else horizon

    def _end_of_lull(self) -> int:
        lull = self.engine.game.lull()
        return self.loop.end_of(lull) if lull else NEVER

    def _next_wake(self) -> float | None:
        due = self.loop.next_due
        if due == NEVER:
            return None
        wake = min(self._lag.time_of(due), self._lag.time_of(self._end_of_lull(), in_lull=True))
        return self._stopwatch.stamp_of(wake) + CLOCK_SLACK_MS

    def _set_alarm(self, stamp: float | None, callback: Callable[[], None]) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if stamp is None else self._clock.call_at(stamp, callback)

    def _tell_watchers(self) -> None:
        for watcher in self.watchers[:]:
            watcher()
