"""The fleet holds the ships and the cards that lie by them, and draws cards."""

from cardslap.engine.cards import KING, QUEEN, SUITS, Card
from cardslap.engine.errors import UserError
from cardslap.engine.events import who
from cardslap.engine.options import switch
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.games.broadside.events import Escorted, Shuffled, WornOff
from cardslap.games.broadside.orders import (
    AILMENT_TURNS,
    BECALMED,
    ESCORT,
    ESCORT_TURNS,
    HAND,
    LASTING,
    OWN_ESCORT_TURNS,
    WET_POWDER,
    Ship,
    cards_for,
)
from cardslap.kit.events import WentOut
from cardslap.kit.hands import draw_pile, hand_zones, move_cards
from cardslap.kit.turns import others_clockwise

OPEN_DISCARDS = switch(
    "open-discards", "Discards lie face up, so one that is no Shot shows that you hold none."
).under("play", "Discards face up")

_WORN_OFF = {
    ESCORT: "{}'s Escort sails off.",
    BECALMED: "{} has wind again.",
    WET_POWDER: "{}'s powder is dry.",
}


class Fleet:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.hands = hand_zones(table)
        self.ships = table.seat_zones("ship", Seen.ALL)
        self.hits = table.seat_zones("hits")
        self.brigs = table.seat_zones("brig", Seen.ALL)
        self.lasting = {rank: table.seat_zones(name, Seen.ALL) for rank, name in LASTING.items()}
        self.draw_pile = table.zone("draw")
        # A discard that is no Shot shows that its player holds none, so they usually lie face down.
        self.discards = table.zone("discards", Seen.ALL if table.rules[OPEN_DISCARDS] else Seen.NOBODY)
        self.turns = [dict.fromkeys(LASTING, 0) for _ in range(table.seats)]
        self._counting: set[tuple[int, int]] = set()
        """This turn counts against these lasting cards, each given by its seat and rank."""

    def deal(self) -> None:
        table, pile = self.table, self.draw_pile
        pile += [card for card in draw_pile(table, cards_for(table.seats)) if card.rank not in (QUEEN, KING)]
        if sum(card.rank != ESCORT for card in pile) < HAND * table.seats:
            raise UserError(f"the deck needs {HAND * table.seats} cards besides its Jacks, Queens and Kings.")
        for seat, ship in enumerate(self.ships):
            ship += [Card(rank, SUITS[seat % len(SUITS)]) for rank in (QUEEN, KING)]
        for seat in [table.leader, *others_clockwise(table.leader, table.seats)] * HAND:
            self.draw(seat)

    def ship(self, seat: int) -> Ship:
        return Ship(len(self.hits[seat]), self.turns[seat])

    def draw(self, seat: int) -> Card | None:
        """Draw until a card that is no Escort goes into the hand. Return the first card that came up."""
        first = None
        while card := self._next_card():
            first = first or card
            if card.rank != ESCORT:
                self.hands[seat].append(card)
                break
            self._escort(seat, card)
            # A set deck may have nothing else left, and Escorts would replace each other for ever.
            if all(other.rank == ESCORT for other in (*self.draw_pile, *self.discards)):
                break
        return first

    def _next_card(self) -> Card | None:
        if not self.draw_pile and self.discards:
            self.draw_pile += self.discards.take_all()
            self.table.rng.shuffle(self.draw_pile)
            self.table.tell(Shuffled(text="The discards are shuffled."))
        return self.draw_pile.pop() if self.draw_pile else None

    def _escort(self, seat: int, card: Card) -> None:
        turns = OWN_ESCORT_TURNS if card.suit == self.ships[seat][0].suit else ESCORT_TURNS
        self.lay_by(seat, card, turns)
        text = f"{who(seat)} gains an Escort for {turns} turns."
        self.table.tell(Escorted(seat, text, cards=(card,)), via=[self.lasting[ESCORT][seat]])

    def lay_by(self, seat: int, card: Card, turns: int = AILMENT_TURNS) -> None:
        self.lift(seat, card.rank)
        self.lasting[card.rank][seat].append(card)
        self.turns[seat][card.rank] = turns

    def lift(self, seat: int, rank: int) -> None:
        self.discards += self.lasting[rank][seat].take_all()
        self.turns[seat][rank] = 0
        self._counting.discard((seat, rank))

    def begin_turn(self, seat: int) -> None:
        self._counting = {(seat, rank) for rank, left in self.turns[seat].items() if left}

    def end_turn(self) -> None:
        for seat, rank in sorted(self._counting):
            self.turns[seat][rank] -= 1
            if not self.turns[seat][rank]:
                self.lift(seat, rank)
                self.table.tell(WornOff(seat, _WORN_OFF[rank].format(who(seat))))

    def sink(self, seat: int) -> None:
        for rank in LASTING:
            self.lift(seat, rank)
        for zones in (self.hands, self.hits, self.brigs):
            move_cards(zones[seat], zones[seat], self.discards)
        self.table.out.append(seat)
        self.table.tell(WentOut(seat, f"{who(seat)} sinks!"))
