"""Random keys, clicks, pastes and resizes on every screen, here and over SSH.

python -m tests.stress.screens [--runs N] [--ssh-runs N] [--first SEED]

The local runs send bytes through the real parser and encoder, on a manual clock. The SSH runs use three
real clients on loopback. At the end it names any page that it never reached.
"""

import argparse
import importlib
import pkgutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from cardslap.engine.rng import Rng
from cardslap.games import GAME_IDS
from cardslap.store.home import Home
from cardslap.ui import pages
from cardslap.ui.look import Traits
from cardslap.ui.pages.menu import MenuPage
from cardslap.ui.shell import Page
from cardslap.ui.terminal.encoder import Encoder
from cardslap.ui.terminal.parser import Parser
from tests.support.contracts import random_rules
from tests.support.desk import Desk
from tests.support.scripts import setup_for
from tests.support.ssh import LiveHost

STEPS = 400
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
        return b"\x1b[<0;%d;%dM" % (1 + rng.below(size[0]), 1 + rng.below(size[1]))
    if roll < 0.98:
        return f"\x1b[200~{rng.choice(PASTES)}\x1b[201~".encode()
    # Ctrl+C would only end the run.
    return bytes(rng.below(256) for _ in range(8)).replace(b"\x03", b"")


def local_run(seed, folder, reached):
    rng = Rng(seed, "screens")
    traits = rng.choice([Traits(), Traits(None, utf8=False)])
    desk = Desk(home=Home(folder, folder), traits=traits, coach=rng.chance(0.5)).open(MenuPage)
    if seed % 2:
        setup = setup_for(GAME_IDS[seed // 2 % len(GAME_IDS)])
        spec = setup.spec
        seats = spec.min_players + rng.below(spec.max_players - spec.min_players + 1)
        setup = setup_for(spec.id, seats=seats, seed=seed, **random_rules(spec, rng))
        desk.sit(setup, ["easy"] * rng.below(seats), at_once=rng.chance(0.5))
    else:
        desk.press(*["down"] * (seed // 2 % 10), "enter")
    parser, encoder = Parser(), Encoder()
    for _ in range(STEPS):
        if rng.chance(0.02) or (desk.size[0] < 80 and rng.chance(0.5)):
            desk.size = rng.choice(SIZES)
        for report in parser.feed(random_bytes(rng, desk.size), desk.clock.now()) + parser.give_up():
            if not hasattr(report, "row"):
                desk.shell.handle(report)
        if rng.chance(0.004) and hasattr(desk.page, "match"):
            desk.page.match.play_to_end()
        desk.clock.advance(rng.choice((0, 70, 300, 1500)))
        encoder.encode(desk.paint(), desk.shell.look)
        reached.update(type(page) for page in desk.shell.pages)
    desk.shell.close()


def ssh_run(seed, folder, reached):
    rng = Rng(seed, "ssh screens")
    with LiveHost(folder, GAME_IDS[seed % len(GAME_IDS)]) as host:
        guests = [host.join(name) for name in ("Ann", "Bo", "Cy")]
        for step in range(STEPS):
            place = rng.below(len(guests))
            if guests[place].far_end not in [door.screen for door in host.server.doors]:
                host.guests.remove(guests[place])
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
    parser.add_argument("--runs", type=int, default=340)
    parser.add_argument("--ssh-runs", type=int, default=17)
    parser.add_argument("--first", type=int, default=0)
    arguments = parser.parse_args()
    reached, failures = Counter(), 0
    for run, count in ((local_run, arguments.runs), (ssh_run, arguments.ssh_runs)):
        with tempfile.TemporaryDirectory() as folder:
            for seed in range(arguments.first, arguments.first + count):
                try:
                    run(seed, Path(folder), reached)
                except Exception:
                    failures += 1
                    print(f"{run.__name__} fails with seed {seed}:\n{traceback.format_exc(-4)}", flush=True)
    missed = [page.__name__ for page in all_pages() if not any(issubclass(seen, page) for seen in reached)]
    inputs = (arguments.runs + arguments.ssh_runs) * STEPS
    print(f"{inputs} inputs on {len(reached)} pages, {failures} runs failed")
    print(f"not reached: {', '.join(missed) or 'none'}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
