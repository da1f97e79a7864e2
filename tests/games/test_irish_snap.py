import pytest

from tests.support.scripts import Example


def irish(hands, **rules):
    return Example("irish-snap", hands, **rules)


def test_the_whole_deck_is_dealt():
    assert sorted(Example("irish-snap", seats=3)["cards"]) == [17, 17, 18]


def test_the_calls_run_from_ace_to_king_and_round_again():
    game = irish("5S " * 9 + "/" + "7H " * 9)
    calls = [game.play(turn % 2).facts["call"]["sign"] for turn in range(15)]
    assert " ".join(calls) == "A 2 3 4 5 6 7 8 9 10 J Q K A 2"


@pytest.mark.parametrize(("hands", "title"), [("9S 5C/2H 5D", "Match"), ("9S 5C/9H 5D", "Pair")])
def test_a_match_and_a_pair_are_slapped(hands, title):
    game = irish(hands).play(0, 1).slap(0).wait()
    assert (game.facts["race"]["title"], game["cards"]) == (title, [1, 3])


def test_whoever_takes_the_pile_leads_and_calls_ace():
    game = irish("9S 5C/2H AD 4D").play(0, 1).slap(0).wait().play(1)
    assert game.facts["call"]["word"] == "Ace"
    assert game.slap(1).wait()["cards"] == [2, 3]


def test_a_silent_count_is_kept_but_not_told():
    game = irish("9S 5C/2H 5D", silent=True).play(0, 1)
    assert game.facts["call"] is None
    assert game.slap(0).wait()["cards"] == [1, 3]


def test_a_player_is_safe_once_their_last_card_is_covered():
    game = irish("9S/4H 5D/8C 6D").play(0)
    assert game["out"] == []
    assert game.play(1)["out"] == [0]
    assert game.slap(0).refusal == "You have left the game."


def test_a_last_card_can_come_back():
    game = irish("AS/4H 5D/8C 6D").play(0).slap(1).slap(2).wait()
    assert (game["cards"], game["out"]) == ([1, 2, 2], [])


def test_a_player_is_safe_once_their_last_card_goes_to_somebody_else():
    game = irish("AS/4H 5D/8C 6D").play(0).slap(0).slap(2).wait()
    assert (game["cards"], game["out"]) == ([0, 3, 2], [0])


def test_those_who_are_safe_are_not_waited_for():
    game = irish("9S/2H 5D/8C 6D").play(0, 1).slap(1)
    assert game.facts["race"]["named"] == [2]


def test_the_last_player_in_loses_and_the_others_win_in_the_order_in_which_they_left():
    game = irish("9S 5C/4H/8C 6D 7D").play(0, 1, 2, 0)
    assert not game["over"]
    game.play(2)
    assert (game["winners"], game["losers"], game.table.result.places) == ([0, 1], [2], (2, 1, 3))
