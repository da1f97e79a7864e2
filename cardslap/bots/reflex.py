"""Plays every reflex game, by giving the game's own instinct a person's timing and mistakes."""

from cardslap.bots.base import Bot
from cardslap.bots.levels import Level
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Spec, Urge
from cardslap.engine.view import View
from cardslap.kit.judge import SAME_HAND_MS
from cardslap.kit.reflex import PLAY, SLAP

# Long enough for a slow human to slap, and the same whatever the card, so that it gives nothing away.
LEAVES_CARD_UP_MS = (900, 1200)
FEINT_CHANCE = 0.01


class ReflexBot(Bot):
    def __init__(self, spec: Spec, view: View, level: Level, rng: Rng) -> None:
        super().__init__(spec, view, level, rng)
        assert spec.instinct
        rules = view.rules
        self._instinct = spec.instinct(rules)
        self._turns_own_cards = not rules.number("auto-flip-ms")
        self._dwell_ms = rules.number("dwell-ms")
        self._same_hand = rules.on("same-hand")
        self._grabs = rules.on("texas")
        self._feint_chance = FEINT_CHANCE * level.skill if rules.on("feints") else 0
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
        if self.plans:
            return
        if my_turn and self._turns_own_cards:
            self._plan_play()
        elif self._grabs:
            self._join_grab()

    def has_news(self) -> bool:
        """Whether there is something new to answer since this was last asked."""
        known, self._revision = self._revision, self.view.revision
        return known != self._revision

    def see(self, urge: Urge | None) -> None:
        """Is told what each new card asks for, whether or not the bot goes on to notice."""

    def _see_new_card(self, my_turn: bool) -> None:
        view = self.view
        self._events_seen = view.event_count
        urge = self._instinct(view)
        self.see(urge)
        if urge and self._acts_on(urge):
            self.follow(urge)
        elif (
            not (my_turn or self._had_turn) and self._turns_own_cards and self.rng.chance(self._feint_chance)
        ):
            self.intend(view.now + self.level.reaction(self.rng), PLAY)

    def _acts_on(self, urge: Urge) -> bool:
        if urge.lure:
            return self.rng.chance(self.level.lured)
        return not self.rng.chance(self.level.misses * (1 + 2 * urge.difficulty))

    def follow(self, urge: Urge) -> None:
        level, rng = self.level, self.rng
        moves = rng.choice(urge.slips) if urge.slips and rng.chance(level.slips) else urge.moves
        delay = level.reaction(rng, urge.difficulty)
        if self._same_hand and self._had_turn:
            delay = max(delay, SAME_HAND_MS + rng.between(5, 60))
        for move in moves:
            self.intend(self.view.now + delay, move)
            delay += self._next_press()

    def _see_feints(self) -> None:
        view = self.view
        events, self._events_seen = view.events(self._events_seen), view.event_count
        feinted = any(event.kind == "feint" and event.seat != self.seat for event in events)
        if feinted and self.rng.chance(2 * self.level.lured):
            self.intend(view.now + self.level.reaction(self.rng), SLAP)

    def _plan_play(self) -> None:
        view = self.view
        shown_for = max(self._dwell_ms, self.rng.between(*LEAVES_CARD_UP_MS))
        self.intend(max(view.revised_ms + shown_for, view.now + self.level.mu), PLAY)

    def _drop_play(self) -> None:
        kept = [plan for plan in self.plans if plan[1] is not PLAY]
        self.forget()
        for ms, offer in kept:
            self.intend(ms, offer)

    def _join_grab(self) -> None:
        view = self.view
        if view.turn is None and view.owned(None) and (facts := view.facts())["grab"]:
            joined = any(seat == self.seat for seat, _ in facts["race"]["hands"])
            self.intend(view.now + (self._next_press() if joined else self.level.reaction(self.rng)), SLAP)

    def _next_press(self) -> float:
        return self.level.press_ms * self.rng.between(0.8, 1.2)


BOT = ReflexBot
