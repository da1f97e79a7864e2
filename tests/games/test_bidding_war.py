import pytest

from cardslap.bots import make_bot
from cardslap.bots.any_offer import AnyOffer
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import Offer
from cardslap.gallery.deals import setup_for
from cardslap.play.simulation import play_out
from tests.support.cheats import share_of_wins
from tests.support.scripts import Example

THIRTEEN = "9S 4D 7C 2C 3C/4H KH 8D 2D 3D"
"""The first two cards make 13, and the next two 14."""


def guessed(first, second, hands=THIRTEEN, **rules):
    return Example("bidding-war", hands, **rules).do(0, "guess", first).do(1, "guess", second)


def at_war(hands=THIRTEEN, **rules):
    return guessed(12, 14, hands, **rules)


def test_the_deal_is_26_each_and_the_non_dealer_guesses():
    game = Example("bidding-war", seed=4)
    assert game["cards"] == [26, 26]
    assert game["turn"] == 1 - game.table.dealer


@pytest.mark.parametrize(("cards", "total"), [("AS/AH", 2), ("JS/QH", 20), ("KS/7H", 17), ("10S/AH", 11)])
def test_aces_count_one_and_court_cards_ten(cards, total):
    assert guessed(total, total + (2 if total < 19 else -2), cards).said[0].startswith(f"They make {total},")


@pytest.mark.parametrize("guess", [1, 21, "7", 7.0, True, None, [7]])
def test_the_first_guess_is_a_whole_number_from_2_to_20(guess):
    game = Example("bidding-war", THIRTEEN).do(0, "guess", guess)
    assert (game.refusal, game["turn"]) == ("Guess from 2 to 20.", 0)


@pytest.mark.parametrize(
    ("first", "second", "refusal"),
    [(10, 11, "Guess 8 or 12."), (10, 10, "Guess 8 or 12."), (3, 1, "Guess 5."), (20, 22, "Guess 18.")],
)
def test_the_second_guess_is_two_away_and_in_range(first, second, refusal):
    assert guessed(first, second).refusal == refusal


def test_only_the_seat_in_turn_moves():
    assert Example("bidding-war", THIRTEEN).do(1, "guess", 9).refusal == "It is not your turn."


def test_the_nearer_guess_takes_both_cards_and_the_loser_guesses_first():
    game = guessed(10, 12)
    assert game.zone("stack", 1) == "KH 8D 2D 3D 9S 4H"
    assert (game["cards"], game["turn"], game["played"], game["captures"]) == ([4, 6], 0, 2, 1)


def test_an_exact_guess_takes_two_more():
    game = guessed(13, 11)
    assert game.zone("stack", 0) == "4D 7C 2C 3C 9S 4H KH 8D"
    assert game["turn"] == 1


def test_a_bonus_takes_what_is_there_and_every_card_wins():
    game = guessed(13, 11, "9S/4H KH")
    assert (game["cards"], game["winners"]) == ([3, 0], [0])


def test_equally_near_guesses_show_each_player_only_their_own_next_card():
    game = at_war()
    seen = {
        seat: [len(game.engine.view(seat).cards("hand", owner)) for owner in (0, 1)] for seat in (0, 1, None)
    }
    assert seen == {0: [1, 0], 1: [0, 1], None: [0, 0]}
    assert (game.zone("hand", 0), game["pile"], game["turn"]) == ("4D", 2, 0)


def test_open_hands_show_both_cards():
    assert at_war(open_hands=True).engine.view(None).cards("hand", 1)


def test_a_war_opens_with_a_bid_and_each_raise_is_higher():
    game = at_war()
    assert game.do(0, "call").refusal == "Bid from 2 to 20."
    assert game.do(0, "bid", 11).do(1, "bid", 11).refusal == "Raise to 12 or more, or call."
    assert game.do(1, "bid", 20).do(0, "bid", 21).refusal == "Nothing is above 20: call."


@pytest.mark.parametrize(("bid", "cards", "turn"), [(13, [8, 2], 1), (14, [8, 2], 1), (15, [2, 8], 0)])
def test_the_bidder_wins_four_cards_and_one_more_if_the_sum_reaches_the_bid(bid, cards, turn):
    game = at_war().do(0, "bid", bid).do(1, "call")
    assert (game["cards"], game["turn"], game["captures"]) == (cards, turn, 1)


def test_it_is_the_last_bid_that_counts():
    game = at_war().do(0, "bid", 5).do(1, "bid", 14).do(0, "call")
    assert game.zone("stack", 1) == "8D 2D 3D 9S 4H 4D KH 7C"


@pytest.mark.parametrize(("hands", "winners"), [("9S 4D/4H", [0]), ("9S/4H KH", [1]), ("9S/4H", [])])
def test_a_player_with_no_card_for_a_war_loses(hands, winners):
    game = at_war(hands)
    assert (game["over"], game["winners"]) == (True, winners)


def test_jokers_are_a_mistake():
    with pytest.raises(UserError, match="no Jokers"):
        Example("bidding-war", "JOKER/2S")


def test_the_clock_ends_the_game_at_the_next_capture():
    game = Example("bidding-war", THIRTEEN, minutes=1).wait(61_000).do(0, "guess", 10)
    assert not game["over"]
    assert game.do(1, "guess", 12)["winners"] == [1]


def planned(game, seat, level):
    bot = make_bot(game.engine, seat, level)
    bot.look()
    return bot.plans[0][1]


def test_only_the_expert_is_sure_of_cards_that_have_come_round_again():
    game = guessed(7, 5, "2S 3S 9S/AH 9H")
    game.do(0, "guess", 13).do(1, "guess", 15)
    assert (game.zone("stack", 0), game.zone("stack", 1)) == ("9S 3S 9H", "2S AH")
    game.do(1, "guess", 10).do(0, "guess", 8)
    assert (game.zone("stack", 0), game.zone("stack", 1)) == ("3S 9H", "AH 2S 9S")
    assert planned(game, 0, "expert") == Offer("guess", 4)
    assert planned(game, 0, "medium").arg > 10


def test_a_bot_calls_a_bid_that_its_own_card_makes_impossible():
    assert planned(at_war("9S KD 2C/4H 2H 2D").do(0, "bid", 13), 1, "medium") == Offer("call")


@pytest.mark.parametrize(
    ("better", "worse"), [("hard", AnyOffer), ("medium", "easy"), ("hard", "medium"), ("expert", "hard")]
)
def test_each_level_beats_the_one_below(better, worse):
    assert share_of_wins(lambda seed: setup_for("bidding-war", seed=seed), better, worse, 6) > 0.7


def test_two_experts_finish():
    assert play_out(setup_for("bidding-war", seed=1), ["expert"] * 2).table.result.winners
