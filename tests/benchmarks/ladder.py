"""How hard each rung of the ladder is, and what each rival's habit is worth.

python -m tests.benchmarks.ladder [--games N]
"""

import argparse
from itertools import takewhile
from statistics import mean, quantiles

from cardslap.bots.habits import Steady
from cardslap.bots.levels import LEVELS
from cardslap.bots.rivals import RIVALS
from cardslap.engine.engine import MINUTE_MS
from cardslap.play.ladder import CLIMBER, RUNGS
from tests.support.tactics import TACTICS, play_rung, share_won


def difficulty(games):
    heads = "".join(f"{head:>8}" for head in (*LEVELS, "all"))
    print(f"{'share of games won by':22}{heads}  medium's minutes: 10th percentile, median, 90th")
    wins = {level: [] for level in LEVELS}
    for rung in RUNGS:
        tables = {name: [play_rung(rung, seed, LEVELS[name]) for seed in range(games)] for name in LEVELS}
        for name, played in tables.items():
            wins[name].append([list(table.result.winners) == [CLIMBER] for table in played])
        shares = [mean(rungs[-1]) for rungs in wins.values()]
        won = "".join(f"{share:8.0%}" for share in (*shares, mean(shares)))
        deciles = quantiles((table.now / MINUTE_MS for table in tables["medium"]), n=10)
        minutes = "".join(f"{decile:8.1f}" for decile in deciles[::4])
        print(f"{rung.number} {rung.name:20}{won}{minutes}", flush=True)
    totals = (sum(map(mean, rungs)) for rungs in wins.values())
    print(f"{'rungs won, of all':22}{''.join(f'{total:8.1f}' for total in totals)}")
    heights = (
        mean(len(list(takewhile(bool, climb))) for climb in zip(*rungs, strict=True))
        for rungs in wins.values()
    )
    print(f"{'rungs before a loss':22}{''.join(f'{height:8.1f}' for height in heights)}")


def habits(games):
    print("\nshare of games won by a player with the rival's own speed")
    print(f"{'':10}{'no habit':>10}{'+ tactic':>10}{'habit':>10}{'+ tactic':>10}")
    for rung in RUNGS:
        shares = (
            share_won(rung, games, RIVALS[rung.rival].level, tactic, habit=habit)
            for habit in (False, True)
            for tactic in (Steady, TACTICS[rung.rival])
        )
        print(f"{rung.name:10}{''.join(f'{share:10.0%}' for share in shares)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args().games
    difficulty(games)
    habits(games)


if __name__ == "__main__":
    main()
