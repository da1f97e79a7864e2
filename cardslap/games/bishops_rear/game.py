"""These are the rules of Bishop's Rear."""

from collections.abc import Sequence

from cardslap.engine.cards import RANK_NAMES, deck
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.events import who
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import switch
from cardslap.engine.table import Table
from cardslap.games.bishops_rear.answers import HESITATE, EverybodyAnswers
from cardslap.games.bishops_rear.customs import (
    KEY_NAMES,
    USUAL,
    Custom,
    new_rules,
    open_ranks,
    parse_carried,
    parse_custom,
)
from cardslap.kit.deal import deal_stacks
from cardslap.kit.events import Fouled, RuleAdded
from cardslap.kit.facts import AskedFacts, PileFacts
from cardslap.kit.last_slap import LastSlap, LastSlapFacts
from cardslap.kit.slap_judge import Ruling, forgive

WINNER_RULE = switch(
    "winner-rule", "Each winner ties an answer key and a phrase to one more rank, for rematches."
).under("winning", "The winner adds a rule")
BY_HAND = ("slap", "gesture")
_DEEDS = {
    "slap": "slapped",
    "gesture": "said Sir to",
    "greet": "said Ma'am to",
    "shout": "shouted Bishop's Rear at",
    "": "was too slow to answer",
}


class BishopsRearFacts(LastSlapFacts, PileFacts, AskedFacts):
    customs: list[Custom]
    newest: Custom | None
    """The last winner's rule is announced until the first card."""


class BishopsRear(LastSlap):
    answers = tuple(Offer(answer) for answer in KEY_NAMES)
    races: EverybodyAnswers

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        carried = table.setup.carried if table.rules[WINNER_RULE] else None
        added, self._lawmaker = parse_carried(carried, table.seats)
        self._customs = {custom.rank: custom for custom in (*USUAL, *added)}
        self._aside = table.zone("aside", in_play=False)
        self._last_card = table.timer(self.settle)
        self._early: set[int] = set()
        """These seats pressed a key before the top card had reached their screen."""
        self._newest: Custom | None = None

    def make_races(self) -> EverybodyAnswers:
        return EverybodyAnswers(self.table, self.race_closed, self._blundered)

    def deal(self) -> None:
        table, cards = self.table, deck()
        if table.setup.hands is None:
            spare = [card for card in cards if all(card.rank != custom.rank for custom in USUAL)]
            table.rng.shuffle(spare)
            self._aside += spare[: len(cards) % table.seats]
        deal_stacks(table, self.stacks, [card for card in cards if card not in self._aside], even=True)
        self.turns.give(table.leader)
        self.settle()

    @property
    def paused(self) -> bool:
        return self._lawmaker is not None or self.races.due

    @property
    def turn(self) -> int | None:
        """The turn shows while an answer is due, or its absence would give the card away."""
        if self._lawmaker is not None:
            return self._lawmaker
        return None if self.races.running else self.turns.seat

    @property
    def handicap_share(self) -> float:
        """Only a slap is a race. Any other answer that was held back would count as a hesitation."""
        return 0 if self.races.due else 1

    def offers(self, seat: int) -> Sequence[Offer]:
        if self._lawmaker is None:
            return super().offers(seat)
        return new_rules(self._customs) if seat == self._lawmaker else ()

    def act(self, move: Input) -> None:
        if self._lawmaker is None:
            is_feint = move.do == "play" and move.seat != self.pace.seat
            super().act(move)
            if not is_feint:
                # A hesitation has no input of its own, so it is forgiven if the seat's last move was.
                self.races.may_hesitate[move.seat] = move.forgiven
        elif move.seat == self._lawmaker and move.do == "rule":
            self._add_rule(move)
        else:
            raise Refused("The last winner is making a rule.")

    def turn_card(self, seat: int) -> None:
        covered = self._emptied()
        self._early.clear()
        card = self.pile.turn_card(seat)
        self.last_to_play = seat
        custom = self._customs.get(card.rank)
        self.judge.show(RANK_NAMES[card.rank] if custom else "")
        assert self.judge.window
        if covered:
            self._win(covered)
            return
        self.races.ask(self.judge.window, custom.answer if custom else "")
        if not self.stacks[seat]:
            self._last_card.start(self.table.now + self.table.rules[HESITATE])

    def answer(self, move: Input) -> None:
        call, window = self.judged(move, by_hand=move.do in BY_HAND), self.judge.window
        if call and window:
            custom = self._customs.get(self.pile.run[-1].rank)
            if call is Ruling.GOOD and custom and move.do == custom.answer:
                self.races.enter(window, move)
            elif move.forgiven:
                forgive(self.table, move.seat)
            else:
                if self.judge.is_stale(move):
                    self._early.add(move.seat)
                self.races.blunder(window, move)
            self.settle()

    def pile_taken(self) -> None:
        self._last_card.stop()

    def check_end(self) -> None:
        settled = self.races.is_over(self.judge.window) or not (self._last_card.running or self.races.due)
        if settled and (winners := self._emptied()):
            self._win(winners)

    def carry(self) -> object:
        if not self.table.rules[WINNER_RULE]:
            return None
        winners = self.table.result.winners if self.table.result else ()
        return {
            "rules": [custom.as_json() for custom in self._customs.values() if custom not in USUAL],
            "winner": min(
                winners, key=lambda seat: (seat - self.table.leader) % self.table.seats, default=None
            ),
        }

    def facts(self) -> BishopsRearFacts:
        return {
            **super().facts(),
            "fan": 1,
            "customs": list(self._customs.values()),
            "newest": None if self.table.played else self._newest,
            "asked": [] if self._lawmaker is None else [self._lawmaker],
        }

    def _emptied(self) -> list[int]:
        return [seat for seat, stack in enumerate(self.stacks) if not stack]

    def _win(self, winners: list[int]) -> None:
        self.finish(winners, f"First out of cards: {', '.join(map(who, winners))}.")

    def _blundered(self, seat: int, action: str) -> None:
        card = self.pile.run[-1]
        deed = "answered before seeing" if seat in self._early else _DEEDS[action]
        told = f"{who(seat)} {deed} the {RANK_NAMES[card.rank]}."
        if action and card.rank not in self._customs:
            self.note_foul(seat, told)
        else:
            self.table.tell(Fouled(seat, told, still=True))

    def _add_rule(self, move: Input) -> None:
        try:
            custom = parse_custom(move.arg)
        except UserError as error:
            raise Refused(error.sentence) from None
        if custom.rank not in open_ranks(self._customs):
            raise Refused("That rank has its answer, and others have none yet.")
        self._customs[custom.rank] = self._newest = custom
        self._lawmaker = None
        # The phrase stays out of the sentence, where braces would be taken for a seat.
        ruling = f"every {RANK_NAMES[custom.rank]} gets the {KEY_NAMES[custom.answer]} key"
        self.table.tell(RuleAdded(move.seat, f"{who(move.seat)} rules that {ruling}."))
        self.table.revise()
        self.settle()
