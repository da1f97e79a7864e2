"""A board that is filled from a record's outcomes, and so needs no rules."""

from collections import defaultdict
from copy import copy

from msgspec import UNSET

from cardslap.engine.board import Board, F, Result, StillPosition
from cardslap.engine.cards import parse_cards
from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.engine.spec import Setup
from cardslap.kit.events import SHARED_EVENTS
from cardslap.records.outcomes import Outcome, SavedEvent, check_seats, conform, damaged


class SavedBoard(Board):
    """An outcome that does not fit the board raises `UserError`."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(len(setup.players), setup.rules)
        self.position = StillPosition({})
        self._event_types = {each.kind: each for each in (*SHARED_EVENTS, *setup.spec.events)}

    def facts_as(self, shape: type[F]) -> F:
        return conform(self.position.facts(), shape, "a fact")

    def apply(self, ms: int, outcome: Outcome) -> None:
        self.now, self.seats = ms, outcome.seats or self.seats
        turn = self.position.turn if outcome.turn is UNSET else outcome.turn
        check_seats(self.seats, turn, *(outcome.out or ()), *(owner for _, owner, _, _ in outcome.zones))
        self._move_cards(outcome)
        facts = {**self.position.facts(), **outcome.facts}
        self.position = StillPosition({name: facts[name] for name in facts if name not in outcome.gone}, turn)
        if outcome.revision is not None:
            self.revision, self.revised_ms = outcome.revision, ms
        self.out = self.out if outcome.out is None else list(outcome.out)
        self.played = self.played if outcome.played is None else outcome.played
        self.captures = self.captures if outcome.captures is None else outcome.captures
        self.hear(ms, outcome)

    def hear(self, ms: int, outcome: Outcome) -> None:
        """Takes only an outcome's events and result, which need none of the outcomes before it."""
        self.events += [self._event(ms, event) for event in outcome.events]
        if result := outcome.result:
            check_seats(self.seats, *result.winners, *result.losers)
            if len(result.places) != self.seats:
                raise damaged("its outcome", "the result needs one place for each seat")
            self.result = Result(result.winners, result.losers, result.places, result.reason)

    def copy(self) -> "SavedBoard":
        """Returns the same position, without the events that led to it."""
        twin = copy(self)
        twin.events, twin.zones, twin._in_play = [], {}, defaultdict(list)
        for zone in self.zones.values():
            twin.zone(zone.name, zone.seen, zone.owner, in_play=zone.in_play).extend(zone)
        return twin

    def _move_cards(self, outcome: Outcome) -> None:
        for name, owner, seen, in_play in outcome.zones:
            self.zone(name, seen, owner, in_play=in_play)
        zones = list(self.zones.values())
        for index, start, removed, cards in outcome.cards:
            if index >= len(zones):
                raise damaged("its outcome", f"the deal has no zone {index}")
            zones[index][start : start + removed] = parse_cards(cards)

    def _event(self, ms: int, saved: SavedEvent) -> Event:
        """A kind that this version does not know still has its sentence and its cards."""
        kind = self._event_types.get(saved.kind, Event)
        own = {"photo": saved.data} if kind is RaceClosed else saved.data
        common = {"seat": saved.seat, "text": saved.text or "", "cards": parse_cards(saved.cards)}
        event = conform({**own, **common, "ms": ms, "audience": saved.audience}, kind, "its outcome")
        check_seats(self.seats, event.seat, *(event.audience or ()))
        if isinstance(event, RaceClosed):
            check_seats(self.seats, *event.photo["named"], *(seat for seat, _ in event.photo["hands"]))
        return event
