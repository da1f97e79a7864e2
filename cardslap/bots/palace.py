"""This bot plays Palace.

Lower levels act on more whims, and `expert` counts cards and looks a round ahead.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from cardslap.bots.base import Chooser
from cardslap.bots.counting import chance_of_none
from cardslap.engine.cards import JACK, QUEEN, Card, parse_cards
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.palace.events import PickedUp, Played, TookUp
from cardslap.games.palace.facts import PalaceFacts
from cardslap.games.palace.game import ROW, cards_for
from cardslap.games.palace.powers import Powers
from cardslap.kit.turns import Turns

WHIMS = (0.65, 0.3, 0.06, 0.0)
"""Each skill makes this share of its moves without thought."""
EXPERT = 3
FAIR_MOMENT_MS = 1600
"""A bot takes this much longer after a player who may add a drawn card, whether or not they drew a match."""
# A play is weighed in steps of one rank.
DITHER = 1.5
"""This much noise breaks up rounds in which the same cards would be passed on for ever."""
SHED, SQUANDERED, FOUR_OF_A_RANK = 2, -3, 6
BLOCKING, BEING_BLOCKED = 0.5, -1.5
"""These weights are multiplied by the burden of the pile that would be picked up."""


@lru_cache(maxsize=1024)
def _cards_of(text: str) -> Sequence[Card]:
    """This is cached because the same few plays are weighed again and again."""
    return parse_cards(text)


class Foresight:
    """This remembers the cards that went into each hand, to foresee what the next player may do."""

    def __init__(self, view: View, powers: Powers) -> None:
        self._view = view
        self._powers = powers
        self._read = 0
        self._remembered = [Counter[Card]() for _ in range(view.seats)]

    def catch_up(self, seat: int) -> None:
        view, powers = self._view, self._powers
        for event in view.events(self._read):
            if isinstance(event, PickedUp | TookUp):
                self._remembered[event.seat].update(filter(None, event.cards))
            elif isinstance(event, Played) and event.source == "hand":
                self._remembered[event.seat] -= Counter(filter(None, event.cards))
        self._read = view.event_count
        hands = [view.cards("hand", s) or [*cards.elements()] for s, cards in enumerate(self._remembered)]
        lying = [view.cards(name, owner) for name, owner in view.zones() if name != "hand"]
        unseen = Counter(cards_for(view.rules, view.seats)) - Counter(c for cs in hands + lying for c in cs)
        turns = Turns(view.seats, lambda other: other not in view.out)
        turns.direction = view.facts(PalaceFacts)["way"]
        rival = turns.after(seat)
        assert rival is not None
        held = view.count("hand", rival)
        known = hands[rival] if held else view.cards("face-up", rival)
        self._hidden = held - len(known) if held else int(not known)
        self._known = set(map(powers.worth, known))
        self._unseen = Counter(map(powers.worth, unseen.elements()))
        self._kinds = [alike[0] for alike in powers.sets([*known, *unseen])]

    def replies(self, facing: Card | None) -> list[tuple[Card, float]]:
        """Return each card's chance of being the lowest that the next player holds and may play."""
        replies, none_yet, among = [], 1.0, self._unseen.total()
        for card in self._kinds:
            if none_yet and self._powers.goes_on(card, facing):
                worth = self._powers.worth(card)
                lacks = (
                    0 if worth in self._known else chance_of_none(self._unseen[worth], among, self._hidden)
                )
                replies.append((card, none_yet * (1 - lacks)))
                none_yet *= lacks
                among -= self._unseen[worth]
        return replies

    def prospects(self, cards: Sequence[Card], pile: Sequence[Card], rest: Sequence[Card]) -> float:
        """Rate a play by who is likely to pick up the pile after it, and by how much that would hurt."""
        view, powers = self._view, self._powers
        duel = view.seats - len(view.out) == 2
        again = duel and powers.of(cards[0]) == "skip" and len(cards) % 2
        replies = [(cards[0], 1.0)] if again else self.replies(powers.facing(pile))
        stuck = 0.0
        for reply, chance in replies if duel and rest else ():
            facing = powers.facing([*pile, reply])
            if not any(powers.goes_on(card, facing) for card in rest):
                stuck += chance / 2 if view.count("draw") and len(rest) < ROW else chance
        burden = 3 + sum(QUEEN - powers.worth(alike[0]) for alike in powers.sets(pile)) / 5
        return burden * (BLOCKING * (1 - sum(chance for _, chance in replies)) + BEING_BLOCKED * stuck)


class PalaceBot(Chooser):
    @cached_property
    def _powers(self) -> Powers:
        return Powers(self.view.rules)

    @cached_property
    def _foresight(self) -> Foresight | None:
        return Foresight(self.view, self._powers) if self.level.skill == EXPERT else None

    def intend(self, ms: float, offer: Offer) -> None:
        if offer.do != "add":
            super().intend(ms + FAIR_MOMENT_MS * ("drew" in self.view.facts(PalaceFacts)), offer)
        elif self._powers.worth(_cards_of(offer.text)[-1]) <= JACK:
            super().intend(ms, offer)

    def choose(self, offers: list[Offer]) -> Offer:
        if offers[0].do == "add":
            # This happens only to a bot that takes over from a person who has just played.
            return offers[-1]
        # It makes up its mind about a match before it draws, so that nobody has to wait for it.
        drawing = {offer.arg for offer in offers if offer.do == "play-keep"}
        willing = [
            offer
            for offer in offers
            if offer.do != "pickup" and not (offer.do == "play" and offer.arg in drawing)
        ]
        if not willing:
            return min(offers, key=self._worth)
        if len(willing) == 1 or willing[0].do == "blind" or self.rng.chance(WHIMS[self.level.skill]):
            return self.rng.choice(willing)
        if willing[0].do == "lay":
            return max(willing, key=self._worth)
        if willing[0].do == "aim":
            return min(willing, key=lambda offer: self.view.owned(offer.number))
        if self._foresight:
            self._foresight.catch_up(self.seat)
        return max(willing, key=lambda offer: self._merit(offer) + self.rng.between(0, DITHER))

    def _worth(self, offer: Offer) -> int:
        return sum(map(self._powers.worth, _cards_of(offer.text)))

    def _merit(self, offer: Offer) -> float:
        """Low cards go first and together; good ones are kept, and spent singly."""
        view, powers, cards = self.view, self._powers, _cards_of(offer.text)
        worth, pile = powers.worth(cards[-1]), [*view.cards("pile"), *cards]
        rest = list(view.cards("hand", self.seat) or view.cards("face-up", self.seat))
        for card in cards:
            rest.remove(card)
        precious = worth > JACK if view.count("draw") else powers.wild(cards[-1]) and bool(rest)
        extra = len(cards) - 1 + (offer.do == "play-on")
        merit = extra * (SQUANDERED if precious else SHED) - worth
        if powers.clears(pile):
            return merit + (0 if powers.wild(cards[0]) else FOUR_OF_A_RANK)
        return merit + (self._foresight.prospects(cards, pile, rest) if self._foresight else 0)


BOT = PalaceBot
