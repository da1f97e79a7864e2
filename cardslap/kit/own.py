"""The option `own` holds a table's own combinations, which are slapped beside the game's."""

from collections.abc import Container
from fractions import Fraction
from functools import lru_cache

from cardslap.engine.cards import Card, deck
from cardslap.engine.errors import UserError, quote, spelling
from cardslap.engine.events import counted
from cardslap.engine.options import Rules, TextOption
from cardslap.engine.rng import Rng
from cardslap.kit.combinations import notation
from cardslap.kit.combinations.notation import Combination
from cardslap.kit.combinations.odds import Odds
from cardslap.kit.combinations.shape import Shape
from cardslap.kit.combinations.terms import A_JOKER, ANY, ANYTHING
from cardslap.kit.deal import decks
from cardslap.kit.kids import PICTURES
from cardslap.kit.patterns import JOKERS, PATTERNS, Pattern, shaped

JOKERS_A_DECK = 2
CARDS_IN_A_GAP = 2
_BUILT_IN = {pattern.name for pattern in PATTERNS}
_EVERYDAY = {"pair": "x x", "jack": "J"}
"""Some games slap these without any switch."""


class _Own(TextOption):
    def parse(self, typed: object) -> str:
        """A list means the same as its items with `;` between them."""
        items = typed if isinstance(typed, list | tuple) else [typed]
        if typed in (None, False) or (isinstance(typed, str) and spelling(typed) in ("none", "off")):
            return ""
        if any(type(item) not in (str, int) for item in items):
            raise UserError(f"{self.name} takes {self.takes}, not {quote(typed)}.")
        return notation.write(notation.parse(";".join(map(str, items))))

    @property
    def takes(self) -> str:
        return "combinations such as 'Black widow: QS; 6 ? 9 either way'"


OWN = _Own(
    "own", "", "Combinations of your own, which are slapped too.", title="Your own combinations", group="own"
)


def combinations(rules: Rules) -> tuple[Combination, ...]:
    return notation.parse(rules.or_off(OWN))


def patterns(rules: Rules) -> tuple[Pattern, ...]:
    """Return the table's own combinations as patterns, with the plainest first."""
    return _patterns(tuple((title(each, rules), each.shape) for each in combinations(rules)))


def title(combination: Combination, rules: Rules) -> str:
    """Return what the table calls a combination, which must not be mistaken for one of the game's."""
    name = spelling(combination.name)
    is_switched_on = name in _BUILT_IN and rules.get(name)
    is_misleading = name in _EVERYDAY and str(combination.shape) != _EVERYDAY[name]
    return f"Our {combination.name.lower()}" if is_switched_on or is_misleading else combination.title


@lru_cache(16)
def _patterns(titled: tuple[tuple[str, Shape], ...]) -> tuple[Pattern, ...]:
    made = (shaped(name, notation.describe(shape), "", shape)._replace(own=True) for name, shape in titled)
    return tuple(sorted(made, key=lambda pattern: pattern.difficulty))


def depth(rules: Rules) -> int:
    """Count the top cards that the longest combination needs."""
    return max((pattern.depth for pattern in patterns(rules)), default=0)


def needs_bottom(rules: Rules) -> bool:
    return any(pattern.needs_bottom for pattern in patterns(rules))


def jokers(rules: Rules) -> int:
    """Count the Jokers that each deck gets, which it does if a combination asks for one."""
    return JOKERS_A_DECK * any(A_JOKER in each.shape.terms for each in combinations(rules))


def cards(rules: Rules, *, with_jokers: bool = False) -> list[Card]:
    """Return the cards that are dealt under these rules."""
    return deck(jokers=JOKERS_A_DECK if with_jokers else jokers(rules)) * decks(rules)


def check_deck(rules: Rules) -> None:
    if rules.or_off(PICTURES):
        raise UserError("picture cards show no ranks or suits, so they take no combinations of your own.")


def check(rules: Rules, slapped_anyway: Container[int] = ()) -> None:
    """Refuse a combination that no cards can make, and any that every card makes, alone or between them.

    The game itself has a pile's first card slapped if it is of a rank in `slapped_anyway`.
    """
    for each in combinations(rules):
        check_deck(rules)
        if flaw := flaw_of(each.shape, decks(rules)):
            raise UserError(f"the combination {quote(each)} {flaw}.")
    # Whoever takes a pile leads, so if no pile ever got a second card, no stack would ever shrink.
    tests = [each.shape.matcher() for each in combinations(rules)]
    if all(card.rank in slapped_anyway or any(test([card], ()) for test in tests) for card in deck()):
        raise UserError("with these combinations every card would be slapped, and the game would never end.")


def is_always_made(shape: Shape) -> bool:
    stepped = [term for term in shape.terms if term.step is not None]
    suited = [term for term in shape.terms if term.suited]
    asks_nothing = set(shape.terms) <= {ANY, ANYTHING, *stepped, *suited}
    return asks_nothing and len(stepped) < 2 and len(suited) < 2 and shape.total is None


@lru_cache(256)
def flaw_of(shape: Shape, copies: int) -> str:
    """Say what is wrong with a shape where so many decks are dealt, if anything is."""
    if is_always_made(shape):
        return "would be made by every card"
    odds = Odds(deck(jokers=JOKERS_A_DECK) * copies)
    if odds.can_make(shape):
        return ""
    if odds.can_make(shape._replace(total=None)):
        return f"can never be made: no such cards add up to {shape.total}"
    return f"can never be made: there are too few such cards in {counted(copies, 'deck')}"


def chance(shape: Shape, rules: Rules) -> Fraction:
    """Return the chance that a card makes the shape, were it added to these rules."""
    has_jokers = A_JOKER in shape.terms or jokers(rules) or rules.get(JOKERS.name)
    return _chance(shape, decks(rules), JOKERS_A_DECK if has_jokers else 0)


@lru_cache(128)
def _chance(shape: Shape, copies: int, jokers: int) -> Fraction:
    return Odds(deck(jokers=jokers) * copies).chance(shape)


@lru_cache(128)
def example(shape: Shape, copies: int, number: int = 0) -> tuple[Card, ...]:
    """Return a pile that makes the shape, with the top card last. Each `number` always gives the same."""
    rng, whole = Rng(number, f"example {shape}"), deck(jokers=JOKERS_A_DECK) * copies
    pile = Odds(whole).example(shape, rng)
    if pile and shape.from_bottom:
        others = [card for card in deck() if all(card.rank != each.rank for each in pile)]
        rng.shuffle(others)
        pile[1:1] = others[: CARDS_IN_A_GAP if len(pile) < 4 else 1]
    return tuple(pile[::-1] if number % 2 and shape.either_way and not shape.from_bottom else pile)
