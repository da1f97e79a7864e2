from statistics import median

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.games import all_games
from cardslap.play.evening.running_order import Turnout, party_rules, shuffled_games
from cardslap.play.match.loop import TickLoop

TURNOUTS = [Turnout(seats, sharing) for seats in range(2, 11) for sharing in sorted({1, seats})]


@pytest.mark.parametrize("turnout", TURNOUTS, ids=str)
def test_shuffled_games_build_from_easy_to_wild_and_do_not_repeat(turnout):
    for seed in range(5):
        games = shuffled_games(turnout, 5, seed)
        assert len({spec.id for spec in games}) == 5
        assert all(spec.min_players <= turnout.seats <= spec.max_players for spec in games)
        assert [spec.instinct is None for spec in games] == [False, False, True, False, False]
        climb = [spec.wildness for spec in games if spec.instinct]
        assert climb == sorted(climb) and climb[0] <= 2 and climb[-1] >= 4


@pytest.mark.parametrize("count", [1, 2, 3, 6, 30])
def test_a_party_of_any_length_ends_on_a_reflex_game(count):
    games = shuffled_games(Turnout(10, 10), count, 1)
    assert len(games) == count and games[-1].instinct


def test_a_crowded_keyboard_gets_few_keys_and_no_hidden_hands():
    crowded = shuffled_games(Turnout(5, 5), 30, 0)
    assert max(len(spec.controls(party_rules(spec, 5), 5)) for spec in crowded) == 2
    apart = {spec.id for spec in shuffled_games(Turnout(5, 1), 30, 0)}
    assert {"palace", "bishops-rear"} <= apart - {spec.id for spec in crowded}


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_nobody_sits_out_for_long(spec):
    seats, waits = min(5, spec.max_players, spec.best_for_at_most), []
    for seed in range(5):
        engine = Engine(Setup(spec, tuple("abcde"[:seats]), party_rules(spec, seats), seed))
        loop = TickLoop(engine, [make_bot(engine, seat, "medium") for seat in range(seats)])
        while not (engine.table.out or engine.table.result):
            loop.run(stop_at_revision=True)
        first_out = engine.table.now
        loop.run()
        waits.append(engine.table.now - first_out)
    assert median(waits) < 50_000
