"""How often the hand that was really faster wins, through real ssh clients on links of 0, 50 and 150 ms.

python -m tests.benchmarks.ssh_fairness [--races N] [--short] [--joining] [--ssh PATH] [--obscured]

The host plays too. Every card is a joker, and all four players slap it in a shuffled order, 10, 20 and 50 ms
apart by their own screens. So each card is a race between two neighbouring hands at each of those gaps.
Verdicts are read from the game's record. "By arrival" is the order of the same
keys after their links' delays. A race is left out, and counted, if this script pressed a key late.
"""

import argparse
import asyncio
import random
from collections import Counter, deque
from contextlib import nullcontext
from itertools import accumulate, pairwise

import pyte

from cardslap.engine.events import only
from cardslap.engine.race import RaceClosed
from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.ui.screens.hosted.invitation import EXACT_KEYS
from tests.benchmarks.ssh_crowd import crowd, joining
from tests.benchmarks.ssh_rig import Rig, client_version, now_ms

LAGS_MS = (0, 0, 50, 150)
"""Each way, by seat. The first is the host's own screen."""
GAPS_MS = (10, 20, 50)
QUICKEST_MS = 260
LOOK_AFTER_MS = 20
"""Reading a frame takes this script some ms, so that is done between the links' arrivals."""
RACE_MS = 600
"""Nor are frames read for this long after a card, while the slaps are due."""
PUNCTUAL_MS = 3
CUE = "1 card in the pile"
RULES = ("jokers=on", "auto-flip-ms=600", "linger-ms=300")
TARGETS = {(0, 20): 97, (0, 50): 99, (10, 20): 90, (10, 50): 99}


class Slapper:
    """Slaps so many ms after each card reaches its terminal. `presses` has when, and how late that was."""

    def __init__(self, seat, reactions):
        self.presses = []
        self._seat = seat
        self._reactions = iter(reactions)
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._card_shows = False
        self._loop = asyncio.get_running_loop()
        self._unread = deque()
        self._race_ends = 0
        seat.on_frames = self._keep

    def _keep(self, data, stamp):
        self._unread.append((data, stamp))
        self._loop.call_later(LOOK_AFTER_MS / 1000, self._catch_up)

    def _catch_up(self):
        while self._unread and now_ms() >= self._race_ends:
            self._look(*self._unread.popleft())
        if self._unread:
            self._loop.call_at(self._race_ends / 1000, self._catch_up)

    def _look(self, data, stamp):
        self._stream.feed(data)
        rows = ("".join(row[x].data for x in range(20, 60)) for row in self._screen.buffer.values())
        showed, self._card_shows = self._card_shows, any(CUE in row for row in rows)
        if self._card_shows and not showed and (reaction := next(self._reactions, None)):
            self._race_ends = stamp + RACE_MS
            self._loop.call_at((stamp + reaction) / 1000, self._slap, stamp + reaction)

    def _slap(self, due):
        pressed = self._seat.press("w")
        self.presses.append((pressed, pressed - due))


def plan_races(count):
    """For each race, the reaction times by seat."""
    rng, races = random.Random(1), []
    for race in range(count):
        gaps = [GAPS_MS[(race + place) % len(GAPS_MS)] for place in range(len(LAGS_MS) - 1)]
        reactions = list(accumulate(gaps, initial=QUICKEST_MS))
        rng.shuffle(reactions)
        races.append(reactions)
    return races


async def play(client, options, jitter_ms, races, *, with_joins):
    """Returns each seat's presses, and the order of the hands in each race of the record."""
    with Rig(client) as rig:
        record, hands = rig.folder / "game.jsonl", "/".join(["JOKER " * (len(races) + 2)] * len(LAGS_MS))
        seats = [await rig.open_host("--hands", hands, "--record", record, *(f"--rule={r}" for r in RULES))]
        for lag_ms in LAGS_MS[1:]:
            seats.append(await rig.join(*options, port=rig.slow_link(lag_ms, jitter_ms)))
        # The host times each link once a second.
        await asyncio.sleep(5)
        slappers = [Slapper(seat, [race[place] for race in races]) for place, seat in enumerate(seats)]
        # The ready check lets every table be built before the first card turns by itself.
        await rig.deal(seats, lands_on="when you are ready")
        async with crowd(rig, joining) if with_joins else nullcontext() as joins:
            for seat in seats:
                seat.press("w")
            deadline = now_ms() + 10_000 + 4000 * len(races)
            while any(len(slapper.presses) < len(races) for slapper in slappers):
                assert now_ms() < deadline, "the players have lost track of the game"
                await asyncio.sleep(0.2)
            await asyncio.sleep(1.5)
            events = final_board(read_record(record)).events
    if with_joins:
        print(f"{joins.value} guests came and went during these races")
    orders = [[seat for seat, _ in event.photo["hands"]] for event in only(events, RaceClosed)]
    assert len(orders) == len(races), f"{len(races)} races were run, and the record has {len(orders)}"
    return [slapper.presses for slapper in slappers], orders


def score(races, presses, verdicts):
    """Counts by gap and by what is counted. A hand that the referee did not count comes last."""
    counts = Counter()
    for number, (reactions, verdict) in enumerate(zip(races, verdicts, strict=True)):
        pressed, lateness = zip(*(seat[number] for seat in presses), strict=True)
        if max(lateness) > PUNCTUAL_MS:
            counts["left out"] += 1
            continue
        seats = range(len(reactions))
        arrival = sorted(seats, key=lambda seat, pressed=pressed: pressed[seat] + LAGS_MS[seat])
        for place, (faster, slower) in enumerate(pairwise(sorted(seats, key=reactions.__getitem__))):
            gap = reactions[slower] - reactions[faster]
            counts[gap, "pairs"] += 1
            counts[gap, "races"] += place == 0
            for judge, order in (("referee", verdict), ("arrival", arrival)):
                ahead = order[: order.index(slower)] if slower in order else order
                counts[gap, "pairs", judge] += faster in ahead
                counts[gap, "races", judge] += place == 0 and order[0] == faster
    return counts


def report(counts, jitter_ms, *, has_targets):
    for gap in GAPS_MS:
        shares = [
            f"{counts[gap, kind, 'referee'] / max(1, total):6.1%} of {total:3} {words}"
            f" (by arrival {counts[gap, kind, 'arrival'] / max(1, total):4.0%})"
            for kind, words in (("races", "races won"), ("pairs", "neighbouring hands in order"))
            for total in [counts[gap, kind]]
        ]
        target = f"; target {TARGETS[jitter_ms, gap]}%" if has_targets and (jitter_ms, gap) in TARGETS else ""
        print(f"jitter ±{jitter_ms:<2} faster by {gap} ms: {'; '.join(shares)}{target}")
    print(f"           {counts['left out']} races left out", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--races", type=int, default=300, help="with jitter and without; 2 s each")
    parser.add_argument("--short", action="store_const", const=6, dest="races")
    parser.add_argument("--joining", action="store_true", help="guests come and go during the races")
    parser.add_argument("--ssh", default="ssh", help="the client")
    parser.add_argument("--obscured", action="store_true", help="leave keystroke obscuring on (OpenSSH 9.5+)")
    arguments = parser.parse_args()
    options = ["-o", "ObscureKeystrokeTiming=yes"] if arguments.obscured else EXACT_KEYS.split()
    print(f"{client_version(arguments.ssh)}, keystroke obscuring {'on' if arguments.obscured else 'off'}")
    races = plan_races(arguments.races)
    for jitter_ms in (0, 10):
        presses, verdicts = asyncio.run(
            play(arguments.ssh, options, jitter_ms, races, with_joins=arguments.joining)
        )
        report(score(races, presses, verdicts), jitter_ms, has_targets=not arguments.obscured)


if __name__ == "__main__":
    main()
