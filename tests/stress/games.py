"""Seeded games of every kind, with random seats, options, keys and joins: no crash, hang, lost card or leak.

python -m tests.stress.games [--games N] [--first SEED] [--jobs N]

One game in fifty has no clock unless its options give it one; the others get a minute.
"""

import argparse
import multiprocessing
import sys
import traceback
from time import perf_counter

from cardslap.games import all_games
from tests.support.contracts import check_random_game

UNTIMED_EVERY = 50


def failure_of(seed):
    specs = all_games()
    spec = specs[seed % len(specs)]
    try:
        check_random_game(spec, seed, presses=10 + seed % 71, minutes=1 if seed % UNTIMED_EVERY else None)
    except Exception:
        return f"{spec.id} fails with --first {seed} --games 1:\n{traceback.format_exc(-3)[:2000]}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    began, failures = perf_counter(), 0
    seeds = range(arguments.first, arguments.first + arguments.games)
    with multiprocessing.Pool(arguments.jobs) as pool:
        for done, failure in enumerate(pool.imap_unordered(failure_of, seeds, chunksize=25), 1):
            if failure:
                failures += 1
                print(failure, flush=True)
            if done % 10_000 == 0 or done == len(seeds):
                print(f"{done} games, {failures} failed, {perf_counter() - began:.0f} s", flush=True)
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
