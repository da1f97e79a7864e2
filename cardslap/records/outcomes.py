"""A step's outcome as JSON: only what changed on the board. Applying them in order needs no rules."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from cardslap.engine.board import Board, Facts, Result
from cardslap.engine.cards import Card, format_cards, parse_cards
from cardslap.engine.events import Event
from cardslap.engine.inputs import Offer
from cardslap.engine.options import Rules
from cardslap.engine.zones import Seen, Zone
from cardslap.records.races import Finish

Outcome = dict[str, Any]


class OutcomeTracker:
    """Follows a live board, and says what has changed since it was last asked."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._cards: list[list[Card]] = [[] for _ in board.zones]
        self._state: Outcome = {}
        self._facts: Facts = {}
        self._events_told = 0

    def deal(self) -> Outcome:
        """The first outcome, which also declares the zones."""
        zones = [[z.name, z.owner, z.seen.value, z.in_play] for z in self._board.zones.values()]
        return {"zones": zones, **self.changes()}

    def assume_facts(self, facts: Facts) -> None:
        """For a record that is carried on: the version that began it may have told other facts."""
        self._facts = facts

    def changes(self) -> Outcome:
        board = self._board
        state = {
            "turn": None if board.result else board.position.turn,
            "revision": board.revision,
            "out": list(board.out),
            "played": board.played,
            "captures": board.captures,
            "result": board.result and board.result._asdict(),
        }
        facts = board.position.facts()
        parts = {
            "cards": self._splices(),
            "facts": _changed(self._facts, facts),
            "gone": [name for name in self._facts if name not in facts],
            "events": [_event_json(event) for event in board.events[self._events_told :]],
        }
        outcome = _changed(self._state, state) | {name: part for name, part in parts.items() if part}
        self._state, self._facts, self._events_told = state, facts, len(board.events)
        return outcome

    def _splices(self) -> list[list[Any]]:
        splices = []
        for index, zone in enumerate(self._board.zones.values()):
            if zone != self._cards[index]:
                splices.append([index, *_splice(self._cards[index], zone)])
                self._cards[index] = zone[:]
        return splices


def _changed(old: Outcome, new: Outcome) -> Outcome:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}


def _splice(old: list[Card], new: Zone) -> tuple[int, int, str]:
    """Where the lists part, how many cards went from there, and which came."""
    shorter = min(len(old), len(new))
    start = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    kept = next((i for i in range(shorter - start) if old[-1 - i] != new[-1 - i]), shorter - start)
    return start, len(old) - start - kept, format_cards(new[start : len(new) - kept])


def _event_json(event: Event) -> Outcome:
    fields = event._asdict() | {"cards": format_cards(card for card in event.cards if card)}
    del fields["ms"]
    return {name: value for name, value in fields.items() if value not in (None, "", {})}


class _SavedPosition:
    def __init__(self) -> None:
        self.turn: int | None = None
        self.known: Facts = {}

    def facts(self) -> Facts:
        return dict(self.known)

    def offers(self, seat: int) -> Sequence[Offer]:
        return ()


class SavedBoard(Board):
    """A board that is filled from outcomes. A malformed one raises one of `MALFORMED`."""

    MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)

    def __init__(self, seats: int, rules: Rules) -> None:
        super().__init__(seats, rules)
        self.position = self._saved = _SavedPosition()

    def apply(self, ms: int, outcome: Outcome) -> None:
        self.now = ms
        for name, owner, seen, in_play in outcome.get("zones", ()):
            self.zone(str(name), Seen(seen), self._seat_or_none(owner), in_play=in_play)
        zones = list(self.zones.values())
        for index, start, removed, cards in outcome.get("cards", ()):
            zones[index][start : start + removed] = parse_cards(cards)
        self._saved.turn = self._seat_or_none(outcome.get("turn", self._saved.turn))
        self._saved.known.update(outcome.get("facts", {}))
        for name in outcome.get("gone", ()):
            del self._saved.known[name]
        if "revision" in outcome:
            self.revision, self.revised_ms = int(outcome["revision"]), ms
        self.out = list(self._seats(outcome.get("out", self.out)))
        self.played = int(outcome.get("played", self.played))
        self.captures = int(outcome.get("captures", self.captures))
        self.hear(ms, outcome)

    def hear(self, ms: int, outcome: Outcome) -> None:
        """Only an outcome's events and result, which need none of the outcomes before it."""
        self.events += [self._event(ms, event) for event in outcome.get("events", ())]
        if result := outcome.get("result"):
            places = tuple(int(result["places"][seat]) for seat in range(self.seats))
            winners, losers = self._seats(result["winners"]), self._seats(result["losers"])
            self.result = Result(winners, losers, places, str(result["reason"]))

    def copy(self) -> "SavedBoard":
        """The same position, without the events that led to it."""
        twin = copy(self)
        twin.events, twin.zones = [], {}
        for zone in self.zones.values():
            twin.zone(zone.name, zone.seen, zone.owner, in_play=zone.in_play).extend(zone)
        twin.position = twin._saved = copy(self._saved)
        twin._saved.known = self._saved.facts()
        return twin

    def _event(self, ms: int, told: Outcome) -> Event:
        if told["kind"] == "race":
            Finish.of(told["data"], self.seats)
        return Event(
            ms,
            str(told["kind"]),
            self._seat_or_none(told.get("seat")),
            str(told.get("text", "")),
            dict(told.get("data", {})),
            tuple(parse_cards(told.get("cards", ""))),
            self._seats(told["audience"]) if "audience" in told else None,
        )

    def _seats(self, seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(range(self.seats).index(seat) for seat in seats)

    def _seat_or_none(self, seat: int | None) -> int | None:
        return None if seat is None else range(self.seats).index(seat)
