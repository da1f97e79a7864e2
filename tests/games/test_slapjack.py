"""Slapjack, and Snap Slap, which differs in two rules."""

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from tests.support.cheats import CHEATS, share_of_wins
from tests.support.scripts import Example

BOTH = pytest.mark.parametrize("game_id", ["slapjack", "snap-slap"])


@BOTH
def test_the_deal_is_even_and_leftovers_start_the_pile(game_id):
    game = Example(game_id, seats=5)
    assert (game["cards"], game["pile"]) == ([10] * 5, 2)


def test_the_first_slap_on_a_jack_takes_the_pile_and_leads():
    game = Example("slapjack", "2S 3S/JH 4H/5D 6D").play(0, 1).slap(2).slap(0, after=5).wait()
    assert (game["cards"], game["turn"]) == ([1, 1, 4], 2)


def test_letter_cards_make_no_challenge_and_pairs_are_nothing():
    game = Example("slapjack", "AS 3S 4S/2H 3H 4H").play(0, 1, 0, 1).slap(0).wait()
    assert (game["pile"], game["captures"]) == (4, 0)


def won_in_order(game_id, seed):
    game = Example(game_id, "2S 4S JS 9S/3H 5H JH 9H", seed=seed).play(0, 1, 0, 1, 0, 1)
    return game.slap(0).wait().zone("stack", 0)


def test_slapjack_shuffles_a_pile_before_it_goes_under_the_stack():
    stacks = {won_in_order("slapjack", seed) for seed in range(4)}
    assert len(stacks) > 1
    assert all(stack.startswith("9S") for stack in stacks)


def test_snap_slap_takes_a_pair_unshuffled():
    assert won_in_order("snap-slap", 0) == "9S 2S 3H 4S 5H JS JH"


def test_a_jack_is_nothing_in_snap_slap():
    assert Example("snap-slap", "JS 2S/2H 3H").play(0).slap(1).wait()["captures"] == 0


@BOTH
@pytest.mark.parametrize(("rules", "captures"), [({}, 0), ({"same_hand": False}, 1)])
def test_the_hand_that_turned_is_slow_by_default(game_id, rules, captures):
    game = Example(game_id, "JS 2S/JH 2H", **rules).play(0, 1).slap(1, after=299).wait()
    assert game["captures"] == captures


@pytest.mark.parametrize(("slapper", "out"), [(0, []), (1, [0])])
def test_a_player_with_no_cards_stays_until_the_next_jack(slapper, out):
    game = Example("slapjack", "2S/3H 4H 7H/JD 5D 6D").play(0, 1, 2)
    assert game["out"] == []
    assert game.slap(slapper).wait()["out"] == out


def test_a_jack_that_nobody_slaps_is_a_chance_gone():
    assert Example("slapjack", "2S/3H 4H 7H/JD 5D 6D").play(0, 1, 2, 1)["out"] == [0]


def test_holding_every_card_does_not_win_until_the_last_chance_is_played_out():
    game = Example("slapjack", "JS/3H").play(0).slap(1).wait()
    assert (game["cards"], game["over"]) == ([0, 2], False)
    assert game.play(1, 1).slap(1, after=400).wait()["winners"] == [1]


@BOTH
def test_set_hands_with_nothing_to_slap_are_won_by_taking_every_card(game_id):
    assert Example(game_id, "2S/3H").play(0, 1).wait()["winners"] == [1]


@BOTH
def test_by_default_a_false_slap_locks_the_key_for_three_cards(game_id):
    game = Example(game_id, "2S 4S JS/3H JH 5H").play(0).slap(1)
    assert game["cards"] == [2, 3]
    assert game.play(1, 0, 1).slap(1, after=400).refusal == "Your slap key is locked."
    assert game.play(0).slap(1).wait()["captures"] == 1


def test_share_gives_a_card_to_each_player_who_has_cards():
    game = Example("slapjack", "2S/3H 4H 5H JH/6D/7C", penalty="share").play(0).slap(1)
    assert game["cards"] == [0, 2, 2, 2]


@pytest.mark.parametrize(("penalty", "out"), [("share", [0]), ("none", [])])
def test_a_cardless_offender_drops_out_only_under_share(penalty, out):
    assert Example("slapjack", "2S/3H JH/6D", penalty=penalty).play(0).slap(0, after=400)["out"] == out


@BOTH
def test_forehead_needs_a_gesture_before_the_slap(game_id):
    game = Example(game_id, "JS 2S/JH 2H", forehead=True).play(0, 1)
    assert game.slap(0).refusal == "Make the gesture first."
    assert game.do(0, "gesture").slap(0).wait()["cards"] == [3, 1]


def test_king_salute_puts_saluted_kings_in_place_of_jacks():
    game = Example("slapjack", "JS 2S 3S/KH 2H/4D 5D", king_salute=True).play(0).slap(2)
    assert game.said == ["Nothing to slap: Cy may not slap the next 3 cards."]
    assert game.play(1).slap(0).refusal == "Make the gesture first."
    assert game.do(0, "gesture").slap(0).wait()["cards"] == [4, 1, 2]


@pytest.mark.parametrize(("cards", "lure"), [("QS/2H", True), ("10S/2H", None), ("JS/2H", False)])
def test_bots_twitch_at_the_other_court_cards(cards, lure):
    game = Example("slapjack", cards).play(0)
    reaction = find_game("slapjack").instinct(game.table.rules)(game.engine.view(1))
    assert (reaction and reaction.lure) == lure


@pytest.mark.parametrize("game_id", ["slapjack", "snap-slap", "snap", "animal-snap"])
def test_every_common_option_is_offered_and_hammering_loses(game_id):
    common = {"dwell-ms", "grace-ms", "tie-ms", "linger-ms", "feints", "same-hand", "auto-flip-ms", "minutes"}
    assert common <= set(find_game(game_id).resolve("quick"))
    share = share_of_wins(lambda seed: setup_for(game_id, seed=seed), CHEATS["hammers"], "medium", 8)
    assert share < 0.5
