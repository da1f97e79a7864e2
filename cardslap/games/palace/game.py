"""In Palace, players lay their face-up cards and then take turns until one is left."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from cardslap.engine.cards import RANK_LABELS, Card, format_cards
from cardslap.engine.errors import Refused
from cardslap.engine.events import who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table
from cardslap.engine.zones import Zone
from cardslap.games.palace.events import BlindLifted, DrawTried, Laid, Named, Stalled
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.layout import ROW, Layout
from cardslap.games.palace.opening import open_game
from cardslap.games.palace.options import BURN_IN, FREE_PICKUP, TRY_DRAW
from cardslap.games.palace.order import Order
from cardslap.games.palace.powers import Powers, stand_in
from cardslap.kit.hands import move_cards, named_cards, named_seat

SUSPENSE_MS = 900
PLAYS = ("play", "play-keep", "play-on")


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
        self.layout = Layout(table)
        self.order = Order(self, self.layout, self.powers)
        self._reveal = table.timer(self._turn_over)
        self._open: OpenPlay | None = None
        self._tries_draw = False
        """The card that is turning came from the draw pile."""
        self._held_at = -1
        """The bots were last asked to wait at this revision."""

    def deal(self) -> None:
        self.layout.deal()
        self.table.revise()

    @property
    def turn(self) -> int | None:
        return self.order.turns.seat

    def facts(self) -> PalaceFacts:
        order, layout = self.order, self.layout
        demand = self.powers.demand(layout.as_played)
        facts: PalaceFacts = {"phase": order.phase, "demand": demand, "way": order.turns.direction}
        if play := self._addable():
            facts["drew"] = {"seat": play.seat, "count": play.drawn}
        if layout.joker_ranks:
            facts["jokers"] = layout.joker_ranks.copy()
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
        is_turning_own = seat == self.turn and not self._tries_draw
        return self.table.owned(seat) + (len(self.layout.turning) if is_turning_own else 0)

    def next_dealer(self) -> int:
        result = self.table.result
        return result.losers[0] if result and len(result.losers) == 1 else super().next_dealer()

    def offers(self, seat: int) -> Sequence[Offer]:
        layout, phase = self.layout, self.order.phase
        if phase is Phase.LAY:
            hand = [] if layout.face_up[seat] else sorted(layout.hands[seat])
            return [Offer("lay", format_cards(three)) for three in dict.fromkeys(combinations(hand, ROW))]
        if seat != self.turn:
            return self._offers_out_of_turn(seat)
        if phase is Phase.TURNING:
            return ()
        if phase is Phase.AIM:
            return [Offer("aim", other) for other in self.order.rivals(seat)]
        if phase is Phase.NAME:
            return [Offer("name", RANK_LABELS[rank]) for rank in self.powers.ranks_for(layout.as_played)]
        source = layout.source(seat)
        offers = (
            self._plays(seat) if source else [Offer("blind", n + 1) for n in range(len(layout.blind[seat]))]
        )
        is_stuck = not offers
        if layout.pile and (is_stuck or self.table.rules[FREE_PICKUP]):
            taken = [str(alike[0]) for alike in self.powers.sets(source)] if not layout.hands[seat] else []
            offers += [Offer("pickup", card) for card in taken] or [Offer("pickup")]
        if is_stuck and layout.draw and self.table.rules[TRY_DRAW]:
            offers.append(Offer("try-draw"))
        return offers

    def _offers_out_of_turn(self, seat: int) -> list[Offer]:
        layout, offers = self.layout, []
        if (play := self._addable()) and play.seat == seat:
            matches = [card for card in layout.hands[seat][-play.drawn :] if not self._bars(card, play.down)]
            offers += [Offer("add", format_cards(matches[: count + 1])) for count in range(len(matches))]
        if self._is_open_to_burn_in:
            burn_ins = self.powers.burn_ins(layout.source(seat), layout.as_played)
            offers += [Offer("play", format_cards(cards)) for cards in burn_ins]
        return offers

    @property
    def _is_open_to_burn_in(self) -> bool:
        return self.order.phase is Phase.PLAY and self.table.rules[BURN_IN] and bool(self.layout.pile)

    def _plays(self, seat: int) -> list[Offer]:
        offers, powers = [], self.powers
        source, pile = self.layout.source(seat), self.layout.as_played
        for cards in powers.plays(source, pile, self._first_card(seat)):
            offers.append(Offer("play", format_cards(cards)))
            draws = self.layout.draw and len(source) - len(cards) < ROW and not powers.is_wild(cards[0])
            if draws and not powers.clears([*pile, *powers.read(cards)]):
                offers += [Offer(do, format_cards(cards)) for do in ("play-keep", "play-on")]
        return offers

    def _first_card(self, seat: int) -> Card | None:
        return self.powers.opener(self.layout.hands[seat]) if self.order.phase is Phase.OPEN else None

    def act(self, move: Input) -> None:
        at_any_time = {"add": self._add, "hold": self._hold}
        if move.do in at_any_time:
            at_any_time[move.do](move)
            return
        playing: dict[str, Callable[[Input], None]] = {
            **dict.fromkeys(PLAYS, self._play),
            "blind": self._lift_blind,
            "try-draw": self._try_draw,
            "pickup": self._give_in,
        }
        actions, otherwise = {
            Phase.LAY: ({"lay": self._lay}, "Everybody lays three cards face up first."),
            Phase.AIM: ({"aim": self._aim}, "Choose who must answer first."),
            Phase.NAME: ({"name": self._name}, "Name the Joker's rank first."),
            Phase.TURNING: ({}, "Wait for the blind card to turn."),
        }.get(self.order.phase, (playing, "Play, turn a blind card or pick up the pile."))
        if self.turn not in (None, move.seat):
            self._burn_in(move)
        elif move.do in actions:
            actions[move.do](move)
        else:
            raise Refused(otherwise)

    def _lay(self, move: Input) -> None:
        seat, table, layout = move.seat, self.table, self.layout
        if layout.face_up[seat]:
            raise Refused("You have laid your three already.")
        cards = named_cards(move.arg, layout.hands[seat])
        if len(cards) != ROW:
            raise Refused("Lay exactly three cards.")
        move_cards(sorted(cards, key=self.powers.worth), layout.hands[seat], layout.face_up[seat])
        table.tell(Laid(seat, cards=tuple(cards)), via=[layout.face_up[seat]])
        if all(layout.face_up):
            self.order.wait_for(*open_game(table, layout, self.powers))

    def _play(self, move: Input) -> None:
        seat, source = move.seat, self.layout.source(move.seat)
        if not source:
            raise Refused("You have only blind cards: turn one.")
        cards = named_cards(move.arg, source)
        if objection := self.powers.objection(cards, self.layout.as_played, self._first_card(seat)):
            raise Refused(objection)
        read = self.powers.read(cards)
        self._put_down(seat, cards, read, source, "plays {}")
        self._finish_play(seat, read, move.do)

    def _burn_in(self, move: Input) -> None:
        if move.do not in PLAYS or not self._is_open_to_burn_in:
            raise Refused("It is not your turn.")
        seat, source = move.seat, self.layout.source(move.seat)
        cards = named_cards(move.arg, source)
        if not (read := self.powers.completing(cards, self.layout.as_played)):
            raise Refused("It is not your turn, and that does not complete four of a rank.")
        self._put_down(seat, cards, read, source, "burns in with {}")
        self._finish_play(seat, read, move.do)

    def _hold(self, move: Input) -> None:
        """It is the same whatever anybody holds, and the revision stays, so nobody's choice is disturbed."""
        if not self._is_open_to_burn_in or move.seat in self.table.out:
            raise Refused("You cannot burn in now.")
        if self._held_at == self.table.revision:
            raise Refused("The bots have waited once for this card already.")
        self._held_at = self.table.revision
        self.table.tell(Stalled(text="Wait! Somebody may burn in."))

    def _put_down(self, seat: int, cards: list[Card], read: Sequence[Card], source: Zone, words: str) -> None:
        ranks = [other.rank for card, other in zip(cards, read, strict=True) if card != other]
        self.layout.joker_ranks += ranks
        self.layout.put_down(seat, cards, source, words)

    def _finish_play(self, seat: int, read: Sequence[Card], how: str) -> None:
        """Wild Jokers that went down alone wait here for their rank, before anything is drawn."""
        layout, self._open = self.layout, None
        if self.powers.is_wild(read[0]):
            self.order.wait_for(seat, Phase.NAME)
            return
        down, drawn = [*read], layout.draw_up(seat)
        while how == "play-on" and not self.powers.clears(layout.as_played):
            # A black Three may not follow a red one onto a higher card.
            if not (matches := [card for card in drawn if not self._bars(card, down)]):
                break
            layout.put_down(seat, matches, layout.hands[seat], "draws and adds {}")
            down += matches
            drawn = layout.draw_up(seat)
        if drawn and how == "play" and not self.powers.clears(layout.as_played):
            self._open = OpenPlay(seat, down, len(drawn))
        self.order.after_play(seat, down)

    def _name(self, move: Input) -> None:
        layout = self.layout
        ranks = {RANK_LABELS[rank]: rank for rank in self.powers.ranks_for(layout.as_played)}
        label, count = str(move.arg).upper(), layout.unnamed
        if label not in ranks:
            raise Refused(f"Name a rank that goes: {', '.join(ranks)}.")
        layout.joker_ranks += [ranks[label]] * count
        text = f"{who(move.seat)} plays the {'Jokers' if count > 1 else 'Joker'} as {label}."
        self.table.tell(Named(move.seat, text))
        self._finish_play(move.seat, [stand_in(ranks[label])] * count, "play")

    def _add(self, move: Input) -> None:
        """The cards count as part of the play that drew them, so the game ends up as after `play-on`."""
        layout, seat, play = self.layout, move.seat, self._addable()
        if not play or play.seat != seat:
            raise Refused(
                "A drawn card can be added once your turn is over, until the next player has played."
            )
        hand = layout.hands[seat]
        kept, drawn = hand[: -play.drawn], hand[-play.drawn :]
        cards = named_cards(move.arg, hand)
        if Counter(cards) - Counter(drawn) or any(self._bars(card, play.down) for card in cards):
            raise Refused("Only a card that you have just drawn, and that matches your play, can be added.")
        layout.put_down(seat, cards, hand, "draws and adds {}")
        # With two decks the hand may hold a twin of a drawn card, and it is the drawn one that has gone.
        left = [*(Counter(drawn) - Counter(cards)).elements()]
        hand[:] = kept + left
        still_drawn = len(left) + len(layout.draw_up(seat))
        is_open = still_drawn and not self.powers.clears(layout.as_played)
        self._open = OpenPlay(seat, play.down + cards, still_drawn) if is_open else None
        self.order.after_adding(seat, play.down[0], len(cards))

    def _bars(self, drawn: Card, down: list[Card]) -> bool:
        """A wild Joker is no match, or `play-on` would spend it."""
        under = self.layout.as_played[: -len(down)]
        return self.powers.is_wild(drawn) or bool(self.powers.objection([*down, drawn], under))

    def _lift_blind(self, move: Input) -> None:
        blind = self.layout.blind[move.seat]
        place = 1 if move.arg is None else move.arg
        if self.layout.source(move.seat):
            raise Refused("Blind cards come last, when you have no others.")
        if type(place) is not int or not 1 <= place <= len(blind):
            raise Refused(f"Name a blind card by its place, from 1 to {len(blind)}.")
        self.table.tell(BlindLifted(move.seat))
        self._start_turning(move, blind.pop(place - 1))

    def _try_draw(self, move: Input) -> None:
        if not self.table.rules[TRY_DRAW]:
            raise Refused("Trying the draw pile needs the rule try-draw.")
        if not self.layout.draw:
            raise Refused("The draw pile is gone.")
        if Offer("try-draw") not in self.offers(move.seat):
            raise Refused("You may try the draw pile only when you cannot play.")
        self.table.tell(DrawTried(move.seat, f"{who(move.seat)} tries the draw pile."))
        self._start_turning(move, self.layout.draw.pop())

    def _start_turning(self, move: Input, card: Card) -> None:
        self.layout.turning.append(card)
        self._open, self._tries_draw = None, move.do == "try-draw"
        self._reveal.start(self.table.now + SUSPENSE_MS)
        self.order.wait_for(move.seat, Phase.TURNING)

    def _turn_over(self) -> None:
        layout, seat, card = self.layout, self.turn, self.layout.turning[0]
        assert seat is not None
        fits = not self.powers.objection([card], layout.as_played)
        words = "turns up {}" if self._tries_draw else "turns {} blind"
        self.order.phase = Phase.PLAY
        layout.put_down(seat, [card], layout.turning, f"{words}: {'it goes' if fits else 'no good'}")
        if fits:
            self._finish_play(seat, [card], "play")
        else:
            self._pick_up(seat)

    def _give_in(self, move: Input) -> None:
        seat, layout = move.seat, self.layout
        if not layout.pile:
            raise Refused("There is no pile to pick up.")
        if all(offer.do != "pickup" for offer in self.offers(seat)):
            raise Refused("You may pick up only when you cannot play.")
        face_up = layout.face_up[seat]
        taken = [] if layout.hands[seat] else face_up[:1]
        if taken and move.arg is not None:
            taken = named_cards(move.arg, face_up)
        if len(taken) > 1:
            raise Refused("Only one face-up card goes with the pile.")
        for card in taken:
            face_up.remove(card)
        layout.pile[:0] = taken
        self._pick_up(seat)

    def _pick_up(self, seat: int) -> None:
        self._open = None
        self.layout.pick_up(seat)
        self.order.after_pick_up(seat)

    def _aim(self, move: Input) -> None:
        self.order.aim(move.seat, named_seat(move.arg, self.order.rivals(move.seat)))
