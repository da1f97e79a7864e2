"""`kill -9` at random moments of games in a real terminal: each must resume, and no finished one be lost.

python -m tests.stress.kills [--games N] [--seed N]

Every game is killed as keys rain on it, resumed by the command, killed again, and then played out by bots.
"""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from cardslap.engine.cards import deck, format_cards
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.rng import Rng
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.games import all_games
from cardslap.play.match.seats import Player
from cardslap.records.playback import final_board, retrace
from cardslap.records.reader import read_record
from cardslap.store.home import Home
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.saved_files import latest_record, saved_files
from cardslap.ui.keyboards import KEYBOARDS
from cardslap.ui.keymap import KeyMap
from tests.support.terminal import Terminal, run_cli

LONGEST_LIFE_S = 1.2
OTHER_KEYS = ("\r", "\r", " ", "1", "2", "3", "\x1b[C", "\x1b[D")
HASTE = ("dwell-ms", "linger-ms")


def table_for(spec, rng):
    """The command's arguments, and keys to press. Half the games are so short that they may end in time."""
    setup = setup_for(spec.id)
    flags = [spec.id, "--players", ",".join(setup.players), "--seed", rng.below(10**6), "--start"]
    flags += [word for rule in HASTE if rule in setup.rules for word in ("--rule", f"{rule}=0")]
    if spec.stacked_by == "hands" and rng.chance(0.5):
        cards = deck()
        rng.shuffle(cards)
        hands = "/".join(format_cards(cards[2 * seat : 2 * seat + 2]) for seat in range(spec.min_players))
        with suppress(UserError):
            Engine(setup_for(spec.id, hands))
            flags += ["--hands", hands]
    players = [Player(name) for name in setup.players]
    keymap = KeyMap(players, range(len(players)), spec, setup.rules, KEYBOARDS["qwerty"])
    return flags, [key for keys in keymap.keys.values() for key in keys if key] or OTHER_KEYS


def live_and_die(arguments, keys, rng):
    """Returns whether the players were told that the game was over."""
    with Terminal(*arguments) as terminal:
        terminal.expect("Esc pause")
        death = time.monotonic() + rng.between(0, LONGEST_LIFE_S)
        while time.monotonic() < death:
            terminal.send(rng.choice(keys)).read(rng.between(0, 0.02))
        # Some die while they are busy with a key.
        terminal.send(rng.choice(keys))
        time.sleep(rng.between(0, 0.002))
        assert terminal.process.poll() is None, f"it stopped by itself:\n{terminal.text}"
        terminal.process.kill()
        terminal.exit_status()
        return "GAME OVER" in terminal.text


def survive(home, spec, rng, tally):
    flags, keys = table_for(spec, rng)
    games_before, kept = len(saved_files(home)), b""
    for arguments in (["play", *flags], ["resume", "--start"]):
        seen_over = live_and_die(arguments, keys, rng)
        tally["kills"] += 1
        assert len(saved_files(home)) == games_before + 1, "one record for each game"
        path = latest_record(home)
        assert path.read_bytes().startswith(kept), "resuming changed what was saved"
        kept = path.read_bytes().rpartition(b"\n")[0]
        if final_board(read_record(path)).result:
            tally["were over when killed"] += 1
            break
        assert not seen_over, "a finished game was lost"
        assert last_unfinished(home) == path
        tally["resumed"] += 1
    else:
        match = resume(home, path, ManualClock()).match
        match.start()
        match.play_to_end()
    record = read_record(path)
    tally["steps saved before a kill"] += kept.count(b'"then": ')
    assert final_board(record).result == retrace(record).table.result is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    specs, tally = all_games(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDSLAP_HOME"] = folder
        home = Home(Path(folder), Path(folder))
        for number in range(arguments.games):
            spec = specs[number % len(specs)]
            print(f"{number + 1:4} {spec.id}", flush=True)
            survive(home, spec, Rng(arguments.seed, f"kill {number}"), tally)
        counted = json.loads(run_cli("stats", "Ann", "--json").stdout)["games"]
    assert counted == arguments.games, f"the statistics count {counted} games"
    print(f"{counted} games, none lost:", ", ".join(f"{count:,} {what}" for what, count in tally.items()))


if __name__ == "__main__":
    main()
