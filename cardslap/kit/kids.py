"""The games for children share this deck, these options and their `kids` preset."""

from cardslap.engine.cards import JACK, JOKER, Card, deck
from cardslap.engine.options import Preset, Rules, Value, switch
from cardslap.engine.spec import Spec

KIDS = "kids"
PICTURE_NAMES = (
    "", "apple", "heart", "fish", "tree", "moon", "house",
    "boat", "flower", "key", "kite", "star", "umbrella", "crown",
)  # fmt: skip
"""Each rank has a picture. A picture card is still a card of that rank, in the rules and in records."""
MOST_DOTS = 6
_PLAIN_RANKS = (2, 3, 4, 5, 6)

PICTURES = switch("pictures", "The deck is six pictures, eight of each, and the keys are shown large.").under(
    "cards", "Picture cards"
)
DOTS = switch("dots", "The deck is one to six dots, eight of each, and the keys are shown large.").under(
    "cards", "Cards with dots"
)
ONE_CALL = switch(
    "one-call", "Each player has one key for calls, which makes whichever call is right."
).under("play", "One key for calls")
FREE_MISTAKES = "A false slap or call costs nothing."

_SLAPPING: dict[str, Value] = {
    "pictures": True, "forgive": True, "minutes": 3, "feints": False, "dwell-ms": 1500, "linger-ms": 1500,
}  # fmt: skip
_ABOUT = "Picture cards, two keys and no penalties; three minutes."
ONE_PILE = Preset(KIDS, _ABOUT, _SLAPPING | {"same-hand": False, "slap-in": "always"})
OWN_PILES = Preset(KIDS, _ABOUT, _SLAPPING | {"one-call": True, "tie-ms": 0})


def cards_for(rules: Rules, usual: list[Card], wanted: int = JACK) -> list[Card]:
    """Return the cards to deal.

    A picture deck has few ranks, `wanted` among them, so that matches are frequent.
    """
    if not rules.or_off(PICTURES):
        return usual
    return [card for card in usual * 2 if card.rank in (JOKER.rank, *_PLAIN_RANKS, wanted)]


def dotted_cards(copies: int, jokers: int) -> list[Card]:
    return [card for card in deck(2 * copies, jokers) if card.rank <= MOST_DOTS]


def likeness(rules: Rules) -> str:
    """Return the word for what two cards that match have in common."""
    return "picture" if rules.or_off(PICTURES) else "rank"


def is_illustrated(rules: Rules) -> bool:
    return rules.or_off(PICTURES) or rules.or_off(DOTS)


def suits_children(spec: Spec) -> bool:
    return any(preset.name == KIDS for preset in spec.presets)
