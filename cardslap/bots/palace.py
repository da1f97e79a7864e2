"""This bot plays Palace.

Lower levels act on more whims, and `expert` counts cards and looks a round ahead.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from cardslap.bots.base import Chooser
from cardslap.bots.counting import chance_of_none
from cardslap.engine.cards import JACK, QUEEN, RANK_LABELS, Card, parse_cards
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.palace.events import PickedUp, Played, Stalled, TookUp
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.layout import ROW, cards_for
from cardslap.games.palace.options import BURN_IN
from cardslap.games.palace.powers import Powers, read_jokers, stand_in
from cardslap.kit.turns import Turns

WHIMS = (0.65, 0.3, 0.06, 0.0)
"""Each skill makes this share of its moves without thought."""
EXPERT = 3
FAIR_MOMENT_MS = 1600
"""A bot takes this much longer after a player who may add a drawn card, whether or not they drew a match."""
HOLD_MS = 8000
"""A bot takes this much longer once it is asked to, so that people can pass the keyboard and burn in."""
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
        self._kinds = {powers.worth(alike[0]): alike[0] for alike in powers.sets([*known, *unseen])}

    def replies(self, facing: Card | None) -> list[tuple[Card, float]]:
        """Return each card's chance of being the lowest that the next player holds and may play."""
        replies, none_yet, among = [], 1.0, self._unseen.total()
        for worth, card in self._kinds.items():
            if none_yet and self._powers.goes_on(card, facing):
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
        its = powers.of(cards[0])
        again = "again" in its or (duel and "skip" in its and len(cards) % 2)
        replies = [(cards[0], 1.0)] if again else self.replies(powers.facing(pile))
        stuck = 0.0
        for reply, chance in replies if duel and rest else ():
            facing = powers.facing([*pile, reply])
            if not any(powers.goes_on(card, facing) for card in rest):
                stuck += chance / 2 if view.count("draw") and len(rest) < ROW else chance
        burden = 3 + sum(QUEEN - powers.worth(alike[0]) for alike in powers.sets(pile)) / 5
        return burden * (BLOCKING * (1 - sum(chance for _, chance in replies)) + BEING_BLOCKED * stuck)


class PalaceBot(Chooser):
    _held_at = -1
    """It was last asked to wait at this revision."""
    _missed_at = -1
    """It overlooked its chance to burn in at this revision."""

    @cached_property
    def _powers(self) -> Powers:
        return Powers(self.view.rules)

    @cached_property
    def _foresight(self) -> Foresight | None:
        return Foresight(self.view, self._powers) if self.level.skill == EXPERT else None

    @property
    def _pile(self) -> list[Card]:
        return read_jokers(self.view.cards("pile"), self.view.facts(PalaceFacts).get("jokers", ()))

    def look(self) -> None:
        view = self.view
        is_asked = view.rules[BURN_IN] and isinstance(next(view.latest_events(), None), Stalled)
        if is_asked and self._held_at != view.revision:
            self._held_at = view.revision
            self.forget()
        super().look()

    def intend(self, ms: float, offer: Offer) -> None:
        view = self.view
        ms += HOLD_MS * (self._held_at == view.revision)
        if offer.do == "add":
            if self._powers.worth(_cards_of(offer.text)[-1]) <= JACK:
                super().intend(ms, offer)
        elif view.turn in (None, self.seat):
            super().intend(ms + self._fair_moment(), offer)
        elif self._missed_at == view.revision or self.rng.chance(WHIMS[self.level.skill]):
            self._missed_at = view.revision
        else:
            super().intend(ms + FAIR_MOMENT_MS / 2, offer)

    def _fair_moment(self) -> float:
        """It goes by what everybody can see, so its length gives nothing away."""
        facts = self.view.facts(PalaceFacts)
        if "drew" in facts:
            return FAIR_MOMENT_MS
        if not self.view.rules[BURN_IN] or facts["phase"] is not Phase.PLAY:
            return 0
        return FAIR_MOMENT_MS * min(1, self._powers.run(self._pile) / 2)

    def choose(self, offers: list[Offer]) -> Offer:
        if self.view.turn not in (None, self.seat):
            # It burns in if it can. Otherwise it adds what a play drew that it had not decided on before.
            return next((offer for offer in offers if offer.do == "play"), offers[-1])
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
        if willing[0].do == "name":
            return max(willing, key=self._merit_of_name)
        if willing[0].do == "aim":
            return min(willing, key=lambda offer: self.view.owned(offer.number))
        if self._foresight:
            self._foresight.catch_up(self.seat)
        return max(willing, key=lambda offer: self._merit(offer) + self.rng.between(0, DITHER))

    def _merit_of_name(self, offer: Offer) -> int:
        """A wild Joker burns a pile that would hurt, and is otherwise as hard to beat as it can be."""
        card, pile = stand_in(RANK_LABELS.index(offer.text)), self._pile
        named = [card if self._powers.is_wild(each) else each for each in pile]
        if self._powers.clears(named) and len(pile) > ROW:
            return JACK + FOUR_OF_A_RANK
        return 0 if self._powers.goes_anywhere(card) else self._powers.worth(card)

    def _worth(self, offer: Offer) -> int:
        return sum(map(self._powers.worth, _cards_of(offer.text)))

    def _merit(self, offer: Offer) -> float:
        """Low cards go first and together; good ones are kept, and spent singly."""
        view, powers, cards = self.view, self._powers, _cards_of(offer.text)
        read = powers.read(cards)
        worth, pile = powers.worth(cards[-1]), [*self._pile, *read]
        rest = list(view.cards("hand", self.seat) or view.cards("face-up", self.seat))
        for card in cards:
            rest.remove(card)
        precious = worth > JACK if view.count("draw") else powers.goes_anywhere(cards[-1]) and bool(rest)
        extra = len(cards) - 1 + (offer.do == "play-on")
        merit = extra * (SQUANDERED if precious else SHED) - worth
        if powers.is_wild(cards[0]):
            return merit
        if powers.clears(pile):
            return merit + (0 if powers.goes_anywhere(cards[0]) else FOUR_OF_A_RANK)
        return merit + (self._foresight.prospects(read, pile, rest) if self._foresight else 0)


BOT = PalaceBot
