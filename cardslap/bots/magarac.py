"""This bot plays Magarac with a person's eye for the heap, and a person's timing against the needle."""

from typing import NamedTuple

from cardslap.bots.base import Bot
from cardslap.games.magarac.game import EASE, MagaracFacts, pick
from cardslap.games.magarac.heap import Heap, Spot
from cardslap.games.magarac.needle import FALLS_AT, GRIP_MS, Needle, jolt

THINKING_MS = (1300.0, 2200.0)
SLIPS_AT_FULL_GRIP = 30
"""A bot expects its own hand to shake the roof about this far, on a card that bears all it can."""
CARDS_LOOKED_PAST = 4


class BotSkill(NamedTuple):
    timing_ms: float
    """The bot's presses deviate by this much from the moment that it aims at."""
    overlooks: float
    """With this chance the bot fails to see what a card holds up."""
    blur: float
    """The bot may misjudge a risk by this much."""
    looks_ahead: bool = False


SKILLS = (
    BotSkill(130, overlooks=0.35, blur=16),
    BotSkill(90, overlooks=0.15, blur=8),
    BotSkill(48, overlooks=0.01, blur=2),
    BotSkill(34, overlooks=0, blur=0, looks_ahead=True),
)


def risk(heap: Heap, spot: Spot, lean: int) -> float:
    """Estimate how far pulling a card leans the roof. A sure fall gives more than the roof can bear."""
    after, spilled = heap.without(spot)
    jolted = jolt(heap, spilled)
    if not after.holds_roof or lean + jolted >= FALLS_AT:
        return 2 * FALLS_AT
    return jolted + _slips(heap, spot)


def _slips(heap: Heap, spot: Spot) -> float:
    return SLIPS_AT_FULL_GRIP * heap.grip(spot) ** 2


class MagaracBot(Bot):
    _revision = -1

    def look(self) -> None:
        view = self.view
        if view.revision == self._revision:
            return
        self._revision = view.revision
        self.forget()
        if view.turn != self.seat:
            return
        facts, skill = view.facts(MagaracFacts), SKILLS[self.level.skill]
        if "needle" in facts:
            self.intend(self._press_ms(facts["needle"], skill), EASE)
        else:
            edge = self._choose(Heap(facts["rows"]), facts["lean"], skill)
            self.intend(view.now + self.rng.between(*THINKING_MS), pick(*edge))

    def _press_ms(self, needle: Needle, skill: BotSkill) -> float:
        """Choose when to press.

        The bot may let a swing go by, and one that takes over late waits for the next.
        """
        swung_ms = self.view.now - self.view.revised_ms
        swings = swung_ms // needle.sweep_ms + (swung_ms > 0) + self.rng.chance(0.3)
        aim = self.rng.normal(needle.crossing(swings), skill.timing_ms)
        return self.view.revised_ms + max(aim, swung_ms, GRIP_MS)

    def _choose(self, heap: Heap, lean: int, skill: BotSkill) -> tuple[int, str]:
        rng = self.rng
        risks = {}
        for edge in heap.edges():
            spot = heap.end(*edge)
            # Nobody overlooks the roof itself.
            careless = spot.row < len(heap.rows) - 1 and rng.chance(skill.overlooks)
            seen = _slips(heap, spot) if careless else risk(heap, spot, lean)
            risks[edge] = seen + rng.between(0, skill.blur)
        safest = sorted(risks, key=risks.__getitem__)
        if not skill.looks_ahead:
            return safest[0]
        return min(safest[:CARDS_LOOKED_PAST], key=lambda edge: _regret(heap, edge, lean, risks[edge]))


def _regret(heap: Heap, edge: tuple[int, str], lean: int, own_risk: float) -> float:
    """Rate a card, lower being better. Among safe cards, the best leaves the next player the worst choice."""
    if own_risk >= FALLS_AT - lean:
        return own_risk
    after, spilled = heap.without(heap.end(*edge))
    lean += jolt(heap, spilled)
    return own_risk - min(risk(after, after.end(*reply), lean) for reply in after.edges()) / 2


BOT = MagaracBot
