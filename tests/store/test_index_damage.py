"""One flipped bit, anywhere in the index, changes no answer."""

from functools import partial
from random import Random

import pytest

from cardslap.store.bests import best_times
from cardslap.store.index import Index, note_finished
from cardslap.store.resume import last_unfinished
from cardslap.store.saved_files import latest_record
from cardslap.store.stats import Statistics
from cardslap.ui.screens.history.browser import ReplaysScreen
from cardslap.ui.screens.history.stats import StatsScreen
from tests.support.desk import Desk
from tests.support.saved import duel, save_script

HEADER_BYTES = 100


def statistics(home, *, rebuild=False):
    index = Index(home, rebuild=rebuild)
    index.catch_up()
    return index.entries(), [person.as_json() for person in Statistics(home, index).add_up().people]


def after_a_game(home):
    note_finished(home, latest_record(home))
    return statistics(home)


def page(screen, home):
    shown = Desk(home=home).open(screen).screen.table.items
    Desk.close_all()
    assert len(shown) == 3
    return shown


QUESTIONS = {
    "stats": (statistics, 300),
    "rebuild": (lambda home: statistics(home, rebuild=True), 30),
    "resume": (last_unfinished, 100),
    "bests": (lambda home: best_times(home, ["Ann", "Bo"]), 100),
    "after a game": (after_a_game, 100),
    "replays page": (partial(page, ReplaysScreen), 3),
    "statistics page": (partial(page, StatsScreen), 3),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_flipped_bit_changes_no_answer(home, name):
    save_script(home, duel("Ann", "Cy", finished=False))
    save_script(home, duel("Ann", "Bo", foul=True))
    save_script(home, duel("Ann", "Bo", reactions=(410, 270)))
    statistics(home)
    (ask, flips), rng = QUESTIONS[name], Random(name)
    whole, expected = home.statistics.read_bytes(), ask(home)
    # Most of so small a file is unused, and is all zeros.
    used = [at for at in range(len(whole)) if at < HEADER_BYTES or any(whole[at - 2 : at + 3])]
    for at in rng.sample(used, flips):
        damaged = bytearray(whole)
        damaged[at] ^= 1 << rng.randrange(8)
        home.statistics.write_bytes(damaged)
        assert ask(home) == expected, f"byte {at}"
