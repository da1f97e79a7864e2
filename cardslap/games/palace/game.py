"""In Palace, players lay their face-up cards and then take turns until one is left."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from cardslap.engine.cards import Card, deck, format_cards
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import Rules
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen, Zone
from cardslap.games.palace.events import (
    Aimed,
    BlindLifted,
    Cleared,
    Laid,
    Led,
    PickedUp,
    Played,
    Reversed,
    Skipped,
    TookUp,
)
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.options import (
    FACE_UP,
    FIRST_OUT_ENDS,
    FREE_PICKUP,
    JOKERS,
)
from cardslap.games.palace.powers import Powers, opener, opening_order
from cardslap.kit.events import WentOut
from cardslap.kit.hands import draw_pile, hand_zones, move_cards, named_cards, named_seat
from cardslap.kit.turns import Turns, others_clockwise

ROW = 3
"""This many cards lie blind and this many face up, and a hand is drawn up to this many."""
MOST_FOR_ONE_DECK = 5
SUSPENSE_MS = 900
DEADLOCK_PICKUPS = 50


def cards_for(rules: Rules, seats: int) -> list[Card]:
    copies = 1 if seats <= MOST_FOR_ONE_DECK else 2
    return deck(copies, jokers=2 * copies if rules[JOKERS] else 0)


class OpenPlay(NamedTuple):
    """A play is open while its player may still add a match that they have drawn."""

    seat: int
    down: list[Card]
    drawn: int
    """The player drew this many cards, which are the last in their hand."""


class Palace(Game):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.powers = Powers(table.rules)
        self.hands = hand_zones(table)
        self.face_up = table.seat_zones("face-up", Seen.ALL)
        self.blind = table.seat_zones("blind")
        self.draw = table.zone("draw")
        self.turning = table.zone("turning")
        self.pile = table.zone("pile", Seen.ALL)
        self.cleared = table.zone("cleared", Seen.ALL, in_play=False)
        self.turns = Turns(table.seats, self._is_in)
        self.phase = Phase.LAY
        self._reveal = table.timer(self._turn_over)
        self._open: OpenPlay | None = None
        self._progress = (0, 0, 0)
        self._idle_pickups = 0

    def _is_in(self, seat: int) -> bool:
        return seat not in self.table.out

    def deal(self) -> None:
        table = self.table
        rounds = [self.blind] * ROW + [self.hands] * 2 * ROW
        self.draw += draw_pile(table, cards_for(table.rules, table.seats))
        if len(self.draw) < len(rounds) * table.seats:
            raise UserError(
                f"the deck needs {len(rounds)} cards for each player, {len(rounds) * table.seats} in all."
            )
        for zones in rounds:
            for seat in [table.leader, *others_clockwise(table.leader, table.seats)]:
                zones[seat].append(self.draw.pop())
        table.revise()

    @property
    def turn(self) -> int | None:
        return self.turns.seat

    def facts(self) -> PalaceFacts:
        demand = self.powers.demand(self.pile)
        facts: PalaceFacts = {"phase": self.phase, "demand": demand, "way": self.turns.direction}
        if play := self._addable():
            facts["drew"] = {"seat": play.seat, "count": play.drawn}
        return facts

    def _addable(self) -> OpenPlay | None:
        """Return the play that may still be added to.

        There is none while its player is in turn: an Ace is aimed first, and a player whose turn has come
        straight back simply plays again.
        """
        return self._open if self._open and self._open.seat != self.turn else None

    def scores(self) -> Sequence[float]:
        table = self.table
        return [
            table.seats - table.out.index(seat) if seat in table.out else -self._cards_left(seat)
            for seat in range(table.seats)
        ]

    def _cards_left(self, seat: int) -> int:
        return self.table.owned(seat) + (len(self.turning) if seat == self.turn else 0)

    def next_dealer(self) -> int:
        result = self.table.result
        return result.losers[0] if result and len(result.losers) == 1 else super().next_dealer()

    def offers(self, seat: int) -> Sequence[Offer]:
        if self.phase is Phase.LAY:
            hand = [] if self.face_up[seat] else sorted(self.hands[seat])
            return [Offer("lay", format_cards(three)) for three in dict.fromkeys(combinations(hand, ROW))]
        if (play := self._addable()) and play.seat == seat:
            matches = [card for card in self.hands[seat][-play.drawn :] if not self._bars(card, play.down)]
            return [Offer("add", format_cards(matches[: count + 1])) for count in range(len(matches))]
        if seat != self.turn or self.phase is Phase.TURNING:
            return ()
        if self.phase is Phase.AIM:
            return [Offer("aim", other) for other in self._rivals(seat)]
        source = self._source(seat)
        offers = (
            self._plays(seat) if source else [Offer("blind", n + 1) for n in range(len(self.blind[seat]))]
        )
        if self.pile and (not offers or self.table.rules[FREE_PICKUP]):
            taken = [str(alike[0]) for alike in self.powers.sets(source)] if not self.hands[seat] else []
            offers += [Offer("pickup", card) for card in taken] or [Offer("pickup")]
        return offers

    def _plays(self, seat: int) -> list[Offer]:
        offers, source = [], self._source(seat)
        for cards in self.powers.plays(source, self.pile, self._first_card(seat)):
            offers.append(Offer("play", format_cards(cards)))
            if self.draw and len(source) - len(cards) < ROW and not self.powers.clears(self.pile + cards):
                offers += [Offer(do, format_cards(cards)) for do in ("play-keep", "play-on")]
        return offers

    def _source(self, seat: int) -> Zone:
        """Return the zone that a seat plays from. It is empty once only blind cards are left."""
        return self.hands[seat] or self.face_up[seat]

    def _first_card(self, seat: int) -> Card | None:
        return opener(self.hands[seat]) if self.phase is Phase.OPEN else None

    def _rivals(self, seat: int) -> list[int]:
        return [other for other in others_clockwise(seat, self.table.seats) if self._is_in(other)]

    def act(self, move: Input) -> None:
        if move.do == "add":
            self._add(move)
            return
        playing: dict[str, Callable[[Input], None]] = {
            "play": self._play,
            "play-keep": self._play,
            "play-on": self._play,
            "blind": self._lift_blind,
            "pickup": self._give_in,
        }
        actions, otherwise = {
            Phase.LAY: ({"lay": self._lay}, "Everybody lays three cards face up first."),
            Phase.AIM: ({"aim": self._aim}, "Choose who must answer first."),
            Phase.TURNING: ({}, "Wait for the blind card to turn."),
        }.get(self.phase, (playing, "Play, turn a blind card or pick up the pile."))
        if self.turn not in (None, move.seat):
            raise Refused("It is not your turn.")
        if move.do not in actions:
            raise Refused(otherwise)
        actions[move.do](move)

    def _lay(self, move: Input) -> None:
        seat, table = move.seat, self.table
        if self.face_up[seat]:
            raise Refused("You have laid your three already.")
        cards = named_cards(move.arg, self.hands[seat])
        if len(cards) != ROW:
            raise Refused("Lay exactly three cards.")
        move_cards(sorted(cards, key=self.powers.worth), self.hands[seat], self.face_up[seat])
        table.tell(Laid(seat, cards=tuple(cards)), via=[self.face_up[seat]])
        if all(self.face_up):
            self._choose_leader()

    def _choose_leader(self) -> None:
        table = self.table
        order = [table.leader, *others_clockwise(table.leader, table.seats)]
        claims = {seat: opening_order(card) for seat in order if (card := opener(self.hands[seat]))}
        seat = min(claims, key=claims.__getitem__, default=table.leader)
        why = (
            "has the lowest black card, and opens with it" if claims else "leads, as no hand has a black card"
        )
        table.tell(Led(seat, f"{who(seat)} {why}."))
        self.phase = Phase.OPEN if claims else Phase.PLAY
        self.turns.give(seat)
        table.revise()

    def _play(self, move: Input) -> None:
        seat, source = move.seat, self._source(move.seat)
        if not source:
            raise Refused("You have only blind cards: turn one.")
        cards = named_cards(move.arg, source)
        if objection := self.powers.objection(cards, self.pile, self._first_card(seat)):
            raise Refused(objection)
        down: list[Card] = []
        while cards:
            names = " ".join(card.pretty for card in cards)
            self._put_down(seat, cards, source, f"{'draws and adds' if down else 'plays'} {names}")
            down += cards
            drawn = self._draw_up(seat)
            adding = move.do == "play-on" and not self.powers.clears(self.pile)
            # A black Three may not follow a red one onto a higher card.
            cards = [card for card in drawn if adding and not self._bars(card, down)]
        self._open = OpenPlay(seat, down, len(drawn)) if drawn and move.do == "play" else None
        self._take_effect(seat, down)

    def _add(self, move: Input) -> None:
        """The cards count as part of the play that drew them, so the game ends up as after `play-on`."""
        seat, hand, play = move.seat, self.hands[move.seat], self._addable()
        if not play or play.seat != seat:
            raise Refused(
                "A drawn card can be added once your turn is over, until the next player has played."
            )
        kept, drawn = hand[: -play.drawn], hand[-play.drawn :]
        cards = named_cards(move.arg, hand)
        if Counter(cards) - Counter(drawn) or any(self._bars(card, play.down) for card in cards):
            raise Refused("Only a card that you have just drawn, and that matches your play, can be added.")
        self._put_down(seat, cards, hand, f"draws and adds {' '.join(card.pretty for card in cards)}")
        # With two decks the hand may hold a twin of a drawn card, and it is the drawn one that has gone.
        left = [*(Counter(drawn) - Counter(cards)).elements()]
        hand[:] = kept + left
        still_drawn = len(left) + len(self._draw_up(seat))
        self._open = OpenPlay(seat, play.down + cards, still_drawn) if still_drawn else None
        self._take_added_effect(seat, play.down[0], len(cards))

    def _take_added_effect(self, seat: int, first: Card, added: int) -> None:
        power = self.powers.of(first)
        if self.powers.clears(self.pile):
            if power == "reverse":
                self._reverse(seat, "Play turns back.")
            self._take_effect(seat, [first])
        elif self.table.owned(seat) or not self._go_out(seat):
            self._skip_from(self.turn, added if power == "skip" else 0)

    def _bars(self, drawn: Card, down: list[Card]) -> bool:
        return bool(self.powers.objection([*down, drawn], self.pile[: -len(down)]))

    def _put_down(self, seat: int, cards: list[Card], source: Zone, words: str) -> None:
        move_cards(cards, source, self.pile)
        self.table.played += len(cards)
        self.table.tell(
            Played(seat, f"{who(seat)} {words}.", cards=tuple(cards), source=source.name), via=[self.pile]
        )

    def _draw_up(self, seat: int) -> list[Card]:
        hand, face_up = self.hands[seat], self.face_up[seat]
        drawn = [self.draw.pop() for _ in range(min(len(self.draw), ROW - len(hand)))]
        hand += drawn
        if not hand and face_up and self.table.rules[FACE_UP] == "to-hand":
            text = f"{who(seat)} takes the face-up cards in hand."
            self.table.tell(TookUp(seat, text, cards=tuple(face_up)), via=[face_up])
            hand += face_up.take_all()
        return drawn

    def _lift_blind(self, move: Input) -> None:
        blind = self.blind[move.seat]
        place = 1 if move.arg is None else move.arg
        if self._source(move.seat):
            raise Refused("Blind cards come last, when you have no others.")
        if type(place) is not int or not 1 <= place <= len(blind):
            raise Refused(f"Name a blind card by its place, from 1 to {len(blind)}.")
        self.turning.append(blind.pop(place - 1))
        self.phase, self._open = Phase.TURNING, None
        self.table.tell(BlindLifted(move.seat))
        self._reveal.start(self.table.now + SUSPENSE_MS)
        self.table.revise()

    def _turn_over(self) -> None:
        seat, card = self.turn, self.turning[0]
        assert seat is not None
        fits = self.powers.goes_on(card, self.powers.facing(self.pile))
        verdict, self.phase = "it goes" if fits else "no good", Phase.PLAY
        self._put_down(seat, [card], self.turning, f"turns {card.pretty} blind: {verdict}")
        if fits:
            self._take_effect(seat, [card])
        else:
            self._pick_up(seat)

    def _give_in(self, move: Input) -> None:
        seat = move.seat
        if not self.pile:
            raise Refused("There is no pile to pick up.")
        if all(offer.do != "pickup" for offer in self.offers(seat)):
            raise Refused("You may pick up only when you cannot play.")
        face_up = self.face_up[seat]
        taken = [] if self.hands[seat] else face_up[:1]
        if taken and move.arg is not None:
            taken = named_cards(move.arg, face_up)
        if len(taken) > 1:
            raise Refused("Only one face-up card goes with the pile.")
        for card in taken:
            face_up.remove(card)
        self.pile[:0] = taken
        self._pick_up(seat)

    def _pick_up(self, seat: int) -> None:
        table, cards = self.table, self.pile.take_all()
        self.hands[seat] += cards
        self._open = None
        text = f"{who(seat)} picks up {counted(len(cards))}."
        table.tell(PickedUp(seat, text, cards=tuple(cards), count=len(cards)), via=[self.pile])
        table.captured()
        self._pass_to(self.turns.after(seat))
        if self._deadlocked():
            self.finish_on_scores("The same cards keep going round, so the fewest cards win.")

    def _deadlocked(self) -> bool:
        """Say whether many piles have been picked up since a card left the table or a player went out."""
        lying = sum(map(len, (self.draw, *self.face_up, *self.blind)))
        progress = lying, len(self.cleared), len(self.table.out)
        self._idle_pickups = self._idle_pickups + 1 if progress == self._progress else 1
        self._progress = progress
        return self._idle_pickups >= DEADLOCK_PICKUPS

    def _take_effect(self, seat: int, cards: list[Card]) -> None:
        table, power = self.table, self.powers.of(cards[0])
        cleared = self.powers.clears(self.pile)
        if cleared:
            text = "The pile is cleared." if power == "clear" else "Four of a rank clear the pile."
            table.tell(Cleared(seat, text, cards=tuple(self.pile)), via=[self.pile])
            self.cleared += self.pile.take_all()
            self._open = None
        if not table.owned(seat) and self._go_out(seat):
            return
        if cleared:
            self._pass_to(seat)
        elif power == "aim" and len(self._rivals(seat)) > 1:
            self.phase = Phase.AIM
            table.revise()
        else:
            if power == "reverse":
                self._reverse(seat, "Play turns round.")
            self._skip_from(self.turns.after(seat), len(cards) if power == "skip" else 0)

    def _reverse(self, seat: int, text: str) -> None:
        self.turns.direction *= -1
        self.table.tell(Reversed(seat, text))

    def _skip_from(self, following: int | None, skips: int) -> None:
        for _ in range(skips):
            assert following is not None
            self.table.tell(Skipped(following, f"{who(following)} is skipped."))
            following = self.turns.after(following)
        self._pass_to(following)

    def _aim(self, move: Input) -> None:
        target = named_seat(move.arg, self._rivals(move.seat))
        self.table.tell(Aimed(move.seat, f"{who(move.seat)} aims it at {who(target)}.", target=target))
        self._pass_to(target)

    def _pass_to(self, seat: int | None) -> None:
        assert seat is not None
        self.phase = Phase.PLAY
        self.turns.give(seat)
        self.table.rest()
        self.table.revise()

    def _go_out(self, seat: int) -> bool:
        """Take a seat out of the game, and return whether that ends it."""
        table = self.table
        table.out.append(seat)
        winner, left = table.out[0], table.seats_in()
        table.tell(WentOut(seat, f"{who(seat)} is out{' first, and wins' if seat == winner else ''}!"))
        if len(left) == 1:
            self.finish(
                [winner], f"{who(winner)} was out first, and {who(left[0])} is left holding cards.", left
            )
        elif table.rules[FIRST_OUT_ENDS]:
            self.finish([winner], f"{who(winner)} was out first.")
        return table.result is not None
