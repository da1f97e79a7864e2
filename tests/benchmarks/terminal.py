"""Start-up, key to new card, bytes a card, idleness and memory, through a real pty.

python -m tests.benchmarks.terminal [GAME ...] [--cards N]
"""

import argparse
import os
import re
import select
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

from cardslap.engine.cards import deck, format_cards
from cardslap.engine.rng import Rng
from cardslap.gallery.deals import NAMES
from cardslap.games import all_games, find_game
from cardslap.play.evening.plan import KEYS_ON_A_KEYBOARD
from cardslap.play.match.seats import Player
from cardslap.ui.keyboards import KEYBOARDS
from cardslap.ui.keymap import KeyMap
from tests.support.terminal import CARDSLAP, Terminal

BASELINE = (sys.executable, str(Path(__file__).with_name("one_widget.py")))
PROBE = re.compile(rb"\x1b\[(\d+;\d+)H\x1b\[6n")
"""cardslap writes this straight after each frame that has a new card."""
QUIET_S = 0.07
STARTS = 9
IDLE_S = 5


class Wire(Terminal):
    """Reads raw bytes, since emulating the screen would take longer than drawing it."""

    def wait_for(self, pattern):
        """Returns all that came until the pattern did."""
        data = b""
        while not re.search(pattern, data):
            assert select.select([self.master], [], [], 10)[0], (
                f"nothing matched {pattern!r} in {data[-300:]!r}"
            )
            data += os.read(self.master, 65536)
        self.arrived = perf_counter()
        for position in PROBE.findall(data):
            self.send(b"\x1b[" + position + b"R")
        return data

    def rest(self, seconds):
        """Returns all that came meanwhile."""
        sleep(seconds)
        return self.wait_for(rb"(?s).") if select.select([self.master], [], [], 0)[0] else b""

    def time_key(self, key, pattern):
        began = perf_counter()
        size = len(self.send(key).wait_for(pattern))
        return (self.arrived - began) * 1000, size

    def proc(self, name):
        return Path(f"/proc/{self.process.pid}/{name}").read_text()


def time_presses(wire, keys, pattern_of, count):
    """Medians when quiet and just after a frame, the 99th percentile, and the bytes of each frame."""
    times, sizes = [], []
    for press in range(count):
        if press % 2 == 0:
            sizes[-1:] = [size + len(wire.rest(QUIET_S)) for size in sizes[-1:]]
        ms, size = wire.time_key(next(keys), pattern_of(press + 1))
        times.append(ms)
        sizes.append(size)
    return median(times[::2]), median(times[1::2]), quantiles(times, n=100, method="inclusive")[98], sizes


def open_table(spec, size, cards):
    """As many people as can turn their own cards, with number cards only so that the turn goes round."""
    rules = spec.resolve()
    per_seat = len(spec.controls(rules, spec.max_players))
    seats = min(spec.max_players, KEYS_ON_A_KEYBOARD // per_seat)
    plain = [card for card in deck(2 + cards // 20) if 2 <= card.rank <= 9]
    Rng(1, "benchmark").shuffle(plain)
    hands = "/".join(format_cards(plain[seat::seats]) for seat in range(seats))
    stacked = ("--deck", format_cards(plain)) if spec.stacked_by == "deck" else ("--hands", hands)
    wire = Wire("play", spec.id, "--players", seats, "--start", "--rule", "dwell-ms=0", *stacked, size=size)
    keymap = KeyMap(list(map(Player, NAMES[:seats])), range(seats), spec, rules, KEYBOARDS["qwerty"])
    wire.wait_for(PROBE)
    wire.rest(0.5)
    return wire, cycle(keymap.keys[seat][0] for seat in range(seats)), seats


def first_frame_ms(program, words):
    began = perf_counter()
    with Wire(program=program) as wire:
        wire.wait_for(words)
        return (wire.arrived - began) * 1000


def command_ms(*arguments):
    began = perf_counter()
    subprocess.run([*CARDSLAP, *arguments], check=True, capture_output=True)
    return (perf_counter() - began) * 1000


def report_start_up():
    starts = {
        "one-widget app, first frame": lambda: first_frame_ms(BASELINE, b"ready"),
        "menu, first frame": lambda: first_frame_ms(CARDSLAP, b"Play"),
        "play --start, first frame": lambda: first_frame_ms((*CARDSLAP, "play", "--start"), b"pause"),
        "--help": lambda: command_ms("--help"),
        "games": lambda: command_ms("games"),
        "rules ratslap": lambda: command_ms("rules", "ratslap"),
    }
    runs = zip(*([start() for start in starts.values()] for _ in range(STARTS)), strict=True)
    medians = dict(zip(starts, map(median, runs), strict=True))
    baseline = next(iter(medians.values()))
    for name, ms in medians.items():
        print(f"{name:30}{ms:6.0f} ms {ms / baseline:5.2f}x")


def report_keys(specs, cards):
    with Wire(program=BASELINE, size=(120, 40)) as wire:
        wire.wait_for(b"ready")
        wire.rest(0.5)
        base, base_busy, base_worst, _ = time_presses(
            wire, cycle("ab"), lambda n: b"press %d shown" % n, cards
        )
    print(f"\n{'key to new card at 120x40':26}{'seats':>6}{'quiet':>9}{'':7}{'after a frame':>14}{'p99':>9}")
    print(f"{'one-widget app':32}{base:6.1f} ms{'':7}{base_busy:11.1f} ms{base_worst:6.1f} ms")
    for spec in specs:
        wire, keys, seats = open_table(spec, (120, 40), cards)
        with wire:
            quiet, busy, worst, _ = time_presses(wire, keys, lambda n: PROBE, cards)
        print(
            f"{spec.id:26}{seats:6}{quiet:6.1f} ms {quiet / base:5.2f}x{busy:11.1f} ms{worst:6.1f} ms",
            flush=True,
        )


def report_thrift(spec, cards):
    def cpu_seconds():
        return sum(map(int, wire.proc("stat").split()[13:15])) / os.sysconf("SC_CLK_TCK")

    wire, keys, seats = open_table(spec, (80, 24), cards)
    with wire:
        *_, sizes = time_presses(wire, keys, lambda n: PROBE, cards)
        wire.rest(1)
        before = cpu_seconds()
        idle_bytes = len(wire.rest(IDLE_S))
        cpu = (cpu_seconds() - before) / IDLE_S
        peak_kb = int(re.search(r"VmHWM:\s*(\d+)", wire.proc("status"))[1])
    print(f"\n{spec.id}, {seats} seats at 80x24: {median(sizes):.0f} bytes a card, {max(sizes)} at most")
    print(f"idle for {IDLE_S} s: {idle_bytes} bytes, {cpu:.1%} CPU; peak memory {peak_kb / 1024:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--cards", type=int, default=200)
    arguments = parser.parse_args()
    specs = list(map(find_game, arguments.game)) or [spec for spec in all_games() if spec.instinct]
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDSLAP_HOME"] = home
        report_start_up()
        report_keys(specs, arguments.cards)
        report_thrift(specs[0], arguments.cards)


if __name__ == "__main__":
    main()
