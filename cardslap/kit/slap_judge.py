"""This module decides which card a slap was meant for, and whether it is good, false or harmless."""

from collections import deque
from enum import Enum, auto

from cardslap.engine.errors import Refused
from cardslap.engine.events import who
from cardslap.engine.inputs import Input
from cardslap.engine.options import number, switch
from cardslap.engine.table import Table
from cardslap.kit.events import Buried, Forgiven, LetOff
from cardslap.kit.pace import Pace

SAME_HAND_MS = 300
LOCK_CARDS = 3
RELAPSE_CARDS = 5
REMEMBERED_CARDS = 16
CARD_WAITING = "card waiting"
NO_GESTURE = "Make the gesture first."
STILL_TURNING = "Your hand is still turning the card."

GRACE = number(
    "grace-ms", 200, "A slap this soon after a combination is covered costs nothing.", high=2000, step=50
).under("timing", "Grace for a late slap")
SAME_HAND = switch(
    "same-hand", "The hand that turns also slaps: no slap for 300 ms after your own card."
).under("play", "One hand only")
FOREHEAD = switch("forehead", "Every slap needs your third key first: touch your forehead.").under(
    "play", "Forehead first"
)
FORGIVE = switch("forgive", "A false slap or call costs nothing, and locks no key.").under(
    "penalties", "Mistakes are free"
)


class Ruling(Enum):
    GOOD = auto()
    FALSE = auto()
    COVERED = auto()
    """It was meant for a combination that has just been covered."""


def let_off(table: Table, seat: int) -> None:
    """Tell of an answer to something that had only just been covered."""
    table.tell(LetOff(seat, f"{who(seat)} was just too late: no harm done."))


def is_forgiven(table: Table, move: Input) -> bool:
    """Say whether a mistake costs nothing, by the rules or by its player's handicap."""
    return move.forgiven or table.rules.or_off(FORGIVE)


def forgive(table: Table, seat: int) -> None:
    table.tell(Forgiven(seat, f"Oops, {who(seat)}! No harm done."))


def time_on_screen(move: Input, revision: int, game_ms: int) -> int:
    """Say how long a card had shown when a key went down. The game may have run ahead of a slow screen."""
    return min(game_ms, move.react) if move.react is not None and move.seen == revision else game_ms


class SlapWindow:
    """A window is one card's time on top. `title` names its combination, and is empty for a plain card."""

    __slots__ = ("gestured", "ms", "needs_gesture", "punished", "revision", "title")

    def __init__(self, revision: int, ms: int, title: str, needs_gesture: bool) -> None:
        self.revision = revision
        self.ms = ms
        self.title = title
        self.needs_gesture = needs_gesture
        self.gestured: tuple[int, ...] = ()
        self.punished: tuple[int, ...] = ()


class SlapJudge:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._table = table
        self._pace = pace
        self._grace_ms = table.rules.or_off(GRACE)
        self._same_hand = table.rules.or_off(SAME_HAND)
        self._forehead = table.rules.or_off(FOREHEAD)
        self._windows: deque[SlapWindow] = deque(maxlen=REMEMBERED_CARDS)
        self._locked_through = [-1] * table.seats
        self._fouled_at: dict[int, int] = {}
        self._bare = SlapWindow(0, 0, "", False)
        """This stands in for a card while none is face up, so that a foul then is punished only once."""

    @property
    def window(self) -> SlapWindow | None:
        """Return the window of the card on top, if there is one."""
        return self._windows[-1] if self._windows else None

    @property
    def is_slappable(self) -> bool:
        return bool(self._windows and self._windows[-1].title)

    def show(self, title: str = "", *, needs_gesture: bool = False) -> None:
        """Open a new card's window.

        Tell of any combination that it covers, so that a late slap can be timed.
        """
        table = self._table
        if self._windows and (covered := self._windows[-1].title):
            table.tell(Buried(title=covered))
        table.revise()
        self._windows.append(SlapWindow(table.revision, table.now, title, needs_gesture or self._forehead))

    def clear(self) -> None:
        """Note that no card is face up any more."""
        self._table.revise()
        self._windows.clear()
        self._bare.punished = ()

    def add_seat(self) -> None:
        self._locked_through.append(-1)

    def lock(self, seat: int) -> None:
        self._locked_through[seat] = self._table.played + LOCK_CARDS

    def lock_for_relapse(self, seat: int) -> str:
        """Note a foul that moves the pile. A second one soon after locks the key, or fouls could stall play.

        Returns words to add to the foul's sentence.
        """
        played = self._table.played
        earlier, self._fouled_at[seat] = self._fouled_at.get(seat), played
        if earlier is None or played - earlier > RELAPSE_CARDS:
            return ""
        self.lock(seat)
        return f" Again, so no slapping for {LOCK_CARDS} cards."

    def locked_for(self, seat: int) -> int:
        """Count the cards that must be turned before this seat may slap again."""
        return max(0, self._locked_through[seat] + 1 - self._table.played)

    def mark(self, seat: int) -> str:
        """Return the words that a seat shows about its hand, if there are any."""
        if locked := self.locked_for(seat):
            return f"locked for {min(locked, LOCK_CARDS)}" if locked > 1 else "locked"
        if seat in self._pace.waiting:
            return CARD_WAITING
        return "hand up" if self.window and seat in self.window.gestured else ""

    def check_hand(self, seat: int, *, by_hand: bool = True) -> None:
        """Refuse a seat that is locked, or an answer `by_hand` while that hand is still turning its card."""
        if self.locked_for(seat):
            raise Refused("Your slap key is locked.")
        if by_hand and self._same_hand and self._table.now - self._pace.played_ms[seat] < SAME_HAND_MS:
            raise Refused(STILL_TURNING)

    def gesture(self, move: Input) -> None:
        window = self._seen(move)
        if window is not self.window or move.seat in window.gestured:
            raise Refused("One gesture a card is enough.")
        window.gestured += (move.seat,)

    def call(self, move: Input, *, by_hand: bool = True) -> Ruling:
        """Judge a slap against the card that was on its player's screen, without changing anything."""
        seat, window = move.seat, self._seen(move)
        self.check_hand(seat, by_hand=by_hand)
        if not window.title:
            return Ruling.COVERED if self._in_grace(window, move) else Ruling.FALSE
        if window is not self.window:
            return Ruling.COVERED
        if window.needs_gesture and seat not in window.gestured:
            raise Refused(NO_GESTURE)
        return Ruling.GOOD

    def note_foul(self, move: Input) -> None:
        """Note that a seat is about to be punished, which happens at most once a card."""
        window = self._seen(move) if self._windows else self._bare
        if move.seat in window.punished:
            raise Refused("You have already paid for this card.")
        window.punished += (move.seat,)

    def is_stale(self, move: Input) -> bool:
        """Say whether the key went down before the top card had reached its screen."""
        return self._seen(move) is not self.window

    def _seen(self, move: Input) -> SlapWindow:
        for window in reversed(self._windows):
            if move.seen is None or window.revision <= move.seen:
                return window
        raise Refused("There is nothing to slap.")

    def _in_grace(self, window: SlapWindow, move: Input) -> bool:
        place = self._windows.index(window)
        covers_combination = place > 0 and bool(self._windows[place - 1].title)
        shown_for = time_on_screen(move, window.revision, self._table.now - window.ms)
        return covers_combination and self._grace_ms > 0 and shown_for <= self._grace_ms
