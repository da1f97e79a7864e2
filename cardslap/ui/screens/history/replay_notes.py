"""What a replay lays over the foot of its table: its keys, a race, the hands, or why a move was refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from cardslap.engine.events import who
from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.records.reel import Reel, Stop
from cardslap.ui.art.inks import ACCENT, BAD, seat_ink
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.screens.history.races import race_headline, race_timeline
from cardslap.ui.words import SPACE, Span, Words, chip, flow, quiet, sentence, strong, wrap

_KEYS = (
    ("Space", "play or pause"),
    ("← →", "one step back or on"),
    ("↑ ↓", "the race before or the next one, with its timeline"),
    ("- +", "slower or faster"),
    ("PgUp PgDn", "ten seconds back or on"),
    ("Home End", "the deal or the end"),
    ("H", "show the players' hands, once the game is over"),
    ("Esc", "back"),
)


class Note(NamedTuple):
    title: Words
    drawing: Drawing
    rows: int
    legend: Words = ()


@dataclass(frozen=True)
class _Rows:
    rows: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        picture.lines(picture.area, self.rows, "left")


def _written(title: Span, rows: Sequence[Words]) -> Note:
    return Note((title,), _Rows(tuple(rows)), len(rows))


def keys_note() -> Note:
    return _written(strong("Keys", ACCENT), [(strong(key.ljust(12)), Span(does)) for key, does in _KEYS])


def race_note(reel: Reel, race: Stop, width: int, spare_rows: int) -> Note:
    """Lanes grow into the `spare_rows`."""
    names, (events, moves) = reel.record.setup.players, reel.during(race)
    timeline = race_timeline(race.finish, View(reel.board, None), names, events, moves)
    number = strong(f"Race {reel.races.index(race) + 1} of {len(reel.races)}  ")
    lanes = len(timeline.tracks)
    rows = timeline.rows_needed(width) + lanes * (lanes <= spare_rows)
    return Note((number, *race_headline(race.finish, names, events)), timeline, rows, timeline.legend)


def hand_zones(reel: Reel) -> list[tuple[str, int]]:
    zones = reel.board.zones.values()
    return [(zone.name, zone.owner) for zone in zones if zone.seen is Seen.OWNER and zone.owner is not None]


def hands_note(reel: Reel, width: int) -> Note:
    title, names = strong("Hands", ACCENT), reel.record.setup.players
    if reel.keeps_secrets:
        return _written(title, [(Span("They stay hidden until the game is over: it may yet be resumed."),)])
    indent = max(map(cell_len, names)) + 2
    rows: list[Words] = []
    for zone, owner in hand_zones(reel):
        held = flow([[chip(card)] for card in sorted(reel.board.zones[zone, owner])], width - indent, SPACE)
        for place, row in enumerate(held):
            rows.append((strong(set_cell_size("" if place else names[owner], indent), seat_ink(owner)), *row))
    return _written(title, rows or [(quiet("Nobody holds a card."),)])


def refusal_note(reel: Reel, width: int) -> Note | None:
    line = reel.line
    if not (line.move and line.refusal):
        return None
    told = sentence(f"{who(line.move.seat)}, {line.move.do}: {line.refusal}", reel.record.setup.players)
    return _written(strong(f"Refused: line {line.number}", BAD), wrap(told, width))


def damage_note(reel: Reel, width: int) -> Note:
    problem = Span(f"{reel.record.source}: line {reel.line.number}: cannot be drawn. ", BAD)
    rows = wrap([problem, Span("An outcome is damaged, there or earlier.")], width)
    return _written(strong("Damaged record", BAD), rows)
