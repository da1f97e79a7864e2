"""In these games everybody lays a card face down, and all are shown together.

A round is one or more reveals. What a seat has laid belongs to nobody until the round is won.
"""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import TypedDict

from cardslap.engine.cards import ACE, KING, Card
from cardslap.engine.options import Preset, Rules, choice, switch
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.kit.events import Revealed
from cardslap.kit.flip import FlipGame

ACE_HIGH = switch("ace-high", "The Ace is the highest card, not the lowest.").under("cards", "Aces are high")
PICKUP = choice(
    "pickup",
    "shuffled|winner-first|seat-order",
    "How won cards go under the stack: shuffled, the winner's own first, or seat by seat.",
).under("play", "Picking up")
STRICT = Preset("strict", "As at a real table: won cards are not shuffled.", {"pickup": "winner-first"})


_FaceDown = TypedDict("_FaceDown", {"face-down": int})


class ShowdownFacts(_FaceDown):
    """`face-down` says how many cards each seat lays under the one that it will show."""

    due: list[int]
    """These seats have yet to lay their cards."""


def ranking(rules: Rules) -> str:
    return "Aces are high." if rules[ACE_HIGH] else "Kings are high and Aces low."


def picking_up(rules: Rules) -> str:
    if rules[PICKUP] == "shuffled":
        return "Won cards are shuffled and go under the winner's stack."
    order = "the winner's own first" if rules[PICKUP] == "winner-first" else "in the order of the seats"
    return f"Won cards go under the stack, {order}. A deal that comes round again is a draw."


def laid_zones(seat: int) -> tuple[str, str]:
    """Name the two zones in front of a seat: its covered cards, and the one that is face up."""
    return f"laid-{seat}", f"shown-{seat}"


class Showdown(FlipGame):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        names = [laid_zones(seat) for seat in range(table.seats)]
        self.laid = [table.zone(covered) for covered, _ in names]
        self._shown = [table.zone(face_up, Seen.ALL) for _, face_up in names]
        self.top_rank = ACE if table.rules[ACE_HIGH] else KING
        self._pickup = table.rules[PICKUP]
        self._face_down = 0
        self._laying: dict[int, int] = {}
        """This maps each seat in the coming reveal to the number of cards that it has laid for it."""

    @abstractmethod
    def judge(self, shown: Mapping[int, Card]) -> None:
        """Decide what follows a reveal. Use `call_on`, or `take` and `next_round`, or finish the game."""

    @abstractmethod
    def position(self) -> Hashable:
        """Return everything that decides the rest of the game. It is called between rounds."""

    @property
    def turn(self) -> None:
        return None

    def facts(self) -> ShowdownFacts:
        return {"due": [] if self.table.result else list(self.due), "face-down": self._face_down}

    def strength(self, card: Card) -> int:
        return KING + 1 if card.rank == self.top_rank else card.rank

    def call_on(self, seats: Iterable[int], face_down: int = 0) -> None:
        """Ask each seat to lay `face_down` cards, or all but its last, and one more to be shown."""
        self._laying = dict.fromkeys(seats, 0)
        self._face_down = face_down
        self.due = list(self._laying)

    def play(self, seat: int) -> None:
        count = self._laying[seat] = min(self._face_down + 1, len(self.stacks[seat]))
        self.lay(seat, count)
        self.table.played += count
        self.due = [other for other in self.due if other != seat]
        if not self.due:
            self._reveal()

    def lay(self, seat: int, count: int) -> None:
        stack, laid = self.stacks[seat], self.laid[seat]
        if shown := self._shown[seat]:
            laid += shown.take_all()
        for _ in range(count):
            laid.append(stack.pop())

    def _reveal(self) -> None:
        shown = {seat: self.laid[seat].pop() for seat in self._laying}
        for seat, card in shown.items():
            self._shown[seat].append(card)
        self.table.revise()
        down = [count - 1 for count in self._laying.values()]
        self.table.tell(Revealed(cards=tuple(shown.values()), seats=list(shown), down=down), via=self._shown)
        self.judge(shown)

    def gather(self, first: int) -> list[Card]:
        """Collect the laid cards seat by seat, starting with `first`, in the order laid."""
        cards: list[Card] = []
        for seat in (*range(first, self.table.seats), *range(first)):
            cards += self.laid[seat].take_all() + self._shown[seat].take_all()
        return cards

    def take(self, seat: int, why: str, bonus: Iterable[Card] = ()) -> None:
        cards = [*self.gather(0 if self._pickup == "seat-order" else seat), *bonus]
        if self._pickup == "shuffled":
            self.table.rng.shuffle(cards)
        self.award(seat, cards, why)

    def go_on(self) -> None:
        """Call on all who have cards, unless that ends the game."""
        left = self.retire_empty()
        self.call_on(left)
        if not left:
            self.finish((), "A draw: nobody has a card left.")
        elif len(left) == 1:
            self.crown(left[0])

    def next_round(self) -> None:
        self.go_on()
        # With shuffled pickups the same position can lead somewhere new.
        if self._pickup != "shuffled" and not self.table.result:
            self.draw_if_repeated(self.position())
