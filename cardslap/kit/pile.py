"""This module moves cards between the pile in the middle and the face-down stacks round it."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.events import counted, who
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.kit.events import Captured, PileShared
from cardslap.kit.turns import others_clockwise


class Pile:
    """`run` holds the cards played since the last capture; `under` the leftover and burned ones below."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.stacks = table.seat_zones("stack")
        self.run = table.zone("pile", Seen.ALL)
        self.under = table.zone("under", Seen.ALL)

    def __len__(self) -> int:
        return len(self.run) + len(self.under)

    def add_seat(self, seat: int) -> None:
        self.stacks.append(self._table.zone("stack", owner=seat))

    def turn_card(self, seat: int) -> Card:
        return self.lay(self.stacks[seat].pop())

    def lay(self, card: Card) -> Card:
        self.run.append(card)
        self._table.played += 1
        return card

    def take_all(self) -> list[Card]:
        """Empty the pile, and return its cards with the bottom one first."""
        return self.under.take_all() + self.run.take_all()

    def capture(self, seat: int, why: str = "", *, shuffled: bool = False) -> None:
        """Give the pile to a seat. `why` opens the event's sentence, as in "The challenge failed"."""
        cards = self.take_all()
        if shuffled:
            self._table.rng.shuffle(cards)
        self.stacks[seat].put_under(cards)
        self._table.captured()
        taking = f"{who(seat)} takes {counted(len(cards))}." if cards else f"{who(seat)} leads."
        self._table.tell(Captured(seat, f"{why}: {taking}" if why else taking, count=len(cards)))

    def deal_out(self, seats: Sequence[int], why: str = "") -> None:
        """Deal the pile card by card among these seats, in their order. It counts as one capture."""
        table, cards = self._table, self.take_all()
        table.captured()
        for place, seat in enumerate(seats):
            if share := cards[place :: len(seats)]:
                self.stacks[seat].put_under(share)
                table.tell(Captured(seat, count=len(share)))
        *others, last = map(who, seats[: len(cards)] or seats)
        sharers = f"{', '.join(others)} and {last}" if len(others) < 3 else f"{len(others) + 1} players"
        sharing = f"{sharers} share {counted(len(cards))}." if others else f"{last} gets the only card."
        table.tell(PileShared(text=f"{why}: {sharing}" if why else sharing))

    def burn(self, seat: int, count: int) -> int:
        """Put cards from a stack face up under the pile. Returns how many there were."""
        stack = self.stacks[seat]
        burned = min(count, len(stack))
        for _ in range(burned):
            self.under.insert(0, stack.pop())
        return burned

    def share(self, seat: int) -> int:
        """Give one card to each other player who has cards. Returns how many were given."""
        stacks = self.stacks
        owed = [other for other in others_clockwise(seat, len(stacks)) if stacks[other]]
        paid = owed[: len(stacks[seat])]
        for other in paid:
            stacks[other].insert(0, stacks[seat].pop())
        return len(paid)
