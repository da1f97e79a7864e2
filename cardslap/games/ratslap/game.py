"""Rat Slap adds the Texas grab, and the foul for piling on, to a slapped pile."""

from collections import Counter
from functools import partial
from typing import TypedDict

from cardslap.engine.cards import Card, format_cards
from cardslap.engine.events import who
from cardslap.engine.inputs import Input
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.games.ratslap.options import (
    BURN,
    COLLECT,
    JOKERS,
    PENALTY,
    SAFE_SLAPS,
    SHORT_PAYER,
    SLAP_IN,
    TEN_SAVES,
    TEXAS,
    WIN,
    combinations,
    reversing_rank,
)
from cardslap.kit import own, patterns
from cardslap.kit.challenge import Challenge
from cardslap.kit.comeback import SlapIn
from cardslap.kit.slap_pile import Penalty, Recipe, SlapPile, SlapPileFacts, Win

GRAB_MS = 1500
GRABBERS_NAMED = 3
GRAB_HANDICAP_SHARE = 0.38
"""A whole handicap on every press of a grab would hand over the whole pile."""
PILING_ON_MS = 600

_GrabbedOn = TypedDict("_GrabbedOn", {"grabbed-on": str}, total=False)


class RatSlapFacts(SlapPileFacts, _GrabbedOn):
    """`grabbed-on` holds the cards that set a grab off, since they are the first to be dragged away."""


class RatSlap(SlapPile):
    def __init__(self, table: Table) -> None:
        rules = table.rules
        self._texas = rules[TEXAS]
        recipe = Recipe(
            cards=own.cards(rules, with_jokers=rules[JOKERS]),
            patterns=combinations(rules),
            penalty=Penalty(rules[PENALTY]),
            burn=rules[BURN],
            slap_in=SlapIn(rules[SLAP_IN]),
            win=Win(rules[WIN]),
            challenge=partial(
                Challenge, ten_saves=rules[TEN_SAVES], short_passes=rules[SHORT_PAYER] == "passes"
            ),
            reversing_rank=reversing_rank(rules),
            linger_ms=GRAB_MS if self._texas else None,
            collect_ms=rules[COLLECT],
        )
        super().__init__(table, recipe)
        self._grabbed: Counter[int] = Counter()
        self._grabbed_on: list[Card] = []

    @property
    def _is_grab(self) -> bool:
        return self._texas and self.races.running

    @property
    def handicap_share(self) -> float:
        return GRAB_HANDICAP_SHARE if self._is_grab else 1

    def facts(self) -> RatSlapFacts:
        cause: _GrabbedOn = {"grabbed-on": format_cards(self._grabbed_on)} if self._grabbed else {}
        return {**super().facts(), "grab": self._is_grab, **cause}

    def race_decided(self, race: Race) -> None:
        if self._texas and race.verdict == "first":
            self._grabbed_on = self.pile.run[-patterns.fan(self.recipe.patterns, self.pile.run) :]
            self._drag(race.named[0])
        super().race_decided(race)

    def later_slap(self, race: Race, move: Input) -> None:
        if self._texas and race.verdict == "first" and self.pile:
            race.enter(move)
            self._drag(move.seat)
        elif self.table.rules[SAFE_SLAPS] and self.pile and move.ms - race.first.ms > PILING_ON_MS:
            self.foul(move, "Piling on")
        else:
            super().later_slap(race, move)

    def race_closed(self, race: Race) -> None:
        best = self._grabbed.most_common(GRABBERS_NAMED)
        shares = ", ".join(f"{who(seat)} {cards}" for seat, cards in best)
        self.capture(race.named[0], f"Grabbed by {shares}" if shares else "")
        self._grabbed.clear()

    def _drag(self, seat: int) -> None:
        """Moves the top card of the pile under a seat's stack."""
        self.pile.stacks[seat].insert(0, (self.pile.run or self.pile.under).pop())
        self._grabbed[seat] += 1
