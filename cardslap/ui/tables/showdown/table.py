"""What War and Pisha Pasha share: the round on show, read from the events, and who is waited for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.engine.view import View
from cardslap.kit.events import Captured, Revealed, Unclaimed
from cardslap.kit.showdown import ShowdownFacts, laid_zones
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.flip.table import FlipTable, phase
from cardslap.ui.tables.showdown.laid_cards import LaidCards
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import SPACE, Span, Words, badge, joined, quiet, strong

TURN_MS = 260
MOST_LIT = 4
"""In a crowd only the last few who are waited for light up."""


class RoundOnShow(NamedTuple):
    """The round in play or, until somebody lays a card, the one that has just ended."""

    laid: list[list[Card | None]]
    """By seat, with the oldest first. None is a card face down."""
    reveals: list[Revealed]
    """The newest is first."""
    ending: Captured | Unclaimed | None

    @classmethod
    def of(cls, view: View) -> "RoundOnShow":
        on_table = [sum(map(view.count, laid_zones(seat))) for seat in range(view.seats)]
        reveals: list[Revealed] = []
        ending = None
        for event in view.latest_events():
            if isinstance(event, Revealed):
                reveals.append(event)
            elif isinstance(event, Captured | Unclaimed):
                if reveals or any(on_table):
                    break
                ending = ending or event
        laid: list[list[Card | None]] = [[] for _ in on_table]
        for reveal in reversed(reveals):
            for seat, down, card in zip(
                reveal.seats, reveal.down, as_shown(view.rules, reveal.cards), strict=True
            ):
                laid[seat] += [*[None] * down, card]
        for cards, count in zip(laid, on_table, strict=True):
            cards += [None] * (count - len(cards))
        return cls(laid, reveals, ending)

    @property
    def winner(self) -> int | None:
        return self.ending.seat if self.ending else None

    def turned(self, scene: Scene) -> float:
        """How far the cards that were shown last have been turned over."""
        return phase(scene, self.reveals[0].ms, TURN_MS) if self.reveals else 1

    def lane(self, scene: Scene, seat: int) -> LaidCards:
        keys = scene.key_labels(seat) if seat in scene.facts(ShowdownFacts)["due"] else ()
        turned = self.turned(scene)
        won = seat == self.winner and turned >= 1
        return LaidCards(
            seat, scene.names[seat], tuple(self.laid[seat]), keys[0][0] if keys else "", turned, won
        )


class ShowdownTable(FlipTable):
    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        due = scene.facts(ShowdownFacts)["due"]
        lit = due if len(due) <= MOST_LIT else ()
        return [replace(state, marker="▶" * (state.seat in lit)) for state in super().seat_states(scene)]

    def headline(self, scene: Scene) -> Words:
        due, shown = scene.facts(ShowdownFacts)["due"], RoundOnShow.of(scene.view)
        parts: list[Words] = []
        if shown.reveals and not shown.ending:
            parts.append((strong(f"{counted(scene.view.owned(None))} at stake", ACCENT),))
        if len(due) == 1:
            parts.append((badge(f"▶ {scene.names[due[0]]}", seat_ink(due[0])),))
        if keys := [(strong(key, seat_ink(seat)),) for seat in due for key, _ in scene.key_labels(seat)]:
            parts.append((quiet("press "), *joined(keys, SPACE)))
        return joined(parts, Span("  "))
