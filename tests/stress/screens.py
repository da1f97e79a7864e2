"""Random keys, clicks, pastes and resizes on every screen, here and over SSH.

python -m tests.stress.screens [--runs N] [--ssh-runs N] [--first SEED]

Local runs send bytes through the real parser and encoder, on a manual clock: at the menu, through a whole
game, and at the three screens of a hosted table. SSH runs use three real clients on loopback. At the end it
names any page that it never reached.
"""

import argparse
import importlib
import pkgutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from cardslap.ui.pages.lobby_welcome import NamePage
from cardslap.ui.pages.menu import MenuPage
from cardslap.ui.pages.table import TablePage
from cardslap.ui.shell import Page
from cardslap.ui.terminal.encoder import Encoder

from cardslap.engine.rng import Rng
from cardslap.gallery.deals import setup_for
from cardslap.games import GAME_IDS, find_game
from cardslap.store.home import Home
from cardslap.ui import pages
from cardslap.ui.terminal.parser import Parser
from cardslap.ui.terminal.traits import Traits
from tests.support.contracts import random_rules
from tests.support.desk import Desk
from tests.support.room import Group
from tests.support.ssh import LiveHost

STEPS = 400
LONGEST_GAME_MS = 1_800_000
MOVING = ["\x1b[A", "\x1b[B", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\r"]
OTHER = [
    *"qwopenmzx1234567890rfhé猫 \t\x7f\x1b",
    "\x1bOP",
    "\x1b[5~",
    "\x1b[6~",
    "\x1b[H",
    "\x1b[F",
    "\x1b[3~",
]
PASTES = [
    "",
    "Ann",
    "[bold]{0}{x}%s",
    "猫" * 40,
    "\x1b[2J\x07",
    "../../x",
    "a\nb",
    "\u0301\u202e",
    "x" * 3000,
]
SIZES = [(80, 24), (80, 24), (81, 25), (120, 40), (160, 50), (80, 70), (250, 24), (79, 24), (20, 5), (1, 1)]


def random_bytes(rng, size):
    roll = rng.random()
    if roll < 0.55:
        return rng.choice(MOVING).encode()
    if roll < 0.85:
        return rng.choice(OTHER).encode()
    if roll < 0.95:
        return click(rng.below(size[0]), rng.below(size[1]))
    if roll < 0.98:
        return f"\x1b[200~{rng.choice(PASTES)}\x1b[201~".encode()
    # Ctrl+C would only end the run.
    return bytes(rng.below(256) for _ in range(8)).replace(b"\x03", b"")


def click(x, y):
    return b"\x1b[<0;%d;%dM" % (1 + x, 1 + y)


class Wire:
    """Each read may come with a resize, and is followed by a wait and a frame."""

    def __init__(self, desk, rng, reached):
        self.desk, self._rng, self._reached = desk, rng, reached
        self._parser, self._encoder = Parser(), Encoder()

    def send(self, data):
        desk, rng = self.desk, self._rng
        if rng.chance(0.02) or (desk.size[0] < 80 and rng.chance(0.5)):
            desk.size = rng.choice(SIZES)
        for report in self._parser.feed(data, desk.clock.now()) + self._parser.give_up():
            if not hasattr(report, "row"):
                desk.shell.handle(report)
        desk.clock.advance(rng.choice((0, 70, 300, 1500)))
        self._encoder.encode(desk.paint(), desk.shell.look)
        self._reached.update(type(page) for page in desk.shell.pages)


def sit_at_random(desk, game, seed, rng, minutes=None):
    spec = find_game(game)
    seats = spec.min_players + rng.below(spec.max_players - spec.min_players + 1)
    rules = random_rules(spec, rng)
    if minutes and spec.kind != "choices" and "minutes" in rules:
        rules["minutes"] = minutes
    desk.sit(
        setup_for(game, seats=seats, seed=seed, **rules), ["easy"] * rng.below(seats), at_once=rng.chance(0.5)
    )


def local_run(seed, folder, reached):
    rng = Rng(seed, "screens")
    traits = rng.choice([Traits(), Traits(None, utf8=False)])
    desk = Desk(home=Home(folder, folder), traits=traits, coach=rng.chance(0.5)).open(MenuPage)
    if seed % 2:
        sit_at_random(desk, GAME_IDS[seed // 2 % len(GAME_IDS)], seed, rng)
    else:
        # Where a real terminal would open a port.
        desk.shell.host_game = lambda address, port: desk.shell.push(MenuPage(desk.shell))
        desk.press(*["down"] * (seed // 2 % 11), "enter")
    wire = Wire(desk, rng, reached)
    for _ in range(STEPS):
        wire.send(random_bytes(rng, desk.size))
        if rng.chance(0.004) and getattr(desk.page, "resumable", False):
            desk.page.match.play_to_end()
    desk.shell.close()


def whole_game_run(seed, folder, reached):
    """Random bytes seldom finish a game, so these come from what the screen offers."""
    rng = Rng(seed, "whole game")
    desk = Desk(traits=rng.choice([Traits(), Traits(None, utf8=False)])).open(MenuPage)
    sit_at_random(desk, GAME_IDS[seed % len(GAME_IDS)], seed, rng, minutes=2)
    wire = Wire(desk, rng, reached)
    while isinstance(table := desk.page, TablePage) and desk.clock.now() < LONGEST_GAME_MS:
        table.match.count_down()
        keys = [key.encode() for own in table.keymap.keys.values() for key in own]
        spots = [area for area, _ in desk.paint().hotspots]
        if spots and rng.chance(0.4):
            spot = rng.choice(spots)
            wire.send(click(spot.x + rng.below(spot.width), spot.y + rng.below(spot.height)))
        else:
            wire.send(rng.choice(keys) if keys and rng.chance(0.8) else rng.choice(MOVING).encode())
    desk.shell.close()


def room_run(seed, folder, reached):
    rng, group = Rng(seed, "room"), Group(GAME_IDS[seed % len(GAME_IDS)])
    wires = [Wire(group.join(name, host=name == "Ann"), rng, reached) for name in ("Ann", "Bo,Cy", "Dee")]
    wires[0].desk.press(*["up"] * (seed % 12), "enter")
    wires[2].desk.open(NamePage, group.room, wires[2].desk.member)
    for _ in range(STEPS):
        wire = rng.choice(wires)
        if wire.desk.shell.pages and wire.desk.member in group.room.members:
            wire.send(random_bytes(rng, wire.desk.size))
        if group.room.playing and rng.chance(0.01):
            group.match.play_to_end()


def ssh_run(seed, folder, reached):
    rng = Rng(seed, "ssh screens")
    with LiveHost(folder, GAME_IDS[seed % len(GAME_IDS)]) as host:
        guests = [host.join(name) for name in ("Ann", "Bo", "Cy")]
        for step in range(STEPS):
            place = rng.below(len(guests))
            if guests[place].far_end not in [door.screen for door in host.server.doors]:
                host.guests.remove(guests[place])
                host.room.locked = False
                guests[place] = host.join(f"Guest {step}")
            guest = guests[place]
            if rng.chance(0.02):
                guest.resize(*rng.choice(SIZES[:-2]))
            guest.send(random_bytes(rng, (80, 24)))
            host.wait(rng.choice((600, 600, 1500)))
            reached.update(type(page) for each in guests for page in each.far_end.shell.pages)
        crashes = [line for line in host.logged if "screen failed" in line]
        assert not crashes, crashes[0]


def all_pages():
    for module in pkgutil.iter_modules(pages.__path__):
        importlib.import_module(f"{pages.__name__}.{module.name}")
    found, unseen = [], [Page]
    while unseen:
        found += (subclasses := unseen.pop().__subclasses__())
        unseen += subclasses
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=170)
    parser.add_argument("--ssh-runs", type=int, default=17)
    parser.add_argument("--first", type=int, default=0)
    arguments = parser.parse_args()
    reached, failures = Counter(), 0
    runs = dict.fromkeys((local_run, whole_game_run, room_run), arguments.runs) | {
        ssh_run: arguments.ssh_runs
    }
    for run, count in runs.items():
        with tempfile.TemporaryDirectory() as folder:
            for seed in range(arguments.first, arguments.first + count):
                try:
                    run(seed, Path(folder), reached)
                except Exception:
                    failures += 1
                    print(f"{run.__name__} fails with seed {seed}:\n{traceback.format_exc(-4)}", flush=True)
    missed = [page.__name__ for page in all_pages() if not any(issubclass(seen, page) for seen in reached)]
    print(f"{sum(runs.values())} runs on {len(reached)} pages, {failures} failed")
    print(f"not reached: {', '.join(missed) or 'none'}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
