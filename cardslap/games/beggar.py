"""Beggar My Neighbour."""

from collections.abc import Hashable
from operator import itemgetter

from cardslap.engine.cards import RANK_NAMES, deck
from cardslap.engine.events import PlayerEvent
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.kit import flip
from cardslap.kit.challenge import PRICES, Challenge, ChallengeFacts
from cardslap.kit.deal import deal_stacks
from cardslap.kit.flip import FlipGame
from cardslap.kit.turns import Turns

LONGEST_CHALLENGE = 1 + max(PRICES.values())
"""The longest challenge is an Ace and its four tries."""
_PRICE_BY_RANK = bytes(PRICES.get(rank, 0) for rank in range(256))
_RANK = itemgetter(0)


class TrickWon(PlayerEvent):
    """Its `cards` are the last few of the pile, which the table goes on showing."""

    kind = "trick"


class Beggar(FlipGame):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pile = table.zone("pile", Seen.ALL)
        self._turns = Turns(table.seats, self._is_in)
        self._challenge = Challenge(self._turns)

    def _is_in(self, seat: int) -> bool:
        return seat not in self.table.out

    def deal(self) -> None:
        deal_stacks(self.table, self.stacks, deck(), even=False)
        self._turns.seat = self.table.leader
        self.draw_if_repeated(self._position())
        self._call_next()

    @property
    def turn(self) -> int | None:
        return self._turns.seat

    def facts(self) -> ChallengeFacts:
        return self._challenge.facts()

    def play(self, seat: int) -> None:
        table = self.table
        card = self.stacks[seat].pop()
        self._pile.append(card)
        table.played += 1
        table.revise()
        self._challenge.card_turned(seat, card)
        self._call_next()

    def _call_next(self) -> None:
        seat, challenger = self._turns.seat, self._challenge.challenger
        assert seat is not None
        if challenger is not None and not (self._challenge.tries and self.stacks[seat]):
            self._collect(challenger, f"The {RANK_NAMES[self._challenge.rank]} wins")
        elif self.stacks[seat]:
            self.due = (seat,)
        else:
            self._pass_over(seat)

    def _pass_over(self, seat: int) -> None:
        """Put out a seat that must play, outside a challenge, and has no card."""
        self.put_out(seat)
        last, *others = self.table.seats_in()
        if others:
            self._turns.give(seat)
            self._call_next()
        elif self._pile:
            self._collect(last, "Nobody else is left")
        else:
            self.crown(last)

    def _collect(self, seat: int, why: str) -> None:
        table, pile = self.table, self._pile
        table.tell(TrickWon(seat, cards=tuple(pile[-LONGEST_CHALLENGE:])), via=(pile,))
        self.award(seat, pile.take_all(), why)
        self._challenge.end()
        self._turns.seat, self.due = seat, (seat,)
        if not all(self.stacks):
            self.retire_empty()
        if len(table.out) == table.seats - 1:
            self.crown(seat)
        else:
            self.draw_if_repeated(self._position())

    def _position(self) -> Hashable:
        """Describe the position, so that a loop can be noticed. All number cards count as the same."""
        stacks = [bytes(map(_RANK, stack)).translate(_PRICE_BY_RANK) for stack in self.stacks]
        return self._turns.seat, *stacks


def how_to_play(rules: Rules) -> list[str]:
    return [
        "Take turns to put your top card on the pile. A letter card makes the next player pay: 1 card for "
        "a Jack, 2 for a Queen, 3 for a King, 4 for an Ace. If a letter card comes up as they pay, they "
        "stop, and the player after them pays for that one. If none does, whoever played the last letter "
        "card takes the pile and leads.",
        "You are out if you must play and have no card, or have none after a pile is taken. Your last card "
        "can still save you, if it is a letter card that wins.",
        "A few deals never end. If the cards come round to where they were, the game is a draw.",
    ]


SPEC = Spec(
    id="beggar",
    title="Beggar My Neighbour",
    aliases=("beggar-your-neighbor", "beggar-my-neighbour", "beat-your-neighbor", "egyptian-war"),
    kind="flip",
    wildness=2,
    party_rules=lambda seats: {"minutes": 1},
    pitch="Letter cards make your neighbour pay. Pure luck.",
    picture="QH 4C 7D JS",
    min_players=2,
    max_players=8,
    options=flip.OPTIONS,
    presets=(flip.QUICK, Preset("classic", "Played to the last card."), flip.WATCH),
    actions={"play": "Turn your top card."},
    goal=lambda rules: (
        "Turn cards in turn. Play a Jack, Queen, King or Ace, and the pile is yours unless the next player "
        "turns one too. The last player with cards wins."
    ),
    how_to_play=how_to_play,
    new=Beggar,
    controls=flip.controls,
    timed=False,
    tableau="own",
    bot="flip",
    events=(TrickWon,),
)
