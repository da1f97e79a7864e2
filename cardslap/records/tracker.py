"""Writing a step's outcome as JSON. It holds only what changed on the board."""

import json
from dataclasses import fields

from cardslap.engine.board import Board, Facts
from cardslap.engine.cards import Card, format_cards
from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.engine.zones import Zone

JsonObject = dict[str, object]
_COMMON_FIELDS = {field.name for field in fields(Event)}


def as_saved(value: object) -> object:
    """Returns a value as it would come back from a file, with lists in place of tuples."""
    return json.loads(json.dumps(value))


class OutcomeTracker:
    """Follows a live board, and says what has changed since it was last asked."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._cards: list[list[Card]] = []
        self._seats = board.seats
        self._state: JsonObject = {}
        self._facts: Facts = {}
        self._events_told = 0

    def deal(self) -> JsonObject:
        """Returns the first outcome, in which every zone is new."""
        return self.changes()

    def assume_facts(self, facts: Facts) -> None:
        """Goes on from a record's facts, since the version that began it may have told other ones."""
        live = self._facts
        self._facts = {
            name: live.get(name) if as_saved(live.get(name)) == saved else saved
            for name, saved in facts.items()
        }

    def changes(self) -> JsonObject:
        board, added = self._board, self._additions()
        state: JsonObject = {
            "turn": None if board.result else board.position.turn,
            "revision": board.revision,
            "out": list(board.out),
            "played": board.played,
            "captures": board.captures,
            "result": board.result and board.result._asdict(),
        }
        facts = board.position.facts()
        parts: JsonObject = {
            "cards": self._splices(),
            "facts": _changed(self._facts, facts),
            "gone": [name for name in self._facts if name not in facts],
            "events": [_event_json(event) for event in board.events[self._events_told :]],
        }
        outcome = added | _changed(self._state, state) | {name: part for name, part in parts.items() if part}
        self._state, self._facts, self._events_told = state, facts, len(board.events)
        return outcome

    def _additions(self) -> JsonObject:
        """Declares the zones of the deal, and later the seat and the zones of a newcomer."""
        board, added = self._board, JsonObject()
        if board.seats != self._seats:
            added["seats"] = self._seats = board.seats
        if len(board.zones) > len(self._cards):
            zones = list(board.zones.values())[len(self._cards) :]
            added["zones"] = [[z.name, z.owner, z.seen.value, z.in_play] for z in zones]
            self._cards += [[] for _ in zones]
        return added

    def _splices(self) -> list[list[object]]:
        splices = []
        for index, zone in enumerate(self._board.zones.values()):
            if zone != self._cards[index]:
                splices.append([index, *_splice(self._cards[index], zone)])
                self._cards[index] = zone[:]
        return splices


def _changed(old: Facts, new: Facts) -> JsonObject:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}


def _splice(old: list[Card], new: Zone) -> tuple[int, int, str]:
    """Says where the lists part, how many cards went from there, and which came."""
    shorter = min(len(old), len(new))
    start = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    kept = next((i for i in range(shorter - start) if old[-1 - i] != new[-1 - i]), shorter - start)
    return start, len(old) - start - kept, format_cards(new[start : len(new) - kept])


def _event_json(event: Event) -> JsonObject:
    saved = {
        "kind": event.kind,
        "seat": event.seat,
        "text": event.text,
        "data": event.photo if isinstance(event, RaceClosed) else _own_fields(event),
        "cards": format_cards(card for card in event.cards if card),
        "audience": event.audience,
    }
    return {name: value for name, value in saved.items() if value not in (None, "", {})}


def _own_fields(event: Event) -> JsonObject:
    """Leaves out the fields that every event has, and those that have their default."""
    own = ((field, getattr(event, field.name)) for field in fields(event) if field.name not in _COMMON_FIELDS)
    return {field.name: value for field, value in own if value != field.default}
