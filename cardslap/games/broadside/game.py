"""This module runs Broadside's turns, and the answers that go to and fro within one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.engine.cards import Card
from cardslap.engine.errors import Refused
from cardslap.engine.events import PlayerEvent, counted, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.games.broadside.events import (
    Answered,
    Attacked,
    Cured,
    Declined,
    Discarded,
    Freed,
    Hit,
    Jailed,
    Missed,
)
from cardslap.games.broadside.fleet import Fleet
from cardslap.games.broadside.orders import (
    ANSWERS,
    BECALMED,
    BRIBE,
    CURES,
    ESCORT,
    EVADE,
    FAIR_WIND,
    KRAKEN,
    LASTING,
    PATROL,
    SINKING_HITS,
    VETERAN,
    WET_POWDER,
    Attack,
    BroadsideFacts,
    Question,
    attacks,
    discardable,
    objection,
)
from cardslap.kit.hands import OPEN_HANDS, move_cards, named_cards, named_seat
from cardslap.kit.turns import Turns, others_clockwise

DEADLOCK_ROUNDS = 40
_ATTACK_WORDS = {KRAKEN: "sets the Kraken on", BECALMED: "becalms", WET_POWDER: "wets the powder of"}
_ANSWER_WORDS = {
    EVADE: "evades",
    FAIR_WIND: "gives chase with a Fair Wind",
    PATROL: "calls a Patrol",
    BRIBE: "bribes the Patrol",
}
_CURE_WORDS = {FAIR_WIND: "catches a Fair Wind, and may fire again", VETERAN: "has a Veteran dry the powder"}


class Broadside(Game):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.fleet = Fleet(table)
        self.fight = table.zone("fight", Seen.ALL)
        """This holds the turn's attack and its answers. The card that would stay on the ship is first."""
        self.turns = Turns(table.seats, self._afloat)
        self.asked = Question.TURN
        self.attacker = self.target = table.leader
        self._turns_without_hit = 0

    def _afloat(self, seat: int) -> bool:
        return seat not in self.table.out

    def deal(self) -> None:
        self.fleet.deal()
        self._begin_turn(self.table.leader)

    @property
    def turn(self) -> int:
        return self.target if self.asked in (Question.SHOT, Question.HIT) else self.attacker

    def facts(self) -> BroadsideFacts:
        turns = self.fleet.turns
        return {
            "asked": self.asked,
            "escort": [left[ESCORT] for left in turns],
            "becalmed": [left[BECALMED] for left in turns],
            "wet-powder": [left[WET_POWDER] for left in turns],
        }

    def scores(self) -> Sequence[float]:
        table = self.table
        return [
            -len(hits) if self._afloat(seat) else table.out.index(seat) - table.seats - SINKING_HITS
            for seat, hits in enumerate(self.fleet.hits)
        ]

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat != self.turn:
            return ()
        hand = self.fleet.hands[seat]
        cures = [Offer("use", str(card)) for card in dict.fromkeys(hand) if self._cures(seat, card)]
        if self.asked is not Question.TURN:
            return [*(Offer("answer", str(card)) for card in self._answers()), Offer("pass"), *cures]
        possible = self._attacks(seat)
        offers = [attack.offer for attack in possible]
        if _may_discard(possible):
            spare = dict.fromkeys(discardable(hand))
            offers += [Offer("discard", str(card)) for card in spare] or [Offer("pass")]
        return offers + cures

    def _rivals(self, seat: int) -> list[int]:
        return [other for other in others_clockwise(seat, self.table.seats) if self._afloat(other)]

    def _attacks(self, seat: int) -> list[Attack]:
        fleet = self.fleet
        rivals = {} if fleet.brigs[seat] else {other: fleet.ship(other) for other in self._rivals(seat)}
        return list(attacks(fleet.hands[seat], fleet.ship(seat), rivals))

    def _answers(self) -> list[Card]:
        return [
            card for card in dict.fromkeys(self.fleet.hands[self.turn]) if card.rank in ANSWERS[self.asked]
        ]

    def _cures(self, seat: int, card: Card) -> bool:
        return card.rank in CURES and self.fleet.turns[seat][CURES[card.rank]] > 0

    def act(self, move: Input) -> None:
        if move.seat != self.turn:
            raise Refused("It is not for you to decide.")
        actions: dict[str, Callable[[Input], None]]
        if self.asked is Question.TURN:
            actions = {"attack": self._attack, "discard": self._discard, "pass": self._discard}
        else:
            actions = {"answer": self._answer, "pass": self._decline}
        if move.do == "use":
            self._use(move)
        elif move.do in actions:
            actions[move.do](move)
        else:
            raise Refused(
                "Attack, or discard if you cannot." if self.asked is Question.TURN else "Answer, or pass."
            )
        self.table.revise()

    def _one_card(self, move: Input) -> Card:
        card, *more = named_cards(move.arg, self.fleet.hands[move.seat])
        if more:
            raise Refused("Name one card.")
        return card

    def _play(self, event: PlayerEvent, cards: Sequence[Card], words: str) -> None:
        move_cards(cards, self.fleet.hands[event.seat], self.fight)
        self.table.played += len(cards)
        self.table.tell(
            replace(event, text=f"{who(event.seat)} {words}.", cards=tuple(cards)), via=[self.fight]
        )

    def _replace(self, seat: int, count: int = 1) -> None:
        for _ in range(count):
            self.fleet.draw(seat)

    def _use(self, move: Input) -> None:
        seat, card = move.seat, self._one_card(move)
        if not self._cures(seat, card):
            raise Refused("Only a Fair Wind ends your Becalmed, and a Veteran your Wet Powder.")
        self._play(Cured(seat), [card], _CURE_WORDS[card.rank])
        self.fleet.discards.append(self.fight.pop())
        self.fleet.lift(seat, CURES[card.rank])
        self._replace(seat)

    def _attack(self, move: Input) -> None:
        seat, fleet = move.seat, self.fleet
        if fleet.brigs[seat]:
            raise Refused("In the brig you can only discard and draw.")
        attack = self._named_attack(move)
        if why_not := objection(attack.cards, fleet.ship(seat), fleet.ship(attack.target)):
            raise Refused(why_not)
        self.target = attack.target
        helped = attack.cards[-1].rank == VETERAN
        fires = "fires two Shots at" if len(attack.cards) - helped > 1 else "fires at"
        words = f"{_ATTACK_WORDS.get(attack.rank, fires)} {who(self.target)}{', with a Veteran' * helped}"
        self._play(Attacked(seat, target=self.target), attack.cards, words)
        if attack.rank in LASTING:
            fleet.lay_by(self.target, self.fight.pop())
        self._replace(seat, len(attack.cards))
        if attack.rank in LASTING:
            self._end_turn()
        else:
            self._ask(Question.HIT if attack.rank == KRAKEN else Question.SHOT)

    def _named_attack(self, move: Input) -> Attack:
        """Read an attack such as `3S 10H at 2`. With one rival afloat, the cards are enough."""
        names, at, seat = (move.arg if isinstance(move.arg, str) else "").lower().partition(" at ")
        cards = named_cards(names, self.fleet.hands[move.seat])
        rivals = self._rivals(move.seat)
        by_word = {str(rival): rival for rival in rivals}
        target = rivals[0] if len(rivals) == 1 and not at else by_word.get(seat.strip())
        cards.sort(key=lambda card: card.rank == VETERAN)
        return Attack(tuple(cards), named_seat(target, rivals))

    def _discard(self, move: Input) -> None:
        seat, fleet = move.seat, self.fleet
        hand, brig = fleet.hands[seat], fleet.brigs[seat]
        if not _may_discard(self._attacks(seat)):
            raise Refused("You can attack, so you must.")
        if hand and move.do == "pass":
            raise Refused("Discard a card.")
        cards = [self._one_card(move)] if hand else []
        if cards and cards[0] not in discardable(hand):
            raise Refused("While you hold a Shot, a Shot is what you discard.")
        move_cards(cards, hand, fleet.discards)
        words = "discards{} in the brig" if brig else "makes no attack, and discards{}"
        shown = f" the {cards[0].pretty}" if cards and fleet.discards.public else ""
        discarded = Discarded(seat, f"{who(seat)} {words.format(shown)}.", cards=tuple(cards))
        self.table.tell(discarded, via=[hand, fleet.discards])
        drawn = fleet.draw(seat)
        if brig and drawn and drawn.suit == "H":
            fleet.discards += brig.take_all()
            self.table.tell(Freed(seat, f"{who(seat)} draws a heart, and is free!"))
        self._end_turn()

    def _ask(self, what: Question) -> None:
        """Whoever might answer is asked, or the lack of a question would show what they hold."""
        self.asked = what
        if self.table.rules[OPEN_HANDS] and not self._answers():
            self._decline()

    def _answer(self, move: Input) -> None:
        seat, card = move.seat, self._one_card(move)
        if card.rank not in ANSWERS[self.asked]:
            raise Refused("That card is no answer to this.")
        self._play(Answered(seat), [card], _ANSWER_WORDS[card.rank])
        self._replace(seat)
        if card.rank == EVADE:
            self._ask(Question.EVADE)
        elif card.rank == FAIR_WIND:
            move_cards(self.fight[-2:], self.fight, self.fleet.discards)
            self._ask(Question.HIT)
        elif card.rank == PATROL:
            self._land_hit()
            if not self.table.result:
                self._ask(Question.PATROL)
        else:
            self._end_turn()

    def _decline(self, _: Input | None = None) -> None:
        table = self.table
        table.tell(Declined(self.turn, asked=self.asked))
        if self.asked is Question.EVADE:
            table.tell(Missed(self.target, "The Shot misses."))
        elif self.asked is Question.PATROL:
            self.fleet.brigs[self.attacker].append(self.fight.pop())
            table.tell(Jailed(self.attacker, f"{who(self.attacker)} goes to the brig."))
        else:
            self._land_hit()
        if not table.result:
            self._end_turn()

    def _land_hit(self) -> None:
        table, hits = self.table, self.fleet.hits[self.target]
        hits.append(self.fight.pop(0))
        self._turns_without_hit = 0
        text = f"{who(self.target)} is hit: {len(hits)} of {SINKING_HITS}."
        table.tell(Hit(self.target, text, by=self.attacker))
        if len(hits) == SINKING_HITS:
            self.fleet.sink(self.target)
        if len(table.seats_in()) == 1:
            self.fleet.discards += self.fight.take_all()
            self.finish([self.attacker], f"{who(self.attacker)} has the last ship afloat.")

    def _end_turn(self) -> None:
        self.fleet.discards += self.fight.take_all()
        self.fleet.end_turn()
        self.table.rest()
        self._turns_without_hit += 1
        following = self.turns.after(self.attacker)
        assert following is not None
        self._begin_turn(following)
        if self._turns_without_hit > DEADLOCK_ROUNDS * len(self.table.seats_in()):
            rounds = counted(DEADLOCK_ROUNDS, "round")
            self.finish_on_scores(f"Nobody has been hit for {rounds}, so the fewest hits win.")

    def _begin_turn(self, seat: int) -> None:
        self.asked, self.attacker = Question.TURN, seat
        self.fleet.begin_turn(seat)


def _may_discard(possible: Sequence[Attack]) -> bool:
    """A seat may discard if every attack that it has needs a Veteran, since nobody has to spend one."""
    return all(attack.cards[-1].rank == VETERAN for attack in possible)
