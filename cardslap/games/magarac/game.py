"""Players take turns to pick a card and ease it out, until the roof comes down."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from cardslap.engine.cards import Card, deck
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game, Lull
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.games.magarac.events import Eased, Gripped, Pulled
from cardslap.games.magarac.heap import SIDES, Heap, Spot
from cardslap.games.magarac.needle import FALLS_AT, GRIP_MS, Needle, jolt, shake

PRESSES = 3
HASTE = (0.85, 1.15)
"""No two swings are alike, so the needle has to be watched and cannot be counted."""
EASE = Offer("ease")


def pick(row: int, side: str) -> Offer:
    """People count rows from 1."""
    return Offer("pick", [row + 1, side])


@dataclass
class Pull:
    spot: Spot
    side: str
    needle: Needle
    presses: int = 0


class PullState(TypedDict):
    spot: Spot
    side: str
    presses: int


class MagaracFacts(TypedDict):
    rows: list[list[int]]
    """Each row, from the table up, lists the middles of its cards."""
    loads: list[int]
    """Each card bears this many hundredths of the roof."""
    lean: int
    pull: NotRequired[PullState]
    needle: NotRequired[Needle]


class Magarac(Game):
    """The zone `heap` is in the order of the heap's spots."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._cards = table.zone("heap", Seen.ALL)
        self._roof = table.zone("roof", Seen.ALL)
        self._spilled = table.zone("spilled", Seen.ALL, in_play=False)
        self._kept = table.seat_zones("kept", Seen.ALL)
        self._heap = Heap.scatter(table.rng)
        self._seat = table.leader
        self._pull: Pull | None = None
        self._lean = 0

    def deal(self) -> None:
        if self.table.setup.hands is not None:
            raise UserError("Magarac has no hands to set: its cards lie in a heap, which the seed decides.")
        cards, heaped = deck(), len(self._heap.spots())
        self.table.rng.shuffle(cards)
        self._cards += cards[:heaped]
        self._roof += cards[heaped:]

    @property
    def turn(self) -> int:
        return self._seat

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat != self._seat:
            return ()
        return (EASE,) if self._pull else [pick(row, side) for row, side in self._heap.edges()]

    def facts(self) -> MagaracFacts:
        heap, pull = self._heap, self._pull
        facts: MagaracFacts = {
            "rows": [list(row) for row in heap.rows],
            "loads": [round(100 * load) for load in heap.loads.values()],
            "lean": self._lean,
        }
        if pull:
            facts["pull"] = {"spot": pull.spot, "side": pull.side, "presses": pull.presses}
            facts["needle"] = pull.needle
        return facts

    def lull(self) -> Lull:
        """Only the seat in turn can do anything."""
        return Lull(self._seat, ("pick", EASE.do))

    def scores(self) -> Sequence[float]:
        """Everybody but the donkey has the same score."""
        return [0] * self.table.seats

    def act(self, move: Input) -> None:
        if move.seat != self._seat:
            raise Refused("It is not your turn.")
        if move.do == "pick" and not self._pull:
            self._pick(move.arg)
        elif move.do == "ease" and self._pull:
            self._ease(self._pull, move)
        else:
            raise Refused("Ease out the card that you picked." if self._pull else "Pick a card first.")

    def _pick(self, arg: object) -> None:
        match arg:
            case [row, side] if type(row) is int and 1 <= row <= len(self._heap.rows) and side in SIDES:
                spot = self._heap.end(row - 1, side)
            case _:
                raise Refused(f"Pick a row from 1 to {len(self._heap.rows)}, and its left or right end.")
        self._pull = Pull(spot, side, self._swing(spot))
        self.table.played += 1
        self.table.tell(
            Gripped(self._seat, f"{who(self._seat)} takes hold of the {self._card(spot).pretty}.")
        )

    def _card(self, spot: Spot) -> Card:
        return self._cards[self._heap.spots().index(spot)]

    def _swing(self, spot: Spot) -> Needle:
        self.table.revise()
        rng = self.table.rng
        return Needle.for_card(self._heap.grip(spot), rng.between(*HASTE), rng.choice((-1, 1)))

    def _ease(self, pull: Pull, move: Input) -> None:
        table, seat = self.table, self._seat
        swung_ms = table.now - table.revised_ms
        if swung_ms < GRIP_MS or (move.seen is not None and move.seen < table.revision):
            raise Refused("Wait for the needle to swing.")
        miss = pull.needle.miss(swung_ms)
        shaken = shake(self._heap.grip(pull.spot), miss)
        self._lean = min(FALLS_AT, self._lean + shaken)
        pull.presses += 1
        if shaken:
            text = f"{who(seat)} slips, and shakes the roof by {shaken}%."
        else:
            text = f"{who(seat)} slips, but that card bears no weight." if miss else f"{who(seat)} is steady."
        table.tell(Eased(seat, text, at=round(pull.needle.at(swung_ms), 3), missed=miss > 0, shake=shaken))
        if self._lean == FALLS_AT:
            self._collapse("A shaky hand")
        elif pull.presses < PRESSES:
            pull.needle = self._swing(pull.spot)
        else:
            self._take_out(pull.spot)

    def _take_out(self, spot: Spot) -> None:
        before, seat = self._heap, self._seat
        cards = dict(zip(before.spots(), self._cards, strict=True))
        self._heap, spilled = before.without(spot)
        self._cards[:] = [cards[left] for left in self._heap.spots()]
        self._kept[seat].append(cards[spot])
        self._spilled += [cards[lost] for lost in spilled]
        jolted = jolt(before, spilled)
        self._lean = min(FALLS_AT, self._lean + jolted)
        text = f"{who(seat)} draws out the {cards[spot].pretty}"
        if spilled:
            text += f", and spills {counted(len(spilled))}"
        if jolted and self._heap.holds_roof:
            text += f": the roof shakes by {jolted}%"
        self.table.tell(
            Pulled(
                seat, f"{text}.", cards=tuple(cards[lost] for lost in spilled), spilled=spilled, shake=jolted
            ),
            via=(self._spilled,),
        )
        if not self._heap.holds_roof:
            self._collapse("That card held the roof up")
        elif self._lean == FALLS_AT:
            self._collapse("One jolt too many")
        else:
            self._pull, self._seat = None, (seat + 1) % self.table.seats
            self.table.revise()

    def _collapse(self, why: str) -> None:
        self._pull, self._lean = None, FALLS_AT
        self.table.revise()
        others = [seat for seat in range(self.table.seats) if seat != self._seat]
        self.finish(others, f"{why}: {who(self._seat)} is the donkey!")
