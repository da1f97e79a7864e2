"""A playhead tracks where a replay is and whether it moves. It sets no alarm, and catches up when asked."""

from math import inf

from cardslap.play.match.clock import Clock
from cardslap.records.replay import RaceMarker, Replay

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 64)


class Playhead:
    def __init__(self, replay: Replay, clock: Clock) -> None:
        self.replay = replay
        self.playing = False
        self.speed: float = 1
        self.race: RaceMarker | None = None
        """This is the race that was jumped to. It is cleared when the replay moves again."""
        self._clock = clock
        self._watched_ms = 0.0
        self._stamp = clock.now()

    def catch_up(self) -> None:
        replay, before, self._stamp = self.replay, self._stamp, self._clock.now()
        if self.playing:
            self._watched_ms = min(
                replay.watched_ms[-1], self._watched_ms + (self._stamp - before) * self.speed
            )
            replay.seek(replay.step_at(self._watched_ms))
            self.playing = not self.at_end

    @property
    def at_end(self) -> bool:
        return self.replay.step == self.replay.last_step

    @property
    def now(self) -> int:
        """Return the game time to draw."""
        return self.replay.line.ms + int(self._watched_ms - self.replay.watched_ms[self.replay.step])

    @property
    def next_step_in(self) -> float:
        """Return the milliseconds of game time until the next step."""
        return self.replay.watched_ms[self.replay.step + 1] - self._watched_ms if self.playing else inf

    def toggle(self) -> None:
        """Play or pause. At the end, playing starts again from the deal."""
        if self.at_end:
            self.go_to(0)
        self.playing, self.race, self._stamp = not self.playing, None, self._clock.now()

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def go_to(self, step: int) -> None:
        self.replay.seek(step)
        self._watched_ms = self.replay.watched_ms[self.replay.step]
        self.playing, self.race = self.playing and not self.at_end, None

    def skip(self, ms: float) -> None:
        """Move forward or back by this much time, and by at least one step."""
        step = self.replay.step_at(self._watched_ms + ms)
        self.go_to(max(step, self.replay.step + 1) if ms > 0 else min(step, self.replay.step - 1))

    def step(self, by: int) -> None:
        """Pause at the next step in this direction that has something to show."""
        replay, self.playing = self.replay, False
        step = replay.step + by
        while 0 < step < replay.last_step and not (replay.lines[step].outcome or replay.lines[step].refusal):
            step += by
        self.go_to(step)

    def jump_race(self, by: int) -> None:
        """Pause at the next race in this direction, if there is one."""
        races, here = self.replay.races, self.replay.step
        if self.race:
            ahead = races[races.index(self.race) :: by][1:]
        else:
            ahead = [race for race in races[::by] if (race.step - here) * by >= 0]
        if ahead:
            self.playing = False
            self.go_to(ahead[0].step)
            self.race = ahead[0]
