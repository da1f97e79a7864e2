"""The speed of `sim`, beside a bare loop that plays Beggar My Neighbour in the same run.

python -m tests.benchmarks.simulation [speed|jobs|length|memory ...]

Times are of the CPU, and the best of several tries, except for `jobs`, which needs two idle cores.
"""

import argparse
import random
import tracemalloc
from collections import deque
from time import perf_counter, process_time

from cardslap.bots import make_bot
from cardslap.engine.cards import deck, format_cards
from cardslap.engine.engine import Engine
from cardslap.gallery.deals import setup_for
from cardslap.play.match.loop import TickLoop
from cardslap.play.simulation import play_out, simulate
from cardslap.records.playback import final_board
from cardslap.records.reader import parse_record
from cardslap.records.writer import Recorder

TRIES = 7
BOTS = ["medium"] * 2
TARGETS = {"beggar": (60, 200), "ratslap": (150, 40), "war": (None, 30), "pisha-pasha": (None, 150)}
"""How many times slower than the bare loop each may be, and the games in one try."""
LONG_DEAL = "------------KAQ----J------/-JQQK---K----JK--QA-A-JA--"
"""4,791 cards: about nineteen times the usual length."""


def bare_beggar(games):
    """Shuffles, deals and plays, as `sim` must. Returns the cards played. A card is its price."""
    played, deal, shuffle = 0, [1, 2, 3, 4] * 4 + [0] * 36, random.Random(0).shuffle
    for _ in range(games):
        shuffle(deal)
        hand, other, pile, owed = deque(deal[:26]), deque(deal[26:]), [], 0
        while hand:
            card = hand.popleft()
            pile.append(card)
            played += 1
            if card or not owed:
                owed = card
            elif owed := owed - 1:
                continue
            else:
                other.extend(pile)
                pile.clear()
                if not hand:
                    break
            hand, other = other, hand
    return played


def cards_in(tally):
    return sum(cards * games for cards, games in tally.played.items())


def rates(*works, clock=process_time):
    """The best cards a second of each, taking turns so that all meet the same load."""
    best = [0.0] * len(works)
    for _ in range(TRIES):
        for place, work in enumerate(works):
            began = clock()
            cards = work()
            best[place] = max(best[place], cards / (clock() - began))
    return best


def simulating(game, games, jobs=1):
    return lambda: cards_in(simulate(setup_for(game), BOTS, games, jobs=jobs))


def verdict(met):
    return "" if met else "  MISSED"


def speed():
    bare, *games = rates(
        lambda: bare_beggar(5000), *(simulating(game, count) for game, (_, count) in TARGETS.items())
    )
    print(f"{'bare deque loop':18}{bare:12,.0f} cards a second")
    for (game, (target, _)), rate in zip(TARGETS.items(), games, strict=True):
        aim = f" (target 1/{target}){verdict(bare / rate <= target)}" if target else ""
        print(f"sim {game:14}{rate:12,.0f} cards a second, 1/{bare / rate:.0f} of the loop{aim}")


def jobs():
    one, two = rates(simulating("beggar", 2000), simulating("beggar", 2000, 2), clock=perf_counter)
    print(f"--jobs 2 is {two / one:.2f} times one job (target 1.8){verdict(two / one >= 1.8)}")


def recorded(setup):
    engine, lines = Engine(setup), []
    loop = TickLoop(engine, [make_bot(engine, seat, level) for seat, level in enumerate(BOTS)])
    loop.observers.append(Recorder(engine, lines.append, {}).stepped)
    loop.run()
    return "".join(lines)


def length():
    for game, longs in (("beggar", [setup_for("beggar", LONG_DEAL)]), ("ratslap", [four_decks("ratslap")])):
        groups = [setup_for(game, seed=seed) for seed in range(12)], longs
        texts = [[recorded(setup) for setup in group] for group in groups]
        usual, long = (cards_played(group) / len(group) for group in groups)
        costs = {
            "play": rates(*(lambda group=group: cards_played(group) for group in groups)),
            "replay": rates(*(lambda group=group: cards_replayed(group) for group in texts)),
        }
        for work, (usual_rate, long_rate) in costs.items():
            ratio = usual_rate / long_rate
            print(
                f"{game}, {long / usual:.0f} times as long: {ratio:.2f} times the cost a card to {work}"
                + verdict(ratio < 1.2)
            )


def four_decks(game):
    cards = deck(4)
    random.Random(0).shuffle(cards)
    return setup_for(game, f"{format_cards(cards[::2])}/{format_cards(cards[1::2])}")


def cards_played(setups):
    return sum(play_out(setup, BOTS).table.played for setup in setups)


def cards_replayed(texts):
    return sum(final_board(parse_record(text)).played for text in texts)


def memory():
    for games in (1000, 10_000):
        tracemalloc.start()
        simulate(setup_for("beggar"), BOTS, games)
        print(f"{games:5} games: a peak of {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
        tracemalloc.stop()


def main():
    parts = {part.__name__: part for part in (speed, jobs, length, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", help=f"of: {', '.join(parts)}")
    for name in parser.parse_args().part or parts:
        if name not in parts:
            parser.error(f"choose from: {', '.join(parts)}")
        parts[name]()


if __name__ == "__main__":
    main()
