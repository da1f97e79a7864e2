import pytest

from cardslap.bots import make_bot
from cardslap.bots.levels import LEVELS
from cardslap.bots.palace import FAIR_MOMENT_MS, HOLD_MS
from cardslap.engine.inputs import Input
from cardslap.gallery.states.palace import WILD
from cardslap.play.match.loop import TickLoop
from tests.support.hands import palace


def seated(game, **levels):
    return TickLoop(
        game.engine, [make_bot(game.engine, int(seat[1:]), level) for seat, level in levels.items()]
    )


def test_a_bot_burns_in_ahead_of_the_bot_in_turn():
    game = palace("9S 4S", "5C 4C", pile="5S 5H 5D", burn_in=True)
    seated(game, s0="expert", s1="expert").run(stop_at_revision=True)
    assert game.said[0] == "Bo burns in with 5♣."


def test_an_easy_bot_overlooks_some_burn_ins_for_good():
    def burns(seed):
        game = palace("9S 4S", "5C 4C", pile="5S 5H 5D", burn_in=True, seed=seed)
        loop = seated(game, s1="easy")
        for ms in range(20):
            loop.submit(Input(ms, 0, "play", "nonsense"))
        loop.run(5000)
        return bool(game.said)

    assert 2 < sum(map(burns, range(20))) < 14


def test_the_bot_in_turn_leaves_time_to_burn_in_whatever_anybody_holds():
    def due(hand, **rules):
        return seated(palace("9S 4S", hand, pile="5S 5H", **rules), s0="hard").next_due

    assert due("5C 5D", burn_in=True) == due("6C 6D", burn_in=True) == due("5C 5D") + FAIR_MOMENT_MS


def test_bots_wait_when_asked_and_then_play_on():
    game = palace("9S 4S", "6C", "5C 4C", pile="5S 5H 5D", burn_in=True)
    loop = seated(game, s0="expert", s2="expert")
    loop.submit(Input(500, 1, "hold"))
    loop.run(500 + HOLD_MS)
    assert game["pile"] == 3
    loop.run(stop_at_revision=True)
    assert game["pile"] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_stuck_bot_tries_the_draw_pile(level):
    game = palace("4S 5S 6S", "4C", pile="9D", draw="QS", try_draw=True)
    seated(game, s0=level).run(5000)
    assert game.zone("pile") == "QS 9D"


@pytest.mark.parametrize(("pile", "rank"), [("9D", "A"), ("4D 5D 6D 9D", "10")])
def test_a_wild_joker_blocks_or_burns_a_thick_pile(pile, rank):
    game = palace("JOKER 4S", "4C", pile=pile, **WILD)
    seated(game, s0="expert").run(3000)
    assert game.said[1] == f"Ann plays the Joker as {rank}."
