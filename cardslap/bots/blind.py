"""This bot slaps every card without looking at it. It takes no seat: it only tries out a set of rules."""

from cardslap.bots.base import Bot
from cardslap.kit.reflex import GESTURE, PLAY
from cardslap.kit.slap_judge import SAME_HAND, SAME_HAND_MS

BLIND_MS = 150
"""This is quicker than anybody who looks at the card."""
TURN_MS = 700
GRAB_PRESS_MS = 100


class BlindSlapper(Bot):
    _revision = -1
    _had_turn = False

    def look(self) -> None:
        view, offers = self.view, self.view.offers()
        answers = [offer for offer in offers if offer.do in ("slap", "call")]
        if view.revision != self._revision:
            self._revision = view.revision
            self.forget()
            if answers:
                is_hand_busy = self._had_turn and view.rules.or_off(SAME_HAND)
                ms = view.now + (SAME_HAND_MS if is_hand_busy else BLIND_MS)
                # Where the third key is not a gesture before the slap, it is a call of its own.
                if GESTURE in offers and self.spec.tableau != "own_piles" and self.spec.kind == "first-slap":
                    self.intend(ms, GESTURE)
                self.intend(ms, self.rng.choice(answers))
        is_about_to_slap = any(offer in answers for _, offer in self.plans)
        if answers and not is_about_to_slap and view.facts().get("grab"):
            self.intend(view.now + GRAB_PRESS_MS, answers[0])
        self._had_turn = view.turn == self.seat
        duties = [offer for offer in offers if offer.do == PLAY.do] if answers else offers
        if duties and not any(offer in duties for _, offer in self.plans):
            self.intend(view.now + TURN_MS, self.rng.choice(duties))
