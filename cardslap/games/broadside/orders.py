"""This module says what each card is and which attacks are legal, from what a player can see."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple, TypedDict

from cardslap.engine.cards import ACE, JACK, KING, QUEEN, SUITS, Card, deck, format_cards
from cardslap.engine.inputs import Offer

KRAKEN, PATROL, BRIBE, FAIR_WIND, BECALMED, EVADE, WET_POWDER, VETERAN, ESCORT = (
    0,
    ACE,
    5,
    6,
    7,
    8,
    9,
    10,
    JACK,
)
SHOTS = (2, 3, 4, BRIBE)
HAND, SINKING_HITS = 5, 3
AILMENT_TURNS, ESCORT_TURNS, OWN_ESCORT_TURNS = 3, 5, 7

NAMES = dict.fromkeys(SHOTS, "Shot") | {
    FAIR_WIND: "Fair Wind",
    BECALMED: "Becalmed",
    EVADE: "Evade",
    WET_POWDER: "Wet Powder",
    VETERAN: "Veteran",
    ESCORT: "Escort",
    PATROL: "Patrol",
    KRAKEN: "Kraken",
}
LASTING = {ESCORT: "escort", BECALMED: "becalmed", WET_POWDER: "wet-powder"}
"""These cards lie by a ship for some turns, each in a zone of this name."""
CURES = {FAIR_WIND: BECALMED, VETERAN: WET_POWDER}


class Question(StrEnum):
    """The game waits for a seat to take its turn, or to answer one of the other four."""

    TURN = "turn"
    SHOT = "shot"
    EVADE = "evade"
    HIT = "hit"
    PATROL = "patrol"


ANSWERS = {
    Question.SHOT: (EVADE, PATROL),
    Question.EVADE: (FAIR_WIND,),
    Question.HIT: (PATROL,),
    Question.PATROL: (BRIBE,),
}

# Each list gives, for every seat, the turns that this lasting card has left.
BroadsideFacts = TypedDict(
    "BroadsideFacts", {"asked": Question, "escort": list[int], "becalmed": list[int], "wet-powder": list[int]}
)


class Ship(NamedTuple):
    hits: int
    turns: Mapping[int, int]
    """This maps the rank of each lasting card to the turns that it has left."""


class Attack(NamedTuple):
    cards: tuple[Card, ...]
    """A Veteran comes last."""
    target: int

    @property
    def rank(self) -> int:
        return self.cards[0].rank

    @property
    def offer(self) -> Offer:
        return Offer("attack", f"{format_cards(self.cards)} at {self.target}")


def cards_for(seats: int) -> list[Card]:
    copies = -(-seats // len(SUITS))
    return [card for card in deck(copies, jokers=2 * copies) if card.rank not in (QUEEN, KING)]


def objection(cards: Sequence[Card], mine: Ship, theirs: Ship) -> str:
    """Say why these cards cannot attack that ship. The answer is empty if they can."""
    ranks = [card.rank for card in cards if card.rank != VETERAN]
    if ranks and all(rank in SHOTS for rank in ranks):
        if mine.turns[BECALMED]:
            return "You are becalmed, and can fire no Shot."
        if len(ranks) != 1 + bool(mine.turns[WET_POWDER]):
            return "With wet powder a hit takes two Shots." if mine.turns[WET_POWDER] else "Fire one Shot."
        obstacle = "It takes a Veteran to get a Shot past an Escort." if theirs.turns[ESCORT] else ""
    elif ranks == [KRAKEN]:
        obstacle = "It takes a Veteran to set the Kraken on a damaged ship." if theirs.hits else ""
    elif ranks in ([BECALMED], [WET_POWDER]):
        obstacle = ""
    else:
        return "An attack is a Shot, the Kraken, Becalmed or Wet Powder."
    veterans = len(cards) - len(ranks)
    if veterans > bool(obstacle):
        return "There is nothing for that Veteran to do."
    return "" if veterans else obstacle


def leads(hand: Sequence[Card], mine: Ship) -> list[tuple[Card, ...]]:
    """List the cards that might make an attack, leaving Veterans aside."""
    shots = sorted(card for card in hand if card.rank in SHOTS)
    others = sorted(card for card in hand if card.rank in (KRAKEN, BECALMED, WET_POWDER))
    salvos = combinations(shots, 1 + bool(mine.turns[WET_POWDER]))
    return list(dict.fromkeys([*salvos, *((card,) for card in others)]))


def attacks(hand: Sequence[Card], mine: Ship, rivals: Mapping[int, Ship]) -> Iterator[Attack]:
    veteran = tuple(card for card in hand if card.rank == VETERAN)[:1]
    for lead in leads(hand, mine):
        for target, theirs in rivals.items():
            if not objection(lead, mine, theirs):
                yield Attack(lead, target)
            elif veteran and not objection(lead + veteran, mine, theirs):
                yield Attack(lead + veteran, target)


def discardable(hand: Sequence[Card]) -> list[Card]:
    return [card for card in hand if card.rank in SHOTS] or list(hand)
