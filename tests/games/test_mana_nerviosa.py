import pytest

from cardslap.games import find_game
from tests.support.scripts import Example


def mana(hands, **rules):
    return Example("mana-nerviosa", hands, **rules)


def test_it_answers_to_mano_nerviosa():
    assert find_game("mano-nerviosa").id == "mana-nerviosa"


def test_two_decks_are_dealt_out():
    game = Example("mana-nerviosa", seats=3)
    assert (sorted(game["cards"]), game["pile"]) == ([34, 35, 35], 0)


@pytest.mark.parametrize(
    ("language", "words"),
    [("es", ["Uno", "Doce", "Trece", "Uno"]), ("en", ["One", "Twelve", "Thirteen", "One"])],
)
def test_the_count_runs_to_thirteen_and_round_again(language, words):
    game = mana("5S " * 9 + "/" + "7H " * 9, language=language)
    calls = [game.play(turn % 2).facts["call"]["word"] for turn in range(14)]
    assert [calls[0], *calls[11:]] == words


@pytest.mark.parametrize(("card", "calls"), [("AS", 1), ("JS", 11), ("QS", 12), ("KS", 13), ("AS", 14)])
def test_the_first_slap_on_a_match_takes_the_pile_and_the_count_restarts(card, calls):
    cards = ["5H"] * (calls - 1) + [card, "9C", "9C"]
    game = mana(f"{' '.join(cards[::2])}/{' '.join(cards[1::2])}")
    game.play(*(turn % 2 for turn in range(calls))).slap(1).slap(0, after=5).wait()
    assert game["cards"] == [1, 1 + calls]
    assert game.play(1).facts["call"]["rank"] == 1


def test_a_pair_is_a_false_slap_which_burns_ten_and_leaves_the_count():
    game = mana("9S " * 13 + "/9H 2C").play(0, 1).slap(0)
    assert (game["cards"], game["pile"]) == ([2, 1], 12)
    assert game.play(0).facts["call"]["word"] == "Tres"


def test_a_cardless_player_may_always_slap_back_in():
    game = mana("9S/2H 8C 8C 6H 8C/9C 9C 9C 9C 7C").play(0).slap(0)
    assert (game["out"], game.facts["marks"][0]) == ([], "locked for 3")
    assert game.play(1, 2, 1, 2, 1, 2, 1, 2, 1, 2).wait()["out"] == []
    assert mana("9S/2H 8C/9C").play(0, 1).slap(0).wait()["cards"] == [2, 1, 1]


def test_every_card_wins():
    assert mana("9S/2H").play(0, 1).slap(1).wait()["winners"] == [1]
