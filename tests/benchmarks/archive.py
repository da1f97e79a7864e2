"""The menu, the replay browser, the statistics and resume with many saved games, beside an empty home.

python -m tests.benchmarks.archive [--games N]
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from cardslap.gallery.deals import setup_for
from cardslap.games import all_games
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.store.home import Home
from tests.support.saved import bot_record, play_for_people
from tests.support.terminal import Terminal, run_cli

RUNS = 5


def fill(home, games):
    """Real games of four people, linked under many names so that they take no room."""
    samples = Home(home.data / "samples", home.data / "samples")
    setups = [setup_for(spec.id, seats=min(4, spec.max_players)) for spec in all_games()]
    setups += [setup_for("ratslap", seats=4, seed=seed, preset="party") for seed in range(len(setups))]
    played = [play_for_people(samples, setup, ["medium"] * len(setup.players)) for setup in setups]
    home.records.mkdir()
    for number in range(games):
        os.link(played[number % len(played)], home.records / f"20250101-000000-{number:06}.jsonl")
    return sum(path.stat().st_size for path in played) / len(played)


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def menu_start(home):
    began = time.perf_counter()
    with Terminal(CARDSLAP_HOME=str(home.data)) as terminal:
        terminal.expect("Replays")
        return time.perf_counter() - began


def screen_opening(home, row, shows):
    """From a click on the menu's entry to the screen."""
    with Terminal(CARDSLAP_HOME=str(home.data)) as terminal:
        terminal.expect(row)
        y, line = next((y, line) for y, line in enumerate(terminal.text.splitlines(), 1) if row in line)
        click = f"\x1b[<0;{line.index(row) + 1};{y}"
        return seconds(lambda: terminal.send(f"{click}M{click}m").expect(shows))


def command(home, *arguments):
    return seconds(lambda: run_cli(*arguments, CARDSLAP_HOME=str(home.data)))


def unindexed(measure):
    def measured(home):
        home.statistics.unlink(missing_ok=True)
        return measure(home)

    return measured


def browser(home):
    return screen_opening(home, "Replays", "players")


def statistics(home):
    return screen_opening(home, "Statistics", "accuracy")


def charts(home):
    return screen_opening(home, "Statistics", "reaction times ─" if home.records.exists() else "accuracy")


MEASURES = {
    "the menu starts": menu_start,
    "the browser opens, nothing indexed": unindexed(browser),
    "the statistics open, nothing indexed": unindexed(statistics),
    "`stats` indexes everything": unindexed(lambda home: command(home, "stats")),
    "the browser opens": browser,
    "the statistics open": statistics,
    "their slaps and charts show": charts,
    "`stats`": lambda home: command(home, "stats"),
    "`stats Ann`": lambda home: command(home, "stats", "Ann"),
    "`resume` finds nothing to resume": lambda home: command(home, "resume"),
}


def replay_cost(minutes):
    """Microseconds a step to open a game, and to step back through all of it."""
    text = bot_record(setup_for("ratslap", seats=10, slap_in="always", minutes=minutes))
    reels = []
    opening = seconds(lambda: reels.append(Replay(parse_record(text))))
    replay = reels[0]
    back = seconds(lambda: [replay.seek(step) for step in range(replay.last_step, 0, -1)])
    return replay.last_step, 1e6 * opening / replay.last_step, 1e6 * back / replay.last_step


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        empty, full = (Home(Path(folder, name), Path(folder, name)) for name in ("empty", "full"))
        size = fill(full, games)
        print(f"{f'Seconds, with games of {size / 1000:.0f} kB':40}{'none':>8}{games:8,}")
        for label, measure in MEASURES.items():
            runs = 1 if "indexes" in label else RUNS
            # Turn about, so that a busy moment falls on both.
            pairs = [(measure(empty), measure(full)) for _ in range(runs)]
            times = [median(column) for column in zip(*pairs, strict=True)]
            print(f"  {label:38}{times[0]:8.2f}{times[1]:8.2f}", flush=True)
    for minutes in (3, 30):
        print(
            "A replay of {:,} steps: {:.0f} µs a step to open, {:.0f} to go back".format(
                *replay_cost(minutes)
            )
        )


if __name__ == "__main__":
    main()
