import pytest

from tests.support.scripts import Example


def turned(hands, times, pickup="winner-first", **rules):
    return Example("pisha-pasha", hands, pickup=pickup, **rules).play(*[0, 1] * times)


def test_each_is_dealt_half_the_deck():
    assert turned(None, 0)["cards"] == [26, 26]


def test_cards_pile_up_while_the_suits_differ_whatever_their_ranks():
    game = turned("KS 5S 2S/2H 5D 3H", 2)
    assert (game["pile"], game["captures"], game["turn"]) == (4, 0, None)


@pytest.mark.parametrize(
    ("pickup", "stack"), [("winner-first", "2H 9D KS 5D"), ("seat-order", "KS 5D 2H 9D")]
)
def test_the_higher_of_one_suit_takes_everything(pickup, stack):
    game = turned("KS 5D 2S/2H 9D", 2, pickup)
    assert game.zone("stack", 1) == stack
    assert game.said == ["Not of one suit: the cards pile up.", "9♦ beats 5♦: Bo takes 4 cards."]


@pytest.mark.parametrize(("ace_high", "winner"), [(False, 1), (True, 0)])
def test_cards_rank_as_in_war(ace_high, winner):
    assert turned("AS/2S", 1, ace_high=ace_high)["winners"] == [winner]


def test_whoever_must_turn_a_card_and_has_none_loses():
    game = turned("KS/2H 3H", 1)
    assert (game["winners"], game["losers"]) == ([1], [0])


def test_running_out_together_is_a_draw():
    game = turned("KS/2H", 1)
    assert (game["over"], game["winners"], game["losers"]) == (True, [], [])


def test_two_copies_of_one_card_settle_nothing():
    assert turned("9S 2S/9S 3H", 1)["pile"] == 2


def test_a_deal_that_comes_round_again_is_a_draw():
    game = turned("3S 2S/2S 3S", 0, "seat-order", auto_flip_ms=100).wait(60_000)
    assert (game["over"], game["winners"]) == (True, [])
    assert "never end" in game.said[-1]
