"""The ready check at one keyboard. Where a dropped key would decide the game, everybody presses at once."""

from collections.abc import Sequence

from cardslap.play.match.match import Match
from cardslap.ui.burst import Burst
from cardslap.ui.inks import BAD
from cardslap.ui.input import Key
from cardslap.ui.words import Words, hints, strong


class ReadyCheck:
    def __init__(self, match: Match, seats: Sequence[int]) -> None:
        self._match = match
        self._seats = seats
        self._together = match.setup.spec.every_key_counts and len(seats) > 1
        self._burst = Burst()

    def press(self, seat: int, key: Key) -> None:
        self._burst.hear(str(seat), key.stamp, repeat=key.repeat)
        if not self._together:
            self._match.mark_ready(seat)
        elif not self._unheard():
            for each in self._seats:
                self._match.mark_ready(each)

    def start_over(self) -> None:
        self._burst = Burst()

    def lit(self, now: float) -> set[int]:
        heard = set(self._seats) - set(self._unheard()) if self.waiting_ms(now) else set()
        return self._match.ready | heard

    def waiting_ms(self, now: float) -> float:
        return self._burst.open_for(now) if self._together else 0

    def lost(self, now: float) -> list[int]:
        """The seats whose key did not come with the others'."""
        judged = self._together and self._burst.arrived and not self.waiting_ms(now)
        return [seat for seat in self._unheard() if seat not in self._match.ready] if judged else []

    def prompt(self, now: float) -> tuple[Words, ...]:
        skip = ("Enter", "start without waiting")
        if lost := self.lost(now):
            names = [self._match.setup.players[seat] for seat in lost]
            missing = f"{names[0]}'s key" if len(names) == 1 else f"{len(names)} keys"
            words = f"{missing} did not come with the rest. Again, all at once!"
            return (strong(words, BAD),), hints(("Tab", "give them other keys"), skip)
        if self._together:
            return (strong("Count to three, then everybody press your slap key at once."),), hints(skip)
        press = "Everybody: press" if len(self._seats) > 1 else "Press"
        return (strong(f"{press} one of your keys when you are ready."),), hints(skip)

    def _unheard(self) -> list[int]:
        return [seat for seat in self._seats if str(seat) not in self._burst.arrived]
