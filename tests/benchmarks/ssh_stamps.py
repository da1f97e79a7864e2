"""How late a host stamps a key at a table of ten: undisturbed, while guests join, and while they look about.

python -m tests.benchmarks.ssh_stamps [--keys N] [--short] [--size 120x40] [--ssh PATH]

The host and three guests flip out of turn, which changes nothing but is recorded with its reaction time.
From that is taken the time at which this script pressed the key. What is left is the same for all of a seat's
keys but for the lateness, which is counted from the seat's promptest key. It includes the ssh client's delay.
"""

import argparse
import asyncio
import random
from statistics import median, quantiles

from cardslap.records.reader import read_record
from cardslap.ui.screens.hosted.invitation import EXACT_KEYS
from cardslap.ui.terminal.held import BOUNCE_MS
from tests.benchmarks.ssh_crowd import changing_screens, crowd, joining
from tests.benchmarks.ssh_rig import Rig, client_version

SEATS = 10
PRESSING_SEATS = (0, 2, 3, 4)
"""The first is the host's own keyboard. Seat 1 has the turn, and keeps it."""
BETWEEN_KEYS_S = (0.05, 0.07)
"""Uneven, so that the keys keep step with nothing else. No seat's key comes so soon as to count as held."""
TARGET_MS = 10
DISTURBANCES = {"guests join": joining, "a guest changes screens": changing_screens}


async def press_keys(seats, count):
    """Returns the seat and the time of each press."""
    rng, presses = random.Random(1), []
    for number in range(count):
        if number % 500 == 0:
            # A key that does nothing keeps a bot from standing in for the seat that has the turn.
            seats[1].press("m")
        await asyncio.sleep(rng.uniform(*BETWEEN_KEYS_S))
        seat = PRESSING_SEATS[number % len(PRESSING_SEATS)]
        presses.append((seat, seats[seat].press("q")))
    return presses


def lateness(presses, moves):
    """Returns the ms for each press."""
    assert len({move.seen for move in moves}) == 1, "the table changed, so the reactions have no common start"
    late = {}
    for seat in PRESSING_SEATS:
        own = [press for press in presses if press[0] == seat]
        reactions = [move.react for move in moves if move.seat == seat]
        # A stall can bring two presses so close that they count as one. The first of them shows the stall.
        start = reactions[0] - own[0][1]
        for place in range(1, len(reactions)):
            if len(own) > len(reactions) and own[place][1] + start < reactions[place - 1] + BOUNCE_MS:
                print(f"seat {own.pop(place)[0]} lost a key in a stall")
        assert len(reactions) == len(own), (
            f"seat {seat} pressed {len(own)} keys, and {len(reactions)} counted"
        )
        gaps = {press: react - press[1] for press, react in zip(own, reactions, strict=True)}
        promptest = min(gaps.values())
        late |= {press: gap - promptest for press, gap in gaps.items()}
    return late


async def measure(client, size, keys):
    with Rig(client, size) as rig:
        record, hands = rig.folder / "game.jsonl", "/".join(["2S 3H 4C"] * SEATS)
        seats = [await rig.open_host("--start", "--hands", hands, "--record", record, "--rule=minutes=0")]
        seats += [await rig.join(*EXACT_KEYS.split()) for _ in range(SEATS - 1)]
        await rig.deal(seats)
        await seats[0].go_to("1 card in the pile", "q")
        await asyncio.sleep(1)
        phases = {"undisturbed": await press_keys(seats, keys)}
        for what, habit in DISTURBANCES.items():
            async with crowd(rig, habit) as rounds:
                presses = await press_keys(seats, keys)
                phases[f"{what}, {rounds.value} times"] = presses
        await asyncio.sleep(1)
        _, *moves = (line.move for line in read_record(record).lines if line.move)
    late = lateness([press for presses in phases.values() for press in presses], moves)
    return {what: [late[press] for press in presses if press in late] for what, presses in phases.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keys", type=int, default=600, help="in each of three parts; 17 a second")
    parser.add_argument("--short", action="store_const", const=100, dest="keys")
    parser.add_argument("--size", default="80x24", help="of every terminal")
    parser.add_argument("--ssh", default="ssh", help="the client")
    arguments = parser.parse_args()
    size = tuple(map(int, arguments.size.split("x")))
    print(f"{client_version(arguments.ssh)}, {SEATS} seats at {arguments.size}, {arguments.keys} keys a row")
    for what, late in asyncio.run(measure(arguments.ssh, size, arguments.keys)).items():
        p99 = quantiles(late, n=100, method="inclusive")[-1]
        figures = f"median {median(late):4.1f} ms, p99 {p99:5.1f} ms, worst {max(late):5.1f} ms"
        print(f"{what:36} {figures}; target p99 {TARGET_MS} ms")


if __name__ == "__main__":
    main()
