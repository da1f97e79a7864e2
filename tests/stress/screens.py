"""Random keys, clicks, pastes, resizes, arrivals and departures on every screen, here and over SSH.

python -m tests.stress.screens [--runs N] [--ssh-runs N] [--first SEED]

Local runs send bytes through the real parser to the real app, on a manual clock: at the menu, through a whole
game, and at the three screens of a hosted table. SSH runs use three real clients on loopback, and no other
port can be opened. At the end it names any screen that it never reached.
"""

import argparse
import importlib
import os
import pkgutil
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from cardslap.engine.rng import Rng
from cardslap.gallery.deals import setup_for
from cardslap.games import GAME_IDS, find_game
from cardslap.store.home import Home
from cardslap.ui import screens
from cardslap.ui.app import AppScreen
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.play.table import LAST_LOOK_MS, TableScreen
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from cardslap.ui.terminal.parser import Parser
from cardslap.ui.widgets.painted import Painted
from tests.support.contracts import random_rules
from tests.support.desk import Desk
from tests.support.room import Group
from tests.support.ssh import LiveHost

STEPS = 150
MOST_GAME_STEPS = 400
MOVING = ["\x1b[A", "\x1b[B", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\r"]
OTHER = [
    *"qwopenmzx1234567890rfhé猫 \t\x7f\x1b",
    "\x04",
    "\x1bOP",
    "\x1bOQ",
    "\x1bOS",
    "\x1b[15~",
    "\x1b[20~",
    "\x1b[Z",
    "\x1b[5~",
    "\x1b[6~",
    "\x1b[H",
    "\x1b[F",
    "\x1b[3~",
]
FREE_PAIRS = [b"as", b"df", b"gh", b"jk", b"cv", b"ty", b"ui"]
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
SIZES = [(80, 24), (80, 22), (81, 25), (120, 40), (160, 50), (80, 70), (250, 24), (79, 24), (20, 5), (1, 1)]
TRAITS = [TerminalCapabilities(), TerminalCapabilities(None, utf8=False)]
LEFT_BUTTON, HOVER, WHEEL_UP, WHEEL_DOWN = 0, 35, 64, 65


def random_bytes(rng, app):
    roll = rng.random()
    if roll < 0.45:
        return rng.choice(MOVING).encode()
    if roll < 0.75:
        return rng.choice(OTHER).encode()
    if roll < 0.83 and (areas := clickable_areas(app)):
        return click(*cell_in(rng.choice(areas), rng))
    if roll < 0.89:
        return click(*cell_in(app.size.region, rng))
    if roll < 0.95:
        return mouse(rng.choice((HOVER, WHEEL_UP, WHEEL_DOWN)), *cell_in(app.size.region, rng))
    if roll < 0.98:
        return f"\x1b[200~{rng.choice(PASTES)}\x1b[201~".encode()
    # Ctrl+C would only end the run.
    return bytes(rng.below(256) for _ in range(8)).replace(b"\x03", b"")


def clickable_areas(app):
    areas = [widget.region for widget in app.screen.focus_chain]
    for widget in app.screen.query(Painted):
        spots = widget._painting.spots if widget._painting and widget.region else ()
        areas += [area.translate(widget.region.offset) for area, _ in spots]
    return [area for area in areas if area and area in app.size.region]


def cell_in(area, rng):
    return area.x + rng.below(area.width), area.y + rng.below(area.height)


def mouse(button, x, y, final=b"M"):
    return b"\x1b[<%d;%d;%d%s" % (button, 1 + x, 1 + y, final)


def click(x, y):
    return mouse(LEFT_BUTTON, x, y) + mouse(LEFT_BUTTON, x, y, b"m")


class Wire:
    """Each read may come with a resize, and is followed by a wait and a frame."""

    def __init__(self, desk, rng, reached):
        self.desk, self._rng, self._reached = desk, rng, reached
        self._parser = Parser()

    def send(self, data):
        desk, rng = self.desk, self._rng
        if rng.chance(0.02) or (desk.app.is_too_small and rng.chance(0.5)):
            desk.resize(*rng.choice(SIZES))
        reports = self._parser.feed(data, desk.clock.now()) + self._parser.give_up()
        desk.press(lambda stage: stage.app.receive(reports))
        self._reached.update(map(type, desk.app.screens))
        # Drawing every frame of every animation would leave little time for keys.
        desk.press(lambda stage: stage.clock.advance(rng.choice((0, 70, 300, 1500))))
        if not desk.has_quit:
            assert len(desk.strips) == desk.app.size.height, "the frame does not fill the window"

    def come_or_go(self):
        """Somebody presses two keys, at a table in the pause menu, or picks a way out that is on offer."""
        if isinstance(self.desk.screen, TableScreen):
            self.send(b"\x1b")
        if self._rng.chance(0.5):
            steps = [self._rng.choice(FREE_PAIRS), *[b"\x1b[B"] * self._rng.below(2), b"\r"]
        else:
            steps = [self._rng.choice(words) for words in (("Step away", "Players"), ("Leave ", "Let "))]
        for step in steps:
            if self.desk.has_quit:
                return
            if isinstance(step, bytes):
                self.send(step)
            elif step in self.desk.text:
                self.send(click(*self.desk.stage.place_of(step)))

    def send_random(self):
        """Some reads hold several keys, and the later ones meet a screen that is still opening."""
        if self._rng.chance(0.05):
            self.come_or_go()
            return
        count = self._rng.choice((1, 1, 1, 1, 3))
        self.send(b"".join(random_bytes(self._rng, self.desk.app) for _ in range(count)))


def open_menu(desk):
    # A real terminal would open a port here.
    desk.app.host_game = lambda app, listen, port: app.back()
    return desk.open(MenuScreen)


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
    desk = open_menu(Desk(home=Home(folder, folder), capabilities=rng.choice(TRAITS), coach=rng.chance(0.5)))
    if seed % 2:
        sit_at_random(desk, GAME_IDS[seed // 2 % len(GAME_IDS)], seed, rng)
    else:
        desk.press(*["tab"] * (seed // 2 % (len(desk.screen.focus_chain) - 1)), "enter")
    wire = Wire(desk, rng, reached)
    for _ in range(STEPS):
        if desk.has_quit:
            return
        if rng.chance(0.01) and isinstance(desk.screen, TableScreen) and desk.screen.parting_words():
            desk.press(lambda stage: stage.table.match.play_to_end())
        wire.send_random()


def whole_game_run(seed, folder, reached):
    """Random bytes seldom finish a game, so these come from what the screen offers."""
    rng = Rng(seed, "whole game")
    desk = open_menu(Desk(capabilities=rng.choice(TRAITS)))
    sit_at_random(desk, GAME_IDS[seed % len(GAME_IDS)], seed, rng, minutes=2)
    wire, table = Wire(desk, rng, reached), desk.stage.table
    for _ in range(MOST_GAME_STEPS):
        if table not in desk.app.screens:
            return
        desk.press(lambda stage: table.match.count_down())
        keys = [key.encode() for own in table.keymap.keys.values() for key in own if key]
        # A click on the top row could leave the game.
        areas = [area for area in clickable_areas(desk.app) if area.y and desk.screen is table]
        if areas and rng.chance(0.4):
            wire.send(click(*cell_in(rng.choice(areas), rng)))
        else:
            wire.send(rng.choice(keys) if keys and rng.chance(0.8) else rng.choice(MOVING).encode())
        if desk.has_quit:
            return
    desk.press(lambda stage: table.match.play_to_end(), LAST_LOOK_MS)


def room_run(seed, folder, reached):
    rng, group = Rng(seed, "room"), Group(GAME_IDS[seed % len(GAME_IDS)])
    desks = [group.join("Ann", host=True), group.join("Bo,Cy"), group.join("Dee", newcomer=True)]
    desks[0].press(*["tab"] * (seed % 12), "enter")
    wires = [Wire(desk, rng, reached) for desk in desks]
    for _ in range(STEPS):
        if rng.chance(0.01) and not group.room.locked and len(wires) < 6:
            wires.append(Wire(group.join(f"Guest {len(wires)}"), rng, reached))
        wire = rng.choice(wires)
        if wire.desk.has_quit or wire.desk.member not in group.room.members:
            continue
        if group.room.playing and rng.chance(0.01):
            wire.desk.press(lambda stage: group.match.play_to_end())
        wire.send_random()


def ssh_run(seed, folder, reached):
    rng = Rng(seed, "ssh screens")
    with LiveHost(folder, GAME_IDS[seed % len(GAME_IDS)]) as host:
        guests = [host.join(name) for name in ("Ann", "Bo", "Cy")]
        for step in range(STEPS):
            place = rng.below(len(guests))
            if guests[place].far_end not in [connection.screen for connection in host.server.connections]:
                host.guests.remove(guests[place])
                host.room.locked = False
                guests[place] = host.join(f"Guest {step}")
            guest = guests[place]
            if rng.chance(0.02):
                guest.resize(*rng.choice(SIZES[:-2]))
            guest.send(random_bytes(rng, guest.far_end.app))
            host.wait(rng.choice((600, 600, 1500)))
            reached.update(type(screen) for each in guests for screen in each.far_end.app.screens)
        crashes = [line for line in host.logged if "screen failed" in line]
        assert not crashes, crashes[0]


def all_screens():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    found, unseen = [], [AppScreen]
    while unseen:
        found += (subclasses := unseen.pop().__subclasses__())
        unseen += subclasses
    return found


def refuse_ports(event, arguments):
    """Only the SSH runs may listen, and they ask for any free port on loopback."""
    if event == "socket.bind" and arguments[1] != ("127.0.0.1", 0):
        raise RuntimeError(f"a screen tried to listen on {arguments[1]}")


def fails(run, seed, folder, reached):
    try:
        with ExitStack() as cleanup:
            cleanup.callback(Desk.close_all)
            run(seed, folder, reached)
    except Exception:
        print(f"{run.__name__} fails with seed {seed}:\n{traceback.format_exc(-6, chain=False)}", flush=True)
        return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=34, help="of each of the three local kinds")
    parser.add_argument("--ssh-runs", type=int, default=4)
    parser.add_argument("--first", type=int, default=0)
    arguments = parser.parse_args()
    sys.addaudithook(refuse_ports)
    reached, failures = Counter(), 0
    runs = dict.fromkeys((local_run, whole_game_run, room_run), arguments.runs) | {
        ssh_run: arguments.ssh_runs
    }
    for run, count in runs.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CARDSLAP_HOME"] = folder
            for seed in range(arguments.first, arguments.first + count):
                failures += fails(run, seed, Path(folder), reached)
    missed = [kind.__name__ for kind in all_screens() if not any(issubclass(seen, kind) for seen in reached)]
    print(f"{sum(runs.values())} runs on {len(reached)} screens, {failures} failed")
    print(f"not reached: {', '.join(missed) or 'none'}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
