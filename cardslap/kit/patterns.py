"""These combinations can be slapped. Each carries an example, which the help draws and a test runs."""

from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.cards import KING, RANK_LABELS
from cardslap.kit.combinations.notation import parse_shape
from cardslap.kit.combinations.shape import Run as Run
from cardslap.kit.combinations.shape import Shape, Test


class Pattern(NamedTuple):
    name: str
    about: str
    example: str
    depth: int
    """A player must see this many of the top cards."""
    difficulty: float
    test: Test
    needs_gesture: bool = False
    needs_bottom: bool = False
    own: bool = False
    """This is one of a table's own combinations, so its name stays as it was typed."""

    @property
    def title(self) -> str:
        return self.name if self.own else self.name.replace("-", " ").capitalize()

    @property
    def in_a_sentence(self) -> str:
        return self.name if self.own else self.title.lower()


def shaped(name: str, about: str, example: str, shape: Shape) -> Pattern:
    return Pattern(
        name, about, example, shape.depth, shape.difficulty, shape.matcher(), needs_bottom=shape.from_bottom
    )


def written(name: str, terms: str, about: str, example: str, difficulty: float) -> Pattern:
    """Build a pattern from the notation in which a table writes its own."""
    return shaped(name, about, example, parse_shape(terms))._replace(difficulty=difficulty)


def _tens(run: Run, under: Run) -> bool:
    previous = next((card.rank for card in reversed(run[:-1]) if card.rank <= 10), 0)
    return previous > 0 and run[-1].rank > 0 and run[-1].rank + previous == 10


def sequence(length: int = 3, *, any_order: bool = False) -> Pattern:
    def in_any_order(run: Run, under: Run) -> bool:
        ranks = {card.rank for card in run[-length:]}
        if len(ranks) < length or 0 in ranks:
            return False
        return any(all((rank - low) % KING < length for rank in ranks) for low in ranks)

    count = "Three" if length == 3 else "Four"
    order = "in a row, in any order" if any_order else "running up or down"
    example = " ".join(("5S 7H 6C 8D" if any_order else "KS AH 2C 3D").split()[:length])
    about = f"{count} ranks {order}, round the corner too."
    if any_order:
        return Pattern("sequence", about, example, length, 0.9, in_any_order)
    steps = " ".join(f"x+{step}" for step in range(1, length))
    return written("sequence", f"x {steps} either way", about, example, 0.7)


def rank(title: str, wanted: int, example: str, *, needs_gesture: bool = False) -> Pattern:
    """Build a pattern that any card of this rank makes."""
    pattern = written(title.lower(), RANK_LABELS[wanted], f"Any {title}.", example, 0)
    return pattern._replace(needs_gesture=needs_gesture)


PAIR = written("pair", "x x", "Two cards of one rank.", "9S 9H", 0)
JOKERS = written("jokers", "joker", "A Joker. Two are added to the deck.", "JOKER", 0)
PATTERNS = (
    PAIR,
    written("sandwich", "x ? x", "One rank, with one card between.", "9S 4D 9H", 0.3),
    written("double-decker", "x ? ? x", "One rank, with two cards between.", "9S 4D KC 9H", 0.7),
    written("marriage", "K Q either way", "King and Queen, either way round.", "QH KS", 0.2),
    sequence(),
    Pattern(
        "tens",
        "A number card that makes ten with the last one. Ace is 1; J, Q and K are passed over.",
        "4S KD QC 6H",
        4,
        0.7,
        _tens,
    ),
    written(
        "sandwich-tens",
        "any ? any = 10",
        "Two number cards that make ten, with one card between.",
        "2S 5D 8H",
        0.9,
    ),
    written("bottoms-up", "x ... x", "The rank of the pile's bottom card.", "5S 8D 2C QD 5H", 0.6),
    written("flush", "suit suit suit suit", "Four cards of one suit.", "2H 9H QH 5H", 0.6),
    JOKERS,
    written("divorce", "K ? Q either way", "King and Queen, with one card between.", "KS 4D QH", 0.5),
    written("sixty-nine", "6 9 either way", "A 6 and a 9, either way round.", "9S 6H", 0.3),
)


def find(patterns: Sequence[Pattern], run: Run, under: Run = ()) -> Pattern | None:
    """Return the first pattern that the top card makes. `under` holds leftover and burned cards."""
    for pattern in patterns:
        if pattern.test(run, under):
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
