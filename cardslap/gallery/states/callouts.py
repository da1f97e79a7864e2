from typing import Any

from cardslap.gallery.deals import Move, script, setup_for
from cardslap.gallery.stage import Stage
from cardslap.gallery.state import LARGE, State, plays
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player
from cardslap.records.reader import parse_record
from cardslap.store.archive import Archive
from cardslap.ui.screens.play.series import play_series

PAIRS = "9S 2C 3C 4C 5C/9H 2D 3D 4D 5D"
LONG_RUN = " ".join(["2C 4C"] * 6) + " 9S 8S/" + " ".join(["3D 6D"] * 6) + " 9H 8H"


def race(start: int, *slaps: tuple[int, int]) -> list[Move]:
    """Ann and Bo turn a card each, and then each `(ms, seat)` slaps."""
    turns: list[Move] = [(start, 0, "play"), (start + 600, 1, "play")]
    return [*turns, *((start + 600 + ms, seat, "slap") for ms, seat in slaps)]


def ratslap(hands: str, *moves: Move, **header: Any) -> str:
    return script("ratslap", *moves, hands=hands, **header)


HAIR = ratslap(PAIRS, *race(100, (284, 0), (287, 1)), 2500)
STREAK = ratslap(PAIRS, *race(100, (300, 0)), *race(2100, (300, 0)), *race(4100, (300, 0)), 6500)
HUGE = ratslap(
    LONG_RUN,
    *((turn + 1, turn % 2, "play") for turn in range(24)),
    *race(100, (300, 1)),
    2500,
    rules={"dwell-ms": 0},
)
BACK_IN = ratslap("9S 2C/9H 2D/", *race(100, (300, 2)), 2500)
BEST = ratslap(PAIRS, *race(100, (231, 1)), 2500)
LATE = ratslap("9S 5C 3C 4C/9H 2D 3D 4D", *race(100), (1300, 0, "play"), (1640, 1, "slap"), 2400)


def has_played(stage: Stage) -> None:
    """Saves a game in which Bo's best time was 300 ms."""
    home, record = stage.app.session.home, parse_record(ratslap("9S/9H", *race(100, (300, 1)), 3000))
    assert home
    match = Series(
        record.setup, list(map(Player, record.setup.players)), stage.clock, Archive(home).record
    ).match
    match.start()
    for line in record.lines:
        if line.move:
            match.loop.submit(line.move)
        match.loop.run(line.ms)
    match.close()


async def bests_are_known(stage: Stage) -> None:
    await stage.app.workers.wait_for_complete()
    stage.app.request_frame()


def handicapped(stage: Stage) -> None:
    players = [Player("Ann", handicap=Handicap(120)), Player("Bo")]
    play_series(stage.app, Series(setup_for("ratslap", PAIRS), players, stage.clock), at_once=True)


STATES = [
    *State("by-a-hair", [plays(HAIR)]).also(LARGE, "plain"),
    State("streak", [plays(STREAK)]),
    State("huge-pile", [plays(HUGE)]),
    State("back-in", [plays(BACK_IN)]),
    State("personal-best", [has_played, plays(BEST), bests_are_known]),
    State("handicap", [handicapped, 1, "q", 600, "o", 284, "w", 150, "p", 200]),
    State("too-late", [plays(LATE)]),
]
