import json
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.gallery.deals import NAMES, script, setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, opens
from cardslap.play.match.loop import TickLoop
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.records.writer import Recorder
from cardslap.store.titles import PartyEnd, save_end
from cardslap.ui.screens.history.browser import ReplaysScreen
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.screens.history.stats import StatsScreen

GAMES = ("ratslap", "slapjack", "ratslap", "irish-snap", "snap", "ratslap", "war", "mana-nerviosa")
EVENINGS = 24
TWO_RACES = script(
    "ratslap",
    *[(1000, 0, "play"), (2000, 1, "play"), (2284, 0, "slap"), (2303, 2, "slap"), (2424, 1, "slap")],
    *[(2500, 0, "slap"), (5000, 0, "play"), (6000, 1, "play"), (6410, 1, "slap")],
    9000,
    hands="9S 4D 5C/9H 4C 3C/7S 8S 2S",
)
TEN_HANDS = script(
    "ratslap",
    *[(1000, 0, "play"), (2000, 1, "play")],
    *[(2251 + 9 * place * place, (3 + 7 * place) % 10, "slap") for place in range(10)],
    4000,
    hands="/".join(["4S 2C 3D"] * 10),
).replace(json.dumps(NAMES), json.dumps([name.ljust(16, "o") for name in NAMES]))


@cache
def _evening(day: int) -> str:
    """Bots stand in for the players, and Ann's get better. The last game but one is left unfinished."""
    game = GAMES[day % len(GAMES)]
    engine = Engine(setup_for(game, seats=2 if game == "war" else 2 + day % 3, seed=day, minutes=1))
    levels: Sequence[str] = (("easy", "medium", "hard")[3 * day // EVENINGS], "medium", "easy", "medium")
    seats = range(len(engine.setup.players))
    loop = TickLoop(engine, [make_bot(engine, seat, levels[seat]) for seat in seats])
    # The date is half past seven wherever this runs, so that it shows the same in every time zone.
    notes = {"date": datetime(2025, 3, day + 1, 19, 30).astimezone().isoformat()}
    lines: list[str] = []
    loop.observers.append(Recorder(engine, lines.append, notes).stepped)
    loop.run(20_000 if day == EVENINGS - 2 else 10**6)
    return "".join(lines)


def club(stage: Stage) -> None:
    home = stage.app.session.home
    assert home
    home.records.mkdir(parents=True, exist_ok=True)
    for day in range(EVENINGS):
        (home.records / f"202503{day + 1:02}-193000-000000.jsonl").write_text(_evening(day), "utf-8")


def champions(stage: Stage) -> None:
    home = stage.app.session.home
    assert home
    for party, winner in enumerate((NAMES[0], NAMES[1], NAMES[0])):
        save_end(home, PartyEnd(str(party), datetime(2025, 3, 9), [winner], {"Fastest hand": [NAMES[0]]}))


def watches(text: str) -> Step:
    return opens(lambda: ReplayScreen(Replay(parse_record(text, "game.jsonl"))))


STATES = [
    *State("replays", [club, opens(ReplaysScreen), "down"]).also(LARGE, "plain"),
    State("replays-search", [club, opens(ReplaysScreen), *"snap"], MEDIUM),
    State("replays-empty", [opens(ReplaysScreen)]),
    *State("players", [club, opens(StatsScreen)]).also(LARGE),
    State("titles", [club, champions, opens(StatsScreen)]),
    State("titles-in-full", [club, champions, opens(StatsScreen), "enter"]),
    State("rename", [club, opens(StatsScreen), "r", *"Zoë"]),
    *State("career", [club, opens(StatsScreen), "enter"]).also(LARGE, "plain"),
    State("replay", [watches(TWO_RACES), 2350]),
    *State("replay-race", [watches(TWO_RACES), "down"]).also(MEDIUM, "plain"),
    State("replay-keys", [watches(TWO_RACES), "space", "f1"]),
    State("replay-ten-hands", [watches(TEN_HANDS), "down"]),
]
