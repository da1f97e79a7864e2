"""This is where Palace's cards lie, with the moves between those places that need no ruling."""

from collections.abc import Sequence

from cardslap.engine.cards import JOKER, Card, deck
from cardslap.engine.errors import UserError
from cardslap.engine.events import counted, who
from cardslap.engine.options import Rules
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen, Zone
from cardslap.games.palace.events import Cleared, DeckAdded, PickedUp, Played, TookUp
from cardslap.games.palace.options import DECKS, FACE_UP, JOKERS
from cardslap.games.palace.powers import read_jokers
from cardslap.kit.deal import decks
from cardslap.kit.hands import draw_pile, hand_zones, move_cards
from cardslap.kit.turns import others_clockwise

ROW = 3
"""This many cards lie blind and this many face up, and a hand is drawn up to this many."""
DEALT = 3 * ROW
MOST_FOR_ONE_DECK = 5


def cards_for(rules: Rules, seats: int) -> list[Card]:
    jokers = 2 * rules[JOKERS]
    copies = decks(rules, 1 if seats <= MOST_FOR_ONE_DECK else 2)
    copies += len(deck(copies, jokers * copies)) < DEALT * seats
    return deck(copies, jokers * copies)


class Layout:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.hands = hand_zones(table)
        self.face_up = table.seat_zones("face-up", Seen.ALL)
        self.blind = table.seat_zones("blind")
        self.draw = table.zone("draw")
        self.turning = table.zone("turning")
        self.pile = table.zone("pile", Seen.ALL)
        self.cleared = table.zone("cleared", Seen.ALL, in_play=False)
        self.joker_ranks: list[int] = []
        """The pile's wild Jokers were played as these ranks, from the bottom up."""

    def deal(self) -> None:
        table = self._table
        self.draw += draw_pile(table, cards_for(table.rules, table.seats))
        if len(self.draw) < DEALT * table.seats:
            raise UserError(f"the deck needs {DEALT} cards for each player, {DEALT * table.seats} in all.")
        if table.setup.deck is None and table.rules[DECKS] == 1 and len(self.draw) >= len(deck(2)):
            table.tell(DeckAdded(text=f"One deck is too few for {table.seats} players, so there are two."))
        for zones in [self.blind] * ROW + [self.hands] * 2 * ROW:
            for seat in [table.leader, *others_clockwise(table.leader, table.seats)]:
                zones[seat].append(self.draw.pop())

    @property
    def as_played(self) -> Sequence[Card]:
        """Return the pile as `Powers` reads it."""
        return read_jokers(self.pile, self.joker_ranks) if self.joker_ranks else self.pile

    @property
    def unnamed(self) -> int:
        """Count the Jokers on top of the pile that have no rank yet."""
        return self.pile.count(JOKER) - len(self.joker_ranks)

    def source(self, seat: int) -> Zone:
        """Return the zone that a seat plays from. It is empty once only blind cards are left."""
        return self.hands[seat] or self.face_up[seat]

    def put_down(self, seat: int, cards: list[Card], source: Zone, words: str) -> None:
        """`words` has `{}` where the cards are named."""
        table = self._table
        move_cards(cards, source, self.pile)
        table.played += len(cards)
        text = f"{who(seat)} {words.format(' '.join(card.pretty for card in cards))}."
        table.tell(Played(seat, text, cards=tuple(cards), source=source.name), via=[self.pile])

    def draw_up(self, seat: int) -> list[Card]:
        hand, face_up = self.hands[seat], self.face_up[seat]
        drawn = [self.draw.pop() for _ in range(min(len(self.draw), ROW - len(hand)))]
        hand += drawn
        if not hand and face_up and self._table.rules[FACE_UP] == "to-hand":
            text = f"{who(seat)} takes the face-up cards in hand."
            self._table.tell(TookUp(seat, text, cards=tuple(face_up)), via=[face_up])
            hand += face_up.take_all()
        return drawn

    def pick_up(self, seat: int) -> None:
        cards = self._take_pile()
        self.hands[seat] += cards
        text = f"{who(seat)} picks up {counted(len(cards))}."
        self._table.tell(PickedUp(seat, text, cards=tuple(cards), count=len(cards)), via=[self.pile])

    def clear(self, seat: int, text: str) -> None:
        self._table.tell(Cleared(seat, text, cards=tuple(self.pile)), via=[self.pile])
        self.cleared += self._take_pile()

    def _take_pile(self) -> list[Card]:
        self.joker_ranks = []
        return self.pile.take_all()

    @property
    def progress(self) -> tuple[int, int, int]:
        """This changes whenever a card leaves the table or a player goes out."""
        lying = sum(map(len, (self.draw, *self.face_up, *self.blind)))
        return lying, len(self.cleared), len(self._table.out)
