"""This bot plays every reflex game, by giving the game's own instinct a person's timing and mistakes."""

from cardslap.bots.base import Bot
from cardslap.bots.levels import Level
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Reaction, Spec
from cardslap.engine.view import View
from cardslap.kit.events import Feinted
from cardslap.kit.pace import AUTO_FLIP, DWELL, can_feint
from cardslap.kit.reflex import PLAY, SLAP
from cardslap.kit.slap_judge import SAME_HAND, SAME_HAND_MS

# A card stays up long enough for a slow person to slap. The wait is alike for all cards, so it tells nothing.
LEAVES_CARD_UP_MS = (900, 1200)
FEINT_CHANCE = 0.01


class ReflexBot(Bot):
    def __init__(self, spec: Spec, view: View, level: Level, rng: Rng) -> None:
        super().__init__(spec, view, level, rng)
        assert spec.instinct
        rules = view.rules
        self._instinct = spec.instinct(rules)
        self._turns_own_cards = not rules.or_off(AUTO_FLIP)
        self._dwell_ms = rules.or_off(DWELL)
        self._same_hand = rules.or_off(SAME_HAND)
        self._feint_chance = FEINT_CHANCE * level.skill if can_feint(rules) else 0
        self._revision = -1
        self._events_seen = 0
        self._had_turn = False

    def look(self) -> None:
        view = self.view
        my_turn = view.turn == self.seat
        if self.has_news():
            if self.plans:
                self.forget()
            self._see_new_card(my_turn)
        elif self._had_turn and not my_turn:
            self._drop_play()
        elif view.event_count != self._events_seen:
            self._see_feints()
        self._had_turn = my_turn
        if my_turn and self._turns_own_cards and not self.plans:
            self._plan_play()

    def has_news(self) -> bool:
        """Say whether there is something new to answer since this was last asked."""
        known, self._revision = self._revision, self.view.revision
        return known != self._revision

    def see(self, reaction: Reaction | None) -> None:
        """A subclass learns here what each new card asks for, whether or not the bot goes on to notice."""

    def _see_new_card(self, my_turn: bool) -> None:
        view = self.view
        self._events_seen = view.event_count
        reaction = self._instinct(view)
        self.see(reaction)
        if reaction and self._acts_on(reaction):
            self.follow(reaction)
        elif (
            not (my_turn or self._had_turn) and self._turns_own_cards and self.rng.chance(self._feint_chance)
        ):
            feint_ms = view.now + self.level.reaction_ms(self.rng)
            # While the pile is about to move, a play would not be a feint: it would wait, and lead.
            if view.turn is not None:
                self.intend(feint_ms, PLAY)

    def _acts_on(self, reaction: Reaction) -> bool:
        if reaction.lure:
            return self.rng.chance(self.level.lured)
        return not self.rng.chance(self.level.misses * (1 + 2 * reaction.difficulty))

    def follow(self, reaction: Reaction) -> None:
        level, rng = self.level, self.rng
        moves = rng.choice(reaction.slips) if reaction.slips and rng.chance(level.slips) else reaction.moves
        delay = level.reaction_ms(rng, reaction.difficulty)
        if self._same_hand and self._had_turn:
            delay = max(delay, SAME_HAND_MS + rng.between(5, 60))
        for move in moves:
            self.intend(self.view.now + delay, move)
            delay += self.next_press_ms()

    def _see_feints(self) -> None:
        view = self.view
        events, self._events_seen = view.events(self._events_seen), view.event_count
        feinted = any(isinstance(event, Feinted) and event.seat != self.seat for event in events)
        if feinted and self.falls_for_feint():
            self.intend(view.now + self.level.reaction_ms(self.rng), SLAP)

    def falls_for_feint(self) -> bool:
        return self.rng.chance(2 * self.level.lured)

    def card_up_ms(self) -> float:
        """Say how long to leave the top card before covering it."""
        return self.rng.between(*LEAVES_CARD_UP_MS)

    def _plan_play(self) -> None:
        view = self.view
        shown_for = max(self._dwell_ms, self.card_up_ms())
        self.intend(max(view.revised_ms + shown_for, view.now + self.level.mu), PLAY)

    def _drop_play(self) -> None:
        kept = [plan for plan in self.plans if plan[1] is not PLAY]
        self.forget()
        for ms, offer in kept:
            self.intend(ms, offer)

    def next_press_ms(self) -> float:
        return self.level.press_ms * self.rng.between(0.8, 1.2)


BOT = ReflexBot
