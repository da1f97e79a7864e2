from pathlib import Path

import pytest

from cardslap.bots import make_bot
from cardslap.bots.any_offer import AnyOffer
from cardslap.bots.counting import chance_of_none
from cardslap.engine.engine import Engine
from cardslap.gallery.deals import setup_for
from cardslap.play.match.loop import TickLoop
from cardslap.records.playback import retrace
from cardslap.records.reader import read_record
from tests.support.cheats import share_of_wins
from tests.support.hands import broadside, palace

GAMES = pytest.mark.parametrize("game", ["palace", "broadside"])


def expert_move(game, seat=0):
    bot = make_bot(game.engine, seat, "expert")
    bot.look()
    return bot.take()[2:4]


def test_the_odds():
    assert chance_of_none(1, 4, 2) == pytest.approx(0.5)
    assert (chance_of_none(0, 0, 3), chance_of_none(3, 4, 2)) == (1, 0)


@GAMES
def test_hard_beats_chance(game):
    assert share_of_wins(lambda seed: setup_for(game, seed=seed), "hard", AnyOffer, 60) >= 0.7


@GAMES
@pytest.mark.parametrize(("seats", "open_hands"), [(2, False), (4, True), (10, False)])
def test_experts_finish_and_are_never_refused(game, seats, open_hands):
    engine, refusals = Engine(setup_for(game, seats=seats, open_hands=open_hands)), set()
    loop = TickLoop(engine, [make_bot(engine, seat, "expert") for seat in range(seats)])
    loop.observers.append(lambda move, refusal: refusals.add(refusal))
    loop.run()
    assert engine.table.result
    assert refusals == {None}


def test_thinking_time_does_not_depend_on_the_hand():
    def due(hand):
        bot = make_bot(broadside("2S", hand).do(0, "attack", "2S").engine, 1, "hard")
        bot.look()
        return bot.due

    assert due("") == due("8S AS")


def test_a_palace_bot_gives_a_fair_moment_to_add_whatever_was_drawn():
    def wait(do, drawn):
        game = palace("9S 4S 5S", "QD 4C", draw=drawn).do(0, do, "9S")
        bot = make_bot(game.engine, 1, "hard")
        bot.look()
        return bot.due - game.table.now

    assert wait("play", "9H") == wait("play", "6C") > 2000
    assert wait("play-keep", "9H") == wait("play-on", "9H") == wait("play", "") < 1500


@pytest.mark.parametrize(("rank", "pile"), [("9", "9H 9S"), ("2", "2S")])
def test_a_palace_bot_that_takes_over_adds_a_low_match_and_keeps_a_good_one(rank, pile):
    game = palace(f"{rank}S 4S 5S", "QD 4C", draw=f"{rank}H").do(0, "play", f"{rank}S")
    TickLoop(game.engine, [make_bot(game.engine, 0, "hard")]).run(5000)
    assert game.zone("pile") == pile


def test_palace_bots_play_the_seeded_game_that_format_1_recorded():
    record = read_record(Path(__file__).parents[1] / "samples" / "v1" / "games" / "palace.jsonl")
    engine = Engine(record.setup)
    TickLoop(engine, [make_bot(engine, seat, "medium") for seat in range(3)]).run(record.lines[-1].ms)
    assert engine.table.events == retrace(record).table.events
    assert engine.table.played > 20


@pytest.mark.parametrize(("picked_up", "play"), [("4D", "5S"), ("QD", "7S")])
def test_the_palace_expert_remembers_what_was_picked_up(picked_up, play):
    """Against a Queen, anything but the 7 gets Ann a card that she cannot beat."""
    game = palace("3D 5S 7S", "||9C", pile=picked_up, free_pickup=True)
    game.do(0, "play", "3D").do(1, "pickup")
    assert expert_move(game) == ("play", play)


def test_the_broadside_expert_fires_at_whoever_showed_that_they_have_no_answer():
    for weak, other in ((1, 2), (2, 1)):
        game = broadside("2S 3S 8S 8H 8D", "", "", draw="10C " * 9).do(0, "attack", f"2S at {weak}")
        game.do(weak, "pass").do(1, "discard", "6D").do(2, "discard", "6D")
        game.table.zones["hits", other] += game.table.zones["hits", weak]
        assert expert_move(game) == ("attack", f"3S at {weak}")
