"""Cards lie face down in a ring, and a marker travels round it. The rules and the screen both place it."""

from typing import TypedDict

from cardslap.engine.cards import Card
from cardslap.engine.table import Table

MOST_PLACES = 54
STEP_MS = 110
TRAVEL_MS = 6000
"""The marker rests after travelling this long, so that an idle table draws nothing."""
FULL, EMPTY = "#", "."


# `places` has FULL or EMPTY for each place. The marker set off `from` one of them at the tick in `since`.
RingState = TypedDict("RingState", {"places": str, "from": int, "since": int})


def marked(ring: RingState, now: int) -> int | None:
    """Work out from the ring's fact which place the marker is on."""
    places = ring["places"]
    full = [place for place, state in enumerate(places) if state == FULL]
    steps = max(0, min(now - ring["since"], TRAVEL_MS)) // STEP_MS
    return full[(places.count(FULL, 0, ring["from"]) + steps) % len(full)] if full else None


class CardRing:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.cards = table.zone("ring")
        self._places: list[str] = []
        self._from = 0
        self._since_ms = 0

    def lay(self, cards: list[Card]) -> None:
        """Lay the cards out shuffled. A set deck comes up in its own order, wherever the marker is."""
        stacked = self._table.setup.deck
        self.cards += cards if stacked is None else reversed(stacked)
        if stacked is None:
            self._table.rng.shuffle(self.cards)
        self._places = [FULL] * min(len(self.cards), MOST_PLACES)

    def send_marker(self) -> None:
        """Set the marker off again from where it is."""
        self._from, self._since_ms = marked(self.fact(), self._table.now) or 0, self._table.now

    def take(self) -> Card:
        self.send_marker()
        shuffled = self._table.setup.deck is None
        card = self.cards.pop(self._places[: self._from].count(FULL) if shuffled else -1)
        if len(self.cards) < MOST_PLACES:
            self._places[self._from] = EMPTY
        return card

    def fact(self) -> RingState:
        return {"places": "".join(self._places), "from": self._from, "since": self._since_ms}
