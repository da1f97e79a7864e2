import pytest

from cardslap.engine.board import Result
from cardslap.engine.cards import JOKER
from cardslap.engine.events import GameOver
from tests.support.toy import toy_engine


def game_with(*counts):
    return toy_engine(len(counts), hands=tuple((JOKER,) * count for count in counts)).game


def test_seats_score_their_cards_and_those_who_left_first_score_least():
    game = game_with(0, 2, 5, 0)
    game.table.out += [2, 0]
    scores = game.scores()
    assert scores[2] < scores[0] < scores[3] == 0 and scores[1] == 2


@pytest.mark.parametrize(
    ("winners", "losers", "result"),
    [
        ([3, 0], None, ((0, 3), (1, 2), (2, 3, 4, 1))),
        ([0], [2, 1], ((0,), (1, 2), (1, 3, 4, 2))),
        ([], [1], ((), (1,), (3, 4, 1, 1))),
        ([], None, ((), (), (4, 1, 2, 2))),
    ],
)
def test_places_go_by_winning_then_by_not_losing_then_by_score(winners, losers, result):
    game = game_with(1, 5, 3, 3)
    game.finish(iter(winners), "Why.", losers)
    assert game.table.result == Result(*result, "Why.")
    assert game.table.events == [GameOver(text="Why.")]


def test_all_who_have_the_best_score_win_on_time():
    game = game_with(4, 1, 4)
    game.finish_on_time()
    assert game.table.result[:3] == ((0, 2), (1,), (1, 3, 1))
    assert "most cards" in game.table.result.reason


def test_the_deal_passes_round_the_table():
    assert [toy_engine(dealer=dealer).game.next_dealer() for dealer in range(3)] == [1, 2, 0]


def test_a_game_that_says_nothing_has_whole_handicaps_and_always_waits_for_slow_screens():
    game = toy_engine().game
    assert (game.handicap_share, game.lull(), game.facts(), game.carry()) == (1, None, {}, None)
