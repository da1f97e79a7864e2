"""Rat Slap's house rules, by example: decks, fouls out of turn, no way back, giving the pile, reversing."""

from collections import Counter

import pytest

from cardslap.engine.cards import deck
from cardslap.engine.events import GameOver, only
from cardslap.gallery.deals import setup_for
from cardslap.kit.events import Feinted, Fouled
from tests.games.test_ratslap import game
from tests.support.cheats import CHEATS, share_of_wins
from tests.support.contracts import WEEK_MS, all_cards, assert_plays_back, bot_loop, recorded
from tests.support.scripts import Example


@pytest.mark.parametrize("name", ["ratslap", "slapjack", "snap-slap"])
@pytest.mark.parametrize(("decks", "copies"), [(0, 1), (1, 1), (2, 2), (3, 3)])
def test_decks_are_dealt_evenly(name, decks, copies):
    dealt = Example(name, seats=5, decks=decks)
    assert all_cards(dealt.table) == Counter(deck(copies))
    assert (dealt["cards"], dealt["pile"]) == ([52 * copies // 5] * 5, 52 * copies % 5)


def test_each_deck_brings_two_jokers():
    assert all_cards(Example("ratslap", decks=3, jokers=True).table) == Counter(deck(3, 6))


def fouling(hands, **rules):
    return game(hands, out_of_turn="foul", **rules)


@pytest.mark.parametrize("feints", [True, False])
def test_a_play_out_of_turn_costs_the_penalty_once_a_card(feints):
    played = fouling("4S +/7H +/+ +", feints=feints).play(0, 2, 2)
    assert (played["cards"], played["played"], played["turn"]) == ([5, 6, 8], 1, 1)
    assert played.said == ["Out of turn: Cy burns 2 cards."]
    assert played.slap(2)["cards"][2] == 8
    assert played.play(1, 0)["cards"] == [3, 5, 8]


def test_a_play_out_of_turn_costs_before_any_card_shows_too():
    assert fouling("+/+").play(1, 1)["cards"] == [5, 3]


def test_early_plays_and_stumbles_are_no_fouls():
    early = fouling("4S +/7H +/9D +").play(0).play(1, 2, 1, after=100).play(0, after=50).wait()
    assert (early["played"], only(early.table.events, Fouled, Feinted)) == (4, [])
    assert fouling("4S +/+").play(0).play(0, after=400)["cards"] == [5, 5]
    assert fouling("4S +/+").play(0).play(0, after=401)["cards"] == [3, 5]


def test_a_play_just_after_a_foul_took_your_turn_away_is_a_stumble():
    robbed = fouling("4S +/+/+", penalty="pile").play(0).slap(2, after=900).play(1, after=300)
    assert len(only(robbed.table.events, Fouled)) == 1


def test_a_play_is_no_foul_with_no_card_to_play_or_no_turn_to_take():
    assert fouling("4S/+/+").play(0, 0)["out"] == []
    assert fouling("9S +/9H +").play(0, 1).slap(0).play(1, after=600).wait()["cards"] == [7, 5]
    assert fouling("+/+", auto_flip_ms=5000).play(1)["cards"] == [5, 5]


def never(hands, **rules):
    return game(hands, slap_in="never", **rules)


def test_with_no_way_back_your_last_card_puts_you_out_even_if_it_makes_a_pair():
    last = never("9S +/9H/+").play(0, 1)
    assert (last["out"], last.said) == ([1], ["Bo has no cards left, and is out."])
    assert last.slap(1).refusal
    assert never("4S/+").play(0)["winners"] == [1]


def test_burning_your_last_card_puts_you_out():
    assert never("4S +/+/2H").play(0).slap(2)["out"] == [2]


def test_a_last_card_that_challenges_keeps_you_in_while_it_stands():
    assert never("JS/4H +").play(0, 1).wait()["cards"] == [2, 5]
    assert never("JS/QH +/+").play(0, 1)["out"] == [0]
    assert never("QS/4H 4D +/+").play(0, 1, 1).slap(2).wait()["out"] == [0]
    assert never("QS/4H 4D +/+").play(0, 1, 1).slap(0).wait()["cards"] == [3, 5, 5]
    assert never("QS/+/+").play(0).slap(0)["out"] == []


def test_when_one_card_would_put_the_last_two_out_its_player_wins():
    assert never("JS/10H", ten_saves=True).play(0, 1)["winners"] == [1]


def test_a_newcomer_may_slap_in_once_even_where_nobody_else_may():
    late = never("9S 4D +/9H 6D +/").do(3, "join", "Dee").play(0, 1)
    assert late["out"] == [2]
    assert late.slap(3).wait()["cards"][3] == 2
    assert late.play(3, 0, 1, 3)["out"] == [2, 3]


def giving(hands, **rules):
    return game(hands, penalty="pile", **rules)


def test_a_false_slap_gives_the_pile_to_whoever_turned_the_top_card():
    given = giving("4S +/7H +/+").play(0, 1).slap(2)
    assert (given["cards"], given["turn"], given["captures"]) == ([5, 7, 5], 1, 1)
    assert given.said == ["Nothing to slap: Cy gives the pile away.", "Bo takes 2 cards."]
    assert giving("4S/+/+").play(0).slap(2)["cards"] == [1, 5, 5]


def test_the_offenders_own_card_sends_the_pile_to_the_next_player_with_cards():
    assert giving("4S +//+/+").play(0).slap(0)["cards"] == [5, 0, 6, 5]
    assert giving("4S +/+/+/+", reverse="4").play(0).slap(0)["cards"] == [5, 5, 5, 6]


def test_the_pile_passes_by_a_player_who_is_out_and_leftovers_go_to_the_next_player():
    assert giving("4S/+/+/+", slap_in="never").play(0).slap(2)["cards"] == [0, 5, 5, 6]
    assert Example("ratslap", seats=3, penalty="pile").slap(0)["cards"] == [17, 18, 17]


def test_giving_the_pile_ends_a_challenge_even_one_that_has_failed():
    given = giving("JS +/4H +/+").play(0, 1).slap(2).wait()
    assert (given["cards"], given["captures"], "challenge" in given.facts) == ([5, 7, 5], 1, False)


def test_a_second_gift_within_five_cards_locks_the_key():
    twice = giving("4S +/+").play(0).slap(1)
    assert twice.facts["marks"][1] == ""
    assert twice.play(0).slap(1).facts["marks"][1] == "locked for 3"


def test_a_foul_that_cannot_move_the_pile_locks_the_key():
    assert giving("JS/4H +").play(0, 1).slap(1).facts["marks"][1] == "locked for 3"
    piled_on = giving("9S +/9H +/+", safe_slaps=True).play(0, 1).slap(0).slap(2, after=700).wait()
    assert (piled_on["cards"], piled_on.facts["marks"][2]) == ([7, 5, 5], "locked for 3")
    newcomer = giving("4S +/+").do(2, "join", "Cy").play(0).slap(2)
    assert (newcomer["pile"], newcomer.facts["marks"][2]) == (1, "locked for 3")


def test_a_gift_that_ends_the_game_ends_it_once():
    ended = giving("4S/+", minutes=1).wait(60_000).play(0).slap(1)
    assert (ended["winners"], len(only(ended.table.events, GameOver))) == ([1], 1)


def test_the_reversing_rank_turns_play_round_and_back():
    turned = game("4S 9C +/9H +/+", reverse=9).play(0, 1)
    assert (turned["turn"], turned.facts["direction"]) == (0, -1)
    assert turned.said == ["Bo's 9♥ reverses the direction of play."]
    assert (turned.play(0)["turn"], turned.facts["direction"]) == (1, 1)


def test_a_reversing_letter_challenges_the_other_way_and_a_try_keeps_its_payer():
    assert game("QS +/+/+", reverse="q").play(0)["turn"] == 2
    tried = game("QS +/9H KD +/+", reverse=9).play(0, 1)
    assert (tried["turn"], tried.play(1)["turn"]) == (1, 0)


def test_the_direction_outlasts_a_capture_and_takes_a_newcomer_in():
    won = game("6S 9C +/7H 4H +/4C +", reverse=7).do(3, "join", "Dee").play(0, 1, 0, 2, 1).slap(3).wait()
    assert (won["cards"][3], won.play(3)["turn"], won.play(2, 1, 0)["turn"]) == (5, 2, 3)


def test_an_early_play_is_dropped_when_play_turns_away_from_it():
    assert game("4S +/9H +/+", reverse=9).play(0).play(1, 2, after=100).wait()["played"] == 2


HOUSE = {"out_of_turn": "foul", "slap_in": "never", "penalty": "pile", "reverse": "9", "decks": 2}


@pytest.mark.parametrize("seats", [2, 5])
def test_bots_finish_under_all_these_rules_and_never_play_out_of_turn(seats):
    loop = bot_loop(setup_for("ratslap", seats=seats, seed=seats, preset="common", **HOUSE))
    lines, table = recorded(loop), loop.engine.table
    loop.run(WEEK_MS)
    assert table.result
    assert [foul for foul in only(table.events, Fouled) if foul.still] == []
    assert_plays_back(lines, table)


@pytest.mark.parametrize("cheat", CHEATS)
def test_not_looking_loses_where_a_false_slap_gives_the_pile_away(cheat):
    assert (
        share_of_wins(
            lambda seed: setup_for("ratslap", seed=seed, penalty="pile"), CHEATS[cheat], "medium", 16
        )
        < 0.5
    )
