"""What a replay lays over the foot of its table: its keys, a race, the hands, or why a move was refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from cardslap.engine.events import who
from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.records.replay import RaceMarker, Replay
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.inks import ACCENT, BAD, seat_ink
from cardslap.ui.look import Look
from cardslap.ui.screens.review.races import race_headline, race_timeline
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


def keys_note(look: Look) -> Note:
    return _written(
        strong("Keys", ACCENT), [(strong(look.keys(key).ljust(12)), Span(does)) for key, does in _KEYS]
    )


def race_note(replay: Replay, race: RaceMarker, width: int, spare_rows: int) -> Note:
    """Lanes grow into the `spare_rows`."""
    names, (events, moves) = replay.roster_of(race).setup.players, replay.during(race)
    timeline = race_timeline(race.finish, View(replay.board, None), names, events, moves)
    number = strong(f"Race {replay.races.index(race) + 1} of {len(replay.races)}  ")
    lanes = len(timeline.tracks)
    rows = timeline.rows_needed(width) + lanes * (lanes <= spare_rows)
    return Note((number, *race_headline(race.finish, names, events)), timeline, rows, timeline.legend)


def hand_zones(replay: Replay) -> list[tuple[str, int]]:
    zones = replay.board.zones.values()
    return [(zone.name, zone.owner) for zone in zones if zone.seen is Seen.OWNER and zone.owner is not None]


def hands_note(replay: Replay, width: int) -> Note:
    title, names = strong("Hands", ACCENT), replay.roster.setup.players
    if replay.keeps_secrets:
        return _written(title, [(Span("They stay hidden until the game is over: it may yet be resumed."),)])
    indent = max(map(cell_len, names)) + 2
    rows: list[Words] = []
    for zone, owner in hand_zones(replay):
        held = flow([[chip(card)] for card in sorted(replay.board.zones[zone, owner])], width - indent, SPACE)
        for place, row in enumerate(held):
            rows.append((strong(set_cell_size("" if place else names[owner], indent), seat_ink(owner)), *row))
    return _written(title, rows or [(quiet("Nobody holds a card."),)])


def refusal_note(replay: Replay, width: int) -> Note | None:
    line = replay.line
    if not (line.move and line.refusal):
        return None
    told = sentence(f"{who(line.move.seat)}, {line.move.do}: {line.refusal}", replay.roster.setup.players)
    return _written(strong(f"Refused: line {line.number}", BAD), wrap(told, width))


def damage_note(replay: Replay, width: int) -> Note:
    problem = Span(f"{replay.record.source}: line {replay.line.number}: cannot be drawn. ", BAD)
    rows = wrap([problem, Span("An outcome is damaged, there or earlier.")], width)
    return _written(strong("Damaged record", BAD), rows)
