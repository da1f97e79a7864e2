"""These combinations can be slapped. Each carries an example, which the help draws and a test runs."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import eq
from typing import NamedTuple

from cardslap.engine.cards import KING, QUEEN, Card

Run = Sequence[Card]
"""A run holds the cards played since the last capture, with the top card last. It is never empty."""

Test = Callable[[Run, Card | None], bool]
"""A test takes the run, and the very bottom card of the pile unless that is the top card too."""


class Pattern(NamedTuple):
    name: str
    about: str
    example: str
    depth: int
    """A player must see this many of the top cards."""
    difficulty: float
    test: Test
    needs_gesture: bool = False

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()

    @property
    def needs_bottom(self) -> bool:
        return self.test is _bottoms_up


def _ends(gap: int, related: Callable[[int, int], bool]) -> Test:
    """Build a test that compares the top card's rank with the one `gap` cards below. A Joker has no rank."""

    def test(run: Run, bottom: Card | None) -> bool:
        if len(run) <= gap:
            return False
        top, other = run[-1].rank, run[-1 - gap].rank
        return top > 0 and other > 0 and related(top, other)

    return test


def _are(*ranks: int) -> Callable[[int, int], bool]:
    return lambda one, other: one != other and one in ranks and other in ranks


def _make_ten(one: int, other: int) -> bool:
    return one + other == 10


def _tens(run: Run, bottom: Card | None) -> bool:
    previous = next((card.rank for card in reversed(run[:-1]) if card.rank <= 10), 0)
    return previous > 0 and run[-1].rank > 0 and _make_ten(run[-1].rank, previous)


def _bottoms_up(run: Run, bottom: Card | None) -> bool:
    return bottom is not None and run[-1].rank == bottom.rank > 0


def _flush(run: Run, bottom: Card | None) -> bool:
    return len(run) >= 4 and run[-1].rank > 0 and all(card.suit == run[-1].suit for card in run[-4:])


def sequence(length: int = 3, *, any_order: bool = False) -> Pattern:
    def test(run: Run, bottom: Card | None) -> bool:
        ranks = [card.rank for card in run[-length:]]
        if len(ranks) < length or 0 in ranks:
            return False
        if any_order:
            return any({(rank - low) % 13 for rank in ranks} == set(range(length)) for low in ranks)
        return {(later - earlier) % 13 for earlier, later in pairwise(ranks)} in ({1}, {12})

    count = "Three" if length == 3 else "Four"
    order = "in a row, in any order" if any_order else "running up or down"
    example = ("5S 7H 6C 8D" if any_order else "KS AH 2C 3D").split()[:length]
    about = f"{count} ranks {order}, round the corner too."
    return Pattern("sequence", about, " ".join(example), length, 0.9 if any_order else 0.7, test)


def rank(title: str, wanted: int, example: str, *, needs_gesture: bool = False) -> Pattern:
    """Build a pattern that any card of this rank makes."""
    about = f"Any {title}."
    return Pattern(title.lower(), about, example, 1, 0, lambda run, _: run[-1].rank == wanted, needs_gesture)


_SAME = eq
_ROYAL = _are(KING, QUEEN)
PAIR = Pattern("pair", "Two cards of one rank.", "9S 9H", 2, 0, _ends(1, _SAME))
PATTERNS = (
    PAIR,
    Pattern("sandwich", "One rank, with one card between.", "9S 4D 9H", 3, 0.3, _ends(2, _SAME)),
    Pattern("double-decker", "One rank, with two cards between.", "9S 4D KC 9H", 4, 0.7, _ends(3, _SAME)),
    Pattern("marriage", "King and Queen, either way round.", "QH KS", 2, 0.2, _ends(1, _ROYAL)),
    sequence(),
    Pattern(
        "tens",
        "A number card that makes ten with the last one. Ace is 1; J, Q and K are passed over.",
        "4S KD QC 6H",
        4,
        0.7,
        _tens,
    ),
    Pattern(
        "sandwich-tens",
        "Two number cards that make ten, with one card between.",
        "2S 5D 8H",
        3,
        0.9,
        _ends(2, _make_ten),
    ),
    Pattern("bottoms-up", "The rank of the pile's bottom card.", "5S 8D 2C QD 5H", 1, 0.6, _bottoms_up),
    Pattern("flush", "Four cards of one suit.", "2H 9H QH 5H", 4, 0.6, _flush),
    rank("Joker", 0, "JOKER")._replace(name="jokers", about="A Joker. Two are added to the deck."),
    Pattern("divorce", "King and Queen, with one card between.", "KS 4D QH", 3, 0.5, _ends(2, _ROYAL)),
    Pattern("sixty-nine", "A 6 and a 9, either way round.", "9S 6H", 2, 0.3, _ends(1, _are(6, 9))),
)


def find(patterns: Sequence[Pattern], run: Run, under: Run = ()) -> Pattern | None:
    """Return the first pattern that the top card makes. `under` holds leftover and burned cards."""
    bottom = under[0] if under else run[0] if len(run) > 1 else None
    for pattern in patterns:
        if pattern.test(run, bottom):
            return pattern
    return None


def fan(patterns: Sequence[Pattern], run: Run) -> int:
    """Count the top cards that a player must see. `tens` looks past any number of J, Q and K."""
    depth = max((pattern.depth for pattern in patterns), default=1)
    if any(pattern.test is _tens for pattern in patterns):
        reach = next((back for back in range(2, len(run) + 1) if run[-back].rank <= 10), 0)
        return max(depth, reach)
    return depth


def near_miss(run: Run) -> bool:
    """Say whether the top cards look enough like a combination to tempt a slap."""
    if len(run) < 2:
        return False
    top, below = run[-1].rank, run[-2].rank
    return abs(top - below) == 1 or (top > 10 and below > 10) or (len(run) > 2 and top == run[-3].rank)
