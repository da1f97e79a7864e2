"""A handicap gives a child and an adult both a chance.

It holds back a quick player's slaps and cards, and one that adapts also forgives a slow player's mistakes.
It does all this by marking inputs, so a record plays back without it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardslap.engine.game import Game
from cardslap.engine.inputs import Input
from cardslap.engine.options import number
from cardslap.engine.race import Photo, RaceClosed
from cardslap.engine.spec import Spec
from cardslap.kit.events import Forgiven, Fouled

AUTO = "auto"
HANDICAP = number("handicap", 0, "Milliseconds added to every slap.", high=1500, step=25)
NEW_RACE_WEIGHT = 0.35
"""The latest race makes up this share of a player's usual reaction time."""
NUDGE_MS = 350
"""Speed is not everything, so each race moves up to this much handicap from its losers to its winners."""
FOUL_NUDGE_MS, FORGIVEN_NUDGE_MS = 200, 110
MOST_NUDGE_MS = 350
"""With more, a slow player's fouls would add up, in a long game, to a sure win."""
LEAD_MS = 10
"""Each card of a player's lead adds this much, since a slow player also misses more and fouls more."""
SLOW_SHARE = 1.4
"""A player is slow if they usually take this many times as long as the quickest."""
HEAD_START_MS, HEAD_START_PILES = 300, 30
"""A slow player gets this head start, since a short game leaves no time to catch up. It then fades."""
HOLD_MS = 800
"""A player with a handicap leaves every card on top for this long, and for their handicap besides."""
HOLD_SHARE = 1.5
"""If the handicap adapts, the card also stays for this many of the slowest player's usual reaction times."""
UNKNOWN_MS = 900
"""A player who has not slapped yet is given the time of somebody this slow."""


@dataclass
class Handicap:
    """A handicap stays with its player, so one that adapts keeps what it has learnt through rematches."""

    ms: int = 0
    adapts: bool = False
    usual_ms: float | None = None
    nudge_ms: float = 0

    @classmethod
    def parse(cls, typed: object) -> "Handicap":
        if str(typed).strip().lower() == AUTO:
            return cls(adapts=True)
        return cls(int(HANDICAP.parse(str(typed).lower().removesuffix("ms"))))

    def __bool__(self) -> bool:
        return self.adapts or self.ms > 0

    @property
    def typed(self) -> str:
        return AUTO if self.adapts else str(self.ms)


def has_races(spec: Spec) -> bool:
    return spec.instinct is not None


class Handicapper:
    """This holds each seat's answers back, and after each race moves the handicaps that adapt."""

    def __init__(self, game: Game, handicaps: Sequence[Handicap]) -> None:
        self._game = game
        board = self._board = game.table
        self._handicaps = handicaps
        self._events_seen = len(board.events)

    def delay(self, move: Input) -> Input:
        move = move._replace(forgiven=self._is_forgiven(move.seat))
        if move.do == "play":
            return move._replace(hold=self._hold_ms(move.seat))
        added = self._handicaps[move.seat].ms
        if not added:
            return move
        added = round(added * self._game.handicap_share)
        return move._replace(
            ms=move.ms + added,
            seen=self._board.revision if move.seen is None else move.seen,
            react=None if move.react is None else move.react + added,
            handicap=added,
        )

    def _hold_ms(self, seat: int) -> int:
        """Return how long this seat must leave a card on top.

        It is the same for all cards, so that the wait gives no combination away.
        """
        handicap = self._handicaps[seat]
        hold = HOLD_MS + handicap.ms if handicap.ms else 0
        if not handicap.adapts:
            return hold
        others = [each.usual_ms or UNKNOWN_MS for each in self._handicaps if each is not handicap]
        return max(hold, round(HOLD_SHARE * min(max(others), HANDICAP.high)))

    def _is_forgiven(self, seat: int) -> bool:
        """Only a player who is behind is let off, so that no game is won by mistakes."""
        scores = self._game.scores()
        return self._handicaps[seat].adapts and self._is_slow(seat) and scores[seat] < max(scores)

    def _is_slow(self, seat: int) -> bool:
        """Say whether this seat is much slower than the quickest, or has not slapped yet when others have."""
        known = [handicap.usual_ms for handicap in self._handicaps if handicap.usual_ms]
        own = self._handicaps[seat].usual_ms
        return bool(known) and (not own or own > SLOW_SHARE * min(known))

    def stepped(self, move: Input | None, refusal: str | None) -> None:
        events, self._events_seen = self._board.events[self._events_seen :], len(self._board.events)
        for event in events:
            if isinstance(event, RaceClosed):
                self._learn(event.photo)
                self._adapt()
            elif isinstance(event, Fouled | Forgiven):
                self._nudge([event.seat], -FOUL_NUDGE_MS if isinstance(event, Fouled) else -FORGIVEN_NUDGE_MS)
                self._adapt()

    def _learn(self, photo: Photo) -> None:
        added = dict(photo.get("handicaps", ()))
        for seat, ms in photo["hands"]:
            handicap, own = self._handicaps[seat], ms - added.get(seat, 0)
            usual = own if handicap.usual_ms is None else handicap.usual_ms
            handicap.usual_ms = usual + NEW_RACE_WEIGHT * (own - usual)
        if photo["verdict"] in ("first", "last"):
            self._nudge(photo["named"], NUDGE_MS if photo["verdict"] == "first" else -NUDGE_MS)

    def _nudge(self, named: Sequence[int], by: float) -> None:
        share = len(named) / len(self._handicaps)
        for seat, handicap in enumerate(self._handicaps):
            moved = handicap.nudge_ms + by * ((seat in named) - share)
            handicap.nudge_ms = max(-MOST_NUDGE_MS, min(MOST_NUDGE_MS, moved))

    def _adapt(self) -> None:
        """Move the handicaps that adapt. Whoever has not slapped yet counts as equal to the slowest."""
        slowest = max(handicap.usual_ms or 0 for handicap in self._handicaps)
        if not slowest:
            return
        scores = self._game.scores()
        head_start = HEAD_START_MS * max(0, 1 - self._board.captures / HEAD_START_PILES)
        paces = {
            seat: (handicap.usual_ms or slowest)
            - handicap.nudge_ms
            - LEAD_MS * scores[seat]
            + head_start * self._is_slow(seat)
            for seat, handicap in enumerate(self._handicaps)
            if seat not in self._board.out
        }
        for seat, pace in paces.items():
            handicap = self._handicaps[seat]
            needs_help = (handicap.usual_ms or slowest) == slowest and scores[seat] < max(scores)
            if handicap.adapts:
                held_back = 5 * round((max(paces.values()) - pace) / 5)
                handicap.ms = 0 if needs_help else min(HANDICAP.high, held_back)
