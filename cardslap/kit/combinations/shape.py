"""A shape is a row of terms. Its test is the one matcher, for built-in combinations and a table's own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardslap.engine.cards import KING, Card
from cardslap.kit.combinations.terms import ANYTHING, Term

Run = Sequence[Card]
"""A run holds the cards played since the last capture, with the top card last. It is never empty."""

Test = Callable[[Run, Run], bool]
"""A test takes the run, and the leftover and burned cards under it."""


class Shape(NamedTuple):
    terms: tuple[Term, ...]
    """The top card's term is last."""
    from_bottom: bool = False
    """The first term is the pile's bottom card."""
    total: int | None = None
    either_way: bool = False

    def __str__(self) -> str:
        words = [term.word for term in self.terms]
        words[1:1] = ["..."] * self.from_bottom
        words += [f"= {self.total}"] * (self.total is not None)
        return " ".join(words + ["either way"] * self.either_way)

    @property
    def depth(self) -> int:
        """A player must see this many of the top cards."""
        return len(self.terms) - self.from_bottom

    @property
    def orders(self) -> tuple[tuple[Term, ...], ...]:
        backwards = self.terms[::-1]
        return (self.terms, backwards) if self.either_way and backwards != self.terms else (self.terms,)

    @property
    def difficulty(self) -> float:
        """Rate the shape from 0 to 1. The weights roughly match the ratings of the built-in combinations."""
        has_steps = len({term.step for term in self.terms} - {None}) > 1
        effort = (
            0.1
            + 0.25 * max(0, len(self.terms) - 2)
            + 0.15 * (len(self.orders) - 1)
            + 0.3 * has_steps
            + 0.5 * (self.total is not None)
            + 0.5 * self.from_bottom
        )
        return min(1, effort)

    def matcher(self) -> Test:
        tests = [_matcher(terms, self.total) for terms in self.orders]
        one, other, depth = tests[0], tests[-1], self.depth
        on_top: Test = one if one is other else lambda run, under: one(run, under) or other(run, under)

        def with_bottom(run: Run, under: Run) -> bool:
            # The bottom card may not be one of the top ones too.
            return len(run) + bool(under) > depth and on_top([(under or run)[0], *run[-depth:]], ())

        return with_bottom if self.from_bottom else on_top


def _matcher(terms: Sequence[Term], total: int | None) -> Test:
    """Build the test for a row of terms. It runs on every card, so it works out all it can beforehand."""
    size = len(terms)
    placed = list(enumerate(terms, -size))
    steps = [(at, term.step) for at, term in placed if term.step is not None]
    gaps = [(at, steps[0][0], (step - steps[0][1]) % KING) for at, step in steps[1:]]
    suited = [at for at, term in placed if term.suited]
    suits = [(at, suited[0]) for at in suited[1:]]
    kinds = [(at, term.cards) for at, term in placed if term is not ANYTHING]
    summed = [at for at, term in placed if term.summed]

    def test(run: Run, under: Run) -> bool:
        if len(run) < size:
            return False
        for at, first, gap in gaps:
            if (run[at].rank - run[first].rank) % KING != gap:
                return False
        for at, first in suits:
            if run[at].suit != run[first].suit:
                return False
        for at, cards in kinds:
            if run[at] not in cards:
                return False
        return total is None or sum([run[at].rank for at in summed]) == total

    return test
