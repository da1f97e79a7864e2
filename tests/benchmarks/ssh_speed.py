"""A host's speed and memory with ten guests on real ssh clients.

python -m tests.benchmarks.ssh_speed [--short] [--size 120x40] [--ssh PATH]

Times are taken at the guests' terminals, so they include the clients, which share this machine's cores.
"""

import argparse
import asyncio
from statistics import median, quantiles

from cardslap.engine.events import counted
from cardslap.ui.screens.hosted.invitation import EXACT_KEYS
from tests.benchmarks.ssh_rig import Rig, client_version, shows

GUESTS = 10
WARM_UP_VISITS = 20
SLOW_MS = 150
BETWEEN_CARDS_S = 0.4
OPTIONS = EXACT_KEYS.split()


def show(what, times_ms, target_ms):
    worst_tenth = quantiles(times_ms, n=10, method="inclusive")[-1]
    print(f"{what:36} median {median(times_ms):5.1f} ms, p90 {worst_tenth:5.1f} ms; target {target_ms} ms")


def hands_without_a_pair(cards, seats=GUESTS):
    ranks = [f"{2 + number % 9}{'SHCD'[number % 4]}" for number in range(cards + 2 * GUESTS)]
    return "/".join(" ".join(ranks[seat::seats]) for seat in range(seats))


async def visit(rig):
    """Join and leave. Returns the time from starting ssh to the first frame."""
    guest = rig.connect(*OPTIONS)
    took = await guest.next_frame() - guest.started
    guest.press("\r")
    await guest.leave()
    return took


async def turn_cards(guests, cards, between_s=BETWEEN_CARDS_S):
    """For each card, the time from its key to the frame that shows it to each guest."""
    times = []
    for number in range(cards):
        frames = {guest: [] for guest in guests}
        for guest, kept in frames.items():
            guest.on_frames = lambda *frame, kept=kept: kept.append(frame)
        pressed = guests[number % len(guests)].press("q")
        # The frames are searched only afterwards, or one guest's would hold up the next one's stamp.
        await asyncio.sleep(between_s)
        cue = f"{counted(number + 1)} in the pile"
        times.append([await arrival(guest, kept, cue) - pressed for guest, kept in frames.items()])
    return times


async def arrival(guest, frames, cue):
    """Frames of an animation come too, so the card's is known by its words."""
    await guest.until(lambda: any(shows(cue, data) for data, _ in frames))
    return next(stamp for data, stamp in frames if shows(cue, data))


async def measure(client, size, cards, visits):
    with Rig(client, size) as rig:
        await rig.open_host(
            "--start", "--players", 0, "--hands", hands_without_a_pair(cards), "--rule=dwell-ms=0"
        )
        await visit(rig)
        empty = rig.host_megabytes()
        guests = [await rig.join(*OPTIONS) for _ in range(GUESTS)]
        await rig.deal(guests)
        await asyncio.sleep(1)
        times = await turn_cards(guests, cards)
        show("a card, from first guest to last", [max(each) - min(each) for each in times], 5)
        show("from the key to the last guest", [max(each) for each in times], 35)
        print(f"{'memory a guest':36} {(rig.host_megabytes() - empty) / GUESTS:.2f} MB; target 2 MB")

        for _ in range(WARM_UP_VISITS):
            await visit(rig)
        megabytes, first_frames = [rig.host_megabytes()], []
        for _ in range(3):
            first_frames += [await visit(rig) for _ in range(visits // 3)]
            megabytes.append(rig.host_megabytes())
        show("from starting ssh to a first frame", first_frames, 300)
        growth = " -> ".join(f"{size:.1f}" for size in megabytes)
        print(f"{f'memory over {len(first_frames)} joins and leaves':36} {growth} MB; target no growth")


async def measure_beside_a_slow_rival(client, size, cards):
    with Rig(client, size) as rig:
        await rig.open_host("--start", "--players", 0, "--hands", hands_without_a_pair(cards, 2))
        guests = [await rig.join(*OPTIONS), await rig.join(*OPTIONS, port=rig.slow_link(SLOW_MS, 0))]
        # The host times each link once a second.
        await asyncio.sleep(5)
        await rig.deal(guests)
        await asyncio.sleep(1)
        times = await turn_cards(guests, cards, between_s=1)
        show(f"own card, with a rival at {SLOW_MS} ms", [own for own, _ in times[::2]], 40)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--short", action="store_true", help="20 cards and 30 visits, not 80 and 150")
    parser.add_argument("--size", default="80x24", help="of every terminal")
    parser.add_argument("--ssh", default="ssh", help="the client")
    arguments = parser.parse_args()
    size = tuple(map(int, arguments.size.split("x")))
    print(f"{client_version(arguments.ssh)}, {GUESTS} guests at {arguments.size}")
    asyncio.run(measure(arguments.ssh, size, *((20, 30) if arguments.short else (80, 150))))
    asyncio.run(measure_beside_a_slow_rival(arguments.ssh, size, 10 if arguments.short else 40))


if __name__ == "__main__":
    main()
